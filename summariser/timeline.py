"""The time that each sentence speaks of."""

from functools import cached_property
from math import inf

from extraction.time import Interval
from summariser.cluster import Cluster, Passage

# The next day is `met_by` the one before, and is as much after it as any.
_LATER = ("after", "met_by", "overlapped_by", "finishes")
_DAY = 86_400
_NEWS = 7 * _DAY


class Timeline:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._known: dict[int, list[tuple[Passage, str, Interval]]] = {}

    def value(self, passage: Passage) -> str | None:
        """The first date in the sentence itself."""
        return next((value for one, value, _ in self._dates(passage.source) if one is passage), None)

    def begins(self, passage: Passage) -> float:
        """The day of its first date; else of the last one before it in the article; else of the article.

        A month, a year or a day to come is an aside, and holds only for its own paragraph. A lead tells
        the news of its own days, whatever older date it recalls.
        """
        date = self._cluster.analyses[passage.source].article.date
        published = latest = Interval.of(date) if date else None
        for other, _, interval in self._dates(passage.source):
            if other.index > passage.index:
                break
            if published and not other.position and interval.start < published.start - _NEWS:
                continue
            if other is passage:
                return interval.start // _DAY
            aside = interval.end - interval.start > _DAY or (published and interval.start >= published.end)
            if not aside or other.sentence.paragraph == passage.sentence.paragraph:
                latest = interval
        return latest.start // _DAY if latest else inf

    @cached_property
    def later(self) -> set[Passage]:
        """In an update, the sentences with a time that goes on past the newest earlier article's day."""
        earlier = self._cluster.earlier.analyses if self._cluster.earlier else []
        dates = [analysis.article.date for analysis in earlier if analysis.article.date]
        if not dates or not (reference := Interval.of(max(dates))):
            return set()
        return {
            passage
            for source in range(len(self._cluster.analyses))
            for passage, _, interval in self._dates(source)
            if interval.relation(reference) in _LATER
        }

    def _dates(self, source: int) -> list[tuple[Passage, str, Interval]]:
        if source not in self._known:
            self._known[source] = [
                (passage, timex["val"], interval)
                for timex in self._cluster.analyses[source].timexes
                if timex["type"] in ("date", "time")
                if (interval := Interval.of(timex)) and (passage := self._cluster.passage_of(source, timex))
            ]
        return self._known[source]
