"""Sets of edges as the bits of a number, which are quick to intersect and to compare."""

from collections.abc import Iterable

from extraction.engine.memo import Memo

Edge = tuple[int, int]  # (terminal, length in tokens)


class EdgeBits:
    """The given terminals get bits at once, for one token. Other edges get theirs as they are met."""

    def __init__(self, terminals: Iterable[int]) -> None:
        self._edges: list[Edge] = []
        self._of_terminal: dict[int, int] = {}
        self._bits: Memo[Edge, int] = Memo(self._new_bit)
        self.of((terminal, 1) for terminal in terminals)

    def of(self, edges: Iterable[Edge]) -> int:
        """The edges must be distinct."""
        return sum(map(self._bits.__getitem__, edges))

    def mask(self, terminals: Iterable[int]) -> int:
        """Lets through the edges of these distinct terminals, and any that has no bit yet."""
        return sum(map(self._of_terminal.__getitem__, terminals)) | -1 << len(self._edges)

    def edges(self, bits: int) -> list[Edge]:
        edges = []
        while bits:
            edges.append(self._edges[highest := bits.bit_length() - 1])
            bits ^= 1 << highest
        return edges

    def _new_bit(self, edge: Edge) -> int:
        bit = 1 << len(self._edges)
        self._edges.append(edge)
        self._of_terminal[edge[0]] = self._of_terminal.get(edge[0], 0) | bit
        return bit
