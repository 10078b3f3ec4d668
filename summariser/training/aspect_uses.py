"""Whether each aspect should count in all its mentions, in the most frequent one, or not at all."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, stdev
from typing import get_args

from summariser.aspects.schema import Category, Use
from summariser.training.studies import Study
from summariser.weights import Weights

_FEWEST_LESSONS = 5
_SURE = 1.5  # standard errors by which a change must raise ROUGE-2: most differences are chance


def fit_aspect_uses(studies: Sequence[Study], weights: Weights) -> Weights:
    """One aspect at a time, starting from the earlier weights' use or else the declared one."""
    by_category: dict[str, list[Study]] = defaultdict(list)
    categories: dict[str, Category] = {}
    for study in studies:
        if category := study.task.aspects.category:
            by_category[category.name].append(study)
            categories[category.name] = category
    fitted = {
        name: _uses(its, categories[name], weights)
        for name, its in sorted(by_category.items())
        if len(its) >= _FEWEST_LESSONS
    }
    return replace(weights, aspects=weights.aspects | fitted)


def _uses(studies: Sequence[Study], category: Category, weights: Weights) -> dict[str, Use]:
    expected = [weights.of_terms(study.features) for study in studies]

    def scores(uses: dict[str, Use]) -> list[float]:
        tried = replace(weights, aspects={category.name: uses})
        return [study.rouge2(tried, its) for study, its in zip(studies, expected, strict=True)]

    uses = {aspect.name: aspect.use for aspect in category.aspects} | weights.aspects.get(category.name, {})
    best = scores(uses)
    for aspect in category.aspects:
        for use in [use for use in get_args(Use) if use != uses[aspect.name]]:
            tried = scores(uses | {aspect.name: use})
            gains = [new - old for new, old in zip(tried, best, strict=True)]
            if fmean(gains) > _SURE * stdev(gains) / len(gains) ** 0.5:
                uses[aspect.name], best = use, tried
    return uses
