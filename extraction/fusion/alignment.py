"""Sorts the events of a cluster's articles into distinct incidents."""

from collections.abc import Sequence
from typing import TypeVar

from extraction.fusion.outlines import Outline, at_another_time, elsewhere, named_otherwise, same_spot
from extraction.fusion.reports import Report
from extraction.fusion.reprints import voices
from extraction.fusion.threads import Sighting, Thread

Item = TypeVar("Item")

SILENCE = 14  # days after which an undated report needs more than its type to continue an incident
LARGE = 10  # a toll that two incidents seldom share
COMPARED = 6  # the first and the last so many sightings stand for an incident
CANDIDATES = 40  # and the first and the last so many incidents are tried, so the work is linear


def align(reports: Sequence[Report]) -> tuple[list[Thread], list[int]]:
    """The incidents in reports given oldest first, and each report's voice."""
    spoken_by = voices(report.fingerprint for report in reports)
    sightings = [
        Sighting(report, article, spoken_by[article], position)
        for article, report in enumerate(reports)
        for position in range(len(report.events))
    ]
    # Within a day, full accounts go first and found the incidents that passing mentions join.
    sightings.sort(key=lambda s: (s.day or 0, -s.weight, s.outline.untyped, -_detail(s.outline)))
    threads: list[Thread] = []
    for sighting in sightings:
        fits = [(_fit(sighting, thread), thread) for thread in _ends(threads, CANDIDATES)]
        fit, thread = max(fits, key=lambda pair: pair[0], default=(0.0, None))
        if not (thread and fit):
            threads.append(thread := Thread())
        thread.add(sighting)
    return threads, spoken_by


def _detail(outline: Outline) -> int:
    return bool(outline.days) + bool(outline.spot)


def _ends(items: list[Item], size: int) -> list[Item]:
    return items if len(items) <= 2 * size else items[:size] + items[-size:]


def _fit(sighting: Sighting, thread: Thread) -> float:
    """How much speaks for the sighting being of this incident; 0 if it is of another."""
    mine, totals = sighting.outline, sighting.event["totals"]
    others = _ends(thread.sightings, COMPARED)
    agreeing = [count for slot, count in totals.items() if count and (slot, count) in thread.counts]
    same_count = any(count > 1 for count in agreeing)
    if not _same_kind(sighting, others, bool(agreeing), bool(thread.counts)):
        return 0
    if not same_count and _told_apart(sighting, thread.by_article.get(sighting.article, [])):
        return 0
    theirs = [other.outline for other in others]
    same_place = any(same_spot(mine, other) or (mine.name and mine.name == other.name) for other in theirs)
    same_day = any(mine.days and mine.days == other.days for other in theirs)
    located, dated, named = (
        [other for other in theirs if getattr(other, part)] for part in ("spot", "days", "name")
    )
    if named and all(named_otherwise(mine, other) for other in named):
        return 0
    # A wrong place is likelier than two incidents with one day and one large toll.
    unmistakable = same_day and max(agreeing, default=0) >= LARGE
    if located and not unmistakable and all(elsewhere(mine, other) for other in located):
        return 0
    late = _too_late(sighting, others) or (dated and all(at_another_time(mine, other) for other in dated))
    if late and not _updates(sighting, others, same_count and same_place):
        return 0
    evidence = 2 * same_count + bool(agreeing) + same_place + same_day
    if not evidence and _remote(sighting, others):
        return 0
    same_type = any(mine.frame.name == other.frame.name for other in theirs)
    return evidence + same_type + max(other.weight for other in others) + len(others) / 100


def _same_kind(sighting: Sighting, others: list[Sighting], agreeing: bool, counted: bool) -> bool:
    mine, totals = sighting.outline, sighting.event["totals"]
    typed = [other for other in others if not other.outline.untyped]
    if mine.untyped:
        return any(totals.keys() <= other.outline.frame.slots.keys() for other in others)
    if not typed:
        return not mine.frame.aftermath and others[0].event["totals"].keys() <= mine.frame.slots.keys()
    frames = [other.outline.frame for other in typed]
    if 2 * sum(map(mine.frame.matches, frames)) >= len(frames) or mine.frame.name in {f.name for f in frames}:
        return True
    # Two papers may lead with one incident, as a shooting and as a clash.
    leading = sighting.main and typed[0].main and mine.frame.path[0] == frames[0].path[0]
    follows = mine.frame.name in frames[0].causes or frames[0].name in mine.frame.causes
    return leading and not follows and (agreeing or not (totals and counted))


def _told_apart(sighting: Sighting, same_article: list[Sighting]) -> bool:
    """An article that gives two events their own figures, days or places means two incidents."""
    mine = sighting.outline
    return any(
        not sighting.event["totals"].keys().isdisjoint(other.event["totals"])
        or sighting.event["background"] != other.event["background"]
        or (mine.days and other.outline.days and mine.days.apart(other.outline.days))
        or (mine.spot and other.outline.spot and mine.spot.key != other.outline.spot.key)
        for other in same_article
    )


def _too_late(sighting: Sighting, others: list[Sighting]) -> bool:
    """It happened after the incident was first reported."""
    days, reported = sighting.outline.days, others[0].day
    return bool(days and reported and days.first - reported > sighting.outline.frame.days)


def _updates(sighting: Sighting, others: list[Sighting], same_facts: bool) -> bool:
    """The day on which a toll rose is easily taken for the day of the incident."""
    days = sighting.outline.days
    if not days or any(other.outline.days and other.outline.days.first > days.last for other in others):
        return False
    overall = any(filler.get("overall") for fillers in sighting.event["slots"].values() for filler in fillers)
    return (overall or same_facts) and not _silent_since(sighting, others)


def _remote(sighting: Sighting, others: list[Sighting]) -> bool:
    """Nothing ties it to the incident, and it is told as history, or as news long after."""
    recalled = all(other.event["background"] for other in others)
    if (sighting.event["background"] or recalled) and sighting.event["totals"]:
        return True
    return _silent_since(sighting, others) and bool(sighting.event["totals"])


def _silent_since(sighting: Sighting, others: list[Sighting]) -> bool:
    day, last = sighting.day, others[-1].day
    return bool(day and last and day - last > max(SILENCE, sighting.outline.frame.days))
