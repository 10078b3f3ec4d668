"""Simple extractive methods to measure a summariser against, and a topline that knows the references.

Each takes a cluster's documents, oldest first, and returns whole sentences within the budget of words.
"""

import random
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import chain, pairwise, zip_longest
from math import fsum, log, sqrt
from typing import Protocol

from extraction import Document, RuleSet, Sentence
from summariser.evaluation.corpus import checked_references
from summariser.evaluation.rouge import Pool
from summariser.evaluation.words import cut, word_reader

Choice = tuple[int, Sentence]  # with the index of its document
Vector = dict[str, float]

_MEAD_SHORTEST = 9  # words
_MEAD_REDUNDANT = 0.7  # cosine with a sentence already chosen
_TOPLINE_CANDIDATES = 60


class Baseline(Protocol):
    def __call__(
        self, documents: Sequence[Document], rules: RuleSet, words: int, seed: int = 0
    ) -> list[Choice]: ...


def lead(documents: Sequence[Document], rules: RuleSet, words: int, seed: int = 0) -> list[Choice]:
    """The start of the latest article, as in TAC."""
    return _opening(reversed(_bodies(documents)), words)


def random_sentences(
    documents: Sequence[Document], rules: RuleSet, words: int, seed: int = 0
) -> list[Choice]:
    choices = list(chain.from_iterable(_bodies(documents)))
    random.Random(seed).shuffle(choices)
    return _fill(choices, words)


def first_sentences(documents: Sequence[Document], rules: RuleSet, words: int, seed: int = 0) -> list[Choice]:
    """The first sentence of each article, then the second of each, and so on."""
    return _fill(filter(None, chain.from_iterable(zip_longest(*_bodies(documents)))), words)


def centroid_article(
    documents: Sequence[Document], rules: RuleSet, words: int, seed: int = 0
) -> list[Choice]:
    """The start of the article that is most like the cluster as a whole, as in MultiLing."""
    bodies = _bodies(documents)
    vectors = [_unit(Counter(term for _, one in body for term in _terms(one, rules))) for body in bodies]
    centroid = _total(vectors)
    order = sorted(range(len(bodies)), key=lambda index: -_dot(vectors[index], centroid))
    return _opening((bodies[index] for index in order), words)


def mead(documents: Sequence[Document], rules: RuleSet, words: int, seed: int = 0) -> list[Choice]:
    """After MEAD (Radev and others): centroid value plus position, without short or repeated sentences."""
    choices = [(choice, place) for body in _bodies(documents) for place, choice in enumerate(body, 1)]
    counts = [Counter(_terms(sentence, rules)) for (_, sentence), _ in choices]
    spread = Counter(term for count in counts for term in count)
    vectors = [
        {term: n * log(1 + len(counts) / spread[term]) for term, n in count.items()} for count in counts
    ]
    centroid = _total(vectors)
    values = [fsum(centroid[term] for term in vector) for vector in vectors]
    highest = max(values, default=0) or 1
    scores = [value / highest + 1 / sqrt(place) for value, (_, place) in zip(values, choices, strict=True)]
    lengths = [_length(choice) for choice, _ in choices]
    shortest = _MEAD_SHORTEST if any(_MEAD_SHORTEST <= length <= words for length in lengths) else 0
    chosen: dict[int, Vector] = {}
    for index in sorted(range(len(choices)), key=lambda index: -scores[index]):
        if shortest <= lengths[index] <= words:
            vector = _unit(vectors[index])
            if all(_dot(vector, other) < _MEAD_REDUNDANT for other in chosen.values()):
                chosen[index] = vector
                words -= lengths[index]
    return [choices[index][0] for index in sorted(chosen)]


BASELINES: dict[str, Baseline] = {
    "lead": lead,
    "random": random_sentences,
    "first-sentences": first_sentences,
    "centroid-article": centroid_article,
    "mead": mead,
}


def topline(documents: Sequence[Document], references: Sequence[str], lang: str, words: int) -> list[Choice]:
    """The sentences with the most ROUGE-2 matches that adding and exchanging one at a time can find."""
    read = word_reader(lang, "rouge")
    pool = Pool(pairwise(read(cut(reference, words))) for reference in checked_references(references))
    choices = [choice for choice in chain.from_iterable(_bodies(documents)) if _length(choice) <= words]
    lengths = list(map(_length, choices))
    grams: list[list[Hashable]] = [
        [gram for gram in pairwise(read(sentence.text)) if gram in pool] for _, sentence in choices
    ]

    def hits(chosen: Iterable[int]) -> int:
        return pool.hits(Counter(chain.from_iterable(grams[index] for index in chosen)))

    def filled(chosen: list[int]) -> list[int]:
        room, before = words - sum(lengths[index] for index in chosen), hits(chosen)
        fitting = (index for index in candidates if lengths[index] <= room and index not in chosen)
        gains = {index: (hits([*chosen, index]) - before) / lengths[index] for index in fitting}
        index = max(gains, key=gains.__getitem__, default=None)
        return filled([*chosen, index]) if index is not None and gains[index] else chosen

    candidates = sorted(range(len(choices)), key=lambda index: -hits([index]) / lengths[index])
    del candidates[max(_TOPLINE_CANDIDATES, words // 2) :]
    best = filled([])
    while True:
        exchanges = (
            [*(index for index in best if index != old), new]
            for new in candidates
            if new not in best
            for old in best
        )
        fitting = (chosen for chosen in exchanges if sum(lengths[index] for index in chosen) <= words)
        rival = max(map(filled, fitting), key=hits, default=best)
        if hits(rival) <= hits(best):
            return [choices[index] for index in sorted(best)]
        best = rival


def _bodies(documents: Sequence[Document]) -> list[list[Choice]]:
    return [
        [(index, sentence) for sentence in document.sentences if not sentence.in_title]
        for index, document in enumerate(documents)
    ]


def _length(choice: Choice) -> int:
    return len(choice[1].text.split()) or 1


def _fill(ranked: Iterable[Choice], words: int) -> list[Choice]:
    """Each sentence in turn that still fits and is no copy of another, in reading order."""
    chosen: dict[str, Choice] = {}
    for choice in ranked:
        if _length(choice) <= words and choice[1].text not in chosen:
            chosen[choice[1].text] = choice
            words -= _length(choice)
    return sorted(chosen.values(), key=lambda choice: (choice[0], choice[1].index))


def _opening(bodies: Iterable[list[Choice]], words: int) -> list[Choice]:
    """Running text up to the first sentence that does not fit. A short article is followed by the next."""
    chosen: list[Choice] = []
    for choice in chain.from_iterable(bodies):
        if _length(choice) <= words:
            chosen.append(choice)
            words -= _length(choice)
        elif chosen:
            break
    return chosen


def _terms(sentence: Sentence, rules: RuleSet) -> list[str]:
    return [word for word in sentence.words if word[:1].isalnum() and word not in rules.stop_words]


def _unit(vector: Mapping[str, float]) -> Vector:
    length = sqrt(_dot(vector, vector))
    return {term: weight / length for term, weight in vector.items()}


def _dot(one: Mapping[str, float], other: Mapping[str, float]) -> float:
    return fsum(weight * other.get(term, 0) for term, weight in one.items())


def _total(vectors: Iterable[Vector]) -> Vector:
    total: Vector = {}
    for term, weight in chain.from_iterable(vector.items() for vector in vectors):
        total[term] = total.get(term, 0) + weight
    return total
