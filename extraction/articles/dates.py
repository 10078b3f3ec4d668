"""The day on which an article was published, from however a file spells it.

A time zone is never applied: "yesterday" in the text hangs on the publisher's own day.
"""

import datetime
import re
import unicodedata
from collections.abc import Container
from contextlib import suppress
from functools import cache, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from extraction.articles.columns import plain
from extraction.articles.options import DateOrder
from extraction.articles.rows import InputError, require

if TYPE_CHECKING:
    from dateutil.parser import parserinfo

Day = datetime.date
# Outside them lie databases' placeholders (0001, 9999) and the Hijri, Persian and Buddhist calendars.
YEARS = range(1600, 2200)
NO_DAY = f"does not give a day, a month and a year from {YEARS[0]} to {YEARS[-1]}"
_LONGEST = 100
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)(?!\d)|(\d\d)(\d\d)(?=$|[T ]|\d{6}$))")
_YEAR_LAST = re.compile(r"(?<![\d:])(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d:])")
_CLOCK = re.compile(r"\d\d?[:h]\d\d(:\d\d([.,]\d+)?)?( ?[a-z]{0,3} ?[+-]\d\d?(:?\d\d)?\b)?", re.I)
_SPREADSHEET_EPOCH = Day(1899, 12, 30)


class Readings(NamedTuple):
    """The days that a date may mean, by the order of its numbers; by None, where it needs no order."""

    days: dict[DateOrder | None, Day]
    mark: str = ""  # between the numbers

    def under(self, orders: Container[DateOrder]) -> "Readings":
        return Readings(
            {order: day for order, day in self.days.items() if not order or order in orders}, self.mark
        )

    def meanings(self) -> list[Day]:
        return sorted(set(self.days.values()))

    def by_custom(self) -> "Readings":
        """Where nothing else tells: dots mean that the day is first, and slashes that the year is last."""
        if self.mark == "." and "dmy" in self.days:
            return self.under({"dmy"})
        return self.under({"dmy", "mdy"}) if self.mark != "-" and len(self.days) > 1 else self


def readings(value: object, lang: str | None = None) -> Readings:
    days, mark = _any_readings(value, lang)
    return Readings({order: day for order, day in days.items() if day.year in YEARS}, mark)


def _any_readings(value: object, lang: str | None) -> Readings:
    if value is None:
        return Readings({})
    if isinstance(value, datetime.date):
        return Readings({None: Day(value.year, value.month, value.day)})
    text = unicodedata.normalize("NFKC", str(value)).strip().lstrip("'")
    text = text.replace("\u200e", "").replace("\u200f", "")
    if len(text) > _LONGEST:
        return Readings({})
    with suppress(ValueError, OverflowError):
        if found := _YEAR_FIRST.match(text):
            return Readings({None: Day(*(int(part) for part in found.groups() if part))})
        if re.fullmatch(r"\d+([.,]\d+)?", text):
            return Readings({None: _from_count(float(text.replace(",", ".")))})
        if found := _YEAR_LAST.search(text):
            return Readings(_from_numbers(found[1], found[3], found[4]), mark=found[2])
        return Readings({None: _from_words(text, lang)})
    return Readings({})


def parse_day(text: str) -> Day:
    """A date that can mean only one day."""
    meanings = readings(text).by_custom().meanings()
    if len(meanings) != 1:
        cause = "could be day-first or month-first" if meanings else NO_DAY
        raise InputError(f"{text!r} {cause}. Write it like 2024-03-19.")
    return meanings[0]


def _from_count(number: float) -> Day:
    if 20_000 <= number < 80_000:
        return _SPREADSHEET_EPOCH + datetime.timedelta(days=int(number))
    for per_second in (1, 1000):
        if 1e8 <= number / per_second < 4e9:
            return datetime.datetime.fromtimestamp(number / per_second, datetime.UTC).date()
    raise ValueError(number)


def _from_numbers(first: str, second: str, last: str) -> dict[DateOrder | None, Day]:
    orders: dict[DateOrder, tuple[str, str, str]] = {
        "dmy": (last, second, first),
        "mdy": (last, first, second),
    }
    if len(last) == len(first) == 2:
        orders["ymd"] = (first, second, last)
    days: dict[DateOrder | None, Day] = {}
    for order, (year, month, day) in orders.items():
        with suppress(ValueError):
            days[order] = Day(_full_year(year), int(month), int(day))
    return days


def _full_year(digits: str) -> int:
    return int(digits) + (0 if len(digits) > 2 else 1900 if int(digits) >= 69 else 2000)


def _from_words(text: str, lang: str | None) -> Day:
    """A date with the name of its month, which must also have a day and a year."""
    text = _CLOCK.sub(" ", text)
    numbers = re.findall(r"\d+", text)
    if len(numbers) < 2:
        raise ValueError(text)
    day, year = numbers[1::-1] if len(numbers[0]) == 4 else numbers[:2]
    if len(year) not in (2, 4):
        raise ValueError(text)
    words = re.findall(r"[^\W\d_]+", text)
    # Weekdays come first and may look like months (`mar. 2 févr.`), so the last name counts.
    months = [month for word in words if (month := _dateutil().month(word))]
    if lang and not (months and all(map(_is_known_to_dateutil, words))):
        names = _month_names(lang.partition("-")[0])
        phrases = (plain(" ".join(words[n : n + size])) for n in range(len(words)) for size in (1, 2))
        months = [names[phrase] for phrase in phrases if phrase in names] or months
    if not months:
        raise ValueError(text)
    return Day(_full_year(year), months[-1], int(day))


@cache
def _dateutil() -> "parserinfo":
    """The names in internet dates, which are the same whatever an article's language."""
    from dateutil.parser import parserinfo

    return parserinfo()


def _is_known_to_dateutil(word: str) -> bool:
    known = _dateutil()
    return (
        word.isupper() or known.jump(word) or known.month(word) is not None or known.weekday(word) is not None
    )


@lru_cache(maxsize=64)
def _month_names(language: str) -> dict[str, int]:
    """In all of a language's regions: the Levant does not call the months what Egypt does."""
    babel = require("babel", "cldr", "reading a month's name")
    return {
        plain(name): month
        for region in sorted(import_module("babel.localedata").locale_identifiers(), reverse=True)
        if region.partition("_")[0] == language
        for widths in babel.Locale.parse(region).months.values()
        for width in ("abbreviated", "wide")
        for month, name in widths[width].items()
    }
