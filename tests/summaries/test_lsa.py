"""The papers' mathematics, on an example small enough to work out on paper.

        storm  ferry  port  bread
s0        1      1
s1        2      1
s2                      1     1
s3                      1
"""

from math import log, sqrt

import numpy as np
import pytest
from scipy.sparse import csr_array, random_array

from summariser import lsa
from summariser.methods import paper

COUNTS = csr_array(np.array([[1.0, 1, 0, 0], [2, 1, 0, 0], [0, 0, 1, 1], [0, 0, 1, 0]]))
STORM = 1 + (log(3) / 3 + 2 * log(1.5) / 3) / log(4)  # p = 1/3 and 2/3
FERRY = PORT = 1.5  # p = 1/2 twice: 1 + log 2 / log 4
BREAD = 1.0


def space(dimensions):
    return lsa.decompose(lsa.weighted(COUNTS, lsa.entropy_weights(COUNTS)), dimensions)


def test_global_weight_is_one_plus_entropy():
    assert lsa.entropy_weights(COUNTS) == pytest.approx([STORM, FERRY, PORT, BREAD])


def test_local_weight_is_binary():
    rows = lsa.weighted(COUNTS, lsa.entropy_weights(COUNTS)).toarray()
    assert rows[0] == pytest.approx([STORM, FERRY, 0, 0])
    assert rows[1] == pytest.approx(rows[0])


def test_one_dimension_keeps_only_the_main_topic():
    length = sqrt(STORM**2 + FERRY**2)
    assert lsa.lengths(space(1).sentences) == pytest.approx([length, length, 0, 0], abs=1e-6)
    assert lsa.lengths(space(1).terms) == pytest.approx([sqrt(2) * STORM, sqrt(2) * FERRY, 0, 0], abs=1e-6)


def test_second_dimension_is_the_greater_eigenvector_of_the_second_topic():
    # The Gram matrix of s2 and s3 is [[3.25, 2.25], [2.25, 2.25]].
    value = (5.5 + sqrt(1 + 4 * 2.25**2)) / 2
    vector = np.array([2.25, value - 3.25]) / np.hypot(2.25, value - 3.25)
    assert lsa.lengths(space(2).sentences)[2:] == pytest.approx(sqrt(value) * vector, abs=1e-6)


def test_subtraction_removes_what_was_said():
    left = lsa.subtract(space(4).sentences, 0)
    assert lsa.lengths(left) == pytest.approx([0, 0, sqrt(3.25), 1.5], abs=1e-6)
    # s3 keeps what is at right angles to s2: |s3|² − (s2·s3)² / |s2|².
    assert lsa.lengths(lsa.subtract(left, 2)) == pytest.approx(
        [0, 0, 0, sqrt(2.25 - 2.25**2 / 3.25)], abs=1e-6
    )


@pytest.mark.parametrize("shape", [(30, 80), (80, 30), (450, 500)])
def test_every_solver_agrees_with_a_full_decomposition(shape):
    matrix = csr_array(random_array(shape, density=0.1, rng=0))
    vectors, values, _ = np.linalg.svd(matrix.toarray(), full_matrices=False)
    wanted = np.linalg.norm(vectors[:, :3] * values[:3], axis=1)
    assert lsa.lengths(lsa.decompose(matrix, 3).sentences) == pytest.approx(wanted, abs=1e-5)


def test_estimate_is_close_where_there_are_topics():
    rng = np.random.default_rng(0)
    matrix = csr_array(np.kron(np.eye(3), np.ones((20, 30))) * (rng.random((60, 90)) < 0.6))
    exact, estimated = (lsa.lengths(way(matrix, 3).sentences) for way in (lsa.decompose, lsa.estimate))
    assert estimated == pytest.approx(exact, rel=0.02)


def test_aspects_boost_by_their_length_and_are_lowered_after_each_pick(task, ferry):
    guided = task(ferry, category="accidents", method="paper")
    columns = guided.aspects.boolean(guided.uses).T * 1.0
    choices = paper.choose(guided)
    assert len(choices) > 2
    for choice in choices:
        column = columns[choice.draft.passage.index]
        boost = 1 + 0.25 * np.linalg.norm(column)
        assert choice.why["aspect_share"] == pytest.approx(1 - 1 / boost, abs=1e-3)
        columns[:, column > 0] /= 2


def test_known_terms_weigh_less_in_an_update(task, news):
    text = "Storms hit Ostwick. Storms closed Ostwick. Storms left Ostwick."
    first = task(news(text)).terms
    update = task(news(text, day=14), news("Storms came. " * 9)).terms
    storm, place = first.word_id("storms"), first.word_id("ostwick")
    ratios = paper.global_weights(update)[[storm, place]] / paper.global_weights(first)[[storm, place]]
    assert ratios == pytest.approx([sqrt(3 / 12), 1])
