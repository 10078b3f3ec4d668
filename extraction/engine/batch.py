"""Texts that were read together: one row of cells, and the stages that have run on its sentences.

Nothing here points back to a sentence or a match, so a batch is freed without the garbage collector.
"""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from itertools import chain, compress, count

import numpy as np

from extraction.engine.lattice import Item, Lattice
from extraction.engine.matcher import Candidate, Matcher
from extraction.engine.memo import Numbers, view
from extraction.engine.scanner import Offer

FEW_TOKENS = 2500  # below this, NumPy's cost for each call outweighs its gain


class Run:
    """One stage on one batch. `pending` and `found` are by sentence; candidates count cells of the batch."""

    __slots__ = ("found", "matcher", "pending", "ran_ahead")

    def __init__(self, matcher: Matcher, has_key: Numbers) -> None:
        self.matcher = matcher
        self.pending = bytearray(has_key.data)
        self.found: list[list[Candidate] | None] = [None] * len(self.pending)
        self.ran_ahead = False


class Batch:
    """Each sentence is a START cell, its tokens, an END cell and the empty cell; `edges` part them.

    `starts`, `ends` and `word_numbers` are by cell. Sentences are known by their place in the batch.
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
        self._matchers, self.lattice, self.words = matchers, lattice, words
        self.cells = array("i", cells.tobytes())
        self.starts, self.ends, self.word_numbers = starts.data, ends.data, word_numbers.data
        self.edges: list[int] = edges.tolist()
        self._sizes = edges[1:] - edges[:-1]
        self._keys = np.bitwise_or.reduceat(view(lattice.keys).take(cells), edges[:-1])
        self.runs: dict[str, Run] = {}

    def run_of(self, name: str) -> Run | None:
        """None if the name is not that of a stage."""
        if name not in self.runs and name in self._matchers:
            has_key = (self._keys & np.uint64(self.lattice.key_bit[name])) != 0
            self.runs[name] = Run(self._matchers[name], has_key)
        return self.runs.get(name)

    def readings(self, place: int, name: str | None = None) -> list[tuple[int, Item]]:
        """A sentence's items of one class, or of all, each with its cell."""
        first, items = self.edges[place] + 1, self.lattice.items
        return [
            (at, item)
            for at, cell in enumerate(self.cells[first : self.edges[place + 1] - 2], first)
            for item in items[cell]
            if item.name == name or name is None
        ]

    def run_everywhere(self, run: Run) -> None:
        if True in run.pending:
            self.run_on(run, list(compress(count(), run.pending)))

    def run_beside(self, run: Run, names: Iterable[str]) -> None:
        if not run.ran_ahead:
            run.ran_ahead = True
            others = list(filter(None, map(self.run_of, names)))
            for other in others:
                self.run_everywhere(other)
            matched = set(chain.from_iterable(compress(count(), other.found) for other in others))
            if places := sorted(filter(run.pending.__getitem__, matched)):
                self.run_on(run, places)

    def run_on(self, run: Run, places: list[int]) -> None:
        """Run a stage on pending sentences, given in order."""
        matcher, cells, edges = run.matcher, self.cells, self.edges
        self.prepare(matcher, places)
        if matcher.whole:
            own = slice(edges[places[0]], edges[places[-1] + 1])
            whole_lattice = cells[own]
            try:
                self.hide(matcher, places, cells)
                winners = matcher.find(cells, self._offers(matcher, places))
            finally:
                cells[own] = whole_lattice
        else:
            winners = matcher.find(cells, self._offers(matcher, places))
        if len(places) == 1:
            run.found[places[0]] = winners
        else:
            stop = 0
            for winner in winners:
                if winner[0] >= stop:
                    after = bisect_right(edges, winner[0])
                    stop = edges[after]
                    found = run.found[after - 1] = [winner]
                else:
                    found.append(winner)
        if matcher.is_read:
            with_item = self.lattice.with_item
            for at, item, _, _ in winners:
                cells[at] = with_item[cells[at], item]
        for place in places:
            run.pending[place] = False

    def prepare(self, matcher: Matcher, places: list[int]) -> None:
        """Run the stages that this one reads."""
        for name in matcher.reads:
            run = self.runs.get(name) or self.run_of(name)
            if run and (waiting := list(filter(run.pending.__getitem__, places))):
                self.run_on(run, waiting)

    def hide(self, matcher: Matcher, places: list[int], cells: "array[int]") -> None:
        """Take out of the cells what lies inside the matches that the stage sees only whole."""
        wholes = []
        for name in matcher.whole:
            if run := self.run_of(name):
                wholes += [found[:2] for place in places for found in run.found[place] or ()]
            else:
                wholes += [found for place in places for found in self.readings(place, name)]
        for at, item in wholes:
            matcher.hide(cells, at, item)

    def _offers(self, matcher: Matcher, places: list[int]) -> Iterable[Offer]:
        scanner, cells, edges = matcher.scanner, self.cells, self.edges
        span = edges[places[-1] + 1] - edges[places[0]]  # a cheap bound on the sum
        if span > FEW_TOKENS and self._sizes.take(places).sum() > FEW_TOKENS:
            wanted = np.zeros(len(self._sizes), bool)
            wanted[places] = True
            return scanner.all_at_once(cells, wanted.repeat(self._sizes))
        if len(places) == 1:
            return scanner.one_by_one(cells, edges[places[0]], edges[places[0] + 1])
        return chain.from_iterable(scanner.one_by_one(cells, edges[p], edges[p + 1]) for p in places)
