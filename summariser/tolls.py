"""Sentences whose count of victims is out of date."""

from collections import defaultdict

from extraction.fusion import toll_standings
from summariser.cluster import Cluster, Passage

_LEAST_TELLING = 3  # a smaller number may well count something else


def with_superseded_tolls(cluster: Cluster) -> list[Passage]:
    """With those that repeat the figure in the same article, in words that the event rules do not know."""
    earlier = cluster.earlier.analyses if cluster.earlier else []
    if sum(bool(analysis.totals) for analysis in (*earlier, *cluster.analyses)) < 2:
        return []
    stale: dict[Passage, None] = {}
    figures: dict[int, set[object]] = defaultdict(set)
    for (position, start, end), standing in toll_standings([*earlier, *cluster.analyses]).items():
        source = position - len(earlier)
        if (
            standing == "superseded"
            and source >= 0
            and (passage := cluster.passage_of(source, {"start": start}))
        ):
            stale[passage] = None
            figures[source] |= _counts(passage, start, end)
    for source, old in figures.items():
        stale |= dict.fromkeys(
            one for one in cluster.bodies[source] if old & _counts(one, one.start, one.end)
        )
    return list(stale)


def _counts(passage: Passage, start: int, end: int) -> set[object]:
    return {
        match.features["value"]
        for match in passage.sentence.matches("NUMBER")
        if start <= match.start < end and not match.features.get("ordinal")
        if match.features.get("value", 0) >= _LEAST_TELLING
    }
