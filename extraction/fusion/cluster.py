"""A cluster's incidents: which is the main one, how they are linked, and their tolls."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from extraction.fusion.alignment import align
from extraction.fusion.estimates import Estimate, estimates
from extraction.fusion.records import Standing, Toll
from extraction.fusion.reports import Report, report_of
from extraction.fusion.threads import Sighting, Thread
from extraction.fusion.tolls import settle
from extraction.pipeline import Analysis

Relation = Literal["cause", "consequence", "related"]


class Settled(NamedTuple):
    toll: Toll
    estimates: list[Estimate]


class Cluster:
    """`threads` has the main incident first and the background last."""

    def __init__(self, reports: Iterable[Report]) -> None:
        self.reports = sorted(reports, key=lambda report: report.order)
        threads, self.voices = align(self.reports)
        self.threads = sorted(threads, key=lambda thread: (thread.background, -_prominence(thread)))
        self._thread_of = {(s.article, s.position): t for t in threads for s in t.sightings}

    def links(self, thread: Thread) -> dict[Thread, Relation]:
        """The links that hold in at least half of the articles that tell of both incidents."""
        votes: dict[Thread, Counter[Relation]] = {}
        for sighting in thread.sightings:
            for link in sighting.event["links"]:
                other = self._thread_of[sighting.article, link["event"]]
                votes.setdefault(other, Counter())[link["relation"]] += 1
        return {
            other: relations.most_common(1)[0][0]
            for other, relations in votes.items()
            if other is not thread
            and 2 * relations.total() >= len(thread.by_article.keys() & other.by_article.keys())
        }

    @property
    def main(self) -> list[Thread]:
        """The main incident with those linked to it."""
        if not self.threads or self.threads[0].background:
            return []
        return [self.threads[0], *(other for other in self.links(self.threads[0]) if not other.background)]


def _prominence(thread: Thread) -> float:
    """Arrests and trials outlast an incident in the news, but the incident is what they are about."""
    counted = 1.5 if thread.counts else 1
    return thread.weight * counted / (2 if thread.frame.aftermath else 1)


def tolls(threads: Iterable[Thread]) -> dict[str, Settled]:
    sightings: list[Sighting] = [sighting for thread in threads for sighting in thread.sightings]
    slots = dict.fromkeys(slot for sighting in sightings for slot in sighting.event["totals"])
    figures = {slot: estimates(sightings, slot) for slot in slots}
    return {slot: Settled(settle(its), its) for slot, its in figures.items() if its}


def toll_standings(analyses: Sequence[Analysis]) -> dict[tuple[int, int, int], Standing]:
    """The standing of each figure in the articles' texts, by the article's position and the offsets."""
    reports = [report_of(analysis) for analysis in analyses]
    positions = {id(report): position for position, report in enumerate(reports)}
    cluster = Cluster(reports)
    # Last, so that an earthquake's first toll yields to that of its tsunami.
    groups = [*([thread] for thread in cluster.threads), cluster.main]
    return {
        (positions[id(estimate.sighting.report)], filler["start"], filler["end"]): estimate.standing
        for group in groups
        for settled in tolls(group).values()
        for estimate in settled.estimates
        for filler in estimate.fillers
        if "in" not in filler
    }
