"""The layer that serves every rule: which cues govern a word, and where its clause ends."""

from bisect import bisect_right
from math import inf
from typing import NamedTuple

from extraction.engine import Match, Sentence

# Statuses that keep a figure out of the totals, the most telling first.
EXCLUDING = ("teaser", "denied", "negated", "superseded", "cumulative", "forecast", "hypothetical")


class Scope(NamedTuple):
    status: str
    start: float  # in characters
    end: float
    first: float  # in tokens, where the cue has a reach
    last: float


class Scopes:
    """The CUE matches of one sentence."""

    __slots__ = ("_edges", "_scopes", "other_dates")

    def __init__(self, sentence: Sentence) -> None:
        cues = sentence.matches("CUE")
        self._edges = [cue.start for cue in cues if "clause_edge" in cue.features]
        self._scopes = [self._scope(cue) for cue in cues if "status" in cue.features]
        self.other_dates = [cue for cue in cues if "other_date" in cue.features]

    def clause(self, offset: int) -> int:
        return bisect_right(self._edges, offset)

    def statuses(self, word: Match) -> list[str]:
        return [
            s.status
            for s in self._scopes
            if s.start <= word.start < s.end and s.first <= word.first <= s.last
        ]

    def is_earlier(self, offset: int) -> bool:
        return any(s.status == "earlier" and s.start <= offset < s.end for s in self._scopes)

    def _scope(self, cue: Match) -> Scope:
        scope, reach = cue.features.get("scope", "forward"), cue.features.get("reach", inf)
        start: float = cue.start
        end: float = inf
        if scope == "sentence":
            start = 0
        elif scope in ("backward", "clause"):
            start = max((edge for edge in self._edges if edge <= cue.start), default=0)
        if scope == "backward":
            end = cue.end
        elif scope in ("forward", "clause"):
            end = min((edge for edge in self._edges if edge >= cue.end), default=inf)
        return Scope(cue.features["status"], start, end, cue.first - 1 - reach, cue.stop + reach)
