"""How alike two words are, by the contexts that they share."""

import numpy as np

from extraction.learning.corpus import Corpus
from extraction.learning.ngrams import Ngrams
from extraction.learning.profiles import Profiles, norms

_NEIGHBOURS = 12


class Likeness:
    def __init__(self, corpus: Corpus) -> None:
        ngrams = Ngrams(corpus)
        terms = ngrams.terms([])
        terms = terms[ngrams.length[terms] == 1]
        self._words = [ngrams.words(term)[0] for term in terms]
        self._rows = {word: row for row, word in enumerate(self._words)}
        profiles = Profiles(corpus, ngrams, terms)
        self._sides = [(side, norms(side)) for side in (profiles.left, profiles.right)]

    def neighbours(self, word: str) -> dict[str, float]:
        """The nearest words, the very nearest at 1."""
        if (row := self._rows.get(word)) is None:
            return {}
        scores = np.ones(len(self._words))
        for side, lengths in self._sides:
            scores *= np.sqrt(side @ side[[row]].toarray()[0] / (lengths + 0.1 * lengths[row]))
        scores[row] = 0
        order = np.argsort(-scores, kind="stable")[:_NEIGHBOURS]
        return {self._words[o]: float(scores[o] / scores[order[0]]) for o in order if scores[o]}
