"""Tokens and their word-level classes. Each distinct chunk of text is worked out once."""

from collections.abc import Callable
from typing import TypeVar

from extraction.engine.lattice import Cell, Item, Lattice
from extraction.engine.lexicon import Lexicon, case_fits, case_of
from extraction.text.tokeniser import LINK, LONGEST_WORD, Tokeniser

K = TypeVar("K")
V = TypeVar("V")

_CASE_CLASSES = {"l": "LOWER", "t": "TITLE", "u": "UPPER"}


class Memo(dict[K, V]):
    """Unlike `functools.cache`, a hit costs no more than a dict's."""

    def __init__(self, make: Callable[[K], V]) -> None:
        self._make = make

    def __missing__(self, key: K) -> V:
        self[key] = value = self._make(key)
        return value


class Token:
    __slots__ = ("advance", "case", "cell", "size", "word")

    def __init__(self, word: str, case: str, size: int, advance: int, cell: Cell) -> None:
        self.word = word
        self.case = case
        self.size = size
        self.advance = advance  # from the end of the token before, if chunks are one space apart
        self.cell = cell


class Vocabulary:
    """`chunks[text]` is the tokens of a space-separated chunk."""

    def __init__(
        self,
        tokeniser: Tokeniser,
        parts_of: Callable[[str], list[str] | None] | None,
        lexicon: Lexicon,
        lattice: Lattice,
        stop_words: frozenset[str],
        caseless: bool,
    ) -> None:
        self._tokeniser, self._parts_of, self._lexicon, self._lattice = tokeniser, parts_of, lexicon, lattice
        self._stop_words, self._caseless = stop_words, caseless
        self.chunks: Memo[str, tuple[Token, ...]] = Memo(self._tokens)
        self._pieces: Memo[tuple[str, int, bool], Token] = Memo(self._token)
        self._shapes: Memo[tuple[str, int, bool, bool], tuple[Item, ...]] = Memo(self._shape)
        self.characters = 0

    def _tokens(self, chunk: str) -> tuple[Token, ...]:
        self.characters += len(chunk)
        tokens: list[Token] = []
        reached = -1
        for start, end in self._tokeniser.cut(chunk, self._parts_of):
            tokens.append(self._pieces[chunk[start:end], end - reached, reached >= 0])
            reached = end
        return tuple(tokens)

    def _token(self, piece: tuple[str, int, bool]) -> Token:
        text, advance, joined = piece
        lattice, word = self._lattice, self._tokeniser.word(text)
        case = case_of(text).upper() if self._caseless else case_of(text)
        letters = len(word.strip("'")) if word.strip("'")[:1].isalpha() else 0
        if not word.isalpha() and len(text) > 4 and LINK.match(text):
            items = [*self._shapes["", 0, False, joined], lattice.item("LINK")]
        elif letters:
            shape = _CASE_CLASSES.get(case, "CASELESS")
            items = [*self._shapes[shape, min(letters, LONGEST_WORD), word in self._stop_words, joined]]
        elif numeral := self._tokeniser.numerals.read(word):
            items = [*self._shapes["", 0, False, joined], lattice.item("NUMERAL", 1, numeral)]
        else:
            items = [*self._shapes["" if text[0].isdecimal() else "PUNCTUATION", 0, False, joined]]
        for name, features, demands, _ in self._lexicon.of_word(word):
            if not demands or case_fits(demands, case):
                items.append(lattice.item(name, 1, features))
        if self._lexicon.patterns:
            encoded = text.encode(errors="replace")
            items += [
                lattice.item(name) for name, pattern in self._lexicon.patterns if pattern.fullmatch(encoded)
            ]
        return Token(word, case, len(text), advance, lattice.cell(items))

    def _shape(self, traits: tuple[str, int, bool, bool]) -> tuple[Item, ...]:
        shape, letters, is_stop_word, joined = traits
        names = ["ANY", shape, "WORD" * bool(letters), "STOP_WORD" * is_stop_word, "JOINED" * joined]
        counted = {"letters": letters} if letters else None
        return tuple(self._lattice.item(name, 1, counted, rising=False) for name in names if name)
