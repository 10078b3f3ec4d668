"""A capture that fills a slot, and what its features say about how it counts."""

from dataclasses import dataclass

from extraction.engine import Match
from extraction.events.frames import Frame
from extraction.events.records import Status


@dataclass(slots=True, eq=False)
class Phrase:
    slot: str
    match: Match
    clause: Match  # the match that captured it
    count: int | None
    status: Status
    reason: str | None  # why it is excluded
    subset: bool = False
    summed: bool = False  # a cue such as "in all" governs it
    doubtful: bool = False  # the text does not tie it to its incident firmly enough to count

    def has(self, feature: str) -> bool:
        if feature == "overall" and self.summed:
            return True
        return bool(self.match.features.get(feature) or self.clause.features.get(feature))

    def group(self) -> str | None:
        """The noun or name that says who they are, if it sets them apart from others."""
        head = self.match.capture("head")
        return " ".join(head.words) if head and not self.has("generic") else None

    def name(self) -> frozenset[str] | None:
        """Its words, if it is a name."""
        name = self.match.capture("head") or self.match
        if any(name.first < n.stop and n.first < name.stop for n in name.sentence.matches("NAME")):
            return frozenset(name.words)
        return None

    def is_counted(self) -> bool:
        return self.count is not None and not (self.reason or self.doubtful)

    def is_numbered(self) -> bool:
        """Whether the text gives its count as a number: "one man", but not "a man"."""
        numbers = self.match.sentence.matches("NUMBER")
        return any(self.match.first <= number.first < self.match.stop for number in numbers)

    def is_attacker(self) -> bool:
        features = self.match.features
        return features.get("side") == "attacker" or features.get("status") == "suspected"

    def refers_back(self) -> bool:
        return self.has("known") or self.has("elliptical") or self.subset

    def is_mere_part(self) -> bool:
        """Whether the slot surely holds more: "including two children", "two of the injured"."""
        whole = self.match.capture("among")
        among = bool(whole and whole.features.get("slot") == self.slot)
        return self.match.name == "subset" or among or self.has("increase")

    def fits(self, frame: Frame) -> bool:
        if frame.grievance and self.count in (1, 2) and (self.has("nominal") or self.has("named")):
            return False
        only_in = self.clause.features.get("only_in")
        return self.slot in frame.slots and (not only_in or only_in in frame.path)
