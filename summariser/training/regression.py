"""Poisson regression with a ridge, by Newton's method."""

import numpy as np
from numpy.typing import NDArray

from summariser.terms.index import Floats

Design = NDArray[np.float32]  # a row for each term and a column for each feature

_MOST_STEPS = 40
_SETTLED = 1e-5  # the share by which a step must still lower the loss
_BLOCK = 20_000  # rows, which bounds the memory of a step


def poisson(design: Design, targets: Floats, weights: Floats, prior: Floats, ridge: float) -> Floats:
    """Minimises Σ weight·(μ − target·log μ) + ridge·|β − prior|² / 2, where log μ = design·β."""

    def loss(coefficients: Floats) -> tuple[float, Floats]:
        logs = (design @ coefficients.astype(np.float32)).astype(np.float64).clip(-30, 30)
        means = np.exp(logs)
        return weights @ (means - targets * logs) + ridge * ((coefficients - prior) ** 2).sum() / 2, means

    coefficients = prior
    current, means = loss(coefficients)
    for _ in range(_MOST_STEPS):
        gradient = (weights * (means - targets)).astype(np.float32) @ design + ridge * (coefficients - prior)
        step = np.linalg.solve(_gram(design, weights * means) + ridge * np.eye(len(prior)), gradient)
        while (tried := loss(coefficients - step))[0] > current and np.abs(step).max() > _SETTLED:
            step /= 2
        coefficients, settled = coefficients - step, current - tried[0] < _SETTLED * abs(current)
        current, means = tried
        if settled:
            break
    return coefficients


def _gram(design: Design, weights: Floats) -> Floats:
    roots = np.sqrt(weights).astype(np.float32)[:, None]
    total = np.zeros((design.shape[1],) * 2)
    for start in range(0, len(design), _BLOCK):
        block = design[start : start + _BLOCK] * roots[start : start + _BLOCK]
        total += block.T @ block
    return total
