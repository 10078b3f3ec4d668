"""One incident as it runs through a cluster's articles."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from extraction.events import Event
from extraction.events.days import Days
from extraction.events.frames import Frame
from extraction.fusion.outlines import Outline
from extraction.fusion.reports import Report, digest

LONG_AGO = 365  # days


@dataclass(frozen=True, slots=True, eq=False)
class Sighting:
    """One article's account of an incident."""

    report: Report
    article: int  # the report's position, oldest first
    voice: int
    position: int  # among the report's events
    event: Event

    @property
    def outline(self) -> Outline:
        return self.report.outlines[self.position]

    @property
    def main(self) -> bool:
        """The article is about it, or about the arrest or trial that it led to."""
        if self.event["background"] or self.event.get("passing"):
            return False
        cause = self.position == 1 and any(link["event"] == 0 for link in self.event["links"])
        return self.position == 0 or (cause and self.report.outlines[0].frame.aftermath)

    @property
    def weight(self) -> float:
        return 1.0 if self.main else 0.1 if self.event["background"] else 0.3

    @property
    def day(self) -> int | None:
        return self.report.date.toordinal() if self.report.date else None


class Thread:
    """The sightings of one incident."""

    def __init__(self, sightings: Iterable[Sighting] = ()) -> None:
        self.sightings: list[Sighting] = []
        self.counts: set[tuple[str, int]] = set()
        self.victims: set[str] = set()
        self.by_article: dict[int, list[Sighting]] = {}
        for sighting in sightings:
            self.add(sighting)

    def add(self, sighting: Sighting) -> None:
        self.sightings.append(sighting)
        self.counts.update(sighting.event["totals"].items())
        self.victims.update(sighting.outline.victims)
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
        top = frames[max(votes, key=votes.__getitem__)]
        # One stray report does not turn an accident into an attack.
        credible = [
            f
            for f in frames.values()
            if 3 * votes[f.name] >= votes[top.name] or (votes[f.name] >= 1 and _refines(f, top))
        ]
        return max(credible, key=lambda f: (sum(votes[name] for name in sorted(f.absorbs)), votes[f.name]))

    @property
    def days(self) -> Days | None:
        """The date that most voices allow, and of those the finest, then the earliest."""
        # It cannot have happened after it was reported as news.
        reported = min((s.day for s in self.sightings if s.day and s.main), default=math.inf)
        dated = [(days, s) for s in self.sightings if (days := s.outline.days) and days.first <= reported]
        votes = _votes([(days.val, sighting) for days, sighting in dated])
        spans = {days.val: days for days, _ in dated}.values()

        def standing(days: Days) -> tuple[float, int, int]:
            support = sum(votes[o.val] for o in spans if o.first <= days.first and days.last <= o.last)
            return support, days.first - days.last, -days.first

        return max(spans, key=standing, default=None)

    @property
    def background(self) -> bool:
        """All articles recall it; or most do, and it was long past before the first of them."""
        recalled = sum(sighting.event["background"] for sighting in self.sightings)
        if recalled == len(self.sightings):
            return True
        days, reported = self.days, self.sightings[0].day
        return 2 * recalled > len(self.sightings) and bool(
            days and reported and reported - days.last > LONG_AGO
        )

    @property
    def voices(self) -> int:
        return len({sighting.voice for sighting in self.sightings})

    @property
    def leads(self) -> bool:
        """Some article is about it."""
        return any(sighting.main for sighting in self.sightings) and not self.background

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


def _refines(frame: Frame, vague: Frame) -> bool:
    return vague.inexact and frame.path[0] == vague.path[0]
