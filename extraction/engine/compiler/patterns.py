"""The store of pattern nodes, in which equal parts are one."""

from collections.abc import Iterator
from functools import cache

from extraction.engine.program import Node, Terminal, Test


def children(node: Node) -> Node:
    match node[0]:
        case "seq" | "alt":
            return node[1:]
        case "repeat":
            return node[1:2]
        case "scope":
            return node[3:]
    return ()


class Patterns:
    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self.terminals: list[Terminal] = []
        self.sizes: list[int] = []  # of each node, with all its parts and repeats written out
        self.depths: list[int] = []
        self._node_ids: dict[str, int] = {}
        self.terminal = cache(self._terminal)
        self.tested = cache(self._tested)

    def add(self, *node: object) -> int:
        key = repr(node)  # unlike equality, this tells 1 from True
        if key not in self._node_ids:
            self._node_ids[key] = len(self.nodes)
            self.nodes.append(node)
            parts = children(node)
            copies = max(self.nodes[-1][3] or self.nodes[-1][2], 1) if node[0] == "repeat" else 1
            self.sizes.append(copies * sum(self.sizes[part] for part in parts) or 1)
            self.depths.append(1 + max((self.depths[part] for part in parts), default=0))
        return self._node_ids[key]

    def item(self, name: str) -> int:
        return self.add("item", self.terminal(name, ()))

    def reachable(self, roots: list[int]) -> Iterator[Node]:
        seen, waiting = set(roots), list(roots)
        while waiting:
            node = self.nodes[waiting.pop()]
            yield node
            waiting += set(children(node)) - seen
            seen.update(children(node))

    def _terminal(self, name: str, tests: tuple[Test, ...]) -> int:
        self.terminals.append((name, tests))
        return len(self.terminals) - 1

    def _tested(self, index: int, tests: tuple[Test, ...]) -> int:
        """The pattern in which every item must also pass the tests."""
        node = self.nodes[index]
        match node[0]:
            case "item":
                name, earlier = self.terminals[node[1]]
                return self.add("item", self.terminal(name, earlier + tests))
            case "seq" | "alt":
                return self.add(node[0], *(self.tested(child, tests) for child in node[1:]))
            case "repeat":
                return self.add("repeat", self.tested(node[1], tests), *node[2:])
            case "scope":
                return self.add(*node[:3], self.tested(node[3], tests))
        return index
