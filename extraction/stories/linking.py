"""Average-link clustering of one language's articles, on the graph of their nearest neighbours."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from extraction.fusion.outlines import LARGE, Outline, at_another_time, elsewhere, named_otherwise, same_spot
from extraction.stories.profiles import Profile, Vector
from extraction.stories.vectors import Products, neighbours, total, weigh

REPRINT = 0.85  # the cosine from which two articles are one text
RELATED = 0.11  # the mean cosine from which two groups may be one story
# Two stories of one kind are alike, but less alike than each is in itself. Groups join only if
# their mean cosine is this share of that within them.
COHESION = 0.7
COHESION_STEP = 0.14  # for each voice of the smaller, up to that: a few articles are alike by chance
MOST_COHESIVE = 0.6
CLOSE = 0.95  # the ratio of two reports of one toll
INCIDENTS = 8  # that a group remembers


@dataclass(slots=True, eq=False)
class Group:
    members: list[int]
    vector: Vector  # the sum of its voices' unit vectors
    days: tuple[int, int] | None
    incidents: list[Outline]
    voices: int = 1
    inner: float = 0.0  # the sum of the cosines of all pairs of its voices

    @property
    def cohesion(self) -> float:
        return min(MOST_COHESIVE, 2 * self.inner / (self.voices * (self.voices - 1)))

    def absorb(self, other: "Group", product: float) -> None:
        self.members += other.members
        self.vector = total(self.vector, other.vector)
        days = [*(self.days or ()), *(other.days or ())]
        self.days = (min(days), max(days)) if days else None
        self.incidents = (self.incidents + other.incidents)[:INCIDENTS]
        self.voices += other.voices
        self.inner += other.inner + product

    def make_one_voice(self) -> None:
        self.vector.weights[:] /= math.sqrt(self.voices + 2 * self.inner)
        self.voices, self.inner, self.incidents = 1, 0.0, self.incidents[:1]


def link(profiles: Sequence[Profile], window: int) -> list[list[int]]:
    """The positions of each story's articles. Give the profiles in order of time; their weights change."""
    weigh([profile.vector for profile in profiles])
    groups = [
        Group([position], vector, (day, day) if day else None, [incident] if incident else [])
        for position, (vector, day, incident) in enumerate(profiles)
    ]
    groups = _Graph(groups, REPRINT, lambda a, b, _: _compatible(a, b, window)).merge()
    for group in groups:
        group.make_one_voice()
    # In a large story all neighbours of an article may lie in its own corner, hence a second round.
    for _ in range(2):
        groups = _Graph(groups, RELATED, lambda a, b, mean: _one_story(a, b, mean, window)).merge()
    return [sorted(group.members) for group in groups]


def _compatible(a: Group, b: Group, window: int) -> bool:
    if a.days and b.days and max(a.days[0] - b.days[1], b.days[0] - a.days[1]) > window:
        return False
    pairs = _like_incidents(a, b)
    return 2 * sum(_distinct(*pair) for pair in pairs) <= len(pairs)


def _one_story(a: Group, b: Group, mean: float, window: int) -> bool:
    if not _compatible(a, b, window):
        return False
    if (voices := min(a.voices, b.voices)) == 1:
        return True
    share = min(COHESION, COHESION_STEP * voices)
    if mean >= share * math.sqrt(a.cohesion * b.cohesion):
        return True
    return any(_same(*pair) for pair in _like_incidents(a, b))


def _same(a: Outline, b: Outline) -> bool:
    """Reports and comment on one incident may have few words in common."""
    same_day = bool(a.days and a.days == b.days)
    low, high = sorted((a.toll or 0, b.toll or 0))
    same_toll = low >= max(LARGE, CLOSE * high)
    return (same_day and same_spot(a, b)) or (same_toll and not _distinct(a, b))


def _like_incidents(a: Group, b: Group) -> list[tuple[Outline, Outline]]:
    return [(x, y) for x in a.incidents for y in b.incidents if x.frame.matches(y.frame)]


def _distinct(a: Outline, b: Outline) -> bool:
    """As for fusion, but an article that names the other's place may well be about the same events."""
    if named_otherwise(a, b):
        return True
    if a.spot and b.spot and (a.spot.key in b.surroundings.places or b.spot.key in a.surroundings.places):
        return False
    return elsewhere(a, b) or at_another_time(a, b)


class _Graph:
    """Groups, and the dot product of each pair of neighbours. Merging never adds an edge."""

    def __init__(
        self, groups: list[Group], floor: float, may_join: Callable[[Group, Group, float], bool]
    ) -> None:
        self._floor, self._may_join, self._products = floor, may_join, Products()
        self._edges: dict[Group, dict[Group, float]] = {group: {} for group in groups}
        for group, positions in zip(groups, neighbours([group.vector for group in groups]), strict=True):
            others = [groups[n] for n in positions if groups[n] not in self._edges[group]]
            products = self._products(group.vector, [other.vector for other in others])
            for other, product in zip(others, products, strict=True):
                if product >= floor * group.voices * other.voices:
                    self._edges[group][other] = self._edges[other][group] = product

    def merge(self) -> list[Group]:
        """Follows chains of nearest neighbours, and merges two groups where a chain turns back."""
        waiting = list(reversed(self._edges))
        while waiting:
            chain = [waiting.pop()]
            while chain and chain[-1] in self._edges and (nearest := self._nearest(chain[-1])):
                if nearest in chain:
                    last = chain[-1]
                    del chain[chain.index(nearest) :]
                    waiting.append(self._join(nearest, last))
                else:
                    chain.append(nearest)
        return sorted(self._edges, key=lambda group: min(group.members))

    def _nearest(self, group: Group) -> Group | None:
        means = {
            other: product / (group.voices * other.voices) for other, product in self._edges[group].items()
        }
        for other in sorted(means, key=means.__getitem__, reverse=True):
            if means[other] < self._floor:
                break
            if self._may_join(group, other, means[other]):
                return other
        return None

    def _join(self, a: Group, b: Group) -> Group:
        if a.voices < b.voices:
            a, b = b, a
        kept, gone = self._edges[a], self._edges.pop(b)
        product = kept.pop(b)
        del gone[a]
        for group, own, theirs in (a, kept, gone), (b, gone, kept):
            unknown = [other for other in theirs if other not in own]
            own.update(zip(unknown, self._products(group.vector, [o.vector for o in unknown]), strict=True))
        for other in kept:
            self._edges[other].pop(b, None)
            self._edges[other][a] = kept[other] = kept[other] + gone[other]
        a.absorb(b, product)
        return a
