"""A 4-gram language model with stupid backoff (Brants and others, 2007)."""

from collections import Counter
from collections.abc import Sequence
from math import log

ORDER = 4
EDGE = ""  # stands before and after each sentence
_BACKOFF = log(0.4)

Gram = tuple[str, ...]


class NGramModel:
    """Its counts are its own plus those of `base`, which stays as it is."""

    def __init__(self, base: "NGramModel | None" = None) -> None:
        self._counts: Counter[Gram] = Counter()
        self._base = base

    def add(self, words: Sequence[str]) -> None:
        padded = [EDGE, *words, EDGE]
        self._counts[()] += len(padded)
        for size in range(1, ORDER + 1):
            self._counts.update(zip(*(padded[offset:] for offset in range(size)), strict=False))

    def count(self, gram: Gram) -> int:
        return self._counts.get(gram, 0) + (self._base.count(gram) if self._base else 0)

    def log_probability(self, history: Gram, word: str) -> float:
        history, penalty = history[1 - ORDER :], 0.0
        while history:
            if count := self.count((*history, word)):
                return penalty + log(count / self.count(history))
            history, penalty = history[1:], penalty + _BACKOFF
        return penalty + log((self.count((word,)) + 1) / (self.count(()) + 1))
