"""The language-neutral reading of a TIMEX match. grammars/common/time/features.yaml explains each field."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from extraction.engine import Match
from extraction.time.moments import RANK


@dataclass(frozen=True, eq=False)
class Expression:
    """Equal matches share one expression, so it is hashed by identity."""

    timex_type: str = "date"
    time_ref: str | None = None
    time_mod: str | None = None

    millennium: int | None = None
    century: int | None = None
    decade: int | None = None
    year: int | None = None
    short_year: int | None = None
    bc: bool = False
    other_calendar: bool = False
    half_year: int | None = None
    quarter: int | None = None
    season: str | None = None
    month: int | None = None
    week: int | None = None
    holiday: str | None = None
    day: int | None = None
    weekday: int | None = None
    weekend: bool = False
    nth: int | None = None

    day_part: str | None = None
    hour: int | None = None
    minute: int | None = None
    second: int | None = None
    meridiem: str | None = None
    utc_offset: float | None = None

    time_unit: str | None = None
    time_count: float | None = None
    vague_count: bool = False
    shift: int | None = None
    hangs_on: str = "article"
    anchor_dir: str | None = None
    tense: str | None = None
    like_period: bool = False
    latest_period: bool = False
    date_if_future: bool = False
    only_if_future: bool = False
    same_time: bool = False
    aside: bool = False
    doubtful_year: bool = False

    terms: tuple["Expression", ...] = ()  # further parts of a duration: "and 30 minutes"
    base: "Expression | None" = None  # what an offset counts from: "before last Monday"

    @cached_property
    def cycle(self) -> str | None:
        """The stretch in which the named fields come round once: a year for "March", a week for "Monday"."""
        if self.month or self.season or self.quarter or self.half_year or self.week or self.holiday:
            return "year"
        if self.day is not None or self.nth:
            return "month"
        return "week" if self.weekday or self.weekend else None

    @cached_property
    def names_years(self) -> bool:
        years = (self.year, self.short_year, self.decade, self.century, self.millennium)
        return any(number is not None for number in years)

    @cached_property
    def is_doubtful(self) -> bool:
        """Whether only the text around it can show that it is a time at all."""
        return self.doubtful_year or self.only_if_future or self.same_time

    @cached_property
    def has_clock(self) -> bool:
        return self.hour is not None or self.day_part is not None

    @cached_property
    def is_bare_clock(self) -> bool:
        """A time of day that does not say which day."""
        names_day = self.cycle or self.time_unit or self.names_years
        return self.has_clock and self.timex_type == "date" and not names_day

    @cached_property
    def is_clock_offset(self) -> bool:
        """Like "two hours later"."""
        return self.timex_type == "date" and RANK[self.time_unit or "day"] < RANK["day"]

    @cached_property
    def waits_for_days(self) -> bool:
        """Whether the sentence's days must be known first, since its day may come after it."""
        return self.is_bare_clock or self.is_clock_offset

    @cached_property
    def is_today(self) -> bool:
        plain = self.timex_type == "date" and not (self.cycle or self.has_clock or self.time_mod)
        return plain and (self.time_unit, self.shift, self.hangs_on) == ("day", 0, "article")

    @cached_property
    def time_reference(self) -> str | None:
        """Past, present or future, for "now" and also for "a few years ago"."""
        if self.timex_type == "date" and self.vague_count and self.shift and not self.is_clock_offset:
            return "past" if self.shift < 0 else "future"
        return self.time_ref

    @cached_property
    def needs_no_anchor(self) -> bool:
        if self.other_calendar:
            return True
        if self.timex_type != "date":
            return self.timex_type == "set" or not self.anchor_dir
        if self.decade is not None:
            return self.decade >= 100 or self.bc
        return self.names_years and self.short_year is None


_WHOLE_NUMBERS = frozenset(field.name for field in fields(Expression) if field.type == int | None)
_FIELDS = frozenset(field.name for field in fields(Expression)) - {"terms", "base"}


def read_expression(match: Match, month_first: bool) -> Expression:
    features = dict(match.features)
    features |= _day_and_month(features, month_first) | _hour_and_minute(features)
    if "unit_size" in features:
        features["time_count"] = features.get("time_count", 1) * features["unit_size"]
    base = match.capture("base")
    return Expression(
        terms=tuple(read_expression(term, month_first) for term in match.captures("term")),
        base=read_expression(base, month_first) if base else None,
        **{name: int(v) if name in _WHOLE_NUMBERS else v for name, v in features.items() if name in _FIELDS},  # type: ignore[arg-type]
    )


def _day_and_month(features: Mapping[str, Any], month_first: bool) -> dict[str, Any]:
    """The region's order settles 03/04, unless only the other order gives a month."""
    if "day_or_month" not in features or "month_or_day" not in features:
        return {}
    day, month = features["day_or_month"], features["month_or_day"]
    if month > 12 or (month_first and day <= 12):
        day, month = month, day
    return {"day": day, "month": month}


def _hour_and_minute(features: Mapping[str, Any]) -> dict[str, Any]:
    if "clock_digits" in features:
        hour, minute = divmod(features["clock_digits"], 100)
    elif "clock_decimal" in features:
        hour, minute = divmod(round(features["clock_decimal"] * 100), 100)
    elif "minutes_to" in features and "hour" in features:
        hour, minute = features["hour"], -features["minutes_to"]
    else:
        return {}
    return {"hour": hour, "minute": minute}
