"""A stage's patterns as a nondeterministic automaton, written out only as far as texts lead."""

from typing import Any

from extraction.engine.edge_bits import Edge, EdgeBits
from extraction.engine.program import Node, Stage

# What to do on the way to an item: ("open", template, name), ("close",) or ("set", constants).
Actions = tuple[tuple[Any, ...], ...]
Symbol = int  # the edges of a token that a stage can see, in its `Positions.bits`

_CLOSE = -1


class Option:
    """One way on from a position: over an item, or, with no `target`, out of a finished `rule`."""

    __slots__ = ("actions", "length", "rule", "target", "terminal")

    def __init__(
        self, actions: Actions, target: "Position | None", terminal: int = -1, length: int = 0, rule: int = -1
    ) -> None:
        self.actions = actions
        self.target = target
        self.terminal = terminal
        self.length = length
        self.rule = rule


# (place in the order of preference, actions, what follows, guard node if it is a guard)
_Exit = tuple[int, Actions, "Position", Node | None]


class Position:
    """What is left to match: a node (after `done` repeats of it), and then `rest`."""

    __slots__ = ("by_terminal", "done", "heeded", "node", "options", "others", "rest", "rule")

    def __init__(self, node: int | None, done: int, rest: "Position | None", rule: int) -> None:
        self.node, self.done, self.rest, self.rule = node, done, rest, rule
        self.by_terminal: dict[int, list[_Exit]] | None = None
        self.others: list[_Exit] = []  # guards and endings
        self.heeded = 0
        self.options: dict[Symbol, list[Option]] = {}


