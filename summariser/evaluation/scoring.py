"""Scoring systems over a corpus: a figure for each topic, their means and bootstrap intervals."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import fsum
from typing import Any, Literal

from extraction import NewsloomError
from summariser.evaluation import graphs
from summariser.evaluation.corpus import Prediction, Topic
from summariser.evaluation.records import check_spelling
from summariser.evaluation.rouge import Rouge
from summariser.evaluation.translation import Translation
from summariser.evaluation.words import Stemming, cut, language_of, word_reader

VERSION = 1  # of the measures and the record: raise it with any change that moves a score
PLACES = 5


@dataclass(frozen=True, slots=True)
class Settings:
    measures: Sequence[Literal["rouge", "graphs"]] = ("rouge",)
    stemming: Stemming = "rouge"
    resamples: int = 1000
    seed: int = 0
    translation: Translation | None = None


@dataclass(frozen=True, slots=True)
class SystemScores:
    system: str
    topics: list[str]
    figures: dict[str, list[float]]  # for each measure, a figure a topic
    predictions: dict[str, Prediction]  # by topic
    truncated: int
    signature: str
    settings: Settings

    def mean(self, measure: str) -> float:
        return fsum(self.figures[measure]) / len(self.topics)

    def interval(self, measure: str) -> tuple[float, float] | None:
        """A 95% percentile interval of the mean, resampling topics. One topic gives none."""
        values = self.figures[measure]
        if len(values) == 1:
            return None
        samples = _samples(len(values), self.settings.resamples, self.settings.seed)
        totals = sorted([fsum(map(values.__getitem__, sample)) for sample in samples])
        tail = len(totals) // 40
        return totals[tail] / len(values), totals[-1 - tail] / len(values)

    def record(self) -> dict[str, Any]:
        record: dict[str, Any] = {
            "system": self.system,
            "clusters": len(self.topics),
            "missing": len(self.topics) - len(self.predictions),
            "truncated": self.truncated,
        }
        for measure in self.figures:
            record[measure] = round(self.mean(measure), PLACES)
            ends = self.interval(measure)
            record[f"{measure}_ci"] = ends and [round(end, PLACES) for end in ends]
        return record | {"signature": self.signature}


def evaluate(
    topics: Sequence[Topic], predictions: Iterable[Prediction], settings: Settings | None = None
) -> list[SystemScores]:
    """Score each system, in order of first appearance. A topic that a system left out scores zero."""
    settings = settings or Settings()
    systems = _by_system(topics, predictions)
    # The limits apply before translation, which changes a text's length but not what it says.
    references = [[_within(topic, text) for text in topic.references] for topic in topics]
    groups = [[found.get(topic.id) for found in systems.values()] for topic in topics]
    texts = [
        [_within(t, p.text) if p else "" for p in group] for t, group in zip(topics, groups, strict=True)
    ]
    langs = [language_of(topic.lang) for topic in topics]
    own_langs = [_summary_lang(topic, group, settings) for topic, group in zip(topics, groups, strict=True)]
    if translation := settings.translation:
        if langs == own_langs:
            raise NewsloomError(
                "there is nothing to translate: the summaries are taken to be in the references' language. "
                "Give theirs with --summary-lang."
            )
        if translation.side == "references":
            references, langs = translation.apply(references, langs, own_langs), own_langs
        else:
            texts = translation.apply(texts, own_langs, langs)
    rows = [_score(*topic, settings) for topic in zip(texts, references, langs, strict=True)]
    signature = _signature(topics, langs, settings)
    return [
        SystemScores(
            system,
            [topic.id for topic in topics],
            {measure: [row[column][measure] for row in rows] for measure in rows[0][column]},
            found,
            sum(_too_long(topic, found[topic.id].text) for topic in topics if topic.id in found),
            signature,
            settings,
        )
        for column, (system, found) in enumerate(systems.items())
    ]


def _within(topic: Topic, text: str) -> str:
    return cut(text, topic.words, topic.characters)


def _too_long(topic: Topic, text: str) -> bool:
    return _within(topic, text) != cut(text)


def _by_system(
    topics: Sequence[Topic], predictions: Iterable[Prediction]
) -> dict[str, dict[str, Prediction]]:
    if not topics:
        raise NewsloomError("there are no references to score against.")
    ids = {topic.id for topic in topics}
    systems: dict[str, dict[str, Prediction]] = {}
    unused = []
    for prediction in predictions:
        found = systems.setdefault(prediction.system, {})
        if earlier := found.get(prediction.id):
            raise NewsloomError(
                f"{prediction.origin or prediction.system}: a second summary of {prediction.id!r}, after "
                f"{earlier.origin or 'the first'}. Remove one, or give them different systems."
            )
        if prediction.id in ids:
            found[prediction.id] = prediction
        else:
            unused.append(prediction)
    for system, found in systems.items():
        unknown = ((one.id, one.origin or system) for one in unused if one.system == system)
        check_spelling(unknown, (topic.id for topic in topics if topic.id not in found))
    if not any(systems.values()):
        raise NewsloomError(f"no summary has the id of a cluster with references, such as {topics[0].id!r}.")
    return systems


def _summary_lang(topic: Topic, group: Sequence[Prediction | None], settings: Settings) -> str:
    lang = language_of(topic.lang)
    present = {language_of(one.lang or lang): one for one in group if one}
    for other, one in present.items():
        if other != lang and (not settings.translation or len(present) > 1):
            remedy = "Score one language at a time" if settings.translation else "Give a --translator"
            raise NewsloomError(
                f"{one.origin or one.system}: the summary of {topic.id!r} is in {other}, and its references "
                f"in {lang}. {remedy}, or correct the language with --summary-lang."
            )
    return next(iter(present), lang)


def _score(texts: list[str], references: list[str], lang: str, settings: Settings) -> list[dict[str, float]]:
    scorers: list[Rouge | graphs.NGramGraphs] = []
    if "rouge" in settings.measures:
        scorers.append(Rouge(references, lang, stemming=settings.stemming))
    if "graphs" in settings.measures:
        scorers.append(graphs.NGramGraphs(references))
    return [
        {name: value for scorer in scorers for name, value in scorer.score(text).items()} for text in texts
    ]


def _signature(topics: Sequence[Topic], langs: list[str], settings: Settings) -> str:
    """Every setting that a score depends on."""
    parts: dict[str, Iterable[object]] = {
        "newsloom-evaluation": [VERSION],
        "lang": langs,
        "references": [len(topic.references) for topic in topics],
        "words": [topic.words or "all" for topic in topics],
    }
    if any(topic.characters for topic in topics):
        parts["characters"] = [topic.characters or "all" for topic in topics]
    if "rouge" in settings.measures:
        parts["stemming"] = [word_reader(lang, settings.stemming).stemming for lang in langs]
    if "graphs" in settings.measures:
        parts["graphs"] = [f"n{graphs.RANK}w{graphs.WINDOW}"]
    if settings.translation:
        parts["translated"] = [settings.translation.side]
    parts |= {"resamples": [settings.resamples], "seed": [settings.seed]}
    return "|".join(f"{name}:{_span(values)}" for name, values in parts.items())


def _span(values: Iterable[object]) -> str:
    distinct = set(values)
    numbers = sorted(value for value in distinct if isinstance(value, int))
    shown = [f"{numbers[0]}-{numbers[-1]}"] if len(numbers) > 1 else list(map(str, numbers))
    return "+".join(shown + sorted(value for value in distinct if isinstance(value, str)))


@lru_cache(maxsize=1)
def _samples(size: int, count: int, seed: int) -> list[list[int]]:
    """The same resamples serve every system and measure."""
    draw, positions = random.Random(seed).choices, list(range(size))
    return [draw(positions, k=size) for _ in range(count)]
