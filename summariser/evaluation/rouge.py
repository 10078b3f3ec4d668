"""ROUGE-1, ROUGE-2 and ROUGE-SU4 (Lin, 2004), with matches pooled over the references."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain, pairwise

from summariser.evaluation.corpus import checked_references
from summariser.evaluation.words import Stemming, cut, word_reader

MOST_SKIPPED = 4


def _skip_grams(words: list[str]) -> Iterable[Hashable]:
    # ROUGE-1.5.5 leaves the last word out of the unigrams.
    pairs = (zip(words, words[distance:], strict=False) for distance in range(1, MOST_SKIPPED + 2))
    return chain(words[:-1], *pairs)


GRAMS: dict[str, Callable[[list[str]], Iterable[Hashable]]] = {
    "rouge1": iter,
    "rouge2": pairwise,
    "rougeSU4": _skip_grams,
}
MEASURES = tuple(f"{name}_{kind}" for name in GRAMS for kind in ("recall", "precision", "f"))


class Pool:
    """The grams of all the references, arranged so that a summary is looked up once for them all."""

    def __init__(self, references: Iterable[Iterable[Hashable]]) -> None:
        self.size = 0
        self._first: Counter[Hashable] = Counter()  # how many references have a gram at all
        self._repeats: dict[Hashable, list[int]] = {}  # its count in each that has it more than once
        for reference in references:
            counts = Counter(reference)
            self.size += counts.total()
            self._first.update(counts.keys())
            for gram in [gram for gram, count in counts.items() if count > 1]:
                self._repeats.setdefault(gram, []).append(counts[gram])

    def __contains__(self, gram: Hashable) -> bool:
        return gram in self._first

    def hits(self, counts: Counter[Hashable]) -> int:
        hits = sum(filter(None, map(self._first.get, counts)))
        for gram in self._repeats.keys() & counts.keys():
            if (count := counts[gram]) > 1:
                hits += sum(min(count, wanted) - 1 for wanted in self._repeats[gram])
        return hits


class Rouge:
    """Scores any number of summaries against one cluster's references. Both are cut to `words`."""

    def __init__(
        self, references: Sequence[str], lang: str, words: int | None = None, stemming: Stemming = "rouge"
    ) -> None:
        self._read = word_reader(lang, stemming)
        self._limit = words
        models = [self._read(cut(reference, words)) for reference in checked_references(references)]
        self._references = len(models)
        self._pools = {name: Pool(map(grams, models)) for name, grams in GRAMS.items()}

    def score(self, text: str) -> dict[str, float]:
        words = self._read(cut(text, self._limit))
        figures = {}
        for name, pool in self._pools.items():
            counts = Counter(GRAMS[name](words))
            hits, offered = pool.hits(counts), self._references * counts.total()
            figures[f"{name}_recall"] = hits / (pool.size or 1)
            figures[f"{name}_precision"] = hits / (offered or 1)
            figures[f"{name}_f"] = 2 * hits / (pool.size + offered or 1)
        return figures
