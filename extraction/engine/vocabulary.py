"""Tokens and their word-level classes. Each distinct chunk of text is worked out once."""

from functools import reduce
from operator import iadd
from typing import Any

from extraction.engine.lattice import Cell, Item, Lattice
from extraction.engine.lexicon import Lexicon, case_fits, case_of
from extraction.engine.memo import Memo
from extraction.text.tokeniser import LINK, LONGEST_WORD, Splitter, Tokeniser

# Tokens lie flat, field after field, so that a slice reads one field of all without touching an
# object for each. ADVANCE is from the end of the token before, if chunks are one space apart.
CELL, KIND, WORD, CASE, SIZE, ADVANCE = range(FIELDS := 6)
Tokens = tuple[Any, ...]

_CASE_CLASSES = {"l": "LOWER", "t": "TITLE", "u": "UPPER"}
_CLOSING_MARKS = ',.;:!?)"”»،'


class Vocabulary:
    """`chunks[text]` is the tokens of a space-separated chunk."""

    def __init__(
        self,
        tokeniser: Tokeniser,
        parts_of: Splitter | None,
        lexicon: Lexicon,
        lattice: Lattice,
        stop_words: frozenset[str],
        caseless: bool,
    ) -> None:
        self._tokeniser, self._parts_of, self._lexicon, self._lattice = tokeniser, parts_of, lexicon, lattice
        self._stop_words, self._caseless = stop_words, caseless
        self.chunks: Memo[str, Tokens] = Memo(self._cut)
        self._marks: Memo[str, Tokens] = Memo(lambda marks: self._pieces_of([(m, 1, True) for m in marks]))
        self._pieces: Memo[tuple[str, int, bool], Tokens] = Memo(lambda piece: self._token(*piece))
        self._shapes: Memo[tuple[str, int, bool, bool], Cell] = Memo(self._shape)
        self.characters = 0

    def tokens(self, chunks: list[str]) -> list[Any]:
        return reduce(iadd, map(self.chunks.__getitem__, chunks), [])

    def _cut(self, chunk: str) -> Tokens:
        self.characters += len(chunk)
        word = chunk.rstrip(_CLOSING_MARKS)
        if word != chunk and word[-1:].isalnum():
            return self.chunks[word] + self._marks[chunk[len(word) :]]
        spans = self._tokeniser.cut(chunk, self._parts_of)
        if spans == [(0, len(chunk))]:
            return self._token(chunk, len(chunk) + 1, False)
        reached = [-1, *(end for _, end in spans)]
        return self._pieces_of(
            [(chunk[a:b], b - at, at >= 0) for (a, b), at in zip(spans, reached, strict=False)]
        )

    def _pieces_of(self, pieces: list[tuple[str, int, bool]]) -> Tokens:
        return tuple(reduce(iadd, map(self._pieces.__getitem__, pieces), []))

    def _token(self, text: str, advance: int, joined: bool) -> Tokens:
        lattice, word = self._lattice, self._tokeniser.word(text)
        case = case_of(text).upper() if self._caseless else case_of(text)
        letters = word.strip("'")
        items: list[Item] = []
        if not letters.isalpha() and LINK.match(text):
            shape = "LINK", 0, False, joined
        elif letters[:1].isalpha():
            name = _CASE_CLASSES.get(case, "CASELESS")
            shape = name, min(len(letters), LONGEST_WORD), word in self._stop_words, joined
        else:
            shape = "" if text[0].isdecimal() else "PUNCTUATION", 0, False, joined
            if numeral := self._tokeniser.numerals.read(word):
                items.append(lattice.item("NUMERAL", 1, numeral))
        for name, features, demands, _ in self._lexicon.of_word(word):
            if not demands or case_fits(demands, case):
                items.append(lattice.item(name, 1, features))
        for name in self._lexicon.patterns_of(text):
            items.append(lattice.item(name))
        cell = self._shapes[shape]
        if items:
            cell = lattice.cell([*cell.items, *items])
        return cell, cell.kind, word, case, len(text), advance

    def _shape(self, traits: tuple[str, int, bool, bool]) -> Cell:
        shape, letters, is_stop_word, joined = traits
        names = ["ANY", shape, "WORD" * bool(letters), "STOP_WORD" * is_stop_word, "JOINED" * joined]
        counted = {"letters": letters} if letters else None
        return self._lattice.cell(
            self._lattice.item(name, 1, counted, rising=False) for name in names if name
        )
