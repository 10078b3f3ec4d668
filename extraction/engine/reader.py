"""From texts to sentences of word-level cells. Holds every cache that grows with the text read."""

from array import array
from collections.abc import Sequence

import numpy as np

from extraction.engine.batch import FEW_TOKENS, Batch
from extraction.engine.document import Document, Paragraph, Sentence
from extraction.engine.lattice import EMPTY, Lattice
from extraction.engine.lexicon import Lexicon
from extraction.engine.matcher import Matcher
from extraction.engine.memo import Memo, Numbers, view
from extraction.engine.phrases import Phrases
from extraction.engine.program import BOUNDARY, Program
from extraction.engine.splitter import WordSplitter
from extraction.engine.vocabulary import (
    ADVANCE,
    CASE,
    CELL,
    FIELDS,
    GAP,
    SIZE,
    WORD,
    Vocabulary,
    bare_row,
    rows_in,
)
from extraction.text.paragraphs import paragraphs
from extraction.text.tokeniser import Tokeniser

FEWEST_TITLE_WORDS = 4

_Owner = tuple[list[Sentence], Paragraph]  # a paragraph, with the sentences of its document


class Reader:
    def __init__(
        self,
        program: Program,
        tokeniser: Tokeniser,
        splitter: WordSplitter | None,
        lexicon: Lexicon,
        stop_words: frozenset[str],
    ) -> None:
        self._stop_words = stop_words
        self._lattice = lattice = Lattice(program)
        self._matchers = {name: Matcher(name, program, lattice) for name in program["stages"]}
        self._words = words = [""]
        self._cased, self._caseless = (
            Vocabulary(tokeniser, splitter, lexicon, lattice, stop_words, words, caseless)
            for caseless in (False, True)
        )
        self._phrases = Phrases(lexicon, lattice, words)
        self._is_plain_word: Memo[str, bool] = Memo(self._plain_word)
        self._edge: Memo[str, int] = Memo(lambda names: lattice.cell(map(lattice.item, names.split())))

    def __len__(self) -> int:
        """Roughly the number of things remembered."""
        words = (self._cased.characters + self._caseless.characters) // 8
        return words + len(self._lattice) + sum(map(len, self._matchers.values()))

    def read(self, texts: Sequence[tuple[str, str]]) -> list[Document]:
        """Texts with their titles, as one batch."""
        documents = [Document(text, title, []) for text, title in texts]
        rows, owners = self._tokens(documents)
        if not owners:
            return documents
        ends = rows[:, ADVANCE].cumsum()
        if len(kept := (rows[:, CELL] != GAP).nonzero()[0]) < len(rows):
            rows, ends = rows.take(kept, axis=0), ends.take(kept)
        cells = array("i", rows[:, CELL].tobytes())
        phrases = self._phrases.add(rows, cells)
        cuts = self._cuts(cells)
        self._cut_phrases(cells, cuts, *phrases)
        self._lay_out(rows, view(cells), ends, cuts, owners)
        return documents

    def _lay_out(
        self, rows: Numbers, cells: Numbers, ends: Numbers, cuts: Numbers, owners: list[_Owner]
    ) -> None:
        """Put an END, the empty cell and a START before each cut, and give the sentences to their owners."""
        paragraph_ends = (cells == EMPTY).nonzero()[0]
        in_title = np.array([paragraph[2] for _, paragraph in owners]).take(paragraph_ends.searchsorted(cuts))
        copies = np.ones(len(rows), np.int64)
        copies[cuts] = 4
        order = np.arange(len(rows)).repeat(copies)
        cells, ends, cuts = cells.take(order), ends.take(order), cuts + 3 * np.arange(len(cuts))
        cells[cuts], cells[cuts + 1] = self._edge["END"], EMPTY
        cells[cuts + 2] = np.where(in_title, self._edge["START HEADLINE"], self._edge["START"])
        edges = np.append(0, (cells == EMPTY).nonzero()[0] + 1)
        starts, words = ends - rows[:, SIZE].take(order), rows[:, WORD].take(order)
        batch = Batch(self._matchers, self._lattice, self._words, cells, starts, ends, words, edges)
        for place, number in enumerate(paragraph_ends.searchsorted(order.take(edges[:-1])).tolist()):
            sentences, paragraph = owners[number]
            first, end = batch.edges[place] + 1, batch.edges[place + 1] - 2
            sentences.append(Sentence(batch, paragraph, len(sentences), place, first, end))

    def _tokens(self, documents: list[Document]) -> tuple[Numbers, list[_Owner]]:
        """A row for each token. A paragraph has a START before it, and an END and the empty cell after."""
        pieces: list[bytes] = []
        owners = []
        closing = bare_row(self._edge["END LINE_END"]) + bare_row(EMPTY)
        reached, is_plain_word = 0, self._is_plain_word.__getitem__
        for text, title, sentences in documents:
            number = 0
            for source, in_title in ((title, True), (text, False)):
                opening = self._edge["START LINE_START " + ("HEADLINE" if in_title else "TEXT_START")]
                for start, end in paragraphs(source):
                    line = source[start:end]
                    chunks = line.split(" ")
                    # The first few words nearly always settle it.
                    caseless = not any(map(is_plain_word, chunks[:8])) and self._is_caseless(line)
                    vocabulary = self._caseless if caseless else self._cased
                    tokens = b"".join(map(vocabulary.chunks.__getitem__, chunks))
                    if line[0].isalnum() or any(row[CELL] != GAP for row in rows_in(tokens)):
                        pieces += (bare_row(opening, start - 1 - reached), tokens, closing)
                        owners.append((sentences, (number, source, in_title, caseless)))
                        reached, number = end, number + 1
                        if not in_title:
                            opening = self._edge["START LINE_START"]
        return np.frombuffer(b"".join(pieces), np.int32).reshape(-1, FIELDS), owners

    def _plain_word(self, chunk: str) -> bool:
        if len(chunk) <= 2 or not chunk.islower():
            return False
        word = self._words[next(iter(rows_in(self._cased.chunks[chunk])))[WORD]]
        return len(word) > 2 and word not in self._stop_words

    def _is_caseless(self, line: str) -> bool:
        """Is the paragraph set in capitals, or a headline in title case?"""
        if line == line.lower():  # as in a script without capitals, where no plain word would end the search
            return False
        chunks = line.split()
        if any(map(self._is_plain_word.__getitem__, chunks)):
            return False
        cases = bytes(row[CASE] for chunk in chunks for row in rows_in(self._cased.chunks[chunk]))
        upper, title = cases.count(b"u"), cases.count(b"t")
        if upper > max(1, 3 * cases.count(b"l"), title / 2):
            return True
        return upper + title >= FEWEST_TITLE_WORDS and not line.rstrip("\"'”’)»").endswith(".")

    def _cuts(self, cells: "array[int]") -> Numbers:
        """The tokens that start a sentence inside a paragraph."""
        matcher, closing = self._matchers[BOUNDARY], self._edge["END LINE_END"]
        if len(cells) > FEW_TOKENS:
            offers = matcher.scanner.all_at_once(cells)
        else:
            offers = matcher.scanner.one_by_one(cells, 0, len(cells))
        cuts = np.array([first + item.length for first, item, _, _ in matcher.find(cells, offers)], np.int64)
        return cuts.compress(view(cells).take(cuts) != closing)

    def _cut_phrases(self, cells: "array[int]", cuts: Numbers, firsts: Numbers, lengths: Numbers) -> None:
        """Drop the phrases that run on into the next sentence."""
        rooms = np.append(cuts, len(cells)).take(cuts.searchsorted(firsts, "right")) - firsts
        too_long = rooms < lengths
        for first, room in zip(firsts[too_long].tolist(), rooms[too_long].tolist(), strict=True):
            items = self._lattice.items[cells[first]]
            cells[first] = self._lattice.cell(item for item in items if item.length <= room)
