"""What is kept in memory of each article of a feed: about four kilobytes."""

import math
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
import Stemmer
from numpy.typing import NDArray

from extraction.engine import RuleSet
from extraction.fusion import Report
from extraction.fusion.outlines import Outline
from extraction.pipeline import Analysis

COLUMNS = 1 << 22  # terms are hashed, so that workers need no shared vocabulary
SENTENCES = 60  # the rest of a long article adds little
NAME_WEIGHT = 1.3  # of a word that is part of a name, beside 1 for other words
IDENTITY_WEIGHT = 0.5  # of a person, organisation or place, however it is spelled
FRAME_WEIGHT = 1.0  # of the main event's type, alone and with its day, place and figures


class Vector(NamedTuple):
    terms: NDArray[np.int32]  # each once
    weights: NDArray[np.float32]


class Profile(NamedTuple):
    vector: Vector
    day: int | None
    incident: Outline | None  # the main event, if it is one that happens at a time and a place


def profile(analysis: Analysis, report: Report) -> Profile:
    column = _word_columns(analysis.rules)
    sentences = analysis.document.sentences[:SENTENCES]
    counts: Counter[int | None] = Counter()
    for sentence in sentences:
        counts.update(map(column, sentence.words))
    named = {column(word) for e in report.entities for word in analysis.rules.fold(e["text"]).split()}
    weights = {
        term: (1 + math.log(count)) * (NAME_WEIGHT if term in named else 1)
        for term, count in counts.items()
        if term is not None
    }
    for identity, count in Counter(entity["identity"] for entity in analysis.entities).items():
        weights[_column("name", identity)] = IDENTITY_WEIGHT * (1 + math.log(count))
    incident = None
    if report.events and not (report.events[0]["background"] or "passing" in report.events[0]):
        main = report.outlines[0]
        kind = main.frame.path[:2]
        facts = [
            main.days and main.days.val,
            main.spot and main.spot.key,
            *report.events[0]["totals"].items(),
        ]
        weights.update((_column(kind, fact), FRAME_WEIGHT) for fact in ["", *filter(None, facts)])
        incident = None if main.frame.aftermath or main.untyped else main
    vector = Vector(np.fromiter(weights, np.int32), np.fromiter(weights.values(), np.float32))
    return Profile(vector, report.date.toordinal() if report.date else None, incident)


def _column(*parts: object) -> int:
    return crc32(ascii(parts).encode()) % COLUMNS


@lru_cache(maxsize=16)
def _word_columns(rules: RuleSet) -> Callable[[str], int | None]:
    try:
        stem: Callable[[str], str] = Stemmer.Stemmer(rules.lang.partition("-")[0]).stemWord
    except KeyError:  # Snowball lacks the language
        stem = str

    @lru_cache(maxsize=100_000)
    def column(word: str) -> int | None:
        if word in rules.stop_words or not word[:1].isalnum() or (len(word) == 1 and word.isascii()):
            return None
        return _column(stem(word))

    return column
