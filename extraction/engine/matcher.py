"""One stage at work: candidates from its automaton, and the rule that settles overlaps."""

from collections.abc import Collection, Iterable
from typing import Any

from extraction.engine.automaton import Automaton, Ending
from extraction.engine.derivation import derive, evaluate
from extraction.engine.lattice import Cell, Item, Kind, Lattice
from extraction.engine.memo import Memo
from extraction.engine.positions import Option
from extraction.engine.program import Program

Candidate = tuple[int, Item, int, Ending]  # first token, match, length with context, rule


class Matcher:
    def __init__(self, name: str, program: Program, lattice: Lattice) -> None:
        self.name = name
        self._stage = stage = program["stages"][name]
        self._program, self._lattice = program, lattice
        self.reads, self.whole = stage["reads"], stage["whole"]
        self.is_read = any(name in other["reads"] for other in program["stages"].values())
        self.key_kinds = lattice.key_kinds[name]
        self._automaton: Automaton | None = None
        self._by_cells: Memo[tuple[Any, ...], tuple[int, Item] | None] = Memo(self._from_cells)
        self._paths: dict[tuple[Any, ...], tuple[Option, ...]] = {}
        self._by_items: dict[tuple[Any, ...], tuple[int, Item] | None] = {}
        self._opaque: Memo[tuple[Cell, Item], Cell] = Memo(self._opaque_cell)
        self._blank = lattice.cell([lattice.item("ANY")])

    def __len__(self) -> int:
        return len(self._by_cells) + len(self._automaton or ())

    @property
    def automaton(self) -> Automaton:
        if self._automaton is None:
            self._automaton = Automaton(self._stage, self._program["nodes"])
        return self._automaton

    def find(self, cells: list[Cell], kinds: list[Kind]) -> list[Candidate]:
        """The matches that win, in order, without the vetoes."""
        found: list[Candidate] = []
        inner: list[tuple[int, int, Ending]] = []
        overlapping = vetoed = False
        first = stop = priority = 0  # of the latest candidate
        for start, end, ending in self.automaton.scan(kinds):
            if end <= stop and start >= first and ending.priority <= priority:
                inner.append((start, end, ending))  # worth building only if the match around it can lose
            elif result := self._by_cells[ending, *cells[start:end]]:
                first = start + result[0]
                overlapping = overlapping or first < stop
                vetoed = vetoed or ending.rule["veto"]
                stop, priority = first + result[1].length, ending.priority
                found.append((first, result[1], end - start, ending))
        if overlapping:
            found = winners(found + self._built(inner, cells))
        return [candidate for candidate in found if not candidate[3].rule["veto"]] if vetoed else found

    def candidates(self, cells: list[Cell], kinds: list[Kind]) -> list[Candidate]:
        """Every token's offer, for explaining what lost to what."""
        return self._built(self.automaton.scan(kinds), cells)

    def _built(self, offers: Iterable[tuple[int, int, Ending]], cells: list[Cell]) -> list[Candidate]:
        return [
            (start + result[0], result[1], end - start, ending)
            for start, end, ending in offers
            if (result := self._by_cells[ending, *cells[start:end]])
        ]

    def hiding(
        self, cells: list[Cell], kinds: list[Kind], wholes: Collection[tuple[int, Item]]
    ) -> tuple[list[Cell], list[Kind]]:
        """The lattice without what lies inside the given matches."""
        cells, kinds = cells.copy(), kinds.copy()
        for first, item in wholes:
            if cells[first] is not self._blank:
                cells[first] = cell = self._opaque[cells[first], item]
                kinds[first] = cell.kind
                for inside in range(first + 1, first + item.length):
                    cells[inside], kinds[inside] = self._blank, self._blank.kind
        return cells, kinds

    def _opaque_cell(self, key: tuple[Cell, Item]) -> Cell:
        cell, whole = key
        return self._lattice.cell(
            item
            for item in cell.items
            if item.length > whole.length
            or item.name in ("ANY", "JOINED")
            or (item.length == whole.length and (item.name in self.whole or _is_made_of(item, whole)))
        )

    def _from_cells(self, key: tuple[Any, ...]) -> tuple[int, Item] | None:
        ending, *cells = key
        automaton = self.automaton
        shape = (ending, *[automaton.symbols[cell.kind] for cell in cells])
        if (path := self._paths.get(shape)) is None:
            path = self._paths[shape] = derive(automaton.positions, ending, shape[1:])
        items: list[Item | None] = []
        at = 0
        for option in path:
            edge = (option.terminal, option.length)
            items.append(
                next(i for i in cells[at].items if edge in i.edges) if option.terminal >= 0 else None
            )
            at += option.length
        if (path, *items) not in self._by_items:
            self._by_items[path, *items] = result = evaluate(self.name, path, items, self._program["nodes"])
            if result:
                match = result[1]
                match.rule = ending.rule
                match.edges = self._lattice.edges(self.name, match.length, match.features)
        return self._by_items[path, *items]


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
