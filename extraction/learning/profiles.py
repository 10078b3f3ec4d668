"""Where each term of a corpus occurs: beside which words, in which lists, and in which articles."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from extraction.learning.corpus import Corpus
from extraction.learning.ngrams import Ngrams

Matrix: TypeAlias = "csr_array[np.float32, tuple[int, int]]"

_WIDEST_CONTEXT = 3
_SMOOTHING = 0.75  # flattens the contexts' frequencies, or PMI would favour the rarest


class Profiles:
    """Each matrix has a row for each term."""

    def __init__(self, corpus: Corpus, ngrams: Ngrams, terms: NDArray[np.intp]) -> None:
        self._corpus, self._ngrams, self._size = corpus, ngrams, len(terms)
        self._row = np.full(len(ngrams.uses), -1, np.int32)
        self._row[terms] = np.arange(len(terms))
        by_length = [np.flatnonzero(self._row[numbers] >= 0) for numbers in ngrams.at.values()]
        lengths = np.repeat(list(ngrams.at), list(map(len, by_length)))
        rows = np.concatenate(
            [self._row[ngrams.at[n][at]] for n, at in zip(ngrams.at, by_length, strict=True)]
        )
        starts = np.concatenate(by_length)
        widths = range(1, _WIDEST_CONTEXT + 1)
        # The columns of these two are the numbers of the runs that stand there.
        self.left = self._contexts(rows, [ngrams.at[width][starts - width] for width in widths])
        self.right = self._contexts(rows, [ngrams.at[width][starts + lengths] for width in widths])
        articles = corpus.article_of_sentence[corpus.sentence_at(starts)]
        self.articles = self._counts(rows, articles, len(corpus.articles))
        self.lists = self._lists()

    def _counts(self, rows: NDArray[np.integer], columns: NDArray[np.integer], width: int) -> Matrix:
        return csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape=(self._size, width))

    def _contexts(self, rows: NDArray[np.int32], contexts: list[NDArray[np.int32]]) -> Matrix:
        """Positive PMI, damped where a pair is rare."""
        uses = self._ngrams.uses
        parts = [self._counts(rows[uses[runs] > 1], runs[uses[runs] > 1], len(uses)) for runs in contexts]
        counts: Matrix = sum(parts[1:], parts[0])
        # What only one term has compares it with nothing.
        counts.data *= np.bincount(counts.indices, minlength=len(uses))[counts.indices] > 1
        counts.eliminate_zeros()
        shares = counts.sum(axis=0) ** _SMOOTHING
        expected = np.repeat(counts.sum(axis=1), np.diff(counts.indptr)) * shares[counts.indices]
        pmi = np.log(counts.data * shares.sum() / expected)
        counts.data = np.maximum(pmi, 0) * counts.data / (counts.data + 1)
        counts.eliminate_zeros()
        return counts

    def _lists(self) -> Matrix:
        """1 for two terms that stand side by side in a list: "floods, droughts and a landslide"."""
        tokens = self._corpus.tokens
        is_joint = self._ngrams.is_joint[tokens]
        before = np.flatnonzero(is_joint & ~np.roll(is_joint, 1))
        after = before + 1 + is_joint[before + 1]
        after += np.array([len(word) < 3 for word in self._corpus.words])[tokens[after]] & (tokens[after] > 1)
        left = right = np.full(len(before), -1, np.int32)
        for length, numbers in self._ngrams.at.items():  # the longest term on each side
            ending, starting = self._row[numbers[before - length]], self._row[numbers[after]]
            left, right = np.where(ending < 0, left, ending), np.where(starting < 0, right, starting)
        paired = (left >= 0) & (right >= 0) & (left != right)
        pairs = self._counts(left[paired], right[paired], self._size)
        return (pairs + pairs.T).sign()


def norms(matrix: Matrix) -> NDArray[np.floating]:
    """The length of each row, never quite 0."""
    return np.asarray(np.sqrt((matrix * matrix).sum(axis=1)) + 1e-9)
