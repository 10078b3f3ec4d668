"""Feast days, as the `holidays` section of the rules declares them."""

from datetime import datetime
from typing import Any, NamedTuple

from dateutil.easter import EASTER_ORTHODOX, EASTER_WESTERN, easter
from dateutil.relativedelta import relativedelta
from dateutil.relativedelta import weekday as counted_weekday

from extraction.engine import RuleSet
from extraction.errors import Problem, RuleError
from extraction.time.moments import DAY, Moment, day_of

_EASTERS = {"western": EASTER_WESTERN, "orthodox": EASTER_ORTHODOX}
_EASTER_YEARS = range(1583, 4100)  # where dateutil's formulas hold
_FORMS = ({"month", "day"}, {"month", "weekday", "nth"}, {"easter"})
_VALUES = {
    "month": range(1, 13),
    "day": range(1, 32),
    "weekday": range(1, 8),
    "nth": (-1, 1, 2, 3, 4, 5),
    "easter": tuple(_EASTERS),
    "plus": range(-366, 367),
}
_REMEDY = "Give month and day; month, weekday and nth; or easter (western or orthodox). `plus` adds days."


class Holiday(NamedTuple):
    month: int = 0
    day: int = 0
    weekday: int = 0
    nth: int = 0
    easter: str = ""
    plus: int = 0

    def within(self, year: Moment) -> Moment:
        """Raises `ValueError` if that year has no such day."""
        if self.easter:
            if year.year not in _EASTER_YEARS:
                raise ValueError("no formula for Easter in that year")
            start = day_of(easter(year.year, _EASTERS[self.easter])).start  # type: ignore[arg-type]
        elif self.nth:
            start = nth_weekday(year.start.replace(month=self.month), self.weekday, self.nth)
        else:
            start = year.start.replace(month=self.month, day=self.day)
        return Moment("day", start + self.plus * DAY)


def nth_weekday(month: datetime, weekday: int, nth: int) -> datetime:
    """Counts from the month's end if `nth` is negative."""
    day = month + relativedelta(day=1 if nth > 0 else 31, weekday=counted_weekday(weekday - 1, nth))
    if day.month != month.month:
        raise ValueError("the month has no such weekday")
    return day


def read_holidays(rules: RuleSet) -> dict[str, Holiday]:
    declared = rules.settings.get("holidays", {})
    problems = [
        Problem(rules.where("holidays", name), f"the holiday {name!r} names no day", _REMEDY)
        for name, fields in declared.items()
        if not _is_holiday(fields)
    ]
    if problems:
        raise RuleError(*problems)
    return {name: Holiday(**fields) for name, fields in declared.items()}


def _is_holiday(fields: Any) -> bool:
    return (
        isinstance(fields, dict)
        and fields.keys() - {"plus"} in _FORMS
        and all(isinstance(value, int | str) and value in _VALUES[key] for key, value in fields.items())
    )
