"""Bootstrapping linear slot patterns, after NEXUS.

A pattern's score is a sum of log-odds: from its fillers, its words, and its shape.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from extraction.learning.anchors import Anchors, Mentions, Support
from extraction.learning.fillers import Filler, Pattern
from extraction.learning.priors import KNOWN_STEM, Neighbours, WordPriors

Shape = tuple[bool, tuple[str, ...], int, str]

_ROUNDS = 12
_ACCEPTED_IN_A_ROUND = 6  # for each slot; few, so that the best patterns explain their fillers first
_FEWEST_USES = 2
_FEWEST_KNOWN = 2  # fillers that must vouch for a new word, however like a known one it is
_DOUBT = -9.0  # of any pattern
_ACTIVE = -20.0  # times the share of uses in which an object follows, as in "X who killed two men"
_MOST_BORROWED = 5.0  # from other patterns of the same shape


class Learned(NamedTuple):
    pattern: Pattern
    slot: str
    score: float
    uses: list[Filler]
    support: Support
    reason: str  # what its core has to do with the slot


class PatternLearner:
    def __init__(self, fillers: Sequence[Filler], stem: Callable[[str], str], neighbours: Neighbours) -> None:
        self._fillers, self._stem, self._neighbours = fillers, stem, cache(neighbours)
        self._mentions = Mentions(fillers)
        # Names and nouns stand beside all kinds of words in a story; a count mostly beside its outcome.
        self._surest_kind = "count" if self._mentions.by_kind["count"] else None
        uses: dict[Pattern, list[int]] = defaultdict(list)
        for at, filler in enumerate(fillers):
            for pattern in filler.patterns:
                uses[pattern].append(at)
        self.uses = dict(uses)
        self._by_stem: dict[str, list[Pattern]] = defaultdict(list)
        for pattern in (pattern for pattern, own in uses.items() if len(own) >= _FEWEST_USES):
            for word_stem in {stem(word) for word in pattern.core}:
                self._by_stem[word_stem].append(pattern)
        self._slot_of = {at: filler.slot for at, filler in enumerate(fillers) if filler.slot}
        self._trusted: dict[Pattern, str] = dict(self._patterns_of_rules())
        self._sure = list(self._trusted)  # given, or proved by their own fillers
        self._active = Counter(filler.active for filler in fillers)

    def learn(self, seeds: Mapping[Pattern, str], slots: Sequence[str]) -> list[Learned]:
        """In the order found, the best of each round first. Slots compete, so learn related ones together."""
        for pattern, slot in seeds.items():
            self._trust(pattern, slot)
        self._sure += seeds
        learned: list[Learned] = []
        for _ in range(_ROUNDS):
            offers = sorted(self._offers(slots), key=lambda offer: -offer.score)
            accepted: Counter[str] = Counter()
            for offer in offers:
                if accepted[offer.slot] < _ACCEPTED_IN_A_ROUND and self._adds_something(offer.pattern):
                    accepted[offer.slot] += 1
                    self._trust(offer.pattern, offer.slot)
                    learned.append(offer)
                    if offer.support.log_odds > -_DOUBT:
                        self._sure.append(offer.pattern)
            if not accepted:
                break
        return learned

    def _patterns_of_rules(self) -> Iterator[tuple[Pattern, str]]:
        """Patterns of one word whose fillers the loaded rules nearly always put in one slot."""
        filled = Counter((p, slot) for at, slot in self._slot_of.items() for p in self._fillers[at].patterns)
        for (pattern, slot), count in filled.items():
            if len(pattern.core) == 1 and count >= max(5, 0.9 * len(self.uses[pattern])):
                yield pattern, slot

    def _trust(self, pattern: Pattern, slot: str) -> None:
        self._trusted[pattern] = slot
        for at in self.uses.get(pattern, ()):
            self._slot_of.setdefault(at, slot)

    def _open(self, pattern: Pattern) -> list[int]:
        """Its fillers that have no slot yet. In "killed five and wounded six", "X and wounded" has none."""
        return [at for at in self.uses[pattern] if at not in self._slot_of]

    def _adds_something(self, pattern: Pattern) -> bool:
        return len(self._open(pattern)) >= max(_FEWEST_USES, len(self.uses[pattern]) / 2)

    def _offers(self, slots: Sequence[str]) -> Iterator[Learned]:
        priors = WordPriors(self._trusted, self._sure, self._stem, self._neighbours)
        anchors = {slot: Anchors(self._mentions, self._slot_of, slot) for slot in slots}
        related = {pattern for stem in priors.stems() for pattern in self._by_stem.get(stem, ())}
        shapes = self._shapes(related, priors, anchors)
        for slot, its in anchors.items():
            candidates = related.union(*(self._fillers[at].patterns for at in its.known))
            for pattern in sorted(filter(self._adds_something, candidates)):
                prior, reason = priors.of(pattern.core, slot)
                uses = self._open(pattern)
                support = its.support(uses, None if prior >= KNOWN_STEM else self._surest_kind)
                if prior < KNOWN_STEM and support.known < _FEWEST_KNOWN:
                    continue
                others = [odds for other, odds in shapes.get(_shape(pattern), {}).items() if other != pattern]
                borrowed = max(-_MOST_BORROWED, min(sum(others), _MOST_BORROWED))
                borrowed = min(borrowed, prior + 1)  # the right shape does not make any word right
                active = _ACTIVE * self._active[pattern] / len(self.uses[pattern])
                if (score := _DOUBT + support.log_odds + prior + borrowed + active) > 0:
                    yield Learned(pattern, slot, score, [self._fillers[at] for at in uses], support, reason)

    def _shapes(
        self, related: set[Pattern], priors: WordPriors, anchors: Mapping[str, Anchors]
    ) -> dict[Shape, dict[Pattern, float]]:
        """How each shape fares with known words: "X was -ed" points at a victim, "-ed by X" does not."""
        shapes: dict[Shape, dict[Pattern, float]] = defaultdict(dict)
        for pattern in sorted(related):
            for slot, its in anchors.items():
                if priors.of(pattern.core, slot)[0] >= KNOWN_STEM:
                    shapes[_shape(pattern)][pattern] = its.support(self.uses[pattern]).log_odds
        for pattern in self._sure:
            shapes[_shape(pattern)][pattern] = _MOST_BORROWED
        return shapes


def _shape(pattern: Pattern) -> Shape:
    """The last letters stand for the word's inflection."""
    return pattern.follows, pattern.link, len(pattern.core), pattern.core[-1][-2:]
