"""What a language's lessons show of single words: how common each is, and how people favour it.

A lesson is given the lists as they would be without its own topic, just as a new cluster is.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import log, sqrt

from summariser.terms.index import Floats
from summariser.training.studies import Study

FEWEST_TOPICS = 30  # in a language, for its lists to be worth having
_SEEN_IN = 4  # topics, for a word to be listed
_PRIOR = 2.0  # references' worth of evidence that a word is like any other
_SLIGHT = 0.05

Table = dict[str, float]


class Tally:
    """Sums by stem, which can leave a topic out."""

    def __init__(self, parts: Iterable[tuple[str, Mapping[str, float]]]) -> None:
        self._by_topic: dict[str, Counter[str]] = defaultdict(Counter)
        self._total: Counter[str] = Counter()
        for topic, amounts in parts:
            self._by_topic[topic].update(amounts)
            self._total.update(amounts)
        self._topics = Counter(stem for amounts in self._by_topic.values() for stem in amounts)

    def sums(self, stems: Iterable[str] | None = None, without: str | None = None) -> Table:
        """Of the stems that enough topics have."""
        own = self._by_topic.get(without or "", Counter())
        return {
            stem: self._total[stem] - own.get(stem, 0)
            for stem in (sorted(self._total) if stems is None else stems)
            if self._topics[stem] - (stem in own) >= _SEEN_IN
        }


class Background:
    """The root of the share of articles that have a stem."""

    def __init__(self, studies: Sequence[Study]) -> None:
        self._counts = Tally((study.lesson.topic, study.article_counts) for study in studies)
        self._articles = sum(len(study.task.cluster.bodies) for study in studies)

    def table(self, study: Study | None = None) -> Table:
        sums = self._counts.sums(study.terms.stems, study.lesson.topic) if study else self._counts.sums()
        return {stem: round(sqrt(count / self._articles), 2) for stem, count in sums.items()}


class Leanings:
    """The log of how much more often references have a stem than the regression expects."""

    def __init__(self, studies: Sequence[Study], expected: Sequence[Floats]) -> None:
        def tally(amounts: Iterable[Floats]) -> Tally:
            return Tally(
                (study.lesson.topic, dict(zip(study.terms.stems, its.tolist(), strict=False)))
                for study, its in zip(studies, amounts, strict=True)
            )

        self._found, self._expected = tally(study.targets for study in studies), tally(expected)

    def table(self, study: Study | None = None) -> Table:
        scope = (study.terms.stems, study.lesson.topic) if study else (None, None)
        found, expected = self._found.sums(*scope), self._expected.sums(*scope)
        leanings = {stem: log((found[stem] + _PRIOR) / (expected[stem] + _PRIOR)) for stem in found}
        return {stem: round(value, 2) for stem, value in leanings.items() if abs(value) >= _SLIGHT}


def listed_languages(studies: Sequence[Study]) -> dict[str, list[Study]]:
    by_language = defaultdict(list)
    for study in studies:
        by_language[study.lang].append(study)
    return {
        lang: its
        for lang, its in sorted(by_language.items())
        if len({study.lesson.topic for study in its}) >= FEWEST_TOPICS
    }
