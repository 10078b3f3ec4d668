"""A stage's deterministic automaton over the lattice, built as texts need it.

States, symbols and endings are numbers, so that many walks can take a step at once. A step is
`steps[state + symbol]`, and is the next state plus the ending that was complete before the token.
"""

from array import array
from collections.abc import Iterable
from functools import reduce
from operator import or_

from extraction.engine.lattice import Lattice
from extraction.engine.memo import Memo, Numbering
from extraction.engine.positions import Option, Position, Positions, Symbol
from extraction.engine.program import Node, Stage

# States are multiples of this, and symbols and endings are smaller. A power of two would make keys collide.
STRIDE = 16_180_339

# Where a walk stands at this token (0), and where items of several tokens have led it further on.
State = tuple[tuple[int, frozenset[Position]], ...]


class Ending:
    """The best rule that is complete at a token, and the ways in which it can end there."""

    __slots__ = ("exits", "priority", "rank", "rule")

    def __init__(self, stage: Stage, exits: Iterable[tuple[Position, Option]]) -> None:
        self.exits = dict(exits)
        index = next(iter(self.exits.values())).rule
        self.rule = stage["rules"][index]
        self.priority = self.rule["priority"]
        self.rank = _rank(stage, index)


def _rank(stage: Stage, index: int) -> tuple[int, bool, int]:
    return stage["rules"][index]["priority"], stage["rules"][index]["veto"], index


class Automaton:
    def __init__(self, name: str, stage: Stage, nodes: list[Node], lattice: Lattice) -> None:
        self._name, self._stage, self._lattice = name, stage, lattice
        self.positions = Positions(nodes, stage, [rule["node"] for rule in stage["rules"]])
        self._states: Numbering[State] = Numbering(())  # 0 is that of a walk that has died
        self.starts = [
            self._states[(0, frozenset([self.positions.start_of(rules)])),] * STRIDE
            for follows in (False, True)
            if (rules := [number for number, rule in enumerate(stage["rules"]) if rule["follows"] == follows])
        ]
        self._heeded: Memo[int, int] = Memo(self._mask)
        self._moves: Memo[tuple[int, Symbol], int] = Memo(self._move)
        self.steps: Memo[int, int] = Memo(self._step)
        self._symbol_bits: Numbering[int] = Numbering()
        self._symbol_of = array("i")
        self.symbols: Memo[int, Symbol] = Memo(self._symbol)
        self._ending_numbers: Memo[frozenset[tuple[Position, Option]], int] = Memo(self._new_ending)
        self._priorities = sorted({rule["priority"] for rule in stage["rules"]})
        self.endings: dict[int, Ending] = {}  # 0 is no ending
        self.strengths = array("i", [0])  # by ending: the order of its priority, from 1

    def __len__(self) -> int:
        return len(self.steps) + self.positions.size

    @property
    def symbol_count(self) -> int:
        return len(self._symbol_bits)

    def symbol_of(self) -> "array[int]":
        """By cell: the number of what this stage sees of it."""
        known, bits = len(self._symbol_of), self._lattice.bits
        if known < len(bits):
            seen = map(self._lattice.seen_bits[self._name].__and__, bits[known:])
            self._symbol_of.extend(map(self._symbol_bits.__getitem__, seen))
        return self._symbol_of

    def _symbol(self, number: int) -> Symbol:
        return self.positions.bits.of(self._lattice.edge_bits.edges(self._symbol_bits.all[number]))

    def _step(self, key: int) -> int:
        state, symbol = divmod(key, STRIDE)
        return self._moves[state, self.symbols[symbol] & self._heeded[state]]

    def _mask(self, state: int) -> int:
        here = dict(self._states.all[state]).get(0, ())
        return reduce(or_, map(self.positions.heeded, here), 0)

    def _move(self, key: tuple[int, Symbol]) -> int:
        further = dict(self._states.all[key[0]])
        here = further.pop(0, ())
        targets = {distance - 1: set(reached) for distance, reached in further.items()}
        exits: dict[Position, Option] = {}
        for position in here:
            for option in self.positions.options(position, key[1]):
                if option.target:
                    targets.setdefault(option.length - 1, set()).add(option.target)
                else:
                    exits.setdefault(position, option)
        ending = 0
        if exits:
            best = max((option.rule for option in exits.values()), key=lambda rule: _rank(self._stage, rule))
            ending = self._ending_numbers[frozenset(way for way in exits.items() if way[1].rule == best)]
        state = tuple([(distance, frozenset(targets[distance])) for distance in sorted(targets)])
        return self._states[state] * STRIDE + ending

    def _new_ending(self, exits: frozenset[tuple[Position, Option]]) -> int:
        self.endings[len(self.strengths)] = ending = Ending(self._stage, exits)
        self.strengths.append(self._priorities.index(ending.priority) + 1)
        return len(self.endings)
