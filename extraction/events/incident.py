"""An incident while it is being put together."""

from dataclasses import dataclass, field

from extraction.engine import Sentence
from extraction.events.days import Days
from extraction.events.frames import Frame
from extraction.events.mentions import Mention
from extraction.events.phrases import Phrase
from extraction.events.whereabouts import Whereabouts


@dataclass(slots=True, eq=False)
class Incident:
    frame: Frame
    mentions: list[Mention] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)
    days: Days | None = None
    weak: bool = False  # named only by words that prove nothing
    guessed: bool = False  # its type gives way to any that the text names
    earlier: bool = False  # a cue says that it came before something else
    separate: int = 0  # so many cues say that it is another incident
    background: bool = False
    where: Whereabouts = field(default_factory=Whereabouts)
    surely_at: int = 0  # the index of the last sentence that is beyond doubt about it
    counts: set[tuple[str, int]] = field(default_factory=set)
    votes: dict[str, int] = field(default_factory=dict)  # for other types that later sentences gave it
    names: dict[str, set[frozenset[str]]] = field(default_factory=dict)  # by slot, the words of each

    @property
    def first(self) -> Sentence:
        return self.mentions[0].match.sentence

    @property
    def last(self) -> Sentence:
        return self.mentions[-1].match.sentence

    def add(self, mention: Mention) -> None:
        if mention not in self.mentions:
            self.mentions.append(mention)
        self.days = self.days or mention.days
        self.earlier |= mention.earlier
        self.separate = max(self.separate, mention.separate)

    def fill(self, phrase: Phrase) -> None:
        self.phrases.append(phrase)
        if phrase.reason or phrase.doubtful:
            return
        if phrase.count:
            self.counts.add((phrase.slot, phrase.count))
        if phrase.slot in self.frame.identified_by and (name := phrase.name()):
            self.names.setdefault(phrase.slot, set()).add(name)

    def fits(self, frame: Frame) -> bool:
        """Whether a type has slots for all its victims."""
        return all(slot in frame.slots for slot, _ in self.counts)

    def shares_a_count(self, other: "Incident") -> bool:
        """Ones and twos are too common to prove anything."""
        return any(count > 2 for _, count in self.counts & other.counts)

    def conflicts(self, other: "Incident") -> bool:
        """Whether the two have different names in a slot that identifies them. A name may be shortened."""
        return any(
            not any(one <= two or two <= one for one in self.names[slot] for two in other.names[slot])
            for slot in self.names.keys() & other.names.keys()
        )
