"""Tokens and their word-level classes. Each distinct chunk of text is worked out once."""

import re
from collections.abc import Iterable
from struct import Struct

from extraction.engine.lattice import Item, Lattice
from extraction.engine.lexicon import Lexicon, case_fits, case_of
from extraction.engine.memo import Memo
from extraction.engine.program import Reading
from extraction.engine.splitter import WordSplitter
from extraction.text.tokeniser import LINK, LONGEST_WORD, Tokeniser

# A token is a packed row of numbers, so that joining a text's chunks makes the table of its tokens.
# WORD is an index into `words`, CASE a character of `case_of`, ADVANCE the distance from the end of
# the row before; for HEAD and TAIL see `Lexicon.marks`.
CELL, WORD, CASE, SIZE, ADVANCE, HEAD, TAIL = range(FIELDS := 7)
_ROW = Struct(f"{FIELDS}i")
GAP = -1  # in place of a cell: the row only advances

_CASE_CLASSES = {"l": "LOWER", "t": "TITLE", "u": "UPPER"}
_CLOSING_MARKS = ',.;:!?)"”»،'
_SPACE = re.compile(r"\s")


def bare_row(cell: int, advance: int = 0) -> bytes:
    """A row that is no token."""
    return _ROW.pack(cell, 0, 0, 0, advance, 0, 0)


def rows_in(packed: bytes) -> Iterable[tuple[int, ...]]:
    return _ROW.iter_unpack(packed)


class Vocabulary:
    """`chunks[text]` is the rows of what stands between two spaces. They advance by it and one space."""

    def __init__(
        self,
        tokeniser: Tokeniser,
        splitter: WordSplitter | None,
        lexicon: Lexicon,
        lattice: Lattice,
        stop_words: frozenset[str],
        words: list[str],
        caseless: bool,
    ) -> None:
        self._tokeniser, self._splitter, self._lexicon, self._lattice = tokeniser, splitter, lexicon, lattice
        self._stop_words, self._words, self._caseless = stop_words, words, caseless
        self._parts_of = splitter.parts_of if splitter else None
        self.chunks: Memo[str, bytes] = Memo(self._cut)
        self._pieces: Memo[tuple[str, str, int, bool], bytes] = Memo(lambda piece: self._token(*piece))
        self._marks: Memo[str, bytes] = Memo(
            lambda marks: b"".join(self._pieces[mark, tokeniser.word(mark), 1, True] for mark in marks)
        )
        self._shapes: Memo[tuple[str, int, bool, bool], int] = Memo(self._shape)
        self._listed = Memo(self._with_readings)
        self._patterns: Memo[str, Item] = Memo(lattice.item)
        self._items: dict[int, Item] = {}
        self.characters = 0

    def _cut(self, chunk: str) -> bytes:
        self.characters += len(chunk)
        if word := self._tokeniser.plain_word(chunk, self._parts_of):
            return self._token(chunk, word, len(chunk) + 1, False)
        bare = chunk.rstrip(_CLOSING_MARKS)
        if bare != chunk and bare[-1:].isalnum():
            return self.chunks[bare] + self._marks[chunk[len(bare) :]]
        if not chunk:
            return bare_row(GAP, 1)
        if _SPACE.search(chunk):
            return b"".join(map(self.chunks.__getitem__, _SPACE.split(chunk)))
        spans = self._tokeniser.cut(chunk, self._parts_of)
        rows, at, word = [], -1, ""
        for start, end in spans:
            before, word = word, self._tokeniser.word(chunk[start:end])
            if self._splitter:
                word = self._splitter.restored(before, word)
            rows.append(self._pieces[chunk[start:end], word, end - at, at >= 0])
            at = end
        return b"".join(rows) + (bare_row(GAP, len(chunk) - at) if at < len(chunk) else b"")

    def _token(self, text: str, word: str, advance: int, joined: bool) -> bytes:
        lattice, lexicon = self._lattice, self._lexicon
        case = case_of(text).upper() if self._caseless else case_of(text)
        letters = word.strip("'")
        if not letters.isalpha() and LINK.match(text):
            cell = self._shapes["LINK", 0, False, joined]
        elif letters[:1].isalpha():
            name = _CASE_CLASSES.get(case, "CASELESS")
            cell = self._shapes[name, min(len(letters), LONGEST_WORD), word in self._stop_words, joined]
        else:
            cell = self._shapes["" if text[0].isdecimal() else "PUNCTUATION", 0, False, joined]
            if numeral := self._tokeniser.numerals.read(word):
                cell = lattice.with_item[cell, lattice.item("NUMERAL", 1, numeral)]
        if forms := lexicon.forms_of(word):
            cell = self._listed[cell, forms, case]
        for name in lexicon.patterns_of(text):
            cell = lattice.with_item[cell, self._patterns[name]]
        head, tail = lexicon.marks(word)
        self._words.append(word)
        return _ROW.pack(cell, len(self._words) - 1, ord(case), len(text), advance, head, tail)

    def _with_readings(self, key: tuple[int, tuple[str, ...], str]) -> int:
        cell, forms, case = key
        for reading in self._lexicon.of_forms(forms):
            if not reading[2] or case_fits(reading[2], case):
                cell = self._lattice.with_item[cell, self._items.get(id(reading)) or self._item(reading)]
        return cell

    def _item(self, reading: Reading) -> Item:
        self._items[id(reading)] = item = self._lattice.item(reading[0], 1, reading[1])
        return item

    def _shape(self, traits: tuple[str, int, bool, bool]) -> int:
        shape, letters, is_stop_word, joined = traits
        names = ["ANY", shape, "WORD" * bool(letters), "STOP_WORD" * is_stop_word, "JOINED" * joined]
        counted = {"letters": letters} if letters else None
        return self._lattice.cell(
            self._lattice.item(name, 1, counted, rising=False) for name in names if name
        )
