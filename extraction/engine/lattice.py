"""The lattice: at each token, a cell of the items that start there.

Nothing here knows its position in a text, so equal things are made once. A text is then a row of
cell numbers, and the matcher can look up whatever it has worked out before.
"""

from array import array
from collections.abc import Iterable
from itertools import repeat
from typing import Any, NamedTuple

from extraction.engine.edge_bits import Edge, EdgeBits
from extraction.engine.memo import Memo
from extraction.engine.program import Features, Program, Rule, Test


class Edges(NamedTuple):
    """All that an automaton sees of an item: the terminals that it satisfies."""

    all: frozenset[Edge] = frozenset()
    bits: int = 0  # one for each edge
    keys: int = 0  # the `key_bit` of each stage whose key has one of them


class Item:
    """A reading of some tokens: a lexicon entry, a match of a stage, or a capture in one."""

    __slots__ = ("captures", "edges", "features", "length", "name", "parts", "rule")

    def __init__(self, name: str, length: int, features: Features, captures: "Placed" = ()) -> None:
        self.name = name
        self.length = length
        self.features = features
        self.captures = captures
        self.parts: Placed = ()
        self.rule: Rule | None = None
        self.edges = _NO_EDGES


Placed = tuple[tuple[int, Item], ...]  # items, each with its offset from the start of their owner

EMPTY = 0  # the cell that nothing matches
_NO_EDGES = Edges()


def passes(features: Features, test: Test) -> bool:
    name, operator, operand = test
    value = features.get(name)
    if operator == "in":
        return value in operand
    if operator == "out":
        return value not in operand
    if operator == "set":
        return bool((value is not None and value is not False) == operand)
    if operator == "agrees":
        return value is None or bool(value == operand)
    low, high = operand
    return (
        isinstance(value, int | float) and (low is None or low <= value) and (high is None or value <= high)
    )


class Lattice:
    """Makes and remembers the items and cells of one rule set."""

    def __init__(self, program: Program) -> None:
        self._terminals: dict[str, list[tuple[int, tuple[Test, ...]]]] = {}
        for index, (name, tests) in enumerate(program["terminals"]):
            self._terminals.setdefault(name, []).append((index, tests))
        self._tested = {
            name: sorted({test[0] for _, tests in terminals for test in tests})
            for name, terminals in self._terminals.items()
        }
        stages = program["stages"]
        # Stages may share a bit: that only costs a run that finds nothing.
        self.key_bit = {name: 1 << number % 64 for number, name in enumerate(stages)}
        self.seen_bits = dict.fromkeys(stages, 0)  # of the edges that each stage can see
        self._seen_by: dict[int, list[str]] = {}
        self._key_of: dict[int, int] = {}
        for name, stage in stages.items():
            for terminal in stage["terminals"]:
                self._seen_by.setdefault(terminal, []).append(name)
            for terminal in stage["key"]:
                self._key_of[terminal] = self._key_of.get(terminal, 0) | self.key_bit[name]
        self.edge_bits = EdgeBits(())
        self._distinct_edges: Memo[frozenset[Edge], Edges] = Memo(self._new_edges)
        self._edges: dict[tuple[Any, ...], Edges] = {}
        self._items: dict[tuple[Any, ...], Item] = {}
        # By cell: its items, and their edges' `bits` and `keys`.
        self.items: list[tuple[Item, ...]] = [()]
        self.bits = [0]
        self.keys = array("Q", [0])
        self.with_item: Memo[tuple[int, Item], int] = Memo(self._new_cell)

    def __len__(self) -> int:
        return len(self.items)

    def edges(self, name: str, length: int, features: Features) -> Edges:
        key = (name, length, *map(features.get, self._tested.get(name, ())))
        if (edges := self._edges.get(key)) is None:
            passed = [
                (terminal, length)
                for terminal, tests in self._terminals.get(name, ())
                if not tests or all(map(passes, repeat(features), tests))
            ]
            edges = self._edges[key] = self._distinct_edges[frozenset(passed)]
        return edges

    def item(self, name: str, length: int = 1, features: Features | None = None, rising: bool = True) -> Item:
        """A word-level item. Features that are only for tests are left out, so that more items are equal."""
        features = features or {}
        edges = self.edges(name, length, features)
        features = features if rising else {}
        key = (name, length, edges.all, *features.items())
        if (item := self._items.get(key)) is None:
            item = self._items[key] = Item(name, length, features)
            item.edges = edges
        return item

    def cell(self, items: Iterable[Item], base: int = EMPTY) -> int:
        for item in items:
            base = self.with_item[base, item]
        return base

    def _new_cell(self, key: tuple[int, Item]) -> int:
        cell, item = key
        self.items.append((*self.items[cell], item))
        self.bits.append(self.bits[cell] | item.edges.bits)
        self.keys.append(self.keys[cell] | item.edges.keys)
        return len(self.items) - 1

    def _new_edges(self, edges: frozenset[Edge]) -> Edges:
        keys = 0
        for edge in edges:
            keys |= self._key_of.get(edge[0], 0)
            bit = self.edge_bits.of([edge])
            for stage in self._seen_by.get(edge[0], ()):
                self.seen_bits[stage] |= bit
        return Edges(edges, self.edge_bits.of(edges), keys)
