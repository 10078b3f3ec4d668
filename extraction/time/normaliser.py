"""From an expression and its anchor to a TIMEX2 value. Nothing here depends on the text around it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from extraction.time.expression import Expression
from extraction.time.holidays import Holiday
from extraction.time.moments import RANK, SECONDS, Moment, step, years_from
from extraction.time.placing import LAST, NEAREST, NEXT, Lean, at_clock, near, stated_years, within
from extraction.time.spelling import duration_val, offset_val, underspecified_val

_REFERENCES = {"past": "BEFORE", "present": "AS_OF", "future": "AFTER"}
_LEAP_YEAR = years_from(2020)  # has every day and every week that any year has
# "Yesterday, Friday" is never ahead, even if the article has the wrong date.
_BY_SHIFT = {-1: Lean(1, 7, slack=1), 1: Lean(7, 1, slack=1)}
_HALF_A_DAY = 43200


class Value(NamedTuple):
    fields: dict[str, Any]  # type, val and the other TIMEX2 attributes
    moment: Moment | None = None


def normalise(
    expression: Expression, anchor: Moment | None, lean: Lean | None, holidays: Mapping[str, Holiday]
) -> Value:
    """Without an anchor, what depends on one is spelt with X."""
    kind, moment = expression.timex_type, None
    direction = expression.anchor_dir if kind == "duration" else None
    try:
        if expression.other_calendar:
            val = ""
        elif reference := expression.time_reference:
            val, direction = f"{reference.upper()}_REF", _REFERENCES[reference]
        elif kind == "duration" or (kind == "set" and not (expression.cycle or expression.has_clock)):
            val = duration_val(expression)
        elif expression.is_clock_offset:
            val, moment = _clock_offset(expression, anchor)
        else:
            moment = _moment(expression, anchor, lean, holidays) if kind == "date" else None
            val = moment.val if moment else _unplaced_val(expression, holidays)
    except (ValueError, OverflowError):  # 30 February, or ten thousand years ago
        val = ""
    if kind == "date" and (expression.has_clock or expression.is_clock_offset):
        kind = "time"
    fields = {"type": kind, "val": val}
    if expression.time_mod:
        fields["mod"] = _modifier(expression, expression.time_mod)
    if direction and anchor:
        fields |= {"anchor_val": anchor.val, "anchor_dir": direction}
    if expression.utc_offset:
        fields["utc_offset"] = offset_val(expression.utc_offset)
    return Value(fields, moment)


def _moment(
    expression: Expression, anchor: Moment | None, lean: Lean | None, holidays: Mapping[str, Holiday]
) -> Moment | None:
    cycle, unit = expression.cycle, expression.time_unit
    if expression.names_years:
        outer = stated_years(expression, anchor, lean)
    elif anchor is None:
        return None
    elif unit:
        outer = _shifted(expression, unit, anchor)
    else:
        outer = None if cycle else anchor.at("day")
    if cycle and outer and outer.grain == cycle:
        outer = within(expression, outer, holidays)
    elif cycle and outer and expression.names_years:
        outer = within(expression, outer, holidays) if cycle == "year" else None
    elif cycle and outer:  # "today, Thursday": the name is surer than the dateline
        outer = near(expression, outer, _BY_SHIFT.get(expression.shift or 0, NEAREST), holidays)
    elif cycle and anchor:
        lean = (LAST if expression.shift < 0 else NEXT) if expression.shift else lean
        outer = near(expression, anchor, lean or NEAREST, holidays)
    return at_clock(outer, expression) if outer else None


def _shifted(expression: Expression, unit: str, anchor: Moment) -> Moment:
    sign, grain = expression.shift or 0, unit
    keeps_grain = expression.base or (expression.like_period and anchor.grain != "day")
    if keeps_grain and RANK[anchor.grain] < RANK[unit]:
        grain = anchor.grain if RANK[anchor.grain] > RANK["day"] else "day"
    start = anchor.start
    for term in (expression, *expression.terms):
        start += step(sign * (1 if term.time_count is None else term.time_count), term.time_unit or unit)
    return Moment("second", start).at(grain)


def _clock_offset(expression: Expression, anchor: Moment | None) -> tuple[str, Moment | None]:
    unit = expression.time_unit or "hour"
    unknown = underspecified_val(expression)
    if anchor is None:
        return unknown, None
    terms = (expression, *expression.terms)
    seconds = sum((term.time_count or 1) * SECONDS.get(term.time_unit or unit, 0) for term in terms)
    if RANK[anchor.grain] <= RANK["hour"] and not expression.vague_count:
        moment = anchor.moved(seconds * (expression.shift or 0), "second", "minute")
        moment = moment._replace(clock=moment.clock + "Z" * anchor.clock.endswith("Z"))
        return moment.val, moment
    # With no time to count from, only whole days, or a few hours within the day, tell anything.
    days, rest = divmod(seconds, SECONDS["day"])
    if rest and seconds >= _HALF_A_DAY:
        return unknown, None
    day = anchor.moved(days * (expression.shift or 0), "day")
    return day.val + unknown[unknown.index("T") :], None


def _unplaced_val(expression: Expression, holidays: Mapping[str, Holiday]) -> str:
    if expression.cycle == "year":
        day = within(expression, _LEAP_YEAR, holidays).start  # raises if no year has such a day
        if expression.holiday and holidays[expression.holiday].day:
            expression = replace(expression, month=day.month, day=day.day)
    return underspecified_val(expression)


def _modifier(expression: Expression, modifier: str) -> str:
    """A bound on an offset is a bound on its date: "more than a year ago" is BEFORE."""
    if expression.timex_type != "date" or not expression.shift:
        return modifier
    further, nearer = ("BEFORE", "AFTER") if expression.shift < 0 else ("AFTER", "BEFORE")
    bounds = {"MORE_THAN": further, "EQUAL_OR_MORE": f"ON_OR_{further}"}
    bounds |= {"LESS_THAN": nearer, "EQUAL_OR_LESS": f"ON_OR_{nearer}"}
    return bounds.get(modifier, modifier)
