"""Errors that are the user's to fix. Commands print them without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple


class NewsloomError(Exception):
    """Bad input, rules or options. The message says where, why and what to do."""


class Problem(NamedTuple):
    """One fault in a rule folder."""

    origin: str  # file:line
    cause: str
    remedy: str

    def __str__(self) -> str:
        return f"{self.origin}: {self.cause}. {self.remedy}"


class RuleError(NewsloomError):
    """All the faults that stop a rule set from loading."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def suggest(name: str, known: Iterable[str], otherwise: str) -> str:
    """A remedy for an unknown name: its likeliest spelling, if any is close."""
    close = get_close_matches(name, sorted(known), n=1, cutoff=0.7)
    return f"Did you mean {close[0]}? {otherwise}" if close else otherwise
