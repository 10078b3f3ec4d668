"""The stretch of days that a TIMEX2 value covers, for telling incidents apart."""

import re
from calendar import monthrange
from datetime import date
from functools import lru_cache
from typing import NamedTuple

VALUE = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d))?|-W(\d\d))?|(\d{3})$")


class Days(NamedTuple):
    val: str
    first: int  # as by date.toordinal
    last: int

    def apart(self, other: "Days") -> int:
        return max(self.first - other.last, other.first - self.last, 0)


@lru_cache(maxsize=4096)
def days_of(val: str) -> Days | None:
    """None if the value is not on the calendar. Seasons and quarters count as their year."""
    if not (found := VALUE.match(val)):
        return None
    year, month, day, week, decade = (int(part) if part else 0 for part in found.groups())
    try:
        if day:
            first = last = date(year, month, day)
        elif month:
            first, last = date(year, month, 1), date(year, month, monthrange(year, month)[1])
        elif week:
            first, last = date.fromisocalendar(year, week, 1), date.fromisocalendar(year, week, 7)
        else:
            first, last = date(year or decade * 10, 1, 1), date(year or decade * 10 + 9, 12, 31)
    except ValueError:
        return None
    return Days(val.partition("T")[0], first.toordinal(), last.toordinal())
