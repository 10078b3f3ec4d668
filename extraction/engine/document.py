"""A text as the layers see it: sentences, and the matches in them, found when first asked for."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from extraction.engine.lattice import Cell, Item, Kind, Lattice
from extraction.engine.matcher import Matcher
from extraction.engine.program import Features


class TokenSpan(NamedTuple):
    text: str
    start: int
    end: int


class Paragraph(NamedTuple):
    """What the sentences of a paragraph share."""

    number: int
    source: str  # the whole text or title
    in_title: bool
    caseless: bool
    words: list[str]
    sizes: list[int]
    ends: list[int]
    matchers: Mapping[str, Matcher]
    lattice: Lattice


class Match:
    """An item at a place in a sentence. `first` and `stop` count the sentence's tokens."""

    __slots__ = ("features", "first", "item", "sentence")

    def __init__(self, sentence: "Sentence", first: int, item: Item) -> None:
        self.sentence = sentence
        self.first = first
        self.item = item  # the same object for equal matches, so a good key for a cache
        self.features: Features = item.features

    def __repr__(self) -> str:
        return f"<{self.name} {self.text!r} {self.features}>"

    @property
    def name(self) -> str:
        return self.item.name

    @property
    def stop(self) -> int:
        return self.first + self.item.length

    @property
    def start(self) -> int:
        sentence = self.sentence
        index = sentence.offset + self.first
        return sentence.ends[index] - sentence.shared.sizes[index]

    @property
    def end(self) -> int:
        sentence = self.sentence
        return sentence.ends[sentence.offset + self.first + self.item.length - 1]

    @property
    def text(self) -> str:
        return self.sentence.shared.source[self.start : self.end]

    @property
    def words(self) -> list[str]:
        first = self.sentence.offset + self.first
        return self.sentence.shared.words[first : first + self.item.length]

    @property
    def rule(self) -> str | None:
        return self.item.rule["name"] if self.item.rule else None

    @property
    def origin(self) -> str | None:
        return self.item.rule["origin"] if self.item.rule else None

    @property
    def parts(self) -> list["Match"]:
        """The items that the rule read, its context included."""
        return [Match(self.sentence, self.first + offset, item) for offset, item in self.item.parts]

    def captures(self, name: str | None = None) -> list["Match"]:
        """The captures of that name, or all."""
        return [
            Match(self.sentence, self.first + offset, item)
            for offset, item in self.item.captures
            if name is None or item.name == name
        ]

    def capture(self, name: str) -> "Match | None":
        for offset, item in self.item.captures:
            if item.name == name:
                return Match(self.sentence, self.first + offset, item)
        return None


class Sentence:
    """`cells` and `kinds` hold START, the tokens, END, and a last cell that nothing matches."""

    __slots__ = ("_found", "cells", "ends", "in_title", "index", "kinds", "offset", "shared")

    def __init__(
        self, shared: Paragraph, index: int, offset: int, cells: list[Cell], kinds: list[Kind]
    ) -> None:
        self.shared = shared
        self.index = index
        self.offset = offset  # of its first token in the paragraph
        self.cells = cells
        self.kinds = kinds
        self.ends = shared.ends
        self.in_title = shared.in_title
        self._found: dict[str, list[Match]] = {}

    def __repr__(self) -> str:
        return f"<Sentence {self.text!r}>"

    @property
    def paragraph(self) -> int:
        return self.shared.number

    @property
    def caseless(self) -> bool:
        return self.shared.caseless

    @property
    def start(self) -> int:
        return self.ends[self.offset] - self.shared.sizes[self.offset]

    @property
    def end(self) -> int:
        return self.ends[self.offset + len(self.cells) - 4]

    @property
    def text(self) -> str:
        return self.shared.source[self.start : self.end]

    @property
    def words(self) -> list[str]:
        return self.shared.words[self.offset : self.offset + len(self.cells) - 3]

    @property
    def tokens(self) -> list[TokenSpan]:
        own = slice(self.offset, self.offset + len(self.cells) - 3)
        return [
            TokenSpan(self.shared.source[end - size : end], end - size, end)
            for size, end in zip(self.shared.sizes[own], self.ends[own], strict=True)
        ]

    def matches(self, name: str) -> list[Match]:
        """The matches of a stage, or all readings of a class, in order. The list is shared."""
        if (found := self._found.get(name)) is None:
            matcher = self.shared.matchers.get(name)
            if matcher is None:
                found = self._readings(name)
            elif matcher.key_kinds.isdisjoint(self.kinds):
                found = []
            else:
                found = self._run(matcher)
            self._found[name] = found
        return found

    def seen_by(self, matcher: Matcher) -> tuple[list[Cell], list[Kind]]:
        """The lattice that a stage reads, with the stages before it done."""
        for name in matcher.reads:
            if name not in self._found:
                self.matches(name)
        if matcher.whole:
            wholes = [(match.first + 1, match.item) for name in matcher.whole for match in self.matches(name)]
            if wholes:
                return matcher.hiding(self.cells, self.kinds, wholes)
        return self.cells, self.kinds

    def _run(self, matcher: Matcher) -> list[Match]:
        found = matcher.find(*self.seen_by(matcher))
        if matcher.is_read:
            cells, kinds, with_item = self.cells, self.kinds, self.shared.lattice.with_item
            for first, item, _, _ in found:
                cells[first] = cell = with_item(cells[first], item)
                kinds[first] = cell.kind
        return [Match(self, first - 1, item) for first, item, _, _ in found]

    def _readings(self, name: str) -> list[Match]:
        return [
            Match(self, first, item)
            for first, cell in enumerate(self.cells[1:-2])
            if name in cell.names
            for item in cell.items
            if item.name == name
        ]


class Document(NamedTuple):
    text: str
    title: str
    sentences: Sequence[Sentence]

    def matches(self, name: str) -> list[Match]:
        return [match for sentence in self.sentences for match in sentence.matches(name)]
