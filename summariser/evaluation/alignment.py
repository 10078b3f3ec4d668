"""Sentence alignment by length, after Gale and Church (1993).

They charge an omitted sentence as if its translation had length zero, and so seldom find one. Here a
link gains by how much likelier its lengths are in a translation than by chance, and by its anchors.
"""

import unicodedata
from collections.abc import Sequence
from itertools import accumulate
from math import inf, lgamma, log, sqrt
from statistics import fmean
from typing import NamedTuple

from extraction import NewsloomError
from summariser.evaluation.anchors import Anchors

MOST_SENTENCES = 1000  # a side: the search is quadratic

# How likely it is that so many source sentences answer to so many target sentences.
_PRIORS = {(1, 1): 0.86, (2, 1): 0.045, (1, 2): 0.045, (1, 0): 0.02, (0, 1): 0.02}
_PRIORS |= {(2, 2): 0.002, (3, 1): 0.004, (1, 3): 0.004}
_SPREAD = 1.1  # the mean difference in length of a true link, over the root of its length
_SHAPE = 3.0  # of the gamma distribution of sentence lengths


class Link(NamedTuple):
    """Sentences that translate each other, by index. One side is empty where a sentence was left out."""

    source: range
    target: range


def align(source: Sequence[str], target: Sequence[str]) -> list[Link]:
    """The likeliest links, in order. Each sentence is in exactly one."""
    if max(len(source), len(target)) > MOST_SENTENCES:
        raise NewsloomError(f"cannot align more than {MOST_SENTENCES:,} sentences at once. Split the text.")
    lengths = [[len(unicodedata.normalize("NFC", text)) or 1 for text in side] for side in (source, target)]
    anchors = Anchors(source, target, longest=max(map(max, _PRIORS)))
    links = [Link(range(len(source)), range(len(target)))]
    for _ in range(2):  # omissions distort the ratio of lengths, so it is measured again without them
        paired = [link for link in links if link.source and link.target]
        sizes = [sum(lengths[side][index] for link in paired for index in link[side]) or 1 for side in (0, 1)]
        scale = sqrt(sizes[1] / sizes[0])
        links = _search([n * scale for n in lengths[0]], [n / scale for n in lengths[1]], anchors)
    return links


def _length_gain(one: float, other: float, sentences: float, usual: float) -> float:
    """The log odds of two lengths: Laplace for a translation, against gamma for unrelated sentences."""
    length = (one + other) / 2
    spread = _SPREAD * sqrt(length)
    shape, scale = _SHAPE * sentences, usual / _SHAPE
    by_chance = (shape - 1) * log(length) - length / scale - shape * log(scale) - lgamma(shape)
    return -abs(one - other) / spread - log(2 * spread) - by_chance


def _search(source: list[float], target: list[float], anchors: Anchors) -> list[Link]:
    source_ends, target_ends = ([0.0, *accumulate(side)] for side in (source, target))
    usual = fmean(source + target or [1])
    moves = [(down, across, log(prior)) for (down, across), prior in _PRIORS.items()]
    scores = [[-inf] * len(target_ends) for _ in source_ends]
    taken = [[0] * len(target_ends) for _ in source_ends]
    scores[0][0] = 0.0
    for i, row in enumerate(scores):
        for j in range(len(row)):
            for move, (down, across, score) in enumerate(moves):
                if down > i or across > j:
                    continue
                score += scores[i - down][j - across]
                if down and across:
                    one = source_ends[i] - source_ends[i - down]
                    other = target_ends[j] - target_ends[j - across]
                    score += _length_gain(one, other, (down + across) / 2, usual)
                    score += anchors.gain(i, down, j, across)
                if score > row[j]:
                    row[j], taken[i][j] = score, move
    links = []
    i, j = len(source), len(target)
    while i or j:
        down, across, _ = moves[taken[i][j]]
        links.append(Link(range(i - down, i), range(j - across, j)))
        i, j = i - down, j - across
    return links[::-1]
