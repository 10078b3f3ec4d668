"""Values as stretches of one timeline."""

import datetime
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from extraction.time.allen import Relation, relate
from extraction.time.expression import Expression
from extraction.time.moments import YEAR_DIGITS, YEAR_SHIFT, step, years_from
from extraction.time.placing import within
from extraction.time.records import Period, Timex

_VALUE = re.compile(
    r"""(?P<bc>BC)?(?P<year>\d{1,4})
    (?:-(?:(?P<month>\d\d)(?:-(?P<day>\d\d))? | W(?P<week>\d\d)(?:-(?P<weekday>[1-7])|-(?P<weekend>WE))?
        | Q(?P<quarter>[1-4]) | H(?P<half_year>[12]) | (?P<season>WI|SP|SU|FA)))?
    (?:T(?:(?P<day_part>MO|MI|AF|EV|NI|DT) | XX(?::XX)* | (?P<clock>\d\d(?::\d\d){0,2})(?P<utc>Z)?))?""",
    re.VERBOSE | re.ASCII,
)
_NUMBERED = ("month", "day", "week", "weekday", "quarter", "half_year")
_GRAINS = {digits: grain for grain, digits in YEAR_DIGITS.items()}
_HOURS = {"MO": (0, 12), "MI": (11, 14), "AF": (12, 18), "EV": (18, 22), "NI": (20, 24), "DT": (6, 18)}
_UNITS = {"Y": "year", "M": "month", "W": "week", "D": "day"}, {"H": "hour", "M": "minute", "S": "second"}
_EPOCH = datetime.datetime(1 + YEAR_SHIFT, 1, 1)
_SECOND = datetime.timedelta(seconds=1)


@dataclass(frozen=True, slots=True)
class Interval:
    """From `start` up to `end`, in seconds of local time since 0001-01-01. Years BC are negative."""

    start: int
    end: int
    utc_offset: int | None = None  # in seconds, where the text gives a zone

    def __post_init__(self) -> None:
        if self.start >= self.end:
            raise ValueError("an interval must end after it starts")

    @staticmethod
    def of(value: str | datetime.date | Timex) -> "Interval | None":
        """The interval of a value, a day or a timex. None if it is not fixed, like `XXXX-03` or `P2D`."""
        if isinstance(value, datetime.date):
            start = (value.toordinal() - 1) * 86400
            return Interval(start, start + 86400)
        if isinstance(value, str):
            return _parse(value)
        if value["type"] == "duration":
            return _anchored_duration(value)
        interval = _parse(value["val"])
        if interval and (offset := value.get("utc_offset")):
            seconds = int(offset[1:3]) * 3600 + int(offset[4:]) * 60
            return replace(interval, utc_offset=-seconds if offset[0] == "-" else seconds)
        return interval

    @staticmethod
    def of_period(period: Period, timexes: Sequence[Timex]) -> "Interval | None":
        """A range takes in its last day or year, but stops at a time on the clock."""
        first, last = Interval.of(timexes[period["from"]]), Interval.of(timexes[period["to"]])
        if not first or not last:
            return None
        end = last.start if last.end - last.start <= 60 else last.end
        return Interval(first.start, end, first.utc_offset) if first.start < end else None

    @property
    def first_day(self) -> datetime.date:
        """Raises `ValueError` before Christ, where Python has no dates."""
        return datetime.date.fromordinal(self.start // 86400 + 1)

    @property
    def last_day(self) -> datetime.date:
        return datetime.date.fromordinal((self.end - 1) // 86400 + 1)

    def relation(self, other: "Interval") -> Relation:
        """How this interval stands to the other. Zones count only if both have one."""
        lag = 0 if self.utc_offset is None or other.utc_offset is None else self.utc_offset - other.utc_offset
        return relate((self.start, self.end), (other.start + lag, other.end + lag))


@lru_cache(maxsize=4096)
def _parse(val: str) -> Interval | None:
    parts = _VALUE.fullmatch(val)
    if not parts:
        return None
    with suppress(ValueError, OverflowError):
        moment = years_from(int(parts["year"].ljust(4, "0")), _GRAINS[len(parts["year"])], bool(parts["bc"]))
        numbers = {name: int(parts[name]) for name in _NUMBERED if parts[name]}
        if 0 in numbers.values():
            return None
        if numbers or parts["season"]:
            inner = Expression(season=parts["season"], weekend=bool(parts["weekend"]), **numbers)  # type: ignore[arg-type]
            if moment.grain != "year":
                return None
            moment = within(inner, moment, {})
        start = _seconds(moment.start)
        if not parts["day_part"] and not parts["clock"]:
            return Interval(start, _seconds(moment.end))
        if moment.grain == "day":
            first, last = _seconds_of_day(parts["day_part"], parts["clock"])
            return Interval(start + first, start + last, 0 if parts["utc"] else None)
    return None


def _seconds_of_day(day_part: str | None, clock: str) -> tuple[int, int]:
    if day_part:
        return _HOURS[day_part][0] * 3600, _HOURS[day_part][1] * 3600
    numbers = list(map(int, clock.split(":")))
    if numbers[0] > 24 or max(numbers) > 59:
        raise ValueError("no such time")
    sizes = (3600, 60, 1)[: len(numbers)]
    first = sum(number * size for number, size in zip(numbers, sizes, strict=True))
    return first, first + sizes[-1]


def _anchored_duration(timex: Timex) -> Interval | None:
    """As in TIMEX2, "the past two weeks" end with their anchor and "the next two weeks" start with it."""
    anchor, direction = _parse(timex.get("anchor_val", "")), timex.get("anchor_dir")
    if not anchor or direction not in ("STARTING", "ENDING") or "X" in timex["val"]:
        return None
    sign, fixed = (1, anchor.start) if direction == "STARTING" else (-1, anchor.end)
    with suppress(ValueError, OverflowError):
        other = _EPOCH + fixed * _SECOND
        for terms, units in zip(timex["val"].split("T"), _UNITS, strict=False):
            for count, code in re.findall(r"([\d.]+)([A-Z])", terms):
                other += step(sign * float(count), units[code])
        return Interval(min(fixed, _seconds(other)), max(fixed, _seconds(other)))
    return None


def _seconds(instant: datetime.datetime) -> int:
    return (instant - _EPOCH) // _SECOND
