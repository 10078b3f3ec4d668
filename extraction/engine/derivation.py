"""How a rule read the tokens that it matched, and the features and captures that follow."""

from collections.abc import Sequence

from extraction.engine.automaton import Ending
from extraction.engine.lattice import Item
from extraction.engine.positions import Option, Position, Positions, Symbol
from extraction.engine.program import EDGE_CLASSES, Features, Node

_EDGES = frozenset(EDGE_CLASSES)


def derive(positions: Positions, ending: Ending, symbols: Sequence[Symbol]) -> tuple[Option, ...]:
    """The preferred path of the ending's rule over the symbols. The scan has shown that there is one."""
    path = _search(positions, ending, symbols, positions.starts[ending.rank[-1]], 0, set())
    assert path
    return path


def _search(
    positions: Positions,
    ending: Ending,
    symbols: Sequence[Symbol],
    position: Position,
    at: int,
    failed: set[tuple[Position, int]],
) -> tuple[Option, ...] | None:
    if at == len(symbols):
        return (ending.exits[position],) if position in ending.exits else None
    for option in positions.options(position, symbols[at]):
        target, reached = option.target, at + option.length
        if target and reached <= len(symbols) and (target, reached) not in failed:
            if rest := _search(positions, ending, symbols, target, reached, failed):
                return option, *rest
            failed.add((target, reached))
    return None


class _Record:
    """What has been gathered inside one template, or in the whole rule."""

    __slots__ = ("captures", "features", "first", "name", "stop", "template")

    def __init__(self, template: str, name: str) -> None:
        self.template, self.name = template, name
        self.features: Features = {}
        self.captures: list[tuple[int, Item]] = []
        self.first = self.stop = -1

    def cover(self, first: int, stop: int) -> None:
        if self.first < 0:
            self.first = first
        self.stop = stop

    def write(self, features: Features) -> None:
        if self.template in ("sum", "product"):
            old, new = self.features.get(self.name), features.get(self.name)
            if isinstance(old, int | float) and isinstance(new, int | float):
                total = round(old + new if self.template == "sum" else old * new, 9)
                if abs(total) < 2**63:  # beyond that it is no count of anything, and not valid in JSON
                    features = features | {self.name: int(total) if total % 1 == 0 else total}
        self.features.update(features)

    def as_item(self, name: str) -> Item:
        captures = tuple([(at - self.first, item) for at, item in self.captures])
        features = self.features
        if None in features.values():
            features = {feature: value for feature, value in features.items() if value is not None}
        return Item(name, self.stop - self.first, features, captures)

    def close_into(self, outer: "_Record") -> None:
        template = self.template
        if self.first >= 0 and template not in ("before", "following", "after"):
            outer.cover(self.first, self.stop)
        if template in ("as", "mark"):
            if self.first >= 0:
                outer.captures.append((self.first, self.as_item(self.name)))
            if template == "mark":
                outer.write(self.features)
        elif template != "mute":
            if template == "put" and "value" in self.features:
                self.features[self.name] = self.features.pop("value")
            outer.write(self.features)
            outer.captures += self.captures


def evaluate(
    name: str, path: Sequence[Option], items: Sequence[Item | None], nodes: list[Node]
) -> tuple[int, Item] | None:
    """The match and its offset from the path's start; None if it is all context. An aside has no item."""
    record = _Record("", "")
    outer: list[_Record] = []
    parts = []
    at = 0
    for option, item in zip(path, items, strict=True):
        for action in option.actions:
            if action[0] == "open":
                outer.append(record)
                record = _Record(action[1], action[2])
            elif action[0] == "set":
                record.write(dict(nodes[action[1]][1]))
            else:
                record.close_into(outer[-1])
                record = outer.pop()
        if item and item.name not in _EDGES:
            parts.append((at, item))
            record.cover(at, at + item.length)
            if item.features:
                record.write(item.features)
            if item.captures:
                record.captures += [(at + offset, capture) for offset, capture in item.captures]
        at += option.length
    if record.first < 0:
        return None
    match = record.as_item(name)
    match.parts = tuple([(offset - record.first, item) for offset, item in parts])
    return record.first, match
