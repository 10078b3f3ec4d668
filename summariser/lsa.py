"""Latent semantic analysis, as in the papers. Matrices here have a row for each sentence."""

from math import log
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from summariser.terms.index import Floats

_MOST_DENSE = 400  # sentences; beyond that an iterative solver is faster
_SPARE, _STEPS = 4, 3  # further dimensions, and rounds, of an estimate
_NEGLIGIBLE = 1e-9


class Space(NamedTuple):
    sentences: Floats  # F = S·Vᵀ, transposed: a row for each sentence
    terms: Floats  # T = U·S: a row for each term


def entropy_weights(counts: csr_array) -> Floats:
    """G = 1 − Σ p·log p / log n, with the papers' sign: a term that is spread widely weighs up to 2."""
    sentences, terms = counts.shape
    totals = np.bincount(counts.indices, counts.data, terms)
    shares = counts.data / totals[counts.indices]
    return 1 - np.bincount(counts.indices, shares * np.log(shares), terms) / log(max(sentences, 2))


def weighted(counts: csr_array, weights: Floats) -> csr_array:
    """A = L·G, with a binary local weight."""
    return csr_array((weights[counts.indices], counts.indices, counts.indptr), shape=counts.shape)


def decompose(matrix: csr_array, dimensions: int) -> Space:
    """The truncated singular value decomposition."""
    if not matrix.data.any():
        return Space(np.zeros((matrix.shape[0], 1)), np.zeros((matrix.shape[1], 1)))
    if matrix.shape[0] <= _MOST_DENSE or dimensions >= min(matrix.shape):
        vectors, values = _from_gram(matrix, dimensions)
    else:
        from scipy.sparse.linalg import svds  # slow to import

        start = np.random.default_rng(0).random(min(matrix.shape))
        left, singular, _ = svds(matrix, dimensions, v0=start, return_singular_vectors="u")
        vectors, values = left.astype(np.float64), singular.astype(np.float64)
    return Space(vectors * values, matrix.T @ vectors)


def estimate(matrix: csr_array, dimensions: int) -> Space:
    """Nearly `decompose`, in time linear in the matrix: a few steps of subspace iteration."""
    transposed = matrix.T.tocsr()
    basis = np.random.default_rng(0).standard_normal((matrix.shape[0], dimensions + _SPARE))
    for _ in range(_STEPS):
        basis = np.linalg.qr(matrix @ (transposed @ basis)).Q
    terms = transposed @ basis
    squares, turn = np.linalg.eigh(terms.T @ terms)
    turn = turn[:, -dimensions:]
    return Space(basis @ turn * np.sqrt(squares[-dimensions:].clip(0)), terms @ turn)


def lengths(vectors: Floats) -> Floats:
    """The length of each row, rounded so that equal sentences tie on every machine."""
    rounded: Floats = np.sqrt(np.einsum("ij,ij->i", vectors, vectors)).round(6)
    return rounded


def subtract(sentences: Floats, best: int) -> Floats:
    """F − (f·fᵀ / |f|²)·F: what is left of each sentence once the best one has been said."""
    said = sentences[best]
    size = said @ said
    return sentences - np.outer(sentences @ said / size, said) if size > _NEGLIGIBLE else sentences


def _from_gram(matrix: csr_array, dimensions: int) -> tuple[Floats, Floats]:
    """V and S, from the eigenvectors of the smaller of the two square products."""
    if matrix.shape[0] <= matrix.shape[1]:
        squares, vectors = np.linalg.eigh((matrix @ matrix.T).toarray())
        return vectors[:, -dimensions:], np.sqrt(squares[-dimensions:].clip(0))
    squares, terms = np.linalg.eigh((matrix.T @ matrix).toarray())
    values = np.sqrt(squares[-dimensions:].clip(_NEGLIGIBLE))
    return matrix @ terms[:, -dimensions:] / values, values
