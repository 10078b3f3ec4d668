"""`extract rules` and `extract evaluate`."""

from collections.abc import Sequence

from extraction.workbench.command import check, explain, test
from extraction.workbench.command.options import dispatch

_RULES = {"check": check, "test": test, "explain": explain}


def main(arguments: Sequence[str]) -> int:
    """`arguments` start with `rules` or `evaluate`."""
    return dispatch("extract rules", _RULES, arguments[1:])