class Positions:
    def __init__(self, nodes: list[Node], stage: Stage, roots: list[int]) -> None:
        self._nodes, self._skip = nodes, frozenset(stage["skip"])
        self.bits = EdgeBits(stage["terminals"])
        self._made: dict[tuple[int, int, Position], Position] = {}
        self._options: dict[tuple[Any, ...], Option] = {}
        self._after_aside: dict[Position, Position] = {}
        self._before_aside: dict[Position, Position] = {}
        self.starts = [self._at(root, Position(None, 0, None, rule)) for rule, root in enumerate(roots)]
        self._opening = set(self.starts)
        self.size = 0

    def start_of(self, rules: list[int]) -> Position:
        """Where a match of any of these rules begins."""
        start = Position(None, 0, None, -1)
        self._find_exits(start, [self.starts[rule] for rule in rules])
        self._opening.add(start)
        return start

    def options(self, position: Position, symbol: Symbol) -> list[Option]:
        """The ways on at a token, the preferred first."""
        symbol &= position.heeded or self.heeded(position)
        if (options := position.options.get(symbol)) is None:
            self.size += 1
            if resumed := self._before_aside.get(position):  # a match does not end with an aside
                options = [option for option in self.options(resumed, symbol) if option.target]
            else:
                edges = self.bits.edges(symbol)
                options = self._past_guards(position, edges)
                if self._skip and position not in self._opening:
                    options += self._asides(position, edges)
            position.options[symbol] = options
        return options

    def heeded(self, position: Position) -> int:
        """A mask of the edges on which the ways on depend. Without the others, many tokens are the same."""
        if not position.heeded:
            waiting = [self._before_aside.get(position, position)]
            terminals, seen = set(self._skip), set(waiting)
            while waiting:
                terminals |= self.expected(behind := waiting.pop())
                beyond = {following for _, _, following, guard in behind.others if guard} - seen
                seen |= beyond
                waiting += beyond
            position.heeded = self.bits.mask(terminals)
        return position.heeded

    def expected(self, position: Position) -> set[int]:
        """The terminals that could come next, guards included."""
        position = self._before_aside.get(position, position)
        by_terminal = (
            self._find_exits(position, [position]) if position.by_terminal is None else position.by_terminal
        )
        return {*by_terminal, *(terminal for *_, guard in position.others if guard for terminal in guard[2:])}

    def _past_guards(self, position: Position, edges: list[Edge]) -> list[Option]:
        options: list[Option] = []
        seen = {position}
        waiting = self._open_exits(position, edges, ())
        while waiting:
            _, length, terminal, actions, following, is_guard = waiting.pop()
            if is_guard:
                if following not in seen:
                    seen.add(following)
                    waiting += self._open_exits(following, edges, actions)
                continue
            key = (actions, following, terminal, length)
            if (option := self._options.get(key)) is None:
                target = following if length else None
                option = self._options[key] = Option(actions, target, terminal, length, following.rule)
            options.append(option)
        return options

    def _open_exits(
        self, position: Position, edges: list[Edge], earlier: Actions
    ) -> list[tuple[int, int, int, Actions, Position, bool]]:
        """The exits that this token allows, the preferred last."""
        by_terminal = position.by_terminal
        if by_terminal is None:
            by_terminal = self._find_exits(position, [position])
        exits = [
            (-order, length, terminal, earlier + actions, following, False)
            for terminal, length in edges
            if terminal in by_terminal
            for order, actions, following, _ in by_terminal[terminal]
        ]
        if position.others:
            present = {terminal for terminal, _ in edges}
            exits += [
                (-order, 0, -1, earlier + actions, following, bool(guard))
                for order, actions, following, guard in position.others
                if not guard or guard[1] != present.isdisjoint(guard[2:])
            ]
        exits.sort()  # no two have the same order and length
        return exits

    def _asides(self, position: Position, edges: list[Edge]) -> list[Option]:
        lengths = sorted({length for terminal, length in edges if terminal in self._skip}, reverse=True)
        if lengths and position not in self._after_aside:
            self._after_aside[position] = resumed = Position(None, 0, None, position.rule)
            self._before_aside[resumed] = position
        return [Option((), self._after_aside[position], length=length) for length in lengths]

    def _at(self, node: int, rest: Position, done: int = 0) -> Position:
        if (position := self._made.get((node, done, rest))) is None:
            position = self._made[node, done, rest] = Position(node, done, rest, rest.rule)
        return position

    def _find_exits(self, owner: Position, sources: list[Position]) -> dict[int, list[_Exit]]:
        """Follow every path that takes no token, as far as the next item, guard or ending."""
        owner.by_terminal, owner.others = {}, []
        seen: set[Position] = set()
        waiting: list[tuple[Position, Actions]] = [(source, ()) for source in reversed(sources)]
        while waiting:
            position, actions = waiting.pop()
            if position in seen:
                continue
            seen.add(position)
            index, rest = position.node, position.rest
            if index is None or rest is None:
                owner.others.append((len(seen), actions, position, None))
                continue
            node = self._nodes[index] if index != _CLOSE else ("close",)
            match node[0]:
                case "item":
                    owner.by_terminal.setdefault(node[1], []).append((len(seen), actions, rest, None))
                case "guard":
                    owner.others.append((len(seen), actions, rest, node))
                case "seq":
                    for child in node[:0:-1]:
                        rest = self._at(child, rest)
                    waiting.append((rest, actions))
                case "alt":
                    waiting += [(self._at(child, rest), actions) for child in node[:0:-1]]
                case "repeat":
                    _, child, least, most = node
                    if position.done >= least:
                        waiting.append((rest, actions))
                    if most is None or position.done < most:
                        done = position.done + 1 if most else min(position.done + 1, least)
                        again = rest if done == most else self._at(index, rest, done)
                        waiting.append((self._at(child, again), actions))
                case "scope":
                    waiting.append(
                        (self._at(node[3], self._at(_CLOSE, rest)), (*actions, ("open", *node[1:3])))
                    )
                case "set":
                    waiting.append((rest, (*actions, ("set", index))))
                case "close":
                    waiting.append((rest, (*actions, ("close",))))
        return owner.by_terminal
