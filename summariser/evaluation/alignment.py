"""Sentence alignment by length (Gale and Church, 1993), helped by the words that both sides spell alike."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import erfc, inf, log, sqrt
from typing import NamedTuple

from extraction import NewsloomError

MOST_SENTENCES = 1000  # a side: the search is quadratic

# How likely it is that so many source sentences answer to so many target sentences.
_PRIORS = {(1, 1): 0.86, (2, 1): 0.045, (1, 2): 0.045, (1, 0): 0.01, (0, 1): 0.01}
_PRIORS |= {(2, 2): 0.005, (3, 1): 0.005, (1, 3): 0.005}
_VARIANCE = 6.8  # of the difference in length, for each character
# Gale and Church charge an omitted sentence for its length, and so seldom find one. This cost is flat.
_OMISSION = 1.0
_ANCHOR = 2.0  # the gain from a word that each side has in one sentence only
_COGNATE_LETTERS = 4
_PIECE = re.compile(r"\d+|[^\W\d]+")


class Link(NamedTuple):
    """Sentences that translate each other, by index. One side is empty where a sentence was left out."""

    source: range
    target: range


def align(source: Sequence[str], target: Sequence[str]) -> list[Link]:
    """The likeliest links, in order. Each sentence is in exactly one."""
    if max(len(source), len(target)) > MOST_SENTENCES:
        raise NewsloomError(f"cannot align more than {MOST_SENTENCES:,} sentences at once. Split the text.")
    lengths = [[len(unicodedata.normalize("NFC", text)) for text in side] for side in (source, target)]
    anchors = _Anchors(source, target)
    links = [Link(range(len(source)), range(len(target)))]
    for _ in range(2):  # omissions distort the ratio of lengths, so it is measured again without them
        paired = [link for link in links if link.source and link.target]
        sizes = [sum(lengths[side][index] for link in paired for index in link[side]) or 1 for side in (0, 1)]
        scale = sqrt(sizes[1] / sizes[0])
        links = _search([n * scale for n in lengths[0]], [n / scale for n in lengths[1]], anchors)
    return links


class _Anchors:
    """Numbers and beginnings of words that occur on both sides. The rarer, the more they tell."""

    def __init__(self, source: Sequence[str], target: Sequence[str]) -> None:
        sides = [list(map(_keys, side)) for side in (source, target)]
        here, there = (Counter(key for keys in side for key in keys) for side in sides)
        self._gain = {key: _ANCHOR / sqrt(max(here[key], there[key])) for key in here.keys() & there.keys()}
        self._source, self._target = (self._runs(side) for side in sides)

    def gain(self, source_end: int, source_size: int, target_end: int, target_size: int) -> float:
        shared = self._source[source_end, source_size] & self._target[target_end, target_size]
        return sum(map(self._gain.__getitem__, sorted(shared))) if shared else 0.0

    def _runs(self, side: list[set[str]]) -> dict[tuple[int, int], set[str]]:
        return {
            (end, size): self._gain.keys() & set().union(*side[end - size : end])
            for size in range(1, max(map(max, _PRIORS)) + 1)
            for end in range(size, len(side) + 1)
        }


def _keys(sentence: str) -> set[str]:
    letters = unicodedata.normalize("NFKD", sentence.casefold())
    plain = "".join(str(unicodedata.digit(c, c)) for c in letters if not unicodedata.combining(c))
    pieces = _PIECE.findall(plain)
    return {piece[:_COGNATE_LETTERS] for piece in pieces if len(piece) >= _COGNATE_LETTERS or piece.isdigit()}


def _mismatch(one: float, other: float) -> float:
    deviation = abs(one - other) / sqrt(_VARIANCE * (one + other) / 2 or 1)
    return -log(erfc(deviation / sqrt(2)) or 1e-300)


def _search(source: list[float], target: list[float], anchors: _Anchors) -> list[Link]:
    source_ends, target_ends = ([0.0, *accumulate(side)] for side in (source, target))
    moves = [(down, across, -log(prior)) for (down, across), prior in _PRIORS.items()]
    costs = [[inf] * len(target_ends) for _ in source_ends]
    taken = [[0] * len(target_ends) for _ in source_ends]
    costs[0][0] = 0.0
    for i, row in enumerate(costs):
        for j in range(len(row)):
            for move, (down, across, cost) in enumerate(moves):
                if down > i or across > j:
                    continue
                cost += costs[i - down][j - across]
                if down and across:
                    cost -= anchors.gain(i, down, j, across)
                    if cost < row[j]:
                        lengths = (
                            source_ends[i] - source_ends[i - down],
                            target_ends[j] - target_ends[j - across],
                        )
                        cost += _mismatch(*lengths)
                else:
                    cost += _OMISSION
                if cost < row[j]:
                    row[j], taken[i][j] = cost, move
    links = []
    i, j = len(source), len(target)
    while i or j:
        down, across, _ = moves[taken[i][j]]
        links.append(Link(range(i - down, i), range(j - across, j)))
        i, j = i - down, j - across
    return links[::-1]
