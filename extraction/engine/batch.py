"""Texts that were read together: one row of cells, and the stages that have run on its sentences."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from itertools import chain, compress

import numpy as np

from extraction.engine.document import Match, Sentence
from extraction.engine.lattice import Lattice
from extraction.engine.matcher import Matcher
from extraction.engine.memo import Memo, Numbers, view
from extraction.engine.scanner import Offer

FEW_TOKENS = 2500  # below this, NumPy's cost for each call outweighs its gain


class Batch:
    """Each sentence is a START cell, its tokens, an END cell and the empty cell; `edges` part them.

    `starts`, `ends` and `word_numbers` are by cell.
    """

    def __init__(
        self,
        matchers: Mapping[str, Matcher],
        lattice: Lattice,
        words: list[str],
        cells: Numbers,
        starts: Numbers,
        ends: Numbers,
        word_numbers: Numbers,
        edges: Numbers,
    ) -> None:
        self.lattice, self.words = lattice, words
        self.cells = array("i", cells.tobytes())
        self.starts, self.ends, self.word_numbers = starts.data, ends.data, word_numbers.data
        self.edges: list[int] = edges.tolist()
        self.sizes = edges[1:] - edges[:-1]
        self.keys = np.bitwise_or.reduceat(view(lattice.keys).take(cells), edges[:-1])
        self.sentences: list[Sentence] = []
        self.runs: Memo[str, Run | None] = Memo(
            lambda name: Run(self, matchers[name]) if name in matchers else None
        )

    def readings(self, sentence: Sentence, name: str | None = None) -> list[Match]:
        """The items of a class, or of all."""
        items = self.lattice.items
        return [
            Match(sentence, first, item)
            for first, cell in enumerate(self.cells[sentence.first_cell : sentence.end_cell])
            for item in items[cell]
            if item.name == name or name is None
        ]


class Run:
    """One stage on one batch. `pending` and `found` are by sentence."""

    __slots__ = ("_batch", "_ran_ahead", "_reads", "found", "matcher", "pending")

    def __init__(self, batch: Batch, matcher: Matcher) -> None:
        self._batch, self.matcher = batch, matcher
        has_key = batch.keys & np.uint64(batch.lattice.key_bit[matcher.name])
        self.pending = bytearray(has_key.astype(bool).data)
        self.found: list[list[Match] | None] = [None] * len(self.pending)
        self._ran_ahead = False
        self._reads = [run for name in matcher.reads if (run := batch.runs[name])]

    def on_all(self) -> None:
        if True in self.pending:
            self.on(list(compress(self._batch.sentences, self.pending)))

    def beside(self, names: Iterable[str]) -> None:
        if not self._ran_ahead:
            self._ran_ahead = True
            others = [run for name in names if (run := self._batch.runs[name])]
            for run in others:
                run.on_all()
            matched = map(any, zip(*(run.found for run in others), strict=True))
            if waiting := [s for s in compress(self._batch.sentences, matched) if self.pending[s.place]]:
                self.on(waiting)

    def on(self, sentences: list[Sentence]) -> None:
        """Run on pending sentences, given in order."""
        batch, matcher = self._batch, self.matcher
        cells, shift = self.seen_in(sentences)
        winners = matcher.find(cells, self.offers(sentences, cells, shift))
        sentence: Sentence | None = None
        found: list[Match] = []
        for at, item, _, _ in winners:
            at += shift
            if sentence is None or at >= sentence.end_cell:
                sentence = batch.sentences[bisect_right(batch.edges, at) - 1]
                self.found[sentence.place] = found = []
            found.append(Match(sentence, at - sentence.first_cell, item))
        if matcher.is_read:
            cells, with_item = batch.cells, batch.lattice.with_item
            for at, item, _, _ in winners:
                cells[at + shift] = with_item[cells[at + shift], item]
        for sentence in sentences:
            self.pending[sentence.place] = False

    def seen_in(self, sentences: list[Sentence]) -> tuple["array[int]", int]:
        """The cells that the stage reads, with the stages before it done, and their start in the batch."""
        for run in self._reads:
            if waiting := [sentence for sentence in sentences if run.pending[sentence.place]]:
                run.on(waiting)
        shift = sentences[0].first_cell - 1
        cells = self._batch.cells[shift : sentences[-1].end_cell + 2]
        for name in self.matcher.whole:
            for sentence in sentences:
                for match in sentence.matches(name):
                    self.matcher.hide(cells, sentence.first_cell - shift + match.first, match.item)
        return cells, shift

    def offers(self, sentences: list[Sentence], cells: "array[int]", shift: int) -> Iterable[Offer]:
        scanner, first, last = self.matcher.scanner, sentences[0].place, sentences[-1].place
        if len(sentences) == 1 and len(cells) < FEW_TOKENS:
            return scanner.one_by_one(cells, 0, len(cells))
        sizes = self._batch.sizes[first : last + 1]
        wanted = np.zeros(len(sizes), bool)
        wanted[[sentence.place - first for sentence in sentences]] = True
        if sizes[wanted].sum() > FEW_TOKENS:
            return scanner.all_at_once(cells, wanted.repeat(sizes))
        return chain.from_iterable(
            scanner.one_by_one(cells, sentence.first_cell - 1 - shift, sentence.end_cell + 1 - shift)
            for sentence in sentences
        )
