"""Absolute wordings of relative dates."""

import datetime
import re
from collections.abc import Mapping
from typing import Any

from extraction import Match, Problem, RuleError
from summariser.cluster import Cluster, Passage

_FIELD = re.compile(r"\{(\w+)\}")
_VALUE = re.compile(r"(?P<year>\d{4})(?:-(?P<month>\d\d)(?:-(?P<day>\d\d))?|-W(?P<week>\d\d))?(?:T.*)?")


def absolute_date(match: Match, passage: Passage, cluster: Cluster) -> str | None:
    """None unless the time layer has resolved these words, exactly as finely as the wording is."""
    settings = cluster.rules.settings["summary"]
    wording = _wording(match, settings)
    wanted = {"month" if field in settings["months"] else field for field in _FIELD.findall(wording)}
    start, end = match.start, match.end
    timexes = cluster.analyses[passage.source].timexes
    overlapping = [one for one in timexes if "in" not in one and one["start"] < end and start < one["end"]]
    fields = _fields(overlapping[0]["val"] or "") if len(overlapping) == 1 else {}
    finest = next((field for field in ("day", "month", "year") if field in fields), None)
    if finest not in wanted or not fields.keys() >= wanted:
        return None
    # In "a week from Tuesday" the value is not Tuesday's.
    numbers = passage.sentence.matches("NUMBER")
    counted = any(n.start < start and overlapping[0]["start"] < n.end for n in numbers)
    if counted and "T" not in overlapping[0]["val"]:
        return None
    words = {field: str(number) for field, number in fields.items()}
    if "day" in fields:
        words["day"] = str({str(k): v for k, v in settings["days"].items()}.get(words["day"], words["day"]))
    if "month" in fields:
        words |= {form: str(names[fields["month"] - 1]) for form, names in settings["months"].items()}
    return _FIELD.sub(lambda field: words[field[1]], wording)


def _wording(match: Match, settings: Mapping[str, Any]) -> str:
    name, months = match.features.get("date_wording"), settings["months"]
    wording = settings["date_wordings"].get(name)
    if not isinstance(wording, str):
        cause, remedy = f"the date wording {name!r} is missing", "Give `summary.date_wordings` that key."
    elif not isinstance(months, dict) or any(
        not isinstance(m, list) or len(m) != 12 for m in months.values()
    ):
        cause, remedy = "`summary.months` is malformed", "Write `months: {month: [twelve names]}`."
    elif unknown := set(_FIELD.findall(wording)) - {"day", "year", *months}:
        cause = f"the date wording {name!r} has the unknown field {min(unknown)!r}"
        remedy = "Use {day}, {year} and the keys of `summary.months`."
    else:
        return wording
    raise RuleError(Problem(match.origin or "grammars", cause, remedy))


def _fields(value: str) -> dict[str, int]:
    if not (found := _VALUE.fullmatch(value)):
        return {}
    fields = {name: int(number) for name, number in found.groupdict().items() if number}
    if "week" in fields:
        monday = datetime.date.fromisocalendar(fields["year"], fields["week"], 1)
        return {"year": monday.year, "month": monday.month, "day": monday.day}
    return fields
