"""Compiled things, written as a rule writer would write them."""

from collections.abc import Iterable, Mapping
from typing import Any

from extraction.engine.program import Rule, Terminal, Test

_LONGEST_LIST = 8


def feature_text(features: Mapping[str, Any]) -> str:
    return " ".join(
        name if value is True else f"!{name}" if value is False else f"{name}={value}"
        for name, value in features.items()
    )


def terminal_text(terminal: Terminal) -> str:
    name, tests = terminal
    return f'is{{{name}, "{" ".join(map(_test_text, tests))}"}}' if tests else name


def rule_text(rule: Rule) -> str:
    return f"{'the veto ' * rule['veto']}{rule['name']} ({rule['origin']})"


def listed(names: Iterable[str], joiner: str = ", ") -> str:
    distinct = list(dict.fromkeys(names))
    more = len(distinct) - _LONGEST_LIST
    return joiner.join(distinct[:_LONGEST_LIST]) + (f" and {more} more" if more > 0 else "")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _test_text(test: Test) -> str:
    name, operator, operand = test
    match operator:
        case "set":
            return name if operand else f"!{name}"
        case "range":
            return f"{name}={'..'.join('' if bound is None else str(bound) for bound in operand)}"
        case "agrees":
            return f"{name}={operand}"
    return f"{name}{'=' if operator == 'in' else '!='}{listed(map(str, operand), '|')}"
