"""What rules do to a corpus: how often each fires, and which results an overlay changes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from extraction.articles import Article
from extraction.engine.program import BOUNDARY
from extraction.pipeline import Analysis, Extractor
from extraction.workbench.internals import offers
from extraction.workbench.scope import Scope

RuleKey = tuple[str, str]  # name and origin


class Effect(NamedTuple):
    """Of the rules in scope on one article."""

    article: str
    lang: str
    firings: list[tuple[RuleKey, str]]  # each with the text that it won
    lost: list[str]  # results that only the built-in rules give
    gained: list[str]


@dataclass(frozen=True)
class Survey:
    """Makes each article's `Effect`, in any process."""

    scope: Scope
    extractor: Extractor
    built_in: Extractor = field(default_factory=Extractor)

    def __call__(self, articles: Sequence[Article]) -> list[Effect]:
        analyses = self.extractor.analyse_all(articles)
        if not self.scope.overlays:
            return [self._effect(analysis, None) for analysis in analyses]
        return list(map(self._effect, analyses, self.built_in.analyse_all(articles)))

    def _effect(self, analysis: Analysis, without: Analysis | None) -> Effect:
        stages = dict.fromkeys(stage for stage, _ in self.scope.rules(analysis.rules) if stage != BOUNDARY)
        firings = [
            ((offer.rule["name"], offer.rule["origin"]), offer.match.text)
            for stage in stages
            for sentence in analysis.document.sentences
            for offer in offers(sentence, stage)
            if offer.won
        ]
        before, after = (Counter(_results(one) if without else ()) for one in (without or analysis, analysis))
        lost, gained = list(before - after), list(after - before)
        return Effect(analysis.article.id, analysis.rules.lang, firings, lost, gained)


def _results(analysis: Analysis) -> Iterator[str]:
    for timex in analysis.timexes:
        yield f'{timex["type"]} "{timex["text"]}" at {timex["start"]}: {timex["val"]}'
    for entity in analysis.entities:
        yield f'{entity["type"]} "{entity["text"]}" at {entity["start"]}'
    for event in analysis.events:
        name = f"{event['type']} at {event['start']}"
        yield f"{name}: {event['date'] or 'no date'}{', background' * event['background']}"
        for slot, fillers in event["slots"].items():
            for filler in fillers:
                count = "" if filler.get("count") is None else f" = {filler['count']}"
                yield f'{name}: {slot} "{filler["text"]}"{count}'
    yield from (f"total {slot} = {count}" for slot, count in analysis.totals.items())
