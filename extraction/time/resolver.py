"""Choosing the anchor of each expression in one document."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from extraction.engine import Match
from extraction.time.anchors import Anchors, Mention
from extraction.time.expression import Expression
from extraction.time.moments import RANK, Moment
from extraction.time.normaliser import Value, is_clock_offset, time_reference
from extraction.time.placing import NEAREST, ONWARD, Lean
from extraction.time.tense import lean_of, lean_towards

Normalise = Callable[[Expression, Moment | None, Lean | None], Value]

_STORY = Lean(1.5, 1, elsewhere=2)  # histories mostly go forward, and name the year when it changes
_THIS = Lean(1, 1, elsewhere=3)
_IN_A_LIST = Lean(3, 1)
_PLAUSIBLE_YEARS = 100


class Resolution(NamedTuple):
    value: Value
    anchor: Mention | None = None
    needs_date: bool = False


class Resolver:
    def __init__(self, normalise: Normalise, day: Moment | None, narrative: bool, usual_tense: str) -> None:
        self.anchors = Anchors()
        self._normalise, self._narrative, self._usual_tense = normalise, narrative, usual_tense
        self._article = Mention(day) if day and not narrative else None

    def resolve(
        self, expression: Expression, match: Match, link: str | None = None, partner: Mention | None = None
    ) -> Resolution:
        """`partner` is the member before it in a range or a list."""
        if expression.date_if_future:
            lean = lean_of(match, "past")
            if lean.back > lean.forward and not self._narrative:
                expression = _as_future_date(expression)
        if expression.doubtful_year:
            return self._in_current_era(expression)
        if expression.base:
            base = self.resolve(expression.base, match)
            return base._replace(value=self._normalise(expression, base.value.moment, None))
        if needs_no_anchor(expression):
            return Resolution(self._normalise(expression, None, None))
        if partner and _continues(expression, partner.moment):
            lean = ONWARD if link == "range" or expression.names_years else _IN_A_LIST
            return Resolution(self._normalise(expression, partner.moment, lean), partner)
        if self._narrative and expression.time_unit == "day" and _is_today(expression):
            return Resolution(self._normalise(_PRESENT, None, None))
        anchor, wants_article = self._anchor(expression, match)
        if anchor is None:
            value = self._normalise(expression, None, None)
            return Resolution(
                value, None, wants_article and not self._narrative and "X" in value.fields["val"]
            )
        return Resolution(self._normalise(expression, anchor.moment, self._lean(expression, match)), anchor)

    def _anchor(self, expression: Expression, match: Match) -> tuple[Mention | None, bool]:
        """The anchor, and whether the article's date would do as one."""
        sentence, anchors, unit = match.sentence.index, self.anchors, expression.time_unit
        if expression.timex_type == "duration" or time_reference(expression):
            in_text = self._narrative or expression.hangs_on == "text"
            return (anchors.closest("year", sentence) if in_text else self._article), False
        if is_bare_clock(expression):
            found = anchors.day_for_clock(sentence, match.first)
            return (found, False) if found or expression.hour is None else (self._article, True)
        grain = unit or ("century" if expression.names_years else expression.cycle or "day")
        grain = max(grain, "day", key=RANK.__getitem__)
        if self._narrative:
            return anchors.story_time(grain), False
        if expression.like_period and (period := anchors.reporting_period(sentence)):
            if RANK[period.moment.grain] <= RANK[grain]:
                return period, False
        if expression.hangs_on == "article" or (expression.like_period and expression.shift):
            return self._article, True
        found = anchors.closest(grain, sentence)
        # "The previous year" with no year in the text is last year; "the next day" may be any day.
        return (found, False) if found or RANK[grain] < RANK["quarter"] else (self._article, True)

    def _lean(self, expression: Expression, match: Match) -> Lean | None:
        if not expression.cycle or expression.shift or expression.time_unit or expression.names_years:
            return None
        if expression.tense:
            return lean_towards(expression.tense)
        if expression.shift == 0 and (expression.cycle == "year" or expression.hangs_on == "text"):
            return NEAREST if expression.season == "WI" else _THIS
        return _STORY if self._narrative else lean_of(match, self._usual_tense)

    def believes(self, expression: Expression) -> bool:
        """A short number is a year only near the year that the text is about."""
        if not expression.doubtful_year:
            return True
        value, anchor, _ = self._in_current_era(expression)
        return bool(
            anchor and value.moment and abs(value.moment.year - anchor.moment.year) <= _PLAUSIBLE_YEARS
        )

    def _in_current_era(self, expression: Expression) -> Resolution:
        anchor = self.anchors.story_time("century")
        bc = expression.bc or bool(anchor and anchor.moment.year <= 0)
        return Resolution(self._normalise(replace(expression, bc=bc), None, None), anchor)


_PRESENT = Expression(time_ref="present")


def needs_no_anchor(expression: Expression) -> bool:
    if expression.timex_type != "date":
        return expression.timex_type == "set" or not expression.anchor_dir
    if expression.decade is not None:
        return expression.decade >= 100 or expression.bc
    return expression.names_years and expression.short_year is None


def is_bare_clock(expression: Expression) -> bool:
    """A time of day that does not say which day."""
    names_day = expression.cycle or expression.time_unit or expression.names_years
    return expression.has_clock and expression.timex_type == "date" and not names_day


def waits_for_days(expression: Expression) -> bool:
    """Whether the sentence's days must be known first, since its day may come after it."""
    return is_bare_clock(expression) or (expression.timex_type == "date" and is_clock_offset(expression))


def _continues(expression: Expression, partner: Moment) -> bool:
    if expression.timex_type != "date" or expression.time_unit or expression.shift is not None:
        return False
    if expression.names_years:
        return True
    coarsest = "half_year" if expression.cycle == "year" else "day"
    return bool(expression.cycle) and RANK[partner.grain] <= RANK[coarsest]


def _is_today(expression: Expression) -> bool:
    plain = not expression.cycle and not expression.has_clock and not expression.time_mod
    return (
        plain
        and expression.timex_type == "date"
        and expression.shift == 0
        and expression.hangs_on == "article"
    )


@lru_cache(maxsize=1024)
def _as_future_date(expression: Expression) -> Expression:
    return replace(expression, timex_type="date", shift=1, date_if_future=False)
