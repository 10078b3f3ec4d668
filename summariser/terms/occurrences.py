"""From a value for each sentence to a value for each term."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from summariser.terms.index import Floats, Terms

Values = NDArray[Any]  # floats or flags
Features = dict[str, Values]


class Occurrences:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.sources = np.array([passage.source for passage in terms.cluster.passages])
        self.articles = len(terms.cluster.leads)
        # Each sentence that has a term, ordered by term and then by sentence.
        by_term = terms.presence.tocsc()
        self._rows, self._offsets = by_term.indices, by_term.indptr[:-1]
        self.sentence_counts = np.diff(by_term.indptr)
        self._new_article = np.diff(self.sources[self._rows], prepend=-1) != 0
        self._new_article[self._offsets] = True

    def by_article(self, values: Values) -> Floats:
        """The mean over all articles of the value of the first sentence in each that has the term."""
        return self._sums(values.astype(np.float64)[self._rows] * self._new_article) / self.articles

    def mean(self, values: Values) -> Floats:
        return self._sums(values.astype(np.float64)[self._rows]) / self.sentence_counts

    def most(self, values: Floats) -> Floats:
        return np.maximum.reduceat(values[self._rows], self._offsets)

    def _sums(self, values: Floats) -> Floats:
        return np.add.reduceat(values, self._offsets)


def share(counts: csr_array) -> Floats:
    """For each term, the share of the counted texts that have it."""
    texts, terms = counts.shape
    return np.bincount(counts.indices, minlength=terms) / max(texts, 1)
