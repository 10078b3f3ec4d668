"""For each stage, a set of rare words of which every match needs one.

A sentence without any of them is skipped. Any valid choice gives the same results; the costs here
only guess which is met least often.
"""

from collections.abc import Collection
from functools import cache
from math import sqrt

from extraction.engine.compiler.lexicons import LexiconBuilder
from extraction.engine.compiler.patterns import Patterns
from extraction.engine.program import Rule

Key = frozenset[int] | None  # None: the pattern can match nothing at all, so it needs no word

_COMMON = 1000.0
_COSTS = {"NOTHING": 0.0, "LINK": 1.0, "TEXT_START": 50.0, "HEADLINE": 50.0, "NUMERAL": 150.0, "UPPER": 150.0}


class Keys:
    def __init__(
        self,
        patterns: Patterns,
        lexicon: LexiconBuilder,
        stop_words: Collection[str],
        frequent: Collection[str],
    ) -> None:
        self._patterns, self._lexicon = patterns, lexicon
        self._stop_words, self._frequent = stop_words, frequent
        self._stages: dict[str, frozenset[int]] = {}
        self._of_node = cache(self._key)
        self._cost = cache(self._terminal_cost)

    def of_stage(self, name: str, rules: list[Rule]) -> list[int]:
        """Call this for a stage before those that read it."""
        keys = [self._of_node(rule["node"]) for rule in rules if not rule["veto"]]
        anything = frozenset([self._patterns.terminal("START", ())])
        self._stages[name] = frozenset().union(*(anything if key is None else key for key in keys))
        return sorted(self._stages[name])

    def _key(self, index: int) -> Key:
        node = self._patterns.nodes[index]
        match node[0]:
            case "item":
                return self._of_terminals(node[1:])
            case "guard" if node[1]:
                return self._of_terminals(node[2:])
            case "scope":
                return self._of_node(node[3])
            case "repeat" if node[2]:
                return self._of_node(node[1])
            case "seq":
                needed = [key for key in map(self._of_node, node[1:]) if key is not None]
                return min(needed, key=lambda key: sum(map(self._cost, sorted(key))), default=None)
            case "alt":
                keys = [key for key in map(self._of_node, node[1:]) if key is not None]
                return frozenset().union(*keys) if len(keys) == len(node) - 1 else None
        return None

    def _of_terminals(self, terminals: tuple[int, ...]) -> frozenset[int]:
        return frozenset().union(*(self._stages.get(self._patterns.terminals[t][0], [t]) for t in terminals))

    def _terminal_cost(self, terminal: int) -> float:
        name, tests = self._patterns.terminals[terminal]
        if name in self._frequent:
            return _COMMON / 2
        if name in self._lexicon.classes or name in self._lexicon.forms_of:
            words = [form.strip() for form in self._lexicon.forms_of.get(name, ())]
            common = sum(
                word in self._stop_words or (len(word) == 1 and not word.isalnum()) for word in words
            )
            cost = min(200.0 * common, _COMMON) + sqrt(len(words))
        else:
            cost = _COSTS.get(name, 2 * _COMMON)
        return cost / 2 if tests else cost
