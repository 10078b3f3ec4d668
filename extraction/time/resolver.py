"""Choosing the anchor of each expression in one document."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from extraction.engine import Match
from extraction.time.anchors import Anchors, Mention
from extraction.time.expression import Expression
from extraction.time.moments import DAY, RANK, Moment
from extraction.time.normaliser import Value
from extraction.time.placing import ONWARD, Lean
from extraction.time.tense import choose_lean, looks_ahead

Normalise = Callable[[Expression, Moment | None, Lean | None], Value]

_IN_A_LIST = Lean(3, 1)
_PLAUSIBLE_YEARS = 100
_SCENE = 2  # sentences for which an old date stays the day of a bare "6 pm"
_WEEK_AND_A_HALF = 10 * DAY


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
            expression = _as_future_date(expression) if self._looks_ahead(match) else expression
        if expression.same_time and (named := self.anchors.just_named(match.sentence.index)):
            kind = "time" if named.moment.clock else "date"
            return Resolution(Value({"type": kind, "val": named.moment.val}, named.moment), named)
        if expression.like_period and (resolution := self._by_reporting_period(expression, match)):
            return resolution
        if expression.doubtful_year:
            return self._in_current_era(expression)
        if expression.base:
            base = self.resolve(expression.base, match)
            return base._replace(value=self._normalise(expression, base.value.moment, None))
        if expression.needs_no_anchor:
            return Resolution(self._normalise(expression, None, None))
        if partner and self._follows(expression, partner):
            onward = ONWARD if link == "range" or expression.names_years else _IN_A_LIST
            return Resolution(self._normalise(expression, partner.moment, onward), partner)
        if self._narrative and expression.is_today:
            return Resolution(self._normalise(_PRESENT, None, None))
        anchor, wants_article = self._anchor(expression, match)
        if anchor is None:
            value = self._normalise(expression, None, None)
            return Resolution(
                value, None, wants_article and not self._narrative and "X" in value.fields["val"]
            )
        lean = choose_lean(expression, match, anchor.moment, None if self._narrative else self._usual_tense)
        value = self._normalise(expression, anchor.moment, lean)
        if expression.hangs_on == "text" and self._overshoots(expression, value.moment, match):
            return Resolution(self._normalise(expression, None, None))
        return Resolution(value, anchor)

    def _overshoots(self, expression: Expression, moment: Moment | None, match: Match) -> bool:
        """If "60 years later, he died" lands after the article, it counts from a date that is not given."""
        if not (moment and self._article and expression.time_count and (expression.shift or 0) > 0):
            return False
        return moment.start > self._article.moment.end and not self._looks_ahead(match)

    def _by_reporting_period(self, expression: Expression, match: Match) -> Resolution | None:
        """Company reports compare a quarter with the same one of another year."""
        if self._narrative:
            return None
        period = self.anchors.reporting_period(match.sentence.index, self._article)
        if expression.latest_period and (period is None or period.moment.grain != expression.time_unit):
            if self._article is None:
                return None
            last = replace(expression, shift=-1)
            return Resolution(self._normalise(last, self._article.moment, None), self._article)
        if period is None:
            return None
        if expression.year is not None:
            years = expression.year - period.moment.year
            expression = replace(expression, year=None, time_unit="year", shift=1, time_count=years)
        return Resolution(self._normalise(expression, period.moment, None), period)

    def _follows(self, expression: Expression, partner: Mention) -> bool:
        """In "from 14 September to Thursday", the Thursday is the article's own."""
        return _continues(expression, partner.moment) and (
            expression.cycle != "week" or self._is_recent(partner)
        )

    def _is_recent(self, mention: Mention) -> bool:
        return not self._article or abs(mention.moment.start - self._article.moment.start) <= _WEEK_AND_A_HALF

    def _looks_ahead(self, match: Match) -> bool:
        return not self._narrative and looks_ahead(match)

    def _anchor(self, expression: Expression, match: Match) -> tuple[Mention | None, bool]:
        """The anchor, and whether the article's date would do as one."""
        sentence, anchors, unit = match.sentence.index, self.anchors, expression.time_unit
        if expression.timex_type == "duration" or expression.time_reference:
            in_text = self._narrative or expression.hangs_on == "text"
            return (anchors.closest("year", sentence) if in_text else self._article), False
        if expression.is_bare_clock:
            found = anchors.day_for_clock(sentence, match.first)
            if found and found.sentence < sentence - _SCENE and not self._is_recent(found):
                return None, False
            return (found, False) if found or expression.hour is None else (self._article, True)
        grain = unit or ("century" if expression.names_years else expression.cycle or "day")
        grain = max(grain, "day", key=RANK.__getitem__)
        if self._narrative:
            return anchors.story_time(grain), False
        if expression.hangs_on == "article" or (expression.like_period and expression.shift):
            return self._article, True
        found = anchors.closest(grain, sentence)
        if expression.hangs_on == "sentence":
            return (found, False) if found and found.sentence == sentence else (self._article, True)
        # "The previous year" with no year in the text is last year; "the next day" may be any day.
        return (found, False) if found or RANK[grain] < RANK["quarter"] else (self._article, True)

    def believes(self, match: Match, expression: Expression) -> bool:
        """Whether the text bears out a doubtful expression."""
        if expression.only_if_future:
            return self._looks_ahead(match)
        if expression.same_time:
            return self.anchors.just_named(match.sentence.index) is not None
        if not expression.doubtful_year:
            return True
        # A short number is a year only near the year that the text is about.
        value, anchor, _ = self._in_current_era(expression)
        return bool(
            anchor and value.moment and abs(value.moment.year - anchor.moment.year) <= _PLAUSIBLE_YEARS
        )

    def _in_current_era(self, expression: Expression) -> Resolution:
        anchor = self.anchors.story_time("century")
        bc = expression.bc or bool(anchor and anchor.moment.year <= 0)
        return Resolution(self._normalise(replace(expression, bc=bc), None, None), anchor)


_PRESENT = Expression(time_ref="present")


def _continues(expression: Expression, partner: Moment) -> bool:
    if expression.timex_type != "date" or expression.time_unit or expression.shift is not None:
        return False
    if expression.names_years:
        return True
    coarsest = "half_year" if expression.cycle == "year" else "day"
    return bool(expression.cycle) and RANK[partner.grain] <= RANK[coarsest]


@lru_cache(maxsize=1024)
def _as_future_date(expression: Expression) -> Expression:
    return replace(expression, timex_type="date", shift=1, date_if_future=False)
