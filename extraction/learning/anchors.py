"""NEXUS's evidence: who fills a slot in one sentence of a story probably fills it in the others."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from math import log
from typing import NamedTuple

from extraction.learning.fillers import Filler

Identity = tuple[Hashable, ...]

# Stories differ in what they are about, so one coincidence never proves more than this.
_STRONGEST_ODDS = 10
_WEAKEST_ODDS = 3


class Support(NamedTuple):
    known: int  # distinct fillers that another sentence puts in the slot
    tested: int  # distinct fillers that occur in another sentence at all
    log_odds: float  # that they come from a pattern for the slot, and not from any phrase


class Mentions:
    """The fillers that more than one sentence speaks of."""

    def __init__(self, fillers: Sequence[Filler]) -> None:
        first: dict[Identity, str] = {}
        repeated = {
            f.identity
            for f in fillers
            if f.identity and first.setdefault(f.identity, f.sentence) != f.sentence
        }
        self.fillers = fillers
        self.identities = {
            at: f.identity for at, f in enumerate(fillers) if f.identity and f.identity in repeated
        }
        self.by_kind = Counter(identity[0] for identity in self.identities.values())
        self.by_identity: dict[Identity, list[int]] = defaultdict(list)
        for at, identity in self.identities.items():
            self.by_identity[identity].append(at)


class Anchors:
    """For one slot. Fillers are named by their indexes."""

    def __init__(self, mentions: Mentions, slot_of: Mapping[int, str], slot: str) -> None:
        self._identities, fillers = mentions.identities, mentions.fillers
        own = [at for at, its in slot_of.items() if its == slot and at in self._identities]
        sentences: dict[Identity, set[str]] = defaultdict(set)
        for at in own:
            sentences[self._identities[at]].add(fillers[at].sentence)
        self.known = {
            at
            for identity, telling in sentences.items()
            for at in mentions.by_identity[identity]
            if len(telling) > 1 or fillers[at].sentence not in telling
        }
        known, trials, hits = (self._kinds(some) for some in (self.known, own, self.known.intersection(own)))
        self._weights = {}
        for kind, total in mentions.by_kind.items():
            by_chance = (known[kind] + 1) / (total + 8)
            # Known patterns seldom confirm each other while there are few of them, so there is a floor.
            if_right = max(
                (hits[kind] + 1) / (trials[kind] + 8), min(_WEAKEST_ODDS * by_chance, (1 + by_chance) / 2)
            )
            by_chance = max(by_chance, if_right / _STRONGEST_ODDS)
            self._weights[kind] = log((1 - if_right) / (1 - by_chance)), log(if_right / by_chance)

    def support(self, uses: Iterable[int], kind: str | None = None) -> Support:
        """What some fillers, or those of one kind, say of the pattern that they have in common."""
        verdicts: dict[Identity, bool] = {}
        for at in uses:
            if (identity := self._identities.get(at)) and kind in (None, identity[0]):
                verdicts[identity] = verdicts.get(identity) or at in self.known
        odds = sum(self._weights[identity[0]][is_known] for identity, is_known in verdicts.items())
        return Support(sum(verdicts.values()), len(verdicts), odds)

    def _kinds(self, some: Iterable[int]) -> Counter[Hashable]:
        return Counter(self._identities[at][0] for at in some)
