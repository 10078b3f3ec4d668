"""The runs of words in a corpus, and those of them that can be terms."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from extraction.learning.corpus import EDGE, NUMERAL, Corpus, Numbers
from extraction.workbench.internals import forms_of

LONGEST_TERM = 4
FEWEST_USES = 3
_LEAST_COHESION = 20  # how many times more often than by chance the parts of a phrase meet
_MOSTLY = 0.6  # a run that has the same word beside it this often is only a piece of a phrase


class Ngrams:
    """Each distinct run has a number. `at[n][p]` is that of the n words from position p."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self.at: dict[int, Numbers] = {}
        counts: list[Numbers] = []
        firsts, lengths = [], []
        keys = corpus.tokens.astype(np.int64)
        for length in range(1, LONGEST_TERM + 1):
            _, first, numbers, uses = np.unique(keys, True, True, True)
            self.at[length] = (numbers + sum(map(len, counts))).astype(np.int32)
            counts.append(uses.astype(np.int32))
            firsts.append(first.astype(np.int32))
            lengths.append(np.full(len(uses), length, np.int8))
            keys = numbers * len(corpus.words) + np.roll(corpus.tokens, -length)
        self.uses: Numbers = np.concatenate(counts)
        self.first: Numbers = np.concatenate(firsts)
        self.length: NDArray[np.int8] = np.concatenate(lengths)
        is_word = np.array([word.replace("'", "").isalpha() and word[0] != "'" for word in corpus.words])
        joints = corpus.rules.settings["learning"]["list_joints"]
        joint_words = {form.strip() for name in joints for form in forms_of(corpus.rules, name)}
        self.is_joint = np.array([word in joint_words for word in corpus.words])
        self._is_inner = (is_word | np.array([word in ("-", "'s") for word in corpus.words])) & ~self.is_joint
        self.is_content = is_word & np.array([word not in corpus.rules.stop_words for word in corpus.words])
        self.is_content[[EDGE, NUMERAL]] = False

    def number_of(self, phrase: str) -> int | None:
        words = self._corpus.numbers_of(phrase)
        if not 0 < len(words) <= LONGEST_TERM:
            return None
        positions = np.flatnonzero(self._corpus.tokens == words[0])
        for offset, word in enumerate(words):
            positions = positions[self._corpus.tokens[positions + offset] == word]
        return int(self.at[len(words)][positions[0]]) if len(positions) else None

    def positions(self, number: int) -> NDArray[np.intp]:
        return np.flatnonzero(self.at[int(self.length[number])] == number)

    def words(self, number: int) -> list[str]:
        return [self._corpus.words[word] for word in self._run(number)]

    def has_content(self, number: int) -> bool:
        return bool(self.is_content[self._run(number)].any())

    def terms(self, seeds: Sequence[int]) -> NDArray[np.intp]:
        """The seeds and, in order, the runs that could be a word or a phrase of a lexicon."""
        found = [np.array(seeds, np.intp)]
        for length in self.at:
            runs = np.flatnonzero((self.length == length) & (self.uses >= FEWEST_USES))
            words = self._corpus.tokens[self.first[runs, None] + np.arange(length)]
            runs = runs[self.is_content[words[:, [0, -1]]].all(1) & self._is_inner[words].all(1)]
            runs = runs[self._is_cohesive(runs, length)]
            found.append(runs[self._is_whole(runs, length)])
        return np.unique(np.concatenate(found))

    def _run(self, number: int) -> Numbers:
        return self._corpus.tokens[self.first[number] :][: self.length[number]]

    def _is_cohesive(self, runs: NDArray[np.intp], length: int) -> NDArray[np.bool_]:
        first, size = self.first[runs], len(self._corpus.tokens)
        fits = np.ones(len(runs), bool)
        for cut in range(1, length):
            left, right = self.uses[self.at[cut][first]], self.uses[self.at[length - cut][first + cut]]
            fits &= self.uses[runs] * float(size) >= _LEAST_COHESION * left.astype(float) * right
        return fits

    def _is_whole(self, runs: NDArray[np.intp], length: int) -> NDArray[np.bool_]:
        """Not "degree murder", which mostly follows a hyphen, nor "molotov", which mostly has one sequel."""
        tokens = self._corpus.tokens
        binds = self.is_content | np.array([word == "-" for word in self._corpus.words])
        positions = np.flatnonzero(np.isin(self.at[length], runs, kind="table"))
        rows = np.searchsorted(runs, self.at[length][positions])
        most = np.zeros(len(runs), np.int64)
        for neighbours in (tokens[positions - 1], tokens[positions + length]):
            bound = binds[neighbours]
            pairs, uses = np.unique(rows[bound] * len(binds) + neighbours[bound], return_counts=True)
            np.maximum.at(most, pairs // len(binds), uses)
        return most <= _MOSTLY * self.uses[runs]
