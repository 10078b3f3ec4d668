"""The set of candidates that covers the most weight within a budget."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from summariser.terms.index import Flags, Floats, Ints

_BEAM = 48  # sets that are kept of each size, spread over their lengths
_MOST_WORK = 4e9  # multiplications, about; long summaries get a narrower beam


class Problem(NamedTuple):
    """Each array has a row for each candidate, but `weights`, which has one for each concept."""

    covers: Flags  # candidate × concept
    weights: Floats  # a concept counts once, however many candidates cover it
    extras: Floats  # what a candidate adds or costs by itself
    lengths: Ints
    clashes: Flags  # candidate × candidate; each clashes with itself
    gives: Flags  # candidate × prerequisite
    needs: Flags  # candidate × prerequisite: another candidate must give it
    opens: Flags  # one of these must be in the set


def best_set(problem: Problem, budget: int) -> list[int]:
    """A beam search that adds one candidate at a time, and keeps the best set of each length."""
    # Whole numbers add up exactly, so ties fall the same way under every BLAS.
    scale = 2**22 / max(problem.weights.sum() + np.abs(problem.extras).sum(), 1e-9)
    shared = problem.covers.sum(axis=0) > 1
    weights = (problem.weights * scale).round()
    extras = ((problem.extras * scale).round() + problem.covers[:, ~shared] @ weights[~shared]).astype(
        np.float32
    )
    covers, gives = problem.covers[:, shared], problem.gives
    gains = np.ascontiguousarray((covers * weights[shared]).T, dtype=np.float32)
    needs = problem.needs.T.astype(np.float32)
    steps = budget / max(float(problem.lengths.mean()), 1)
    width = int(np.clip(_MOST_WORK / max(gains.size * steps, 1), 1, _BEAM))

    sets: list[list[int]] = [[]]
    values, lengths = np.zeros(1, dtype=np.float32), np.zeros(1, dtype=np.int64)
    covered, given = np.zeros((1, covers.shape[1]), dtype=bool), np.zeros((1, len(needs)), dtype=bool)
    barred = np.zeros((1, len(covers)), dtype=bool)
    best: list[int] = []
    best_value = -np.inf
    while True:
        new_values = values[:, None] + (~covered).astype(np.float32) @ gains + extras
        new_lengths = lengths[:, None] + problem.lengths
        allowed = ~barred & (new_lengths <= budget) & ((~given).astype(np.float32) @ needs == 0)
        allowed &= new_values > values[:, None] if sets[0] else problem.opens
        parents, added = np.nonzero(allowed)
        if not len(added):
            return best
        kept = _best_of_each_length(new_values[parents, added], new_lengths[parents, added], width)
        parents, added = parents[kept], added[kept]
        sets = [[*sets[parent], one] for parent, one in zip(parents.tolist(), added.tolist(), strict=True)]
        values, lengths = new_values[parents, added], new_lengths[parents, added]
        covered, given = covered[parents] | covers[added], given[parents] | gives[added]
        barred = barred[parents] | problem.clashes[added]
        if values.max() > best_value:
            best, best_value = sets[int(values.argmax())], values.max()


def _best_of_each_length(values: NDArray[np.float32], lengths: Ints, width: int) -> Ints:
    if width == 1:
        return np.array([(values / lengths).argmax()])
    bins = (lengths - lengths.min()) * width // (lengths.max() - lengths.min() + 1)
    highest = np.full(width, -np.inf, dtype=np.float32)
    np.maximum.at(highest, bins, values)
    winners = np.flatnonzero(values == highest[bins])
    return winners[np.unique(bins[winners], return_index=True)[1]]
