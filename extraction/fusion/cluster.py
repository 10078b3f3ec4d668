"""A cluster's incidents: which is the main one, how they are linked, and their tolls."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from extraction.events import Filler
from extraction.events.ranking import Relation
from extraction.fusion.alignment import align
from extraction.fusion.borrowing import without_borrowed
from extraction.fusion.estimates import Estimate, estimates
from extraction.fusion.records import Standing, Toll
from extraction.fusion.reports import Report, report_of
from extraction.fusion.threads import Sighting, Thread
from extraction.fusion.tolls import settle
from extraction.pipeline import Analysis

FEW = 4  # a cluster is about no incident if fewer than one voice in so many tells of a leading one


class Settled(NamedTuple):
    toll: Toll
    estimates: list[Estimate]


class Cluster:
    """`threads` has the main incident first and the background last."""

    def __init__(self, reports: Iterable[Report]) -> None:
        self.reports = sorted(reports, key=lambda report: report.order)
        threads, self.voices = align(self.reports)
        threads = without_borrowed(threads)
        self.threads = sorted(threads, key=lambda t: (t.background, not t.leads, -_prominence(t)))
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

    @cached_property
    def main(self) -> list[Thread]:
        """The main incident with those linked to it; none if the articles are about something else."""
        if not (self.threads and self.threads[0].leads):
            return []
        first = self.threads[0]
        incidents = {s.voice for thread in self.threads if thread.leads for s in thread.sightings}
        if FEW * len(incidents) < len(set(self.voices)):
            return []
        return [first, *(other for other in self.links(first) if not other.background)]

    @property
    def notable(self) -> list[Thread]:
        """Those that a briefing tells of: not what articles mention in passing, or recall."""
        linked = [thread for thread in self.main if thread.counts or thread.voices > 1]
        return [thread for thread in self.threads if thread.leads or thread in linked]

    @cached_property
    def tolls(self) -> dict[str, Settled]:
        """Of the main incident with those linked to it."""
        if not self.main:
            return {}
        first, links = self.main[0], self.links(self.main[0])
        by_article: dict[int, list[Sighting]] = {}
        for thread in self.main:
            for sighting in thread.sightings:
                # Causes and consequences share their victims. What is merely related has its own.
                if links.get(thread) != "related" or sighting.article in first.by_article:
                    by_article.setdefault(sighting.article, []).append(sighting)
        whole = tolls([sighting for its in by_article.values() for sighting in _joined(its)])
        # A later, smaller figure for a consequence is no revision of the whole.
        for slot, own in tolls(first.sightings).items():
            if slot not in whole or whole[slot].toll["count"] < own.toll["count"]:
                whole[slot] = own
        return whole


def _joined(sightings: list[Sighting]) -> Iterator[Sighting]:
    """One article's linked events as one, since only the article knows whether their victims add up."""
    report = sightings[0].report
    linked = {0, *(link["event"] for link in report.events[0]["links"])}
    parts = [s for s in sightings if s.position in linked and s.event is report.events[s.position]]
    first = next((part for part in parts if part.position == 0 and part.main), None)
    counted = {position for position in linked if report.events[position]["totals"]}
    if not (first and counted <= {part.position for part in parts}):
        yield from sightings
        return
    slots: dict[str, list[Filler]] = {}
    for part in parts:
        for slot, fillers in part.event["slots"].items():
            slots.setdefault(slot, []).extend(fillers)
    excluded = [figure for part in parts for figure in part.event["excluded"]]
    yield replace(first, event={**first.event, "slots": slots, "excluded": excluded, "totals": report.totals})
    yield from (sighting for sighting in sightings if sighting not in parts)


def _prominence(thread: Thread) -> float:
    """Arrests and trials outlast an incident in the news, but the incident is what they are about."""
    counted = 1.5 if thread.counts else 1
    return thread.weight * counted / (2 if thread.frame.aftermath else 1)


def tolls(sightings: Sequence[Sighting]) -> dict[str, Settled]:
    slots = dict.fromkeys(slot for sighting in sightings for slot in sighting.event["totals"])
    figures = {slot: estimates(sightings, slot) for slot in slots}
    return {slot: Settled(settle(its), its) for slot, its in figures.items() if its}


def toll_standings(analyses: Sequence[Analysis]) -> dict[tuple[int, int, int], Standing]:
    """The standing of each figure in the articles' texts, by the article's position and the offsets."""
    reports = [report_of(analysis) for analysis in analyses]
    positions = {id(report): position for position, report in enumerate(reports)}
    cluster = Cluster(reports)
    # Last, so that an earthquake's first toll yields to that of its tsunami.
    groups = [*(tolls(thread.sightings) for thread in cluster.threads), cluster.tolls]
    return {
        (positions[id(estimate.sighting.report)], filler["start"], filler["end"]): estimate.standing
        for group in groups
        for settled in group.values()
        for estimate in settled.estimates
        for filler in estimate.fillers
        if "in" not in filler
    }
