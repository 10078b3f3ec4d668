"""`extract learn`."""

from collections.abc import Sequence

from extraction.learning.command import lexicon, patterns
from extraction.workbench.command.options import dispatch


def main(arguments: Sequence[str]) -> int:
    return dispatch("extract learn", {"lexicon": lexicon, "patterns": patterns}, arguments[1:])
