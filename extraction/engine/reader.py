"""From text to sentences of word-level cells. Holds every cache that grows with the text read."""

from bisect import bisect_right
from itertools import accumulate, pairwise
from typing import Any

from extraction.engine.document import Document, Paragraph, Sentence
from extraction.engine.lattice import Cell, Item, Kind, Lattice
from extraction.engine.lexicon import Lexicon, case_fits
from extraction.engine.matcher import Matcher
from extraction.engine.memo import Memo
from extraction.engine.program import BOUNDARY, Program
from extraction.engine.vocabulary import ADVANCE, CASE, CELL, FIELDS, KIND, SIZE, WORD, Vocabulary
from extraction.text.paragraphs import paragraphs
from extraction.text.tokeniser import Splitter, Tokeniser

FEWEST_TITLE_WORDS = 4


class Reader:
    def __init__(
        self,
        program: Program,
        tokeniser: Tokeniser,
        parts_of: Splitter | None,
        lexicon: Lexicon,
        stop_words: frozenset[str],
    ) -> None:
        self._lexicon, self._stop_words = lexicon, stop_words
        self._lattice = lattice = Lattice(program)
        self.matchers = {name: Matcher(name, program, lattice) for name in program["stages"]}
        self._cased = Vocabulary(tokeniser, parts_of, lexicon, lattice, stop_words, caseless=False)
        self._caseless = Vocabulary(tokeniser, parts_of, lexicon, lattice, stop_words, caseless=True)
        self._phrases: Memo[int, tuple[int, list[tuple[Item, str]]]] = Memo(self._phrase)
        self._edge: Memo[str, Cell] = Memo(lambda names: lattice.cell(map(lattice.item, names.split())))

    def __len__(self) -> int:
        """Roughly the number of things remembered."""
        words = (self._cased.characters + self._caseless.characters) // 8
        return words + len(self._lattice) + sum(map(len, self.matchers.values()))

    def read(self, text: str, title: str) -> Document:
        sentences: list[Sentence] = []
        for source, in_title in ((title, True), (text, False)):
            opening = self._edge["START LINE_START " + ("HEADLINE" if in_title else "TEXT_START")]
            for start, end in paragraphs(source):
                if self._read_paragraph(source, in_title, start, end, opening, sentences) and not in_title:
                    opening = self._edge["START LINE_START"]
        return Document(text, title, sentences)

    def _read_paragraph(
        self, source: str, in_title: bool, start: int, end: int, opening: Cell, sentences: list[Sentence]
    ) -> bool:
        line = source[start:end]
        chunks = line.split()
        caseless = self._is_caseless(line, chunks)
        vocabulary = self._caseless if caseless else self._cased
        tokens = vocabulary.tokens(chunks)
        if not tokens:
            return False
        tokens[ADVANCE] += start - 1
        ends = list(accumulate(tokens[ADVANCE::FIELDS]))
        if ends[-1] != end:
            ends = _ends_with_gaps(source, start, chunks, vocabulary)
        words, sizes = tokens[WORD::FIELDS], tokens[SIZE::FIELDS]
        closing, last = self._edge["END LINE_END"], self._edge[""]
        cells = [opening, *tokens[CELL::FIELDS], closing, last]
        kinds = [opening.kind, *tokens[KIND::FIELDS], closing.kind, last.kind]
        phrases = self._add_phrases(tokens, words, cells, kinds)
        number = sentences[-1].shared.number + 1 if sentences else 0
        shared = Paragraph(
            number, source, in_title, caseless, words, sizes, ends, self.matchers, self._lattice
        )
        self._split(shared, cells, kinds, phrases, sentences)
        return True

    def _is_caseless(self, line: str, chunks: list[str]) -> bool:
        """Is the paragraph set in capitals, or a headline in title case?"""
        for chunk in chunks:
            if len(chunk) > 2 and chunk.islower():
                tokens = self._cased.chunks[chunk]
                if len(word := tokens[WORD]) > 2 and word not in self._stop_words:
                    return False
        cases = self._cased.tokens(chunks)[CASE::FIELDS]
        upper, title = cases.count("u"), cases.count("t")
        if upper > max(1, 3 * cases.count("l"), title / 2):
            return True
        return upper + title >= FEWEST_TITLE_WORDS and not line.rstrip("\"'”’)»").endswith(".")

    def _add_phrases(
        self, tokens: list[Any], words: list[str], cells: list[Cell], kinds: list[Kind]
    ) -> list[tuple[int, int]]:
        """Add entries of several tokens to the cells, and give the first cell and length of each."""
        spaced = f" {' '.join(words)} "
        added = []
        counted = last = 0
        for end, phrase in self._lexicon.find_phrases(spaced):
            last += spaced.count(" ", counted, end)
            counted = end
            length, readings = self._phrases[phrase]
            first = last - length + 1
            for item, demands in readings:
                if not demands or case_fits(
                    demands, tokens[(first - 1) * FIELDS + CASE : last * FIELDS : FIELDS]
                ):
                    cells[first] = cell = self._lattice.with_item(cells[first], item)
                    kinds[first] = cell.kind
            added.append((first, length))
        return added

    def _phrase(self, index: int) -> tuple[int, list[tuple[Item, str]]]:
        form = self._lexicon.phrases[index]
        length = len(form.split())
        readings = self._lexicon.of_form(form)
        return length, [
            (self._lattice.item(name, length, features), case) for name, features, case, _ in readings
        ]

    def _split(
        self,
        shared: Paragraph,
        cells: list[Cell],
        kinds: list[Kind],
        phrases: list[tuple[int, int]],
        sentences: list[Sentence],
    ) -> None:
        stop = len(cells) - 2
        found = self.matchers[BOUNDARY].find(cells, kinds)
        cuts = [cut for first, item, _, _ in found if (cut := first + item.length) < stop]
        if not cuts:
            sentences.append(Sentence(shared, len(sentences), 0, cells, kinds))
            return
        cuts = [1, *cuts, stop]
        for first, length in phrases:
            if (room := cuts[bisect_right(cuts, first)] - first) < length:
                cells[first] = self._lattice.cell(item for item in cells[first].items if item.length <= room)
                kinds[first] = cells[first].kind
        opening = self._edge["START HEADLINE" if shared.in_title else "START"]
        closing, last = self._edge["END"], cells[-1]
        for first, after in pairwise(cuts):
            own_cells, own_kinds = cells[first - 1 : after + 2], kinds[first - 1 : after + 2]
            if first > 1:
                own_cells[0], own_kinds[0] = opening, opening.kind
            if after < stop:
                own_cells[-2:], own_kinds[-2:] = (closing, last), (closing.kind, last.kind)
            sentences.append(Sentence(shared, len(sentences), first - 1, own_cells, own_kinds))


def _ends_with_gaps(source: str, start: int, chunks: list[str], vocabulary: Vocabulary) -> list[int]:
    """Where tokens end, if some chunks are more than one character apart."""
    ends = []
    for chunk in chunks:
        start = source.index(chunk, start)
        ends += [start - 1 + reach for reach in accumulate(vocabulary.chunks[chunk][ADVANCE::FIELDS])]
        start += len(chunk)
    return ends
