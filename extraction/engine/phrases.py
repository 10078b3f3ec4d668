"""Lexicon entries of several tokens, found by Aho-Corasick and added to the cells."""

from array import array
from itertools import chain

import numpy as np

from extraction.engine.lattice import Item, Lattice
from extraction.engine.lexicon import Lexicon, case_fits
from extraction.engine.memo import Memo, Numbers
from extraction.engine.vocabulary import CASE, HEAD, TAIL, WORD


class Phrases:
    def __init__(self, lexicon: Lexicon, lattice: Lattice, words: list[str]) -> None:
        self._lexicon, self._lattice, self._words = lexicon, lattice, words
        self._readings: Memo[int, list[tuple[Item, str]]] = Memo(self._read)

    def add(self, rows: Numbers, cells: "array[int]") -> tuple[Numbers, Numbers]:
        """Gives the first cell and the length of each phrase."""
        firsts, lengths, phrases = self._find(rows)
        cases, with_item = rows[:, CASE].astype(np.uint8).tobytes().decode(), self._lattice.with_item
        for first, phrase in zip(firsts.tolist(), phrases.tolist(), strict=True):
            for item, demands in self._readings[phrase]:
                if not demands or case_fits(demands, cases[first : first + item.length]):
                    cells[first] = with_item[cells[first], item]
        return firsts, lengths

    def _find(self, rows: Numbers) -> tuple[Numbers, Numbers, Numbers]:
        # Only tokens that may stand beside their neighbour in some phrase are searched.
        lexicon = self._lexicon
        paired = lexicon.pairs.take(rows[:-1, TAIL] ^ rows[1:, HEAD])
        searched = np.append(paired, False)
        searched[1:] |= paired
        places = searched.nonzero()[0]
        words = list(map(self._words.__getitem__, rows[places, WORD].tolist()))
        hits = np.fromiter(chain.from_iterable(lexicon.find_phrases(f" {' '.join(words)} ")), np.int64)
        spaces = np.cumsum(np.fromiter(map(len, words), np.int64, len(words)) + 1)
        lasts, phrases = spaces.searchsorted(hits[::2]), hits[1::2]
        lengths = lexicon.phrase_lengths.take(phrases)
        firsts = places.take(lasts - lengths + 1)
        adjacent = places.take(lasts) - firsts == lengths - 1
        return firsts[adjacent], lengths[adjacent], phrases[adjacent]

    def _read(self, index: int) -> list[tuple[Item, str]]:
        form = self._lexicon.phrases[index]
        length = len(form.split())
        readings = self._lexicon.of_form(form)
        return [(self._lattice.item(name, length, features), case) for name, features, case, _ in readings]
