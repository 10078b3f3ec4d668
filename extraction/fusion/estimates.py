"""The figures that each article gives for a slot."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from extraction.events import Filler
from extraction.events.records import Bound
from extraction.fusion.records import Standing
from extraction.fusion.threads import Sighting

SLACK = {"about": 0.1, "at_most": 0.1, "at_least": 0.01}  # how far a figure may have been rounded


@dataclass(slots=True, eq=False)
class Estimate:
    """One article's figure, or one speaker's where the article quotes several that differ."""

    sighting: Sighting
    count: int
    fillers: list[Filler]  # the words that give it, the largest group first
    replaces: frozenset[int]  # figures that the article itself calls out of date
    standing: Standing = "current"

    @property
    def bound(self) -> Bound:
        bounds = [filler.get("bound", "exact") for filler in self.fillers]
        return next((bound for bound in bounds if bound not in ("exact", "vague")), "exact")

    @property
    def rough(self) -> bool:
        return self.bound in ("about", "at_most")

    @property
    def overall(self) -> bool:
        return any(filler.get("overall") for filler in self.fillers)

    @property
    def claimed(self) -> bool:
        return all(filler["status"] != "reported" for filler in self.fillers)

    @property
    def source(self) -> str | None:
        return next((filler["source"] for filler in self.fillers if filler["source"]), None)

    @property
    def scope(self) -> tuple[str, str] | None:
        """The one place or kind of people that it counts, if it does not count everybody."""
        scopes = {_scope(filler) for filler in self.fillers}
        return scopes.pop() if len(scopes) == 1 else None

    def agrees(self, other: "Estimate") -> bool:
        """The same figure, allowing for "about"."""
        slack = max(SLACK.get(self.bound, 0), SLACK.get(other.bound, 0))
        return abs(self.count - other.count) <= slack * max(self.count, other.count)

    def allows(self, other: "Estimate") -> bool:
        """Whether this one stays true if the other is."""
        if self.bound == "at_least" and other.count > self.count:
            return True
        return self.agrees(other) or (self.bound == "at_most" and other.count < self.count)


def _scope(filler: Filler) -> tuple[str, str] | None:
    if filler.get("overall") and "place" not in filler:
        return None
    if filler.get("subset") or filler.get("additional"):
        return "part", filler["text"]
    scope = filler.get("place", ""), filler.get("group", "")
    return scope if any(scope) else None


def estimates(sightings: Iterable[Sighting], slot: str) -> list[Estimate]:
    """Oldest first. Of one article's linked events, the one with the most victims speaks for all."""
    fullest: dict[int, Sighting] = {}
    for sighting in sightings:
        if slot in (totals := sighting.event["totals"]):
            rival = fullest.setdefault(sighting.article, sighting)
            if totals[slot] > rival.event["totals"][slot]:
                fullest[sighting.article] = sighting
    return [estimate for _, its in sorted(fullest.items()) for estimate in _estimates(its, slot)]


def _estimates(sighting: Sighting, slot: str) -> Iterator[Estimate]:
    event = sighting.event
    total = event["totals"][slot]
    counted = [f for f in event["slots"].get(slot, ()) if f.get("count") is not None and "doubtful" not in f]
    if not counted:
        return
    replaces = frozenset(
        old["count"] or 0
        for old in event["excluded"]
        if old["slot"] == slot and old["reason"] == "superseded" and "count" in old
    )
    whole = [filler for filler in counted if not filler.get("subset")] or counted
    stating = [filler for filler in whole if filler["count"] == total]
    parts = [filler for filler in whole if (filler["count"] or 0) < total]
    fillers = sorted(stating or parts or whole, key=lambda f: (-(f["count"] or 0), "in" in f))
    own = Estimate(sighting, total, fillers, replaces)
    yield own
    if stating and own.source:
        speakers = {own.source}
        for filler in whole:
            rival = Estimate(sighting, filler["count"] or 0, [filler], replaces)
            alike = rival.scope in {_scope(stated) for stated in stating}
            if alike and rival.source and rival.source not in speakers and not rival.agrees(own):
                speakers.add(rival.source)
                yield rival
