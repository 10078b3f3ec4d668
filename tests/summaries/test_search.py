from itertools import combinations

import numpy as np
import pytest

from summariser.methods.search import Problem, best_set


def problem(seed, size=9):
    rng = np.random.default_rng(seed)
    clashes = rng.random((size, size)) < 0.05
    return Problem(
        covers=rng.random((size, 25)) < 0.25,
        weights=rng.random(25),
        extras=np.zeros(size),
        lengths=rng.integers(3, 12, size),
        clashes=clashes | clashes.T | np.eye(size, dtype=bool),
        gives=np.zeros((size, 0), dtype=bool),
        needs=np.zeros((size, 0), dtype=bool),
        opens=np.ones(size, dtype=bool),
    )


def value(case, chosen):
    return case.weights[case.covers[list(chosen)].any(axis=0)].sum()


def allowed(case, chosen, budget):
    chosen = list(chosen)
    return case.lengths[chosen].sum() <= budget and case.clashes[np.ix_(chosen, chosen)].sum() == len(chosen)


def test_search_keeps_the_constraints_and_comes_close_to_the_best():
    shares = []
    for seed in range(25):
        case = problem(seed)
        chosen = best_set(case, 24)
        assert allowed(case, chosen, 24)
        sets = (one for size in range(1, 7) for one in combinations(range(9), size) if allowed(case, one, 24))
        shares.append(value(case, chosen) / max(value(case, one) for one in sets))
    assert min(shares) > 0.93
    assert np.mean(shares) > 0.99


@pytest.mark.parametrize(("budget", "wanted"), [(5, [0]), (10, [0, 1])])
def test_a_candidate_needs_its_prerequisite(budget, wanted):
    case = Problem(
        covers=np.eye(2, dtype=bool),
        weights=np.array([1.0, 9.0]),
        extras=np.zeros(2),
        lengths=np.array([5, 5]),
        clashes=np.eye(2, dtype=bool),
        gives=np.array([[True], [False]]),
        needs=np.array([[False], [True]]),
        opens=np.ones(2, dtype=bool),
    )
    assert best_set(case, budget) == wanted
