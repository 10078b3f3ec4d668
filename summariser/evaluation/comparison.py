"""Ranking systems, and asking whether a measure ranks them as people do."""

from collections.abc import Sequence
from itertools import permutations
from operator import mul
from statistics import fmean
from typing import TypedDict

from extraction import NewsloomError
from summariser.evaluation.scoring import SystemScores

FEWEST_SYSTEMS = 3
_MOST_PERMUTED = 9
_PLACES = 12  # figures that differ only past this are ties


class Standing(TypedDict):
    rank: int
    system: str
    score: float
    ci: tuple[float, float] | None
    missing: int
    p_best: float | None  # that it differs from the first
    p_next: float | None  # that it differs from the one below


class Correlation(TypedDict):
    method: str
    coefficient: float
    p: float
    systems: int


def paired_p(one: Sequence[float], other: Sequence[float]) -> float:
    """The two-sided p-value of Wilcoxon's signed-rank test on two systems' figures for the same topics."""
    from scipy import stats

    differences = [round(a - b, _PLACES) for a, b in zip(one, other, strict=True)]
    unequal = [difference for difference in differences if difference]
    return float(stats.wilcoxon(unequal).pvalue) if len(unequal) > 1 else 1.0


def rank_systems(systems: Sequence[SystemScores], measure: str) -> list[Standing]:
    """Best first. Equal scores share a rank."""
    means = {scores.system: _mean(scores, measure) for scores in systems}
    ordered = sorted(systems, key=lambda scores: (-means[scores.system], scores.system))
    figures = [scores.figures[measure] for scores in ordered]
    return [
        Standing(
            rank=1 + sum(mean > means[scores.system] for mean in means.values()),
            system=scores.system,
            score=means[scores.system],
            ci=scores.interval(measure),
            missing=len(scores.topics) - len(scores.predictions),
            p_best=paired_p(figures[0], figures[place]) if place else None,
            p_next=paired_p(figures[place], figures[place + 1]) if place + 1 < len(ordered) else None,
        )
        for place, scores in enumerate(ordered)
    ]


def graded_points(
    systems: Sequence[SystemScores], measure: str, grade: str
) -> dict[str, tuple[float, float]]:
    """The mean score and mean grade of each graded system, both over the topics that have a grade."""
    points = {}
    for scores in systems:
        pairs = [
            (figure, scores.predictions[topic].grades[grade])
            for topic, figure in zip(scores.topics, _figures(scores, measure), strict=True)
            if topic in scores.predictions and grade in scores.predictions[topic].grades
        ]
        if pairs:
            figure, human = (round(fmean(side), _PLACES) for side in zip(*pairs, strict=True))
            points[scores.system] = figure, human
    if not points:
        known = {name for scores in systems for one in scores.predictions.values() for name in one.grades}
        raise NewsloomError(
            f"no summary has the grade {grade!r}. They have: {', '.join(sorted(known)) or 'none'}."
        )
    return points


def correlate(points: Sequence[tuple[float, float]]) -> list[Correlation]:
    """Pearson's r, Spearman's rho and Kendall's tau-b, with two-sided p-values."""
    from scipy import stats

    if len(points) < FEWEST_SYSTEMS:
        raise NewsloomError(
            f"a correlation needs {FEWEST_SYSTEMS} graded systems or more, not {len(points)}."
        )
    xs, ys = [x for x, _ in points], [y for _, y in points]
    if len(set(xs)) == 1 or len(set(ys)) == 1:
        raise NewsloomError("there is no correlation to measure: all systems have the same score or grade.")
    pearson, spearman, kendall = stats.pearsonr(xs, ys), stats.spearmanr(xs, ys), stats.kendalltau(xs, ys)
    found = {
        "pearson": (pearson.statistic, pearson.pvalue),
        "spearman": (spearman.statistic, _spearman_p(xs, ys, float(spearman.pvalue))),
        "kendall": (kendall.statistic, kendall.pvalue),
    }
    return [
        Correlation(method=method, coefficient=float(coefficient), p=float(p), systems=len(points))
        for method, (coefficient, p) in found.items()
    ]


def _spearman_p(xs: list[float], ys: list[float], approximate: float) -> float:
    """Exact for a few systems, where the approximation would give three in the same order a p of zero."""
    from scipy import stats

    if len(xs) > _MOST_PERMUTED:
        return approximate
    centre = (len(xs) + 1) / 2
    x_ranks, y_ranks = ([float(rank) - centre for rank in stats.rankdata(side)] for side in (xs, ys))
    products = [abs(sum(map(mul, x_ranks, order))) for order in permutations(y_ranks)]
    return sum(product >= products[0] for product in products) / len(products)


def _mean(scores: SystemScores, measure: str) -> float:
    return round(fmean(_figures(scores, measure)), _PLACES)


def _figures(scores: SystemScores, measure: str) -> list[float]:
    if measure not in scores.figures:
        raise NewsloomError(f"unknown measure {measure!r}. Use one of {', '.join(scores.figures)}.")
    return scores.figures[measure]
