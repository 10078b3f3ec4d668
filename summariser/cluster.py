"""A cluster's articles as one run of sentences, oldest first."""

import datetime
import unicodedata
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from extraction import Analysis, Match, RuleSet, Sentence
from extraction.entities import Entity, link_entities
from extraction.events import Event
from summariser.budget import count_words
from summariser.quotations import Quoting, quoting

CLOSERS = "\"'`»«”“’‘」』)]）"
_HEAD = 4  # sentences: a headline, a byline or a note may stand before the story and its dateline


@dataclass(eq=False, slots=True)
class Passage:
    """A sentence of an article's text, without its dateline."""

    index: int  # in the cluster
    source: int  # which article
    position: int  # in the article; 0 for the lead and any headings above it
    sentence: Sentence
    first: int  # the first token after the dateline
    start: int
    end: int
    words: list[str]  # folded tokens
    text: str  # as in the source
    length: int  # in words of the budget
    quoting: Quoting


class Cluster:
    """`earlier` is what the reader of an update has already seen."""

    def __init__(
        self, analyses: Iterable[Analysis], rules: RuleSet, earlier: "Cluster | None" = None
    ) -> None:
        self.analyses = sorted(analyses, key=lambda analysis: analysis.article.date or datetime.date.max)
        self.rules = rules
        self.language = rules.lang.partition("-")[0]
        self.earlier = earlier
        self.passages: list[Passage] = []
        self.bodies: list[list[Passage]] = []  # the passages of each article
        for source, analysis in enumerate(self.analyses):
            self.bodies.append(list(_passages(analysis, source, len(self.passages))))
            self.passages += self.bodies[-1]
        self._ends = [[passage.end for passage in body] for body in self.bodies]
        self._matches: dict[str, list[tuple[Passage, Match]]] = {}

    def matches(self, name: str) -> list[tuple[Passage, Match]]:
        """Of a stage or a lexicon class, in all passages."""
        if name not in self._matches:
            self._matches[name] = [
                (passage, match)
                for analysis in self.analyses
                for match in analysis.document.matches(name)
                if (passage := self._by_sentence.get(match.sentence)) and match.first >= passage.first
            ]
        return self._matches[name]

    @cached_property
    def _by_sentence(self) -> dict[Sentence, Passage]:
        return {passage.sentence: passage for passage in self.passages}

    def passage_of(self, source: int, item: Mapping[str, Any]) -> Passage | None:
        """The passage with a time expression, entity or filler. None in a title or a dateline."""
        body, place = self.bodies[source], bisect_right(self._ends[source], item["start"])
        if "in" in item or place == len(body) or item["start"] < body[place].start:
            return None
        return body[place]

    @cached_property
    def entities(self) -> list[tuple[Passage, Entity]]:
        """Every mention of a name, with one identity for its variants in all articles."""
        linked = link_entities(analysis.entities for analysis in self.analyses)
        return [
            (passage, entity)
            for source, entities in enumerate(linked)
            for entity in entities
            if (passage := self.passage_of(source, entity))
        ]

    def names_in(self, passage: Passage) -> Sequence[Entity]:
        return self._names.get(passage, ())

    @cached_property
    def _names(self) -> dict[Passage, list[Entity]]:
        names = defaultdict(list)
        for passage, entity in self.entities:
            names[passage].append(entity)
        return names

    @cached_property
    def events(self) -> list[tuple[int, Event]]:
        """With its source, each article's main event and those linked to it."""
        return [
            (source, analysis.events[number])
            for source, analysis in enumerate(self.analyses)
            for main in analysis.events[:1]
            for number in (0, *(link["event"] for link in main["links"]))
            if not analysis.events[number]["background"]
        ]

    @cached_property
    def leads(self) -> list[Passage]:
        """The first real sentence of each article that has any text."""
        return [[one for one in body[: _HEAD + 1] if not one.position][-1] for body in self.bodies if body]

    @cached_property
    def titles(self) -> list[list[str]]:
        """The words of each article's title, or else of the headings above its lead."""
        return [
            [word for sentence in analysis.document.sentences if sentence.in_title for word in sentence.words]
            or [
                word for above, one in pairwise(body[: _HEAD + 1]) if not one.position for word in above.words
            ]
            for analysis, body in zip(self.analyses, self.bodies, strict=True)
        ]


def ends_with_stop(text: str) -> bool:
    """In any script: the last mark, closing quotes and brackets aside, is one that ends sentences."""
    last = text.rstrip(CLOSERS + " \u200b\u200e\u200f")[-1:]
    return bool(last) and unicodedata.category(last) == "Po" and last not in ",:;،؛，、：；%*/#@&"


def _passages(analysis: Analysis, source: int, index: int) -> Iterator[Passage]:
    sentences = [sentence for sentence in analysis.document.sentences if not sentence.in_title]
    lead = next((n for n, sentence in enumerate(sentences[:_HEAD]) if ends_with_stop(sentence.text)), 0)
    text, position = analysis.article.text, 0
    for number, (sentence, quoted) in enumerate(zip(sentences, quoting(sentences), strict=True)):
        words, first, start, end = sentence.words, 0, sentence.start, sentence.end
        if number < _HEAD and (datelines := sentence.matches("DATELINE")):
            first = datelines[0].stop
            if first == len(words):
                continue
            words, start = words[first:], sentence.tokens[first].start
        own = text[start:end]
        yield Passage(
            index, source, position, sentence, first, start, end, words, own, count_words(own), quoted
        )
        index += 1
        position += number >= lead
