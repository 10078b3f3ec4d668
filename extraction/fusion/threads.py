"""One incident as it runs through a cluster's articles."""

from collections import defaultdict
from dataclasses import dataclass, field

from extraction.events import Event
from extraction.events.days import Days
from extraction.events.frames import Frame
from extraction.fusion.outlines import Outline
from extraction.fusion.reports import Report, digest


@dataclass(frozen=True, slots=True, eq=False)
class Sighting:
    """One article's account of an incident."""

    report: Report
    article: int  # the report's position, oldest first
    voice: int
    position: int  # among the report's events

    @property
    def event(self) -> Event:
        return self.report.events[self.position]

    @property
    def outline(self) -> Outline:
        return self.report.outlines[self.position]

    @property
    def main(self) -> bool:
        return self.position == 0 and not self.event["background"]

    @property
    def weight(self) -> float:
        return 1.0 if self.main else 0.1 if self.event["background"] else 0.3

    @property
    def day(self) -> int | None:
        return self.report.date.toordinal() if self.report.date else None


@dataclass(slots=True, eq=False)
class Thread:
    """The sightings of one incident."""

    sightings: list[Sighting] = field(default_factory=list)
    counts: set[tuple[str, int]] = field(default_factory=set)
    by_article: dict[int, list[Sighting]] = field(default_factory=dict)

    def add(self, sighting: Sighting) -> None:
        self.sightings.append(sighting)
        self.counts.update(sighting.event["totals"].items())
        self.by_article.setdefault(sighting.article, []).append(sighting)

    @property
    def id(self) -> str:
        """From the first account, so that it stays as later ones come in."""
        first = self.sightings[0]
        return digest(first.report.digest, str(first.report.date), str(first.position))

    @property
    def frame(self) -> Frame:
        """The type that most voices give, a subtype taking the votes of the types that it absorbs."""
        typed = [sighting for sighting in self.sightings if not sighting.outline.untyped] or self.sightings
        frames = {sighting.outline.frame.name: sighting.outline.frame for sighting in typed}
        votes = _votes([(sighting.outline.frame.name, sighting) for sighting in typed])
        most = max(votes.values())
        # One stray report does not turn an accident into an attack.
        credible = [f for f in frames.values() if 3 * votes[f.name] >= most or frames[_top(votes)].inexact]
        return max(credible, key=lambda f: (sum(votes[name] for name in sorted(f.absorbs)), votes[f.name]))

    @property
    def days(self) -> Days | None:
        """The date that most voices allow, and of those the finest, then the earliest."""
        dated = [(s.outline.days, s) for s in self.sightings if s.outline.days]
        votes = _votes([(days.val, sighting) for days, sighting in dated])
        spans = {days.val: days for days, _ in dated}.values()

        def standing(days: Days) -> tuple[float, int, int]:
            support = sum(votes[o.val] for o in spans if o.first <= days.first and days.last <= o.last)
            return support, days.first - days.last, -days.first

        return max(spans, key=standing, default=None)

    @property
    def background(self) -> bool:
        return all(sighting.event["background"] for sighting in self.sightings)

    @property
    def weight(self) -> float:
        return _votes([("", sighting) for sighting in self.sightings])[""]


def _votes(ballots: list[tuple[str, Sighting]]) -> dict[str, float]:
    """Each voice votes once for a choice, with its weightiest sighting."""
    weights = {(choice, s.voice): s.weight for choice, s in sorted(ballots, key=lambda b: b[1].weight)}
    votes: dict[str, float] = defaultdict(float)
    for (choice, _), weight in weights.items():
        votes[choice] += weight
    return votes


def _top(votes: dict[str, float]) -> str:
    return max(votes, key=votes.__getitem__)
