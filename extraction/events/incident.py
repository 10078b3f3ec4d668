"""An incident while it is being put together."""

from dataclasses import dataclass, field

from extraction.engine import Sentence
from extraction.events.days import Days
from extraction.events.frames import Frame
from extraction.events.mentions import Mention, Phrase


@dataclass(slots=True, eq=False)
class Incident:
    frame: Frame
    mentions: list[Mention]
    phrases: list[Phrase] = field(default_factory=list)
    days: Days | None = None
    weak: bool = False  # named only by words that prove nothing
    guessed: bool = False  # its type gives way to any that the text names
    earlier: bool = False  # a cue says that it came before something else
    separate: bool = False  # a cue says that it is another incident
    background: bool = False
    places: set[str] = field(default_factory=set)

    @property
    def first(self) -> Sentence:
        return self.mentions[0].match.sentence

    @property
    def last(self) -> Sentence:
        return self.mentions[-1].match.sentence

    def counts(self) -> set[tuple[str, int]]:
        return {(p.slot, p.count) for p in self.phrases if p.count and not p.reason}

    def names(self, slot: str) -> list[frozenset[str]]:
        """The words of each name in a slot."""
        found = []
        for phrase in self.phrases:
            if phrase.slot == slot and not phrase.reason:
                name = phrase.match.capture("head") or phrase.match
                if any(name.first < n.stop and n.first < name.stop for n in name.sentence.matches("NAME")):
                    found.append(frozenset(name.words))
        return found

    def conflicts(self, other: "Incident") -> bool:
        """Whether the two have different names in a slot that identifies them. A name may be shortened."""
        for slot in self.frame.identified_by:
            ours = (theirs := other.names(slot)) and self.names(slot)
            if ours and not any(one <= two or two <= one for one in ours for two in theirs):
                return True
        return False

    def add(self, mention: Mention) -> None:
        if mention not in self.mentions:
            self.mentions.append(mention)
        self.days = self.days or mention.days
        self.earlier |= mention.earlier
        self.separate |= mention.separate
