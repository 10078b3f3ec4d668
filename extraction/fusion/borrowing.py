"""Takes from an incident a toll that its article only recalls from another."""

from collections.abc import Sequence
from dataclasses import replace

from extraction.events import Event, Filler
from extraction.fusion.outlines import LARGE
from extraction.fusion.threads import Sighting, Thread

REASON = "other_incident"


def without_borrowed(threads: Sequence[Thread]) -> list[Thread]:
    """A large figure belongs to the incident to which at least twice as many voices give it."""
    backers: dict[tuple[str, int], dict[Thread, set[int]]] = {}
    for thread in threads:
        for sighting in thread.sightings:
            for figure in sighting.event["totals"].items():
                backers.setdefault(figure, {}).setdefault(thread, set()).add(sighting.voice)
    most = {figure: max(map(len, its.values())) for figure, its in backers.items()}

    def corrected(sighting: Sighting, thread: Thread) -> Sighting:
        for slot, count in sighting.event["totals"].items():
            outvoted = count >= LARGE and most[slot, count] >= 2 * len(backers[slot, count][thread])
            if outvoted and _told_elsewhere(sighting.event, slot, count):
                sighting = replace(sighting, event=_without(sighting.event, slot, count))
        return sighting

    return [Thread(corrected(sighting, thread) for sighting in thread.sightings) for thread in threads]


def _told_elsewhere(event: Event, slot: str, count: int) -> bool:
    """A figure in the headline, or in the sentence that first tells of the event, is the event's own."""
    stating = [filler for filler in event["slots"].get(slot, ()) if filler.get("count") == count]
    return bool(stating) and not any(
        "in" in f or event["start"] <= f["start"] < event["end"] for f in stating
    )


def _without(event: Event, slot: str, count: int) -> Event:
    kept: list[Filler] = []
    excluded = list(event["excluded"])
    for filler in event["slots"][slot]:
        if filler.get("count") == count or filler.get("subset"):
            excluded.append({**filler, "slot": slot, "reason": REASON})
        else:
            kept.append(filler)
    slots, totals = {**event["slots"], slot: kept}, dict(event["totals"])
    if not kept:
        del slots[slot]
    if counts := [left for filler in kept if (left := filler.get("count")) and "doubtful" not in filler]:
        totals[slot] = max(counts)
    else:
        del totals[slot]
    return {**event, "slots": slots, "totals": totals, "excluded": excluded}
