"""Sorts the events of a cluster's articles into distinct incidents."""

from collections.abc import Sequence

from extraction.fusion.likeness import ends, fit
from extraction.fusion.outlines import Outline
from extraction.fusion.reports import Report
from extraction.fusion.reprints import voices
from extraction.fusion.threads import Sighting, Thread

CANDIDATES = 40  # the first and the last so many incidents are tried, so the work is linear


def align(reports: Sequence[Report]) -> tuple[list[Thread], list[int]]:
    """The incidents in reports given oldest first, and each report's voice."""
    spoken_by = voices(report.fingerprint for report in reports)
    sightings = [
        Sighting(report, article, spoken_by[article], position, event)
        for article, report in enumerate(reports)
        for position, event in enumerate(report.events)
    ]
    # Within a day, full accounts go first and found the incidents that passing mentions join.
    sightings.sort(key=lambda s: (s.day or 0, -s.weight, s.outline.untyped, -_detail(s.outline)))
    threads: list[Thread] = []
    for sighting in sightings:
        fits = [(fit(sighting, thread), thread) for thread in ends(threads, CANDIDATES)]
        best, thread = max(fits, key=lambda pair: pair[0], default=(0.0, None))
        if not (thread and best):
            threads.append(thread := Thread())
        thread.add(sighting)
    return threads, spoken_by


def _detail(outline: Outline) -> int:
    return bool(outline.days) + bool(outline.spot)
