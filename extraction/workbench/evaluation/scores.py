"""Counts of right and wrong results, and the figures that follow."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Mistake(NamedTuple):
    article: str
    kind: str
    detail: str


@dataclass
class Verdict:
    """On one article."""

    article: str
    tallies: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    mistakes: list[Mistake] = field(default_factory=list)

    def count(self, measure: str, wanted: object, got: object, agree: bool = True) -> None:
        """A label and its result, either of which may be missing."""
        right = bool(wanted and got and agree)
        self.tallies[measure].update(gold=int(bool(wanted)), found=int(bool(got)), right=int(right))

    def note(self, thing: str, difference: str, wanted: object, got: object) -> None:
        if wanted and got:
            kind, detail = f"wrong {difference}", f"gold {wanted}, found {got}"
        else:
            kind, detail = "missed" if wanted else "spurious", str(wanted or got)
        self.mistakes.append(Mistake(self.article, f"{thing} {kind}", detail))


class Scores:
    def __init__(self) -> None:
        self.articles = 0
        self.mistakes: list[Mistake] = []
        self._tallies: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, verdict: Verdict) -> None:
        self.articles += 1
        self.mistakes += verdict.mistakes
        for measure, tally in verdict.tallies.items():
            self._tallies[measure].update(tally)

    def figures(self) -> dict[str, dict[str, float]]:
        """By measure; precision, recall and F1 are in percent."""
        return {
            measure: {
                **tally,
                "precision": _percent(tally["right"], tally["found"]),
                "recall": _percent(tally["right"], tally["gold"]),
                "f1": _percent(2 * tally["right"], tally["gold"] + tally["found"]),
            }
            for measure, tally in sorted(self._tallies.items())
        }

    def record(self) -> dict[str, Any]:
        errors = [mistake._asdict() for mistake in self.mistakes]
        return {"articles": self.articles, "scores": self.figures(), "errors": errors}


def _percent(part: int, whole: int) -> float:
    return round(100 * part / whole, 1) if whole else 0.0
