"""`extract rules` and `extract evaluate`."""

from collections.abc import Sequence

from extraction.workbench.command import check, evaluate, explain, new, test
from extraction.workbench.command.options import dispatch, run_module

_RULES = {"new": new, "check": check, "test": test, "explain": explain}


def main(arguments: Sequence[str]) -> int:
    """`arguments` start with `rules` or `evaluate`."""
    if arguments[0] == "evaluate":
        return run_module("extract evaluate", evaluate, arguments[1:])
    return dispatch("extract rules", _RULES, arguments[1:])
