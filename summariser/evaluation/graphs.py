"""AutoSummENG and MeMoG: the likeness of graphs of character n-grams (Giannakopoulos and Karkaletsis)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import fsum
from statistics import fmean

from summariser.evaluation.corpus import checked_references
from summariser.evaluation.words import cut

RANK = 3  # characters in an n-gram
WINDOW = 3  # n-grams that start this near each other are joined
MEASURES = ("autosummeng", "autosummeng_value", "memog", "memog_value")

Edge = tuple[str, str]
Graph = Mapping[Edge, float]


def graph_of(text: str) -> Graph:
    """An undirected edge weighs as many times as its n-grams are neighbours."""
    grams = [text[start : start + RANK] for start in range(len(text) - RANK + 1)]
    return Counter(
        (one, other) if one < other else (other, one)
        for distance in range(1, WINDOW + 1)
        for one, other in zip(grams, grams[distance:], strict=False)
    )


def merged(graphs: Sequence[Graph]) -> Graph:
    """Every edge, with its mean weight in the graphs that have it."""
    totals: Counter[Edge] = Counter()
    holders: Counter[Edge] = Counter()
    for graph in graphs:
        totals.update(graph)
        holders.update(graph.keys())
    return {edge: total / holders[edge] for edge, total in totals.items()}


def similarity(one: Graph, other: Graph) -> tuple[float, float]:
    """The value similarity, and the same normalised for the difference in size."""
    if not one or not other:
        return 0.0, 0.0
    weights = ((one[edge], other[edge]) for edge in one.keys() & other.keys())
    shared = fsum(a / b if a < b else b / a for a, b in weights)  # exact, so the set's order is no matter
    return shared / max(len(one), len(other)), shared / min(len(one), len(other))


class NGramGraphs:
    """Scores any number of summaries against one cluster's references. Both are cut to `words`."""

    def __init__(self, references: Sequence[str], words: int | None = None) -> None:
        self._limit = words
        self._models = [graph_of(cut(reference, words)) for reference in checked_references(references)]
        self._merged = merged(self._models)

    def score(self, text: str) -> dict[str, float]:
        graph = graph_of(cut(text, self._limit))
        values, normalised = zip(*(similarity(graph, model) for model in self._models), strict=True)
        merged_value, merged_normalised = similarity(graph, self._merged)
        figures = fmean(normalised), fmean(values), merged_normalised, merged_value
        return dict(zip(MEASURES, figures, strict=True))
