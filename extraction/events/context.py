"""What the other layers found in an article, looked up by sentence."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from datetime import date
from operator import itemgetter
from typing import Any

from extraction.engine import Document, Sentence
from extraction.events.days import days_of

Item = Mapping[str, Any]  # a time expression or an entity


class _Layer:
    def __init__(self, items: Sequence[Item]) -> None:
        self._items = {
            in_title: sorted((i for i in items if ("in" in i) == in_title), key=itemgetter("start"))
            for in_title in (False, True)
        }
        self._starts = {key: [item["start"] for item in found] for key, found in self._items.items()}

    def within(self, sentence: Sentence, start: int, end: int) -> list[Item]:
        starts = self._starts[sentence.in_title]
        return self._items[sentence.in_title][bisect_left(starts, start) : bisect_left(starts, end)]

    def of(self, sentence: Sentence) -> list[Item]:
        return self.within(sentence, sentence.start, sentence.end)


class Context:
    """An article's date, its dates and places, and how far into it a sentence stands."""

    def __init__(
        self, document: Document, day: date | None, timexes: Sequence[Item], entities: Sequence[Item]
    ) -> None:
        self.published = days_of(day.isoformat()) if day else None
        self.dates = _Layer([t for t in timexes if t["type"] in ("date", "time") and t["val"]])
        self.places = _Layer([e for e in entities if e["type"] == "place"])
        self.first_sentence = sum(sentence.in_title for sentence in document.sentences[:8])
        self.length = len(document.sentences) - self.first_sentence

    def depth(self, sentence: Sentence) -> int:
        """0 for the title and the first sentence."""
        return max(sentence.index - self.first_sentence, 0)

    def place_names(self, sentence: Sentence) -> set[str]:
        return {place["text"].casefold() for place in self.places.of(sentence)}
