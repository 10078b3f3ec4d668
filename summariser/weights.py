"""What training has learned, and its file. docs/summary-training.md describes the format."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cache
from math import isfinite
from pathlib import Path
from typing import Any, get_args

import numpy as np

from extraction import NewsloomError
from summariser.aspects.schema import Use
from summariser.terms.features import TermFeatures
from summariser.terms.index import Floats
from summariser.terms.occurrences import Features, Values

FORMAT, VERSION = "newsloom-weights", 1
_SHIPPED = Path(__file__).with_name("weights.json")
_MOST_LOG_WEIGHT = (
    0.5  # a share of summaries cannot be much above 1, whatever an odd cluster makes of the sum
)

Coefficients = Mapping[str, float]  # by a feature's name, or by two names joined with "*"


@dataclass(frozen=True)
class Weights:
    """Two Poisson regressions, word lists by language, and the use of each aspect by category."""

    words: Coefficients
    bigrams: Coefficients
    aspects: dict[str, dict[str, Use]] = field(default_factory=dict)
    background: dict[str, dict[str, float]] = field(default_factory=dict)  # share of clusters with a stem
    leanings: dict[str, dict[str, float]] = field(default_factory=dict)  # added to a stem's log weight
    trained_on: str = ""

    def of_terms(self, features: TermFeatures) -> Floats:
        """For each term, the share of human summaries that are expected to have it."""
        language = features.cluster.language
        words, of_bigrams = weigh_words(
            features, self.words, self.background.get(language, {}), self.leanings.get(language, {})
        )
        return np.concatenate([words, expected(self.bigrams, of_bigrams)])

    def to_json(self) -> str:
        content = {"format": FORMAT, "version": VERSION} | asdict(self)
        return json.dumps(content, ensure_ascii=False, indent=1) + "\n"


def weigh_words(
    features: TermFeatures,
    words: Coefficients,
    background: Mapping[str, float],
    leanings: Mapping[str, float],
) -> tuple[Floats, Features]:
    """The weights of the words and entities, and the bigrams' features, which depend on them."""
    weights, leaning = expected(words, features.of_words(background)), features.terms.look_up(leanings)
    weights[features.terms.words] *= np.exp(leaning)
    return weights, features.of_bigrams(background, leaning, weights)


def column(features: Features, name: str) -> Values:
    first, _, second = name.partition("*")
    try:
        return features[first] * features[second] if second else features[first]
    except KeyError as error:
        raise NewsloomError(f"the weights use the unknown feature {error}. Train them again.") from None


def expected(coefficients: Coefficients, features: Features) -> Floats:
    total = np.zeros(len(features["constant"]))
    for name, coefficient in coefficients.items():
        total += coefficient * column(features, name)
    shares: Floats = np.exp(total.clip(-30, _MOST_LOG_WEIGHT))
    return shares


@cache
def shipped_weights() -> Weights:
    return load_weights(_SHIPPED)


def load_weights(path: str | Path) -> Weights:
    remedy = "Make one with `summarise train`."
    try:
        content = json.loads(Path(path).read_bytes())
    except OSError as error:
        raise NewsloomError(f"{path}: cannot read the weights: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise NewsloomError(f"{path}: not a file of weights: {error}. {remedy}") from None
    if not isinstance(content, dict) or content.pop("format", None) != FORMAT:
        raise NewsloomError(f"{path}: not a file of weights. {remedy}")
    if (version := content.pop("version", None)) != VERSION:
        raise NewsloomError(
            f"{path}: weights of version {version}, and this Newsloom reads {VERSION}. {remedy}"
        )
    for key in ("words", "bigrams", *content):
        if not _is_sound(key, content.get(key)):
            raise NewsloomError(f"{path}: {key!r} is missing, unknown or malformed. {remedy}")
    return Weights(**content)


def _is_sound(key: str, value: Any) -> bool:
    if key == "trained_on":
        return isinstance(value, str)
    if not isinstance(value, dict):
        return False
    if key in ("words", "bigrams"):
        return all(isinstance(one, int | float) and isfinite(one) for one in value.values())
    if key == "aspects":
        return all(
            isinstance(uses, dict) and all(u in get_args(Use) for u in uses.values())
            for uses in value.values()
        )
    return key in ("background", "leanings") and all(_is_sound("words", table) for table in value.values())
