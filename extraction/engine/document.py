"""A text as the layers see it: sentences, and the matches in them, found when first asked for."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from extraction.engine.program import Features

if TYPE_CHECKING:
    from extraction.engine.batch import Batch
    from extraction.engine.lattice import Item


class TokenSpan(NamedTuple):
    text: str
    start: int
    end: int


# What the sentences of a paragraph share: its number, the whole text or title that it is in,
# whether that is the title, and whether case says nothing in it.
Paragraph = tuple[int, str, bool, bool]


class Match:
    """An item at a place in a sentence. `first` and `stop` count the sentence's tokens."""

    __slots__ = ("end", "features", "first", "item", "sentence", "start", "stop")

    def __init__(self, sentence: "Sentence", first: int, item: "Item") -> None:
        self.sentence = sentence
        self.item = item  # the same object for equal matches, so a good key for a cache
        self.features: Features = item.features
        self.first = first
        self.stop = stop = first + item.length
        self.start: int = sentence.batch.starts[sentence.first_cell + first]
        self.end: int = sentence.batch.ends[sentence.first_cell + stop - 1]

    def __repr__(self) -> str:
        return f"<{self.name} {self.text!r} {self.features}>"

    @property
    def name(self) -> str:
        return self.item.name

    @property
    def text(self) -> str:
        return self.sentence.source[self.start : self.end]

    @property
    def words(self) -> list[str]:
        return self.sentence.words_in(self.first, self.stop)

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
    """`index` counts the sentences of its document, and `place` those of its batch."""

    __slots__ = (
        *("batch", "caseless", "end_cell", "first_cell", "in_title"),
        *("index", "paragraph", "place", "source"),
    )

    def __init__(
        self, batch: "Batch", paragraph: Paragraph, index: int, place: int, first_cell: int, end_cell: int
    ) -> None:
        self.batch = batch
        self.paragraph, self.source, self.in_title, self.caseless = paragraph
        self.index = index
        self.place = place
        self.first_cell = first_cell
        self.end_cell = end_cell

    def __repr__(self) -> str:
        return f"<Sentence {self.text!r}>"

    @property
    def start(self) -> int:
        return self.batch.starts[self.first_cell]

    @property
    def end(self) -> int:
        return self.batch.ends[self.end_cell - 1]

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]

    @property
    def words(self) -> list[str]:
        return self.words_in(0, self.end_cell - self.first_cell)

    @property
    def tokens(self) -> list[TokenSpan]:
        own = slice(self.first_cell, self.end_cell)
        return [
            TokenSpan(self.source[start:end], start, end)
            for start, end in zip(self.batch.starts[own], self.batch.ends[own], strict=True)
        ]

    def words_in(self, first: int, stop: int) -> list[str]:
        numbers = self.batch.word_numbers[self.first_cell + first : self.first_cell + stop]
        return list(map(self.batch.words.__getitem__, numbers))

    def matches(self, name: str) -> list[Match]:
        """The matches of a stage, or all readings of a class, in order."""
        batch, first = self.batch, self.first_cell
        run = batch.runs.get(name) or batch.run_of(name)
        if run is None:
            return [Match(self, at - first, item) for at, item in batch.readings(self.place, name)]
        if run.pending[self.place]:
            batch.run_on(run, [self.place])
        found = run.found[self.place]
        return [Match(self, at - first, item) for at, item, _, _ in found] if found else []


class Document(NamedTuple):
    text: str
    title: str
    sentences: list[Sentence]

    def matches(self, name: str) -> list[Match]:
        """A stage runs at once on all the texts that were read with this one, which is much faster."""
        sentences = self.sentences
        if not sentences or not (run := sentences[0].batch.run_of(name)):
            return [match for sentence in sentences for match in sentence.matches(name)]
        sentences[0].batch.run_everywhere(run)
        own = run.found[sentences[0].place : sentences[-1].place + 1]
        return [
            Match(sentence, at - sentence.first_cell, item)
            for sentence, found in zip(sentences, own, strict=True)
            if found
            for at, item, _, _ in found
        ]

    def run_ahead(self, name: str, beside: Iterable[str]) -> None:
        """Run a stage now, in the whole batch, on the sentences in which one of some others has matched.

        It changes no result, and is faster than letting those sentences ask one by one.
        """
        if self.sentences and (run := self.sentences[0].batch.run_of(name)):
            self.sentences[0].batch.run_beside(run, beside)
