"""All that fusion needs of one article: small, picklable, and without its text."""

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b

from extraction.articles import Article
from extraction.engine import RuleSet
from extraction.entities import Entity
from extraction.events import Event
from extraction.events.frames import Taxonomy
from extraction.fusion.outlines import Outline, Surroundings, outline, surroundings
from extraction.fusion.reprints import Fingerprint, fingerprint
from extraction.pipeline import Analysis, Extractor


@dataclass(frozen=True, slots=True)
class Report:
    id: str
    lang: str
    date: datetime.date | None
    cluster: str | None
    title: str  # or else the first sentence
    digest: str  # of its words, so the same whatever the article is called
    fingerprint: Fingerprint
    entities: list[Entity]  # the first mention of each variant
    surroundings: Surroundings
    events: list[Event]
    totals: dict[str, int]
    outlines: list[Outline]  # this and the next: one for each event
    sentences: list[str]

    @property
    def order(self) -> tuple[datetime.date, str, str]:
        """Oldest first, and the same for any order of input. Undated news cannot claim to be the latest."""
        return self.date or datetime.date.min, self.digest, self.id


def read_reports(extractor: Extractor, articles: Iterable[Article]) -> Iterator[Report]:
    """The step of fusion that takes the time, to be run on all cores."""
    return map(report_of, extractor.analyse_all(articles))


def report_of(analysis: Analysis) -> Report:
    article, events, sentences = analysis.article, analysis.events, analysis.document.sentences
    variants = {(entity["identity"], entity["text"]): entity for entity in reversed(analysis.entities)}
    around = surroundings(analysis.entities)
    people = [entity for entity in analysis.entities if entity["type"] == "person"]
    frames = taxonomy(analysis.rules).frames
    untyped = analysis.rules.settings["fusion"]["untyped"]
    return Report(
        id=article.id,
        lang=article.lang or "",
        date=article.date,
        cluster=article.cluster,
        title=" ".join((article.title or (sentences[0].text if sentences else "")).split()),
        digest=digest(article.title, article.text),
        fingerprint=fingerprint(analysis.document),
        entities=list(reversed(variants.values())),
        surroundings=around,
        events=events,
        totals=analysis.totals,
        outlines=[outline(e, frames[e["type"]], around, people, e["type"] in untyped) for e in events],
        sentences=[(article.title if "in" in e else article.text)[e["start"] : e["end"]] for e in events],
    )


def digest(*parts: str) -> str:
    return blake2b("\0".join(parts).encode(errors="surrogatepass"), digest_size=6).hexdigest()


@lru_cache(maxsize=32)
def taxonomy(rules: RuleSet) -> Taxonomy:
    return Taxonomy(rules)
