"""Whether a pattern can match anything, given what the lexicons hold."""

from collections import defaultdict
from functools import cache

from extraction.engine.program import Features, Program
from extraction.workbench.internals import passes
from extraction.workbench.notation import terminal_text


class Liveness:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._entries: dict[str, list[Features]] = defaultdict(list)
        for name, features, _, _ in program["readings"]:
            self._entries[name].append(features)
        self.obstacle = cache(self._obstacle)

    def _obstacle(self, index: int) -> str | None:
        """Why the node can never match, if it cannot."""
        node = self._program["nodes"][index]
        match node[0]:
            case "item":
                return self._unfilled(node[1])
            case "guard" if node[1]:
                return _unless_any_is_free([self._unfilled(terminal) for terminal in node[2:]])
            case "alt":
                return _unless_any_is_free([self.obstacle(child) for child in node[1:]])
            case "seq":
                return next(filter(None, map(self.obstacle, node[1:])), None)
            case "repeat" if node[2]:
                return self.obstacle(node[1])
            case "scope":
                return self.obstacle(node[3])
        return None

    def _unfilled(self, index: int) -> str | None:
        terminal = name, tests = self._program["terminals"][index]
        if stage := self._program["stages"].get(name):
            makers = [rule["node"] for rule in stage["rules"] if not rule["veto"]]
            return f"no rule can make a {name}" if all(map(self.obstacle, makers)) else None
        if name == "NOTHING":
            return "it needs NOTHING"
        if name not in self._program["classes"]:
            return None
        if not self._entries[name]:
            return f"the class {name} is empty"
        if any(all(passes(features, test) for test in tests) for features in self._entries[name]):
            return None
        return f"no entry passes {terminal_text(terminal)}"


def _unless_any_is_free(obstacles: list[str | None]) -> str | None:
    return obstacles[0] if all(obstacles) else None
