"""Stemmed words, bigrams and entity identities, numbered."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import chain, repeat

import numpy as np
import Stemmer
from numpy.typing import NDArray
from scipy.sparse import csr_array

from summariser.cluster import Cluster

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

_PUNCTUATION, _UNKNOWN = -1, -2
_KEY_WORDS = 12


class Terms:
    """Terms are numbered words first, then entities, then bigrams; a word's number is its stem's.

    A bigram skips punctuation, and may consist of stop words.
    """

    def __init__(self, cluster: Cluster) -> None:
        self.cluster = cluster
        self._stem = _stemmer(cluster.language)
        self._stems: dict[str, int] = {}
        self._ids: dict[str, int] = {}
        self.spellings: list[str] = []  # of each stem: the first word that has it
        texts = [passage.words for passage in cluster.passages]
        for word in dict.fromkeys(chain.from_iterable(texts)):
            if stem := self._stem(word):
                self._ids[word] = number = self._stems.setdefault(stem, len(self._stems))
                if number == len(self.spellings):
                    self.spellings.append(word)
            else:
                self._ids[word] = _PUNCTUATION
        self.stems = list(self._stems)
        self.entity_names = {entity["identity"]: entity["name"] for _, entity in cluster.entities}
        self.words = slice(0, len(self.stems))
        self.entities = slice(self.words.stop, self.words.stop + len(self.entity_names))
        self.entity_ids = {identity: n for n, identity in enumerate(self.entity_names, self.entities.start)}

        self.token_rows, self.token_ids, self.token_marks = self._tokens(texts)
        pair_rows, pairs = self._pairs(self.token_rows, self.token_ids)
        self._bigram_keys, pair_ids = np.unique(pairs, return_inverse=True)
        self.bigrams = slice(self.entities.stop, self.entities.stop + len(self._bigram_keys))
        self.left, self.right = np.divmod(self._bigram_keys, max(len(self.stems), 1))
        self.size = self.bigrams.stop
        self.token_bigrams = np.full(len(self.token_ids), -1)  # the bigram that starts at each word, if any
        self.token_bigrams[:-1][self.token_rows[1:] == self.token_rows[:-1]] = pair_ids

        named = [(passage.index, self.entity_ids[entity["identity"]]) for passage, entity in cluster.entities]
        name_rows, name_ids = np.array(named, dtype=np.int64).reshape(-1, 2).T
        self.counts = self._matrix(  # a row for each sentence
            len(texts),
            [self.token_rows, name_rows, pair_rows],
            [self.token_ids, name_ids, pair_ids + self.bigrams.start],
        )

    @cached_property
    def presence(self) -> csr_array:
        return self.counts.sign()

    @cached_property
    def is_stop(self) -> Flags:
        """For each word."""
        flags = np.zeros(len(self.stems), dtype=bool)
        flags[[n for word in self.cluster.rules.stop_words if (n := self._ids.get(word, -1)) >= 0]] = True
        return flags

    @cached_property
    def is_number(self) -> Flags:
        """For each word: a numeral, or a word of a number."""
        flags = np.array([stem[0].isdigit() for stem in self.stems], dtype=bool)
        spelled = {match.words[-1] for _, match in self.cluster.matches("NUMBER")}
        flags[[n for word in spelled if (n := self._ids.get(word, -1)) >= 0]] = True
        return flags

    @cached_property
    def is_content(self) -> Flags:
        """For each term: it is more than stop words."""
        names = np.ones(len(self.entity_names), dtype=bool)
        return np.concatenate([~self.is_stop, names, ~(self.is_stop[self.left] & self.is_stop[self.right])])

    @cached_property
    def is_phrase(self) -> Flags:
        """For each term: it is a bigram that is more than stop words."""
        return self.is_content & (np.arange(self.size) >= self.bigrams.start)

    @cached_property
    def key_words(self) -> Ints:
        """For each sentence, how many it has of the words that are commonest in titles and leads."""
        openings = self.count_in([*self.cluster.titles, *(lead.words for lead in self.cluster.leads)])
        counts = np.bincount(openings.indices, minlength=self.size)[self.words] * ~self.is_stop
        keys = np.zeros(self.size, dtype=np.int64)
        keys[np.argsort(-counts, kind="stable")[: min(_KEY_WORDS, np.count_nonzero(counts))]] = 1
        return np.asarray(self.presence @ keys, dtype=np.int64)

    @cached_property
    def typicality(self) -> Floats:
        """For each article, its mean cosine with the others; for a lone one, a usual value."""
        sources = np.array([passage.source for passage in self.cluster.passages])
        count, others = len(self.cluster.bodies), len(self.cluster.leads) - 1
        content = ~self.is_stop[self.token_ids]
        places = sources[self.token_rows[content]], self.token_ids[content]
        vectors = csr_array((np.ones(len(places[0])), places), shape=(count, len(self.stems))).sqrt()
        scales = 1 / np.sqrt(vectors.power(2).sum(axis=1).clip(1))
        cosines: Floats = (scales * (vectors @ (vectors.T @ scales)) - 1).clip(0) / max(others, 1)
        return cosines if others else cosines + 0.3

    def count_in(self, texts: Sequence[Sequence[str]]) -> csr_array:
        """How often this cluster's words and bigrams occur in other texts, given as folded tokens."""
        rows, ids, _ = self._tokens(texts)
        pair_rows, pairs = self._pairs(rows, ids)
        places = np.searchsorted(self._bigram_keys, pairs)
        known = np.append(self._bigram_keys, -1)[places] == pairs
        return self._matrix(
            len(texts),
            [rows[ids >= 0], pair_rows[known]],
            [ids[ids >= 0], places[known] + self.bigrams.start],
        )

    def word_id(self, word: str) -> int:
        """Negative for punctuation, and for a word that the cluster lacks."""
        if (number := self._ids.get(word)) is None:
            stem = self._stem(word)
            number = self._ids[word] = self._stems.get(stem, _UNKNOWN) if stem else _PUNCTUATION
        return number

    def look_up(self, by_stem: Mapping[str, float]) -> Floats:
        """For each word, its value or 0."""
        return np.fromiter(map(by_stem.get, self.stems, repeat(0.0)), np.float64, len(self.stems))

    def label(self, term: int) -> str:
        if term < self.words.stop:
            return self.spellings[term]
        if term < self.entities.stop:
            return list(self.entity_names.values())[term - self.entities.start]
        pair = term - self.bigrams.start
        return f"{self.spellings[self.left[pair]]} {self.spellings[self.right[pair]]}"

    def _tokens(self, texts: Sequence[Sequence[str]]) -> tuple[Ints, Ints, Ints]:
        """For each word: its text, its number, and how many punctuation marks have gone before in all."""
        words = list(chain.from_iterable(texts))
        for word in set(words).difference(self._ids):
            self.word_id(word)
        ids = np.fromiter(map(self._ids.get, words, repeat(_UNKNOWN)), np.int64, len(words))
        rows = np.repeat(np.arange(len(texts)), [len(text) for text in texts])
        is_word = ids != _PUNCTUATION
        return rows[is_word], ids[is_word], (~is_word).cumsum()[is_word]

    def _pairs(self, rows: Ints, ids: Ints) -> tuple[Ints, Ints]:
        joined = (rows[1:] == rows[:-1]) & (ids[1:] >= 0) & (ids[:-1] >= 0)
        return rows[1:][joined], (ids[:-1] * len(self.stems) + ids[1:])[joined]

    def _matrix(self, height: int, rows: Iterable[Ints], columns: Iterable[Ints]) -> csr_array:
        places = np.concatenate(list(rows)), np.concatenate(list(columns))
        return csr_array((np.ones(len(places[0])), places), shape=(height, self.size))


@lru_cache(maxsize=32)
def _stemmer(lang: str) -> Callable[[str], str]:
    """Snowball's, if it has the language. Punctuation has the empty stem."""
    try:
        snowball: Callable[[str], str] = Stemmer.Stemmer(lang, 0).stemWord
    except KeyError:
        snowball = str

    @lru_cache(maxsize=1 << 17)
    def stem(word: str) -> str:
        return (snowball(word) or word) if word.isalnum() or any(map(str.isalnum, word)) else ""

    return stem
