"""A corpus as one array of word numbers."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count

import numpy as np
from numpy.typing import NDArray

from extraction.articles import Article, article_size
from extraction.batching import in_batches
from extraction.engine import Document, RuleSet, Sentence
from extraction.errors import NewsloomError

Numbers = NDArray[np.int32]

EDGE = 0  # stands between sentences
NUMERAL = 1
MARGIN = 8  # of edges at both ends, so that looking around a word never leaves the array
MOST_TOKENS = 20_000_000


def documents(rules: RuleSet, articles: Iterable[Article]) -> Iterator[tuple[Article, Document]]:
    for batch in in_batches(articles, article_size):
        yield from zip(
            batch, rules.read_all([(article.text, article.title) for article in batch]), strict=True
        )


class Corpus:
    """A sentence that is repeated, as wire copy and boilerplate are, is kept once."""

    def __init__(self, rules: RuleSet, articles: Iterable[Article]) -> None:
        self.rules = rules
        self.articles: list[Article] = []
        self._numbers = _Numbering({"": EDGE, "0": NUMERAL})
        tokens, places = array("i", [EDGE] * MARGIN), array("i")
        seen: set[int] = set()
        for article, document in documents(rules, articles):
            for sentence in document.sentences:
                numbers = tuple(map(self._numbers.__getitem__, sentence.words))
                if hash(numbers) not in seen:
                    seen.add(hash(numbers))
                    places.extend((len(tokens), len(self.articles), sentence.index))
                    tokens.extend((*numbers, EDGE))
            self.articles.append(article)
            if len(tokens) > MOST_TOKENS:
                raise NewsloomError(
                    f"the text has more than {MOST_TOKENS:,} tokens. Learn from a part of it."
                )
        tokens.extend([EDGE] * MARGIN)
        self.tokens: Numbers = np.array(tokens, np.int32)
        self._starts, self.article_of_sentence, self._indexes = np.array(places, np.int32).reshape(-1, 3).T
        self.words = [""] * len(self._numbers)
        for word, number in reversed(self._numbers.items()):
            self.words[number] = word

    def numbers_of(self, phrase: str) -> list[int]:
        """A word that the corpus lacks is -1."""
        words = [word for sentence in self.rules.read(phrase).sentences for word in sentence.words]
        return [NUMERAL if word[0].isdecimal() else self._numbers.get(word, -1) for word in words]

    def capital_shares(self) -> NDArray[np.floating]:
        """For each word, the share of its uses that have a capital."""
        chunks: Counter[str] = Counter()
        for article in self.articles:
            chunks.update(article.text.split())
        counts = np.zeros((len(self.words), 2))
        for chunk, uses in chunks.items():
            for piece in re.findall(r"\w+", chunk):
                counts[self._numbers.get(self.rules.fold(piece), EDGE), int(piece[0].isupper())] += uses
        return np.asarray(counts[:, 1] / np.maximum(counts.sum(axis=1), 1))

    def sentence_at(self, positions: NDArray[np.integer]) -> NDArray[np.intp]:
        return np.searchsorted(self._starts, positions, "right") - 1

    def spelling(self, positions: Iterable[int], length: int) -> str:
        """How the text writes a phrase: with capitals only if it always does."""
        spellings = Counter(self._written(positions, length))
        return max(spellings, key=lambda text: (text.islower(), spellings[text]))

    def located(self, position: int) -> tuple[Sentence, int]:
        """The sentence, read again, and the position's token in it."""
        number = int(self.sentence_at(np.array([position]))[0])
        article = self.articles[self.article_of_sentence[number]]
        sentence = self.rules.read(article.text, article.title).sentences[self._indexes[number]]
        return sentence, position - int(self._starts[number])

    def _written(self, positions: Iterable[int], length: int) -> Iterator[str]:
        for sentence, first in map(self.located, positions):
            tokens = sentence.tokens[first : first + length]
            text = sentence.text[tokens[0].start - sentence.start : tokens[-1].end - sentence.start]
            yield " ".join(text.split())


class _Numbering(dict[str, int]):
    def __init__(self, known: dict[str, int]) -> None:
        super().__init__(known)
        self._next = count(len(known))

    def __missing__(self, word: str) -> int:
        number = self[word] = NUMERAL if word[0].isdecimal() else next(self._next)
        return number
