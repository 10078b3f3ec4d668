"""Putting named parts of a date ("March", "Monday", "the '60s") on the calendar."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from extraction.time.expression import Expression
from extraction.time.holidays import Holiday, nth_weekday
from extraction.time.moments import DAY, MONTHS, SEASONS, Moment, years_from
from extraction.time.spelling import clock_val, minutes_into_day

_NEVER = 1e6
_THURSDAY = 4  # a week belongs to the month and the year of its Thursday


class Lean(NamedTuple):
    """How to choose among the Mondays or Marches around an anchor: the cheapest wins."""

    back: float  # the cost of each day before the anchor
    forward: float
    slack: int = 0  # a day that is so close costs little, whatever the direction
    elsewhere: float = 1  # multiplies the cost outside the anchor's own week, month or year
    skips_anchor: bool = False


LAST = Lean(1, _NEVER, skips_anchor=True)
NEXT = Lean(_NEVER, 1, skips_anchor=True)
ONWARD = Lean(_NEVER, 1)
NEAREST = Lean(1, 1)
_MOSTLY_BACK = Lean(1, 4)
_BACK_OR_IMMINENT = Lean(1, 16)  # a decade that begins within five years or so


def stated_years(expression: Expression, anchor: Moment | None, lean: Lean | None) -> Moment | None:
    """The year, decade, century or millennium that is named. None if it is abbreviated and has no anchor."""
    if expression.year is not None:
        return years_from(expression.year, "year", expression.bc)
    if expression.decade is not None and (expression.decade >= 100 or expression.bc):
        return years_from(expression.decade, "decade", expression.bc)
    if expression.decade is None and expression.short_year is None:
        grain = "century" if expression.century else "millennium"
        ordinal = expression.century or expression.millennium or 0
        return years_from((ordinal - 1) * MONTHS[grain] // 12, grain, expression.bc)
    if anchor is None:
        return None
    grain = "year" if expression.decade is None else "decade"
    digits = expression.decade or expression.short_year or 0
    if expression.century:
        return years_from((expression.century - 1) * 100 + digits, grain)
    # "The twenties" are not the years in which they are spoken of.
    lean = lean or (_MOSTLY_BACK if grain == "year" else LAST if digits in (20, 30) else _BACK_OR_IMMINENT)
    return _cheapest(lambda century: years_from(century.year + digits, grain), "century", anchor, lean)


def within(expression: Expression, outer: Moment, holidays: Mapping[str, Holiday]) -> Moment:
    """The named part of a year, month or week. Raises `ValueError` if it has none such."""
    start = outer.start
    if expression.holiday:
        if expression.holiday not in holidays:
            raise ValueError("no such holiday")
        return holidays[expression.holiday].within(outer)
    if expression.season:
        return Moment("day", start.replace(month=SEASONS.index(expression.season) * 3 + 1)).at("season")
    if expression.month:
        start = start.replace(month=expression.month)
    elif number := expression.quarter or expression.half_year:
        grain = "quarter" if expression.quarter else "half_year"
        return Moment(grain, start.replace(month=(number - 1) * MONTHS[grain] + 1))
    if expression.day is not None:
        return Moment("day", start.replace(day=expression.day))
    if expression.nth:
        weekday = expression.weekday or (6 if expression.weekend else _THURSDAY)
        day = Moment("day", nth_weekday(start, weekday, expression.nth))
        return day if expression.weekday else day.at("weekend" if expression.weekend else "week")
    if expression.month:
        return Moment("month", start)
    if expression.week:
        start = start.fromisocalendar(start.year, expression.week, 1)
    if expression.weekday:
        return Moment("day", start + (expression.weekday - 1) * DAY)
    return Moment("week", start).at("weekend" if expression.weekend else "week")


def near(
    expression: Expression, anchor: Moment, lean: Lean, holidays: Mapping[str, Holiday]
) -> Moment | None:
    """The occurrence around the anchor that the lean prefers."""

    def place(outer: Moment) -> Moment:
        return within(expression, outer, holidays)

    def place_on_weekday(outer: Moment) -> Moment:
        moment = place(outer)
        if moment.start.isoweekday() != expression.weekday or abs(moment.start - anchor.start) > 300 * DAY:
            raise ValueError("not that weekday")
        return moment

    cycle = expression.cycle or "year"
    if expression.weekday and expression.day and (found := _cheapest(place_on_weekday, cycle, anchor, lean)):
        return found
    return _cheapest(place, cycle, anchor, lean)


def at_clock(day: Moment, expression: Expression) -> Moment:
    """The day with the expression's time of day, if it has one."""
    if day.grain != "day" or not expression.has_clock:
        return day
    if expression.hour is None:
        return Moment("day_part", day.start, clock_val(expression))
    # Midnight is spelt 24:00 and stays in the day that it ends.
    elapsed = timedelta(minutes=minutes_into_day(expression), seconds=expression.second or 0)
    return Moment("minute", day.start + min(elapsed, DAY - timedelta.resolution), clock_val(expression))


def _cheapest(place: Callable[[Moment], Moment], cycle: str, anchor: Moment, lean: Lean) -> Moment | None:
    own = anchor.at(cycle)
    first, last = anchor.at("day").start, anchor.end - DAY
    best, lowest = None, _NEVER
    for turns in (0, -1, 1):
        with suppress(ValueError):
            moment = place(own.moved(turns, cycle) if turns else own)
            back, forward = (first - moment.end).days + 1, (moment.start - last).days
            if back <= 0 and forward <= 0:
                if lean.skips_anchor:
                    continue
                return moment
            days = max(back, forward)
            is_close = days <= lean.slack and moment.grain == "day"
            cost = days if is_close else days * (lean.back if back > 0 else lean.forward)
            if turns:
                cost *= lean.elsewhere
            if cost < lowest:
                best, lowest = moment, cost
    return best
