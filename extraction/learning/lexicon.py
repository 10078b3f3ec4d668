"""Terms like the seeds, after Ontopopulis: those that stand in the contexts that the seeds share."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from itertools import islice
from os.path import commonprefix
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from extraction.learning.corpus import Corpus
from extraction.learning.ngrams import Ngrams
from extraction.learning.profiles import Matrix, Profiles, norms
from extraction.learning.stems import stemmer

Scores = NDArray[np.floating]

_ROUNDS = 4
_RECRUITS = 3  # words that join the seeds after each round; more, or more rounds, and the class drifts
_RECRUIT_WEIGHT = 0.5
_TOPIC_POWER = 0.2
_LIST_WEIGHT = 3
_CASE_PENALTY = 0.8
_SPELLINGS_SEEN = 3


class Term(NamedTuple):
    text: str
    score: float  # the best is 1
    uses: int
    contexts: list[str]  # those that count most, with _ for the term


class LexiconLearner:
    """`seeds` are numbers of `ngrams`."""

    def __init__(self, corpus: Corpus, ngrams: Ngrams, seeds: Sequence[int]) -> None:
        self._corpus, self._ngrams = corpus, ngrams
        self._terms = terms = ngrams.terms(seeds)
        self._profiles = Profiles(corpus, ngrams, terms)
        self._seeds: list[int] = np.searchsorted(terms, sorted(set(seeds))).tolist()
        stem = stemmer(corpus.rules.lang)
        words = [ngrams.words(term) for term in terms]
        self._texts = [" ".join(term) for term in words]
        self._stems = [" ".join(map(stem, term)) for term in words]
        self._by_stem: dict[str, list[int]] = defaultdict(list)
        for row, stems in enumerate(self._stems):
            self._by_stem[stems].append(row)
        # An ending that several seeds take keeps the kind of word; "rape" to "raped" does not.
        endings = Counter(endings for seed in self._seeds for _, endings in self._relatives(seed))
        self._inflections = {pair for pair, seeds in endings.items() if seeds > 1}
        ends = corpus.tokens[[ngrams.first[terms], ngrams.first[terms] + ngrams.length[terms] - 1]]
        self._last_words = ends[1]
        capitals = corpus.capital_shares()[ends].min(axis=0)
        self._unlike_in_case = np.abs(capitals - capitals[self._seeds].mean())

    def ranked(self, leave_out: Container[str] = ()) -> Iterator[Term]:
        members = list(self._seeds)
        for _ in range(_ROUNDS - 1):
            members += self._recruits(members)
        scores = self._scores(members)
        sides = [(side, self._weights(side, members)) for side in (self._profiles.left, self._profiles.right)]
        for row in np.argsort(-scores, kind="stable")[: np.count_nonzero(scores)]:
            number = self._terms[row]
            if " ".join(self._ngrams.words(number)) in leave_out:
                continue
            places = self._ngrams.positions(number)
            text = self._corpus.spelling(
                places[:: len(places) // _SPELLINGS_SEEN or 1], self._ngrams.length[number]
            )
            left, right = (self._best_contexts(side[[row]], weights) for side, weights in sides)
            contexts = [*(f"{words} _" for words in left), *(f"_ {words}" for words in right)]
            yield Term(text, float(scores[row] / scores.max()), len(places), contexts)

    def _recruits(self, members: list[int]) -> list[int]:
        scores = self._scores(members)
        scores *= (self._ngrams.length[self._terms] == 1) & (self._unlike_in_case < 0.5)
        known = {self._stems[member] for member in members}
        best = np.argsort(-scores, kind="stable")[: 100 + 5 * len(members)].tolist()
        fresh = {
            self._stems[row]: row for row in reversed(best) if scores[row] and self._stems[row] not in known
        }
        return sorted(fresh.values(), key=lambda row: -scores[row])[:_RECRUITS]

    def _families(self, members: list[int]) -> Matrix:
        """A row for each member, which marks it and its inflections."""
        pairs = [
            (at, row)
            for at, member in enumerate(members)
            for row, endings in self._relatives(member)
            if row == member or endings in self._inflections
        ]
        return csr_array(
            (np.ones(len(pairs), np.float32), np.array(pairs).T), (len(members), len(self._terms))
        )

    def _relatives(self, member: int) -> Iterator[tuple[int, frozenset[str]]]:
        """The terms with its stem and a letter more or less, each with the two endings that differ."""
        for row in self._by_stem[self._stems[member]]:
            pair = self._texts[member], self._texts[row]
            if abs(len(pair[0]) - len(pair[1])) <= 1:
                shared = len(commonprefix(pair))  # noqa: RUF071 (words, not paths)
                yield row, frozenset(text[shared:] for text in pair)

    def _trust(self, members: list[int]) -> Scores:
        return np.where(np.arange(len(members)) < len(self._seeds), 1, _RECRUIT_WEIGHT)

    def _weights(self, side: Matrix, members: list[int]) -> Scores:
        """How much each context says. One that only a single member has says little."""
        profiles = self._families(members) @ side
        sharing = np.clip(profiles.sign().sum(axis=0) - 0.8, 0, 3)
        return np.asarray(self._trust(members) / np.sqrt(norms(profiles)) @ profiles * sharing)

    def _scores(self, members: list[int]) -> Scores:
        profiles, families = self._profiles, self._families(members)
        trust = self._trust(members) @ families
        # Both sides must fit: "bomb exploded" follows what "bomb" does, but precedes other things.
        scores: Scores = np.ones(len(self._terms))
        for side in (profiles.left, profiles.right):
            slack = 0.1 * np.median(norms(families @ side))  # keeps rare terms from looking like anything
            scores *= np.sqrt(side @ self._weights(side, members) / (norms(side) + slack))
        on_topic = np.log1p(trust @ profiles.articles)
        occurs, usual = profiles.articles.sign(), on_topic.mean()
        scores *= ((occurs @ on_topic + 5 * usual) / (occurs.sum(axis=1) + 5) / usual) ** _TOPIC_POWER
        scores *= 1 + _LIST_WEIGHT * (trust @ profiles.lists) / np.sqrt(profiles.lists.sum(axis=1) + 5)
        # A phrase that ends in a member is likely to be a kind of it: "hunting rifle".
        heads = np.zeros(len(self._corpus.words))
        np.maximum.at(heads, self._last_words, trust * (self._ngrams.length[self._terms] == 1))
        scores *= 1 + heads[self._last_words]
        uses = self._ngrams.uses[self._terms]
        scores *= uses / (uses + 2) * (1 - _CASE_PENALTY * self._unlike_in_case)
        scores[self._seeds] = 0
        return scores

    def _best_contexts(self, profile: Matrix, weights: Scores) -> list[str]:
        """Among those with a content word: "the _" weighs much, but tells a reader nothing."""
        order = np.argsort(-profile.data * weights[profile.indices], kind="stable")
        telling = (run for run in profile.indices[order] if weights[run] and self._ngrams.has_content(run))
        return [" ".join(filter(None, self._ngrams.words(run))) for run in islice(telling, 2)]
