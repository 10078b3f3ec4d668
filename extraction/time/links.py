"""Ranges and lists: neighbours that a TIME_LINK match joins share what only one of them says."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from extraction.engine import Match
from extraction.time.expression import Expression

_LONGEST_LINK = 3  # in tokens


def find_links(matches: Sequence[Match]) -> dict[int, str]:
    """The kind of link, `range` or `list`, by the index of the match that follows it."""
    close = {
        matches[index - 1].stop: index
        for index in range(1, len(matches))
        if 0 < matches[index].first - matches[index - 1].stop <= _LONGEST_LINK
    }
    if not close:
        return {}
    return {
        close[link.first]: link.features.get("time_link", "list")
        for link in matches[0].sentence.matches("TIME_LINK")
        if link.first in close
    }


def share_parts(expressions: list[Expression], links: dict[int, str]) -> None:
    for index in sorted(links):
        left, right = expressions[index - 1], expressions[index]
        if right.day and not right.month and left.day and left.month and right.names_years:
            expressions[index] = replace(right, month=left.month)
        elif left.timex_type == "set" and left.hour is not None and right.is_bare_clock:
            expressions[index] = replace(right, timex_type="set")  # "daily from 9 to 12"
    for index in sorted(links, reverse=True):
        left, right = expressions[index - 1], expressions[index]
        if left.timex_type == right.timex_type == "date" and (missing := _missing(left, right)):
            expressions[index - 1] = replace(left, **missing)


def _missing(left: Expression, right: Expression) -> dict[str, Any]:
    if left.names_years:
        return {"bc": True} if right.bc and not left.bc else {}
    if left.hour is not None and right.hour is not None and not left.cycle:
        return _missing_of_clock(left, right)
    if not left.cycle or left.time_unit or left.shift is not None:
        return {}
    missing: dict[str, Any] = {}
    if left.day and not left.month and right.day and right.month:
        missing["month"] = (right.month - 1 - (left.day > right.day)) % 12 + 1
    month = missing.get("month", left.month)
    if (month or left.cycle == "year") and right.cycle == "year":
        wraps = bool(month and right.month and month > right.month)
        if right.year is not None:
            missing |= {"year": right.year + (wraps if right.bc else -wraps), "bc": right.bc}
        elif not wraps:
            shared = ("short_year", "shift", "time_unit", "hangs_on")
            missing |= {name: getattr(right, name) for name in shared}
    return missing


def _missing_of_clock(left: Expression, right: Expression) -> dict[str, Any]:
    missing: dict[str, Any] = {"utc_offset": right.utc_offset} if left.utc_offset is None else {}
    # "From 11 to 2 pm" starts in the morning.
    if not left.meridiem and not left.day_part and (left.hour or 0) % 12 <= (right.hour or 0) % 12:
        missing |= {"meridiem": right.meridiem, "day_part": right.day_part}
    return missing
