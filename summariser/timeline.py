"""The time that each sentence speaks of."""

from math import inf

from extraction.time import Interval
from summariser.cluster import Cluster, Passage

_LATER = ("after", "overlapped_by", "finishes")
_DAY = 86_400


class Timeline:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster

    def value(self, passage: Passage) -> str | None:
        """The first date in the sentence itself."""
        return next(
            (value for one, value, _ in _dates(self._cluster, passage.source) if one is passage), None
        )

    def begins(self, passage: Passage) -> float:
        """The day of its first date; else of the last one before it in the article; else of the article.

        A month, a year or a day to come is an aside, and holds only for its own paragraph.
        """
        date = self._cluster.analyses[passage.source].article.date
        published = latest = Interval.of(date) if date else None
        for other, _, interval in _dates(self._cluster, passage.source):
            if other.index > passage.index:
                break
            if other is passage:
                return interval.start // _DAY
            aside = interval.end - interval.start > _DAY or (published and interval.start >= published.end)
            if not aside or other.sentence.paragraph == passage.sentence.paragraph:
                latest = interval
        return latest.start // _DAY if latest else inf


def later_than_earlier(cluster: Cluster) -> list[Passage]:
    """In an update, the sentences with a time that goes on past the newest earlier article's day."""
    dates = (
        [one.article.date for one in cluster.earlier.analyses if one.article.date] if cluster.earlier else []
    )
    if not dates or not (reference := Interval.of(max(dates))):
        return []
    later = (
        passage
        for source in range(len(cluster.analyses))
        for passage, _, interval in _dates(cluster, source)
        if interval.relation(reference) in _LATER
    )
    return list(dict.fromkeys(later))


def _dates(cluster: Cluster, source: int) -> list[tuple[Passage, str, Interval]]:
    return [
        (passage, timex["val"], interval)
        for timex in cluster.analyses[source].timexes
        if timex["type"] in ("date", "time")
        if (interval := Interval.of(timex)) and (passage := cluster.passage_of(source, timex))
    ]
