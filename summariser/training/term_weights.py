"""Fitting the two regressions and the word lists."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from summariser.terms.index import Floats
from summariser.terms.occurrences import Features
from summariser.training.products import BIGRAM_PRODUCTS, WORD_PRODUCTS
from summariser.training.regression import poisson
from summariser.training.studies import Study
from summariser.training.word_lists import Background, Leanings, listed_languages
from summariser.weights import Coefficients, Weights, column, expected, weigh_words

_RIDGE = 5.0
_PRIOR_RIDGE = 100.0  # towards earlier weights, which a few clusters should only nudge
_KEPT_DULL = 6  # one in so many is kept of the terms that one article has and no reference


def fit_term_weights(studies: Sequence[Study], prior: Weights) -> Weights:
    """Lists of `prior` stay for the languages that have too few lessons for their own."""
    languages = listed_languages(studies)
    backgrounds = {lang: Background(its) for lang, its in languages.items()}

    def background(study: Study) -> dict[str, float]:
        own = backgrounds.get(study.lang)
        return own.table(study) if own else prior.background.get(study.lang, {})

    tables = {study: background(study) for study in studies}
    of_words = {study: study.features.of_words(tables[study]) for study in studies}
    words = _regress(
        studies,
        ((of_words[s], s.targets[: s.terms.bigrams.start]) for s in studies),
        WORD_PRODUCTS,
        prior.words,
    )
    leanings = {
        lang: Leanings(its, [expected(words, of_words[study]) for study in its])
        for lang, its in languages.items()
    }

    def of_bigrams(study: Study) -> tuple[Features, Floats]:
        own = (
            leanings[study.lang].table(study)
            if study.lang in leanings
            else prior.leanings.get(study.lang, {})
        )
        return weigh_words(study.features, words, tables[study], own)[1], study.targets[study.terms.bigrams]

    return replace(
        prior,
        words=words,
        bigrams=_regress(studies, map(of_bigrams, studies), BIGRAM_PRODUCTS, prior.bigrams),
        background=prior.background | {lang: its.table() for lang, its in backgrounds.items()},
        leanings=prior.leanings | {lang: its.table() for lang, its in leanings.items()},
    )


def _regress(
    studies: Sequence[Study],
    examples: Iterable[tuple[Features, Floats]],
    products: Sequence[str],
    prior: Coefficients,
) -> Coefficients:
    names: list[str] = []
    designs, targets, weights = [], [], []
    for (features, wanted), share in zip(examples, _shares(studies), strict=True):
        names = names or list(dict.fromkeys([*features, *products, *prior]))
        dull = (features["one_article"] > 0) & (wanted == 0)
        kept = np.flatnonzero(~dull | (dull.cumsum() % _KEPT_DULL == 0))
        sample = {name: values[kept] for name, values in features.items()}
        designs.append(np.array([column(sample, name) for name in names], dtype=np.float32).T)
        targets.append(wanted[kept])
        weights.append(share * np.where(dull[kept], _KEPT_DULL, 1))
    start = np.array([prior.get(name, 0.0) for name in names])
    ridge = _PRIOR_RIDGE if prior else _RIDGE
    fitted = poisson(np.vstack(designs), np.concatenate(targets), np.concatenate(weights), start, ridge)
    return {name: round(value, 3) for name, value in zip(names, fitted.tolist(), strict=True)}


def _shares(studies: Sequence[Study]) -> Floats:
    """Translations of one topic are not independent, and a longer summary is no more evidence."""
    copies = Counter((study.lesson.id, bool(study.lesson.after)) for study in studies)
    return np.array(
        [(100 / s.lesson.words / copies[s.lesson.id, bool(s.lesson.after)]) ** 0.5 for s in studies]
    ).clip(max=1)
