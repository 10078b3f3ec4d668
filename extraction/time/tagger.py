"""The time layer: TIMEX matches in, timexes and periods out."""

import datetime
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import groupby
from operator import attrgetter
from typing import cast

from extraction.engine import Document, Match, RuleSet
from extraction.time.anchors import Mention
from extraction.time.expression import Expression, read_expression
from extraction.time.holidays import read_holidays
from extraction.time.links import find_links, share_parts
from extraction.time.moments import day_of
from extraction.time.normaliser import normalise
from extraction.time.records import Period, Timex
from extraction.time.resolver import Resolution, Resolver
from extraction.time.settings import read_settings

_REMEMBERED = 50_000
_is_doubtful = attrgetter("is_doubtful")


class TimeTagger:
    def __init__(self, rules: RuleSet) -> None:
        self._settings = read_settings(rules)
        self._normalise = lru_cache(_REMEMBERED)(partial(normalise, holidays=read_holidays(rules)))
        self._expressions: dict[object, Expression] = {}

    def tag(
        self, document: Document, date: datetime.date | None, narrative: bool = False
    ) -> tuple[list[Timex], list[Period]]:
        """The expressions in order, the title's first, and the ranges that pairs of them form."""
        if len(self._expressions) > _REMEMBERED:
            self._expressions.clear()
        resolver = Resolver(self._normalise, day_of(date) if date else None, narrative, self._settings.tense)
        timexes: list[Timex] = []
        periods: list[Period] = []
        for _, matches in groupby(document.matches("TIMEX"), key=attrgetter("sentence.index")):
            self._tag_sentence(list(matches), resolver, timexes, periods)
        return timexes, periods

    def _tag_sentence(
        self, matches: list[Match], resolver: Resolver, timexes: list[Timex], periods: list[Period]
    ) -> None:
        expressions = [self._expression(match) for match in matches]
        if any(map(_is_doubtful, expressions)):
            kept = [pair for pair in zip(matches, expressions, strict=True) if resolver.believes(*pair)]
            matches, expressions = [match for match, _ in kept], [expression for _, expression in kept]
        order: Iterable[int] = (0,) if matches else ()
        links: dict[int, str] = {}
        if len(matches) > 1:
            links = find_links(matches)
            share_parts(expressions, links)
            order = sorted(range(len(matches)), key=lambda index: expressions[index].waits_for_days)
        first = len(timexes)
        records: dict[int, Timex] = {}
        mentions: dict[int, Mention] = {}
        for index in order:
            match, expression, link = matches[index], expressions[index], links.get(index)
            resolution = resolver.resolve(expression, match, link, mentions.get(index - 1) if link else None)
            records[index] = _record(match, resolution)
            if moment := resolution.value.moment:
                is_comparison = expression.like_period and bool(expression.shift or expression.year)
                is_aside = expression.aside or (link == "range" and expression.names_years)
                mentions[index] = Mention(
                    moment, first + index, match.sentence.index, match.first, is_comparison, is_aside
                )
                resolver.anchors.add(mentions[index])
        timexes += [records[index] for index in range(len(matches))]
        for index, link in links.items():
            if link == "range" and {records[index - 1]["type"], records[index]["type"]} <= {"date", "time"}:
                periods.append(_period(matches[index - 1], matches[index], first + index))

    def _expression(self, match: Match) -> Expression:
        if (expression := self._expressions.get(match.item)) is None:
            expression = self._expressions[match.item] = read_expression(match, self._settings.month_first)
        return expression


def _record(match: Match, resolution: Resolution) -> Timex:
    fields = resolution.value.fields
    timex = cast(
        Timex, {"start": match.start, "end": match.end, "text": match.text, **fields, "rule": match.rule}
    )
    if match.sentence.in_title:
        timex["in"] = "title"
    if anchor := resolution.anchor:
        timex["anchor"] = {"val": anchor.moment.val}
        if anchor.timex is not None:
            timex["anchor"]["timex"] = anchor.timex
    elif resolution.needs_date:
        timex["needs_date"] = True
    return timex


def _period(left: Match, right: Match, index: int) -> Period:
    start, end, sentence = left.start, right.end, left.sentence
    text = sentence.source[start:end]
    period: Period = {"start": start, "end": end, "text": text, "from": index - 1, "to": index}
    if sentence.in_title:
        period["in"] = "title"
    return period
