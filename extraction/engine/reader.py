"""From text to sentences of word-level cells. Holds every cache that grows with the text read."""

from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate, chain, pairwise

from extraction.engine.document import Document, Paragraph, Sentence
from extraction.engine.lattice import Cell, Item, Lattice
from extraction.engine.lexicon import Lexicon, case_fits
from extraction.engine.matcher import Matcher
from extraction.engine.program import BOUNDARY, Program
from extraction.engine.vocabulary import Memo, Token, Vocabulary
from extraction.text.paragraphs import paragraphs
from extraction.text.tokeniser import Tokeniser

FEWEST_TITLE_WORDS = 4


class Reader:
    def __init__(
        self,
        program: Program,
        tokeniser: Tokeniser,
        parts_of: Callable[[str], list[str] | None] | None,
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
        number = 0
        for source, in_title in ((title, True), (text, False)):
            opening = "START LINE_START " + ("HEADLINE" if in_title else "TEXT_START")
            for start, end in paragraphs(source):
                paragraph = self._paragraph(number, source, in_title, start, end)
                if paragraph.tokens:
                    self._split(paragraph, opening, sentences)
                    opening = opening.removesuffix(" TEXT_START")
                    number += 1
        return Document(text, title, sentences)

    def _paragraph(self, number: int, source: str, in_title: bool, start: int, end: int) -> Paragraph:
        line = source[start:end]
        chunks = line.split()
        vocabulary = self._cased
        if caseless := self._is_caseless(line, chunks):
            vocabulary = self._caseless
        tokens = list(chain.from_iterable(map(vocabulary.chunks.__getitem__, chunks)))
        ends = list(accumulate([token.advance for token in tokens], initial=start - 1))
        if ends[-1] == end:
            del ends[0]
        else:  # some chunks are more than one character apart
            ends = []
            for chunk in chunks:
                start = source.index(chunk, start)
                ends += list(accumulate([t.advance for t in vocabulary.chunks[chunk]], initial=start - 1))[1:]
                start += len(chunk)
        words = [token.word for token in tokens]
        return Paragraph(
            number, source, in_title, caseless, tokens, words, ends, self.matchers, self._lattice
        )

    def _is_caseless(self, line: str, chunks: list[str]) -> bool:
        """Is the paragraph set in capitals, or a headline in title case?"""
        cases = []
        for chunk in chunks:
            for token in self._cased.chunks[chunk]:
                if token.case == "l" and len(token.word) > 2 and token.word not in self._stop_words:
                    return False
                cases.append(token.case)
        upper, title = cases.count("u"), cases.count("t")
        if upper > max(1, 3 * cases.count("l"), title / 2):
            return True
        return upper + title >= FEWEST_TITLE_WORDS and not line.rstrip("\"'”’)»").endswith(".")

    def _split(self, paragraph: Paragraph, opening: str, sentences: list[Sentence]) -> None:
        edge, last = self._edge, self._edge[""]
        cells = [edge[opening], *[token.cell for token in paragraph.tokens], edge["END LINE_END"], last]
        phrases = self._add_phrases(paragraph.tokens, paragraph.words, cells)
        kinds = [cell.kind for cell in cells]
        stop = len(cells) - 2
        found = self.matchers[BOUNDARY].find(cells, kinds)
        cuts = [cut for first, item, _, _ in found if (cut := first + item.length) < stop]
        if not cuts:
            sentences.append(Sentence(paragraph, len(sentences), 0, cells, kinds))
            return
        cuts = [1, *cuts, stop]
        for first, after in phrases:
            if (room := cuts[bisect_right(cuts, first)] - first) < after - first:
                cells[first] = self._lattice.cell(item for item in cells[first].items if item.length <= room)
                kinds[first] = cells[first].kind
        inner_start, inner_end = edge["START HEADLINE" if paragraph.in_title else "START"], edge["END"]
        for first, after in pairwise(cuts):
            own_cells, own_kinds = cells[first - 1 : after + 2], kinds[first - 1 : after + 2]
            if first > 1:
                own_cells[0], own_kinds[0] = inner_start, inner_start.kind
            if after < stop:
                own_cells[-2:], own_kinds[-2:] = (inner_end, last), (inner_end.kind, last.kind)
            sentences.append(Sentence(paragraph, len(sentences), first - 1, own_cells, own_kinds))

    def _add_phrases(self, tokens: list[Token], words: list[str], cells: list[Cell]) -> list[tuple[int, int]]:
        """Add entries of several tokens to the cells, and give the range of each."""
        spaced = f" {' '.join(words)} "
        ranges = []
        counted = last = 0
        for end, phrase in self._lexicon.find_phrases(spaced):
            last += spaced.count(" ", counted, end)
            counted = end
            length, readings = self._phrases[phrase]
            first = last - length + 1
            for item, demands in readings:
                if not demands or case_fits(demands, "".join([t.case for t in tokens[first - 1 : last]])):
                    cells[first] = self._lattice.with_item(cells[first], item)
            ranges.append((first, last + 1))
        return ranges

    def _phrase(self, index: int) -> tuple[int, list[tuple[Item, str]]]:
        form = self._lexicon.phrases[index]
        length = len(form.split())
        readings = self._lexicon.of_form(form)
        return length, [
            (self._lattice.item(name, length, features), case) for name, features, case, _ in readings
        ]
