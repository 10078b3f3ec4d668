"""A stage's deterministic automaton over the lattice, built as texts need it."""

from collections.abc import Iterable, Iterator
from itertools import compress, count

from extraction.engine.lattice import Kind
from extraction.engine.memo import Memo
from extraction.engine.positions import Option, Position, Positions, Symbol
from extraction.engine.program import LONGEST_MATCH, Node, Stage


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


class State:
    __slots__ = ("by_symbol", "positions", "steps", "unions")

    def __init__(self, positions: frozenset[Position]) -> None:
        self.positions = positions
        self.steps: dict[Kind, Step] = {}
        self.by_symbol: dict[Symbol, Step] = {}
        self.unions: dict[State, State] = {}


# What is complete before a token; the state after it; the states after longer items, by their length.
Step = tuple[Ending | None, State | None, tuple[tuple[int, State], ...]]


class Automaton:
    def __init__(self, stage: Stage, nodes: list[Node]) -> None:
        self._stage = stage
        self._terminals = frozenset(stage["terminals"])
        self.positions = Positions(nodes, [rule["node"] for rule in stage["rules"]], stage["skip"])
        self._states: Memo[frozenset[Position], State] = Memo(State)
        self._endings: Memo[frozenset[tuple[Position, Option]], Ending] = Memo(
            lambda exits: Ending(stage, exits)
        )
        self._distinct_symbols: Memo[Symbol, Symbol] = Memo(lambda symbol: symbol)
        self.symbols: Memo[Kind, Symbol] = Memo(self._symbol)
        self._start = self._states[frozenset([self.positions.start])]
        self._can_start: Memo[Kind, bool] = Memo(lambda kind: any(self._step(self._start, kind)[1:]))
        self._steps = 0

    def __len__(self) -> int:
        return self._steps + self.positions.size

    def scan(self, kinds: list[Kind]) -> Iterator[tuple[int, int, Ending]]:
        """The best match from each token that has one: its start, its end and its rule.

        The last kind must have no edges. No walk is longer than `LONGEST_MATCH`, so time is linear.
        """
        for start in compress(count(), map(self._can_start.__getitem__, kinds)):
            state: State | None
            _, state, leaps = self._start.steps[kinds[start]]
            best, end, at, limit = None, 0, start, start + LONGEST_MATCH
            ahead: dict[int, State] | None = None  # where items of several tokens have led
            while True:
                if leaps:
                    ahead = ahead or {}
                    for length, landing in leaps:
                        other = ahead.get(at + length)
                        ahead[at + length] = self._union(other, landing) if other else landing
                at += 1
                if ahead:
                    if state is None:
                        at = min(ahead)
                        state = ahead.pop(at)
                    elif at in ahead:
                        state = self._union(state, ahead.pop(at))
                if state is None or at > limit:
                    break
                ending, state, leaps = state.steps.get(kinds[at]) or self._step(state, kinds[at])
                if ending and (best is None or ending.priority >= best.priority):
                    best, end = ending, at
            if best:
                yield start, end, best

    def _symbol(self, kind: Kind) -> Symbol:
        return self._distinct_symbols[frozenset([edge for edge in kind.edges if edge[0] in self._terminals])]

    def _union(self, one: State, other: State) -> State:
        if (union := one.unions.get(other)) is None:
            union = one.unions[other] = self._states[one.positions | other.positions]
        return union

    def _step(self, state: State, kind: Kind) -> Step:
        self._steps += 1
        symbol = self.symbols[kind]
        if (step := state.by_symbol.get(symbol)) is None:
            step = state.by_symbol[symbol] = self._new_step(state, symbol)
        state.steps[kind] = step
        return step

    def _new_step(self, state: State, symbol: Symbol) -> Step:
        targets: dict[int, set[Position]] = {}
        exits: dict[Position, Option] = {}
        for position in state.positions:
            for option in self.positions.options(position, symbol):
                if option.target:
                    targets.setdefault(option.length, set()).add(option.target)
                else:
                    exits.setdefault(position, option)
        ending = None
        if exits:
            best = max((option.rule for option in exits.values()), key=lambda rule: _rank(self._stage, rule))
            ending = self._endings[frozenset(way for way in exits.items() if way[1].rule == best)]
        states = {length: self._states[frozenset(found)] for length, found in targets.items()}
        return ending, states.pop(1, None), tuple(states.items())
