"""One stage at work: matches from its automaton's offers, and the rule that settles overlaps."""

from array import array
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from extraction.engine.automaton import Automaton, Ending
from extraction.engine.derivation import derive, evaluate
from extraction.engine.lattice import Item, Lattice
from extraction.engine.memo import Memo
from extraction.engine.positions import Option
from extraction.engine.program import Program
from extraction.engine.scanner import Offer, Scanner

Candidate = tuple[int, Item, int, Ending]  # first cell, match, length with context, rule


class Matcher:
    def __init__(self, name: str, program: Program, lattice: Lattice) -> None:
        self.name = name
        self._stage = stage = program["stages"][name]
        self._program, self._lattice = program, lattice
        self.reads, self.whole = stage["reads"], stage["whole"]
        self.is_read = any(name in other["reads"] for other in program["stages"].values())
        self._by_cells: Memo[tuple[int, bytes], tuple[int, Item, Ending] | None] = Memo(self._from_cells)
        self._paths: dict[tuple[int, ...], tuple[Option, ...]] = {}
        self._by_items: dict[tuple[Any, ...], tuple[int, Item, Ending] | None] = {}
        self._opaque: Memo[tuple[int, Item], int] = Memo(self._opaque_cell)
        self._blank = lattice.cell([lattice.item("ANY")])

    def __len__(self) -> int:
        return len(self._by_cells) + len(vars(self).get("automaton", ()))

    @cached_property
    def automaton(self) -> Automaton:
        return Automaton(self.name, self._stage, self._program["nodes"], self._lattice)

    @cached_property
    def scanner(self) -> Scanner:
        return Scanner(self.automaton)

    def find(self, cells: "array[int]", offers: Iterable[Offer]) -> list[Candidate]:
        """The matches that win, in order, without the vetoes."""
        by_cells, strengths = self._by_cells, self.automaton.strengths
        found: list[Candidate] = []
        inner: list[Offer] = []
        overlapping = False
        first = stop = strength = 0  # of the latest candidate
        rivals = reach = 0  # where in `found` the offers begin that touch each other, and how far they go
        for offer in offers:
            start, end, number = offer
            if start >= reach:
                if overlapping:
                    found[rivals:] = winners(found[rivals:] + self.candidates(cells, inner))
                    overlapping = False
                rivals, inner = len(found), []
            elif end <= stop and start >= first and strengths[number] <= strength:
                inner.append(offer)  # worth building only if the match around it can lose
                continue
            if result := by_cells[number, cells[start:end].tobytes()]:
                offset, item, ending = result
                first = start + offset
                overlapping = overlapping or first < stop
                stop, strength = first + item.length, strengths[number]
                if stop > reach:
                    reach = stop
                found.append((first, item, end - start, ending))
        if overlapping:
            found[rivals:] = winners(found[rivals:] + self.candidates(cells, inner))
        return [candidate for candidate in found if not candidate[3].rule["veto"]]

    def candidates(self, cells: "array[int]", offers: Iterable[Offer]) -> list[Candidate]:
        return [
            (start + result[0], result[1], end - start, result[2])
            for start, end, number in offers
            if (result := self._by_cells[number, cells[start:end].tobytes()])
        ]

    def hide(self, cells: "array[int]", first: int, whole: Item) -> None:
        """Take out of the cells what lies inside a match."""
        if cells[first] != self._blank:
            cells[first] = self._opaque[cells[first], whole]
            for inside in range(first + 1, first + whole.length):
                cells[inside] = self._blank

    def _opaque_cell(self, key: tuple[int, Item]) -> int:
        cell, whole = key
        return self._lattice.cell(
            item
            for item in self._lattice.items[cell]
            if item.length > whole.length
            or item.name in ("ANY", "JOINED")
            or (item.length == whole.length and (item.name in self.whole or _is_made_of(item, whole)))
        )

    def _from_cells(self, key: tuple[int, bytes]) -> tuple[int, Item, Ending] | None:
        automaton, cells = self.automaton, array("i", key[1])
        ending = automaton.endings[key[0]]
        shape = (key[0], *map(automaton.symbol_of().__getitem__, cells))
        if (path := self._paths.get(shape)) is None:
            symbols = [automaton.symbols[number] for number in shape[1:]]
            path = self._paths[shape] = derive(automaton.positions, ending, symbols)
        items: list[Item | None] = []
        at = 0
        for option in path:
            read = None
            if option.terminal >= 0:
                edge = (option.terminal, option.length)
                for read in self._lattice.items[cells[at]]:
                    if edge in read.edges.all:
                        break
            items.append(read)
            at += option.length
        if (reading := (path, *items)) not in self._by_items:
            self._by_items[reading] = None
            if result := evaluate(self.name, path, items, self._program["nodes"]):
                offset, match = result
                match.rule = ending.rule
                match.edges = self._lattice.edges(self.name, match.length, match.features)
                self._by_items[reading] = offset, match, ending
        return self._by_items[reading]


def _is_made_of(item: Item, part: Item) -> bool:
    return any(inner is part or _is_made_of(inner, part) for _, inner in item.parts)


def winners(candidates: list[Candidate]) -> list[Candidate]:
    """Higher priority, then longer, then earlier, then a veto, then written later."""
    taken: set[int] = set()
    kept = []
    for candidate in sorted(candidates, key=lambda c: (c[3].priority, c[2], -c[0], c[3].rank), reverse=True):
        tokens = range(candidate[0], candidate[0] + candidate[1].length)
        if taken.isdisjoint(tokens):
            taken.update(tokens)
            kept.append(candidate)
    return sorted(kept, key=lambda candidate: candidate[0])
