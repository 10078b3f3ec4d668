"""The lattice: at each token, the items that start there.

Nothing here knows its position in a text, so equal things are one object, made once. That lets
the matcher look up by identity whatever it has worked out before.
"""

from collections.abc import Iterable
from typing import Any

from extraction.engine.program import Features, Program, Rule, Test

Edges = frozenset[tuple[int, int]]  # (terminal, length in tokens)
NO_EDGES: Edges = frozenset()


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
        self.edges = NO_EDGES


Placed = tuple[tuple[int, Item], ...]  # items, each with its offset from the start of their owner


class Kind:
    """All that an automaton sees of a token: the terminals that can start there, and how far they reach."""

    __slots__ = ("edges",)

    def __init__(self, edges: Edges) -> None:
        self.edges = edges


class Cell:
    """The items that start at one token."""

    __slots__ = ("items", "kind", "names")

    def __init__(self, items: tuple[Item, ...], kind: Kind) -> None:
        self.items = items
        self.kind = kind
        self.names = {item.name for item in items}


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
    """Makes and remembers the items, cells and kinds of one rule set."""

    def __init__(self, program: Program) -> None:
        self._terminals: dict[str, list[tuple[int, tuple[Test, ...]]]] = {}
        for index, (name, tests) in enumerate(program["terminals"]):
            self._terminals.setdefault(name, []).append((index, tests))
        self._tested = {
            name: sorted({test[0] for _, tests in terminals for test in tests})
            for name, terminals in self._terminals.items()
        }
        self._keys = {name: frozenset(stage["key"]) for name, stage in program["stages"].items()}
        self.key_kinds: dict[str, set[Kind]] = {name: set() for name in self._keys}
        self._edges: dict[tuple[Any, ...], Edges] = {}
        self._items: dict[tuple[Any, ...], Item] = {}
        self._cells: dict[tuple[Item, ...], Cell] = {}
        self._kinds: dict[Edges, Kind] = {}
        self._additions: dict[tuple[Cell, Item], Cell] = {}

    def __len__(self) -> int:
        return len(self._cells) + len(self._additions)

    def edges(self, name: str, length: int, features: Features) -> Edges:
        """The terminals that an item satisfies."""
        key = (name, length, *map(features.get, self._tested.get(name, ())))
        if (edges := self._edges.get(key)) is None:
            edges = self._edges[key] = frozenset(
                (terminal, length)
                for terminal, tests in self._terminals.get(name, ())
                if all(passes(features, test) for test in tests)
            )
        return edges

    def item(self, name: str, length: int = 1, features: Features | None = None, rising: bool = True) -> Item:
        """A word-level item. Features that are only for tests are left out, so that more items are equal."""
        features = features or {}
        edges = self.edges(name, length, features)
        features = features if rising else {}
        key = (name, length, edges, *features.items())
        if (item := self._items.get(key)) is None:
            item = self._items[key] = Item(name, length, features)
            item.edges = edges
        return item

    def cell(self, items: Iterable[Item]) -> Cell:
        items = tuple(items)
        if (cell := self._cells.get(items)) is None:
            cell = self._cells[items] = Cell(
                items, self._kind(NO_EDGES.union(*[item.edges for item in items]))
            )
        return cell

    def with_item(self, cell: Cell, item: Item) -> Cell:
        if (grown := self._additions.get((cell, item))) is None:
            grown = self._additions[cell, item] = Cell(
                (*cell.items, item), self._kind(cell.kind.edges | item.edges)
            )
        return grown

    def _kind(self, edges: Edges) -> Kind:
        if (kind := self._kinds.get(edges)) is None:
            kind = self._kinds[edges] = Kind(edges)
            terminals = {terminal for terminal, _ in edges}
            for stage, key in self._keys.items():
                if not key.isdisjoint(terminals):
                    self.key_kinds[stage].add(kind)
        return kind
