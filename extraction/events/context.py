"""What the other layers found in an article, looked up by sentence."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import takewhile
from operator import itemgetter
from typing import Any

from extraction.engine import Document, Match, Sentence
from extraction.events.days import Days, days_of

Item = Mapping[str, Any]  # a time expression or an entity

LEAD = 2  # sentences after the first within which an article says what it is about
SHORT = 8  # a text of so many sentences has no room for digressions
SENTENCE_LENGTH = 130  # in characters
SCENE = 4  # sentences of its paragraph over which a plot or a drill is told
NEWS_DAYS = 10  # a date this long before the article's is no longer news


class _Layer:
    def __init__(self, items: Sequence[Item]) -> None:
        self._items: tuple[list[Item], list[Item]] = [], []  # in the text, in the title
        for item in sorted(items, key=itemgetter("start")):
            self._items["in" in item].append(item)
        self._starts = [[item["start"] for item in found] for found in self._items]

    def within(self, sentence: Sentence, start: int, end: int) -> list[Item]:
        starts = self._starts[sentence.in_title]
        return self._items[sentence.in_title][bisect_left(starts, start) : bisect_left(starts, end)]

    def of(self, sentence: Sentence) -> list[Item]:
        return self.within(sentence, sentence.start, sentence.end)


class Context:
    """An article's date, its dates and names, and how far into it a sentence stands."""

    def __init__(
        self, document: Document, day: date | None, timexes: Sequence[Item], entities: Sequence[Item]
    ) -> None:
        self._sentences = document.sentences
        self.published = days_of(day.isoformat()) if day else None
        self.dates = _Layer([t for t in timexes if t["type"] in ("date", "time") and t["val"]])
        self._names = _Layer(entities)
        self.first_sentence = sum(sentence.in_title for sentence in document.sentences[:8])
        self.length = len(document.sentences) - self.first_sentence
        self.is_short = self.length <= SHORT
        self.lead = list(takewhile(self.in_lead, document.sentences[:20]))

    def depth(self, sentence: Sentence) -> int:
        """0 for the title and the first sentence. Bylines and captions are short, and count for less."""
        if (before := sentence.index - self.first_sentence) <= 0:
            return 0
        return min(before, 1 + sentence.start // SENTENCE_LENGTH)

    def in_lead(self, sentence: Sentence) -> bool:
        return self.depth(sentence) <= LEAD

    def is_imagined(self, sentence: Sentence) -> bool:
        """Whether its paragraph has begun to tell a plot or the scenario of a drill."""
        before = self._sentences[max(self.first_sentence, sentence.index - SCENE) : sentence.index + 1]
        return any(s.paragraph == sentence.paragraph and s.matches("IMAGINED_SCENE") for s in before)

    def opens_with(self, words: frozenset[str]) -> bool:
        """Whether the lead names a person with one of these words."""
        names = (name for sentence in self.lead for name in self._names.of(sentence))
        return any(n["type"] == "person" and words.intersection(n["text"].casefold().split()) for n in names)

    def places(self, stretch: Sentence | Match) -> list[Item]:
        sentence = stretch.sentence if isinstance(stretch, Match) else stretch
        return [e for e in self._names.within(sentence, stretch.start, stretch.end) if e["type"] == "place"]

    def names_no_person(self, name: Match) -> bool:
        """Whether the whole article shows that a name is a place's or an organisation's."""
        found = self._names.within(name.sentence, name.start, name.end)
        return bool(found) and found[-1]["type"] != "person" and found[-1]["basis"] != "shape"

    def has_old_date(self, sentence: Sentence) -> bool:
        """Without the article's own date, any may be old."""
        dates = filter(None, (days_of(timex["val"]) for timex in self.dates.of(sentence)))
        return any(not self.published or self.is_old(days) for days in dates)

    def is_old(self, days: Days, lasting: int = 0) -> bool:
        return bool(self.published and self.published.first - days.last > max(lasting, NEWS_DAYS))
