"""Term weights, and a short list of likely neighbours for each vector, in linear time and memory."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from extraction.stories.profiles import COLUMNS, Vector

UNSEEN = 20  # articles imagined beside the feed, so that in a small one a shared word still counts
RARITY = 1.5  # the power of the inverse document frequency
UNIQUE = 0.3  # a term that no other article has only dilutes the rest
SMALL = 100  # but in a feed of so few articles, those terms are what tells a lone story from the others
KEYS = 24  # the heaviest terms of a vector, under which it is filed
REACH = 8  # vectors filed after it under each, that it is compared with
NEIGHBOURS = 10


def weigh(vectors: Sequence[Vector]) -> None:
    """Turn counts into tf-idf weights of unit length, in place."""
    frequencies = _frequencies(vectors)
    unique = max(UNIQUE, SMALL / (SMALL + len(vectors)))
    for terms, weights in vectors:
        frequency = frequencies[terms]
        weights *= np.log1p((len(vectors) + UNSEEN) / frequency) ** RARITY
        weights[frequency == 1] *= unique
        weights /= np.linalg.norm(weights) or 1


def total(a: Vector, b: Vector) -> Vector:
    terms, positions = np.unique(np.concatenate([a.terms, b.terms]), return_inverse=True)
    return Vector(terms, np.bincount(positions, np.concatenate([a.weights, b.weights])).astype(np.float32))


class Products:
    """Dot products of one vector with many."""

    def __init__(self) -> None:
        self._dense = np.zeros(COLUMNS, np.float32)

    def __call__(self, vector: Vector, others: Sequence[Vector]) -> list[float]:
        dense = self._dense
        dense[vector.terms] = vector.weights
        products = [float(dense.take(terms).dot(weights)) for terms, weights in others]
        dense[vector.terms] = 0
        return products


def neighbours(vectors: Sequence[Vector]) -> Iterator[list[int]]:
    """For each vector, the others that share most of its heavy terms. Give them in order of time."""
    frequencies = _frequencies(vectors)
    keys = [_keys(vector, frequencies) for vector in vectors]
    terms = np.concatenate([key.terms for key in keys])
    order = np.argsort(terms, kind="stable")
    terms, weights = terms[order], np.concatenate([key.weights for key in keys])[order]
    owners = np.repeat(np.arange(len(keys), dtype=np.int32), [len(key.terms) for key in keys])[order]
    shape = len(keys), len(keys)
    scores = sparse.csr_array(shape, dtype=np.float32)
    for step in range(1, REACH + 1):
        first = np.flatnonzero(terms[step:] == terms[:-step])
        second = first + step
        pairs = owners[first], owners[second]
        scores = scores + sparse.csr_array((weights[first] * weights[second], pairs), shape)
    scores = scores + scores.T
    for start, end in zip(scores.indptr[:-1], scores.indptr[1:], strict=True):
        best = np.argsort(-scores.data[start:end], kind="stable")[:NEIGHBOURS]
        yield scores.indices[start:end][best].tolist()


def _frequencies(vectors: Sequence[Vector]) -> NDArray[np.int32]:
    frequencies = np.zeros(COLUMNS, np.int32)
    for vector in vectors:
        frequencies[vector.terms] += 1
    return frequencies


def _keys(vector: Vector, frequencies: NDArray[np.int32]) -> Vector:
    shared = np.flatnonzero(frequencies[vector.terms] > 1)
    best = shared[np.argsort(-vector.weights[shared], kind="stable")[:KEYS]]
    return Vector(vector.terms[best], vector.weights[best] / np.float32(np.linalg.norm(vector.weights) or 1))
