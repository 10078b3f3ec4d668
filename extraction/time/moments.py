"""Stretches of the calendar (a day, a week, a century), their arithmetic and their TIMEX2 spelling."""

from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

# `datetime` has no years before Christ. The calendar repeats every 400 years, so all years are
# kept this much later, and leap days and weekdays stay right.
YEAR_SHIFT = 4000

SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}
MONTHS = {"month": 1, "quarter": 3, "season": 3, "half_year": 6, "year": 12}
MONTHS |= {"decade": 120, "century": 1200, "millennium": 12000}
_FINE_TO_COARSE = ("second", "minute", "hour", "day_part", "day", "weekend", "week", *MONTHS)
RANK = {grain: rank for rank, grain in enumerate(_FINE_TO_COARSE)}
SEASONS = ("WI", "SP", "SU", "FA")  # a winter has the year of its January
YEAR_DIGITS = {"year": 4, "decade": 3, "century": 2, "millennium": 1}
DAY = timedelta(days=1)


class Moment(NamedTuple):
    grain: str
    start: datetime
    clock: str = ""  # the time of day as it is spelt: T18:25, TEV

    @property
    def year(self) -> int:
        """As astronomers count: 0 is 1 BC."""
        return self.start.year - YEAR_SHIFT

    @property
    def end(self) -> datetime:
        """The first instant after it. A time of day counts as its whole day."""
        return _end(self.grain, self.start)

    @property
    def val(self) -> str:
        return _spell(self.grain, self.start) + self.clock

    def at(self, grain: str) -> "Moment":
        """The stretch of that size in which this one starts."""
        return self if grain == self.grain else _around(grain, self.start)

    def moved(self, count: float, unit: str, grain: str | None = None) -> "Moment":
        return _around(grain or unit, self.start + step(count, unit))

    def overlaps(self, other: "Moment") -> bool:
        return self.start < other.end and other.start < self.end


def day_of(day: date) -> Moment:
    return Moment("day", datetime(day.year + YEAR_SHIFT, day.month, day.day))


def years_from(year: int, grain: str = "year", bc: bool = False) -> Moment:
    """The year with that number, or the decade, century or millennium that holds it."""
    if grain != "year":
        year = year or 1
    elif year < 1:
        raise ValueError("there is no year 0")
    return _around(grain, datetime((1 - year if bc else year) + YEAR_SHIFT, 1, 1))


@lru_cache(maxsize=1024)
def step(count: float, unit: str) -> relativedelta | timedelta:
    if unit in SECONDS:
        return timedelta(seconds=count * SECONDS[unit])
    months, rest = divmod(count * MONTHS[unit], 1)
    return relativedelta(months=int(months), days=round(rest * 30))


@lru_cache(maxsize=16384)
def _around(grain: str, instant: datetime) -> Moment:
    if RANK[grain] < RANK["day"]:
        return Moment(grain, instant, instant.strftime("T%H:%M:%S" if grain == "second" else "T%H:%M"))
    day = datetime(instant.year, instant.month, instant.day)
    if grain == "day":
        return Moment(grain, day)
    if grain in ("week", "weekend"):
        return Moment(grain, day + DAY * ((5 if grain == "weekend" else 0) - day.weekday()))
    size = MONTHS[grain]
    if size <= 12:
        months = day.year * 12 + day.month - 1
        months -= (months + (grain == "season")) % size
        return Moment(grain, datetime(months // 12, months % 12 + 1, 1))
    year, years = day.year - YEAR_SHIFT, size // 12
    first = max(year - year % years, 1) if year > 0 else 2 - years - (1 - year) // years * years
    return Moment(grain, datetime(first + YEAR_SHIFT, 1, 1))


@lru_cache(maxsize=16384)
def _end(grain: str, start: datetime) -> datetime:
    if RANK[grain] <= RANK["day"]:
        return _around("day", start).start + DAY
    return start + 2 * DAY if grain == "weekend" else _around(grain, start + step(1, grain)).start


@lru_cache(maxsize=16384)
def _spell(grain: str, start: datetime) -> str:
    if grain in ("week", "weekend"):
        year, week, _ = start.isocalendar()
        return f"{_spell_year(year)}-W{week:02}" + ("-WE" if grain == "weekend" else "")
    if grain == "season":
        return f"{_spell_year(start.year + (start.month == 12))}-{SEASONS[start.month // 3 % 4]}"
    written = _spell_year(start.year)
    if grain in YEAR_DIGITS:
        return written[: len(written) - 4 + YEAR_DIGITS[grain]]
    if grain in ("quarter", "half_year"):
        return f"{written}-{'Q' if grain == 'quarter' else 'H'}{(start.month - 1) // MONTHS[grain] + 1}"
    return f"{written}-{start.month:02}" + ("" if grain == "month" else f"-{start.day:02}")


def _spell_year(shifted: int) -> str:
    year = shifted - YEAR_SHIFT
    return f"{year:04}" if year > 0 else f"BC{1 - year:04}"
