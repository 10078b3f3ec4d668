"""Training, and measuring what it is worth on clusters that it has not seen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from extraction import NewsloomError
from summariser.training.aspect_uses import fit_aspect_uses
from summariser.training.studies import Study
from summariser.training.term_weights import fit_term_weights
from summariser.weights import Weights


def train(studies: Sequence[Study], prior: Weights | None = None) -> Weights:
    """With a `prior`, the result differs from it only as far as the lessons give reason."""
    if not studies:
        raise NewsloomError("there is nothing to train on.")
    weights = fit_aspect_uses(studies, fit_term_weights(studies, prior or Weights({}, {})))
    corpora = ", ".join(sorted({study.lesson.corpus for study in studies} - {""}))
    own = f"{len(studies)} clusters" + f" of {corpora}" * bool(corpora)
    return replace(weights, trained_on=f"{prior.trained_on}; then {own}" if prior else own)


def cross_validate(
    studies: Sequence[Study], folds: int, prior: Weights | None = None
) -> Iterator[tuple[Study, Weights]]:
    """Each study, with weights that were trained without its topic, in any language or update."""
    topics = sorted({study.lesson.topic for study in studies})
    if not 2 <= folds <= len(topics):
        raise NewsloomError(
            f"cannot make {folds} folds of {len(topics)} topics: each needs one, and 2 are the least."
        )
    for fold in range(folds):
        unseen = set(topics[fold::folds])
        weights = train([study for study in studies if study.lesson.topic not in unseen], prior)
        yield from ((study, weights) for study in studies if study.lesson.topic in unseen)
