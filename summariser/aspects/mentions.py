"""The places where the sources speak of an aspect."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from extraction import Match
from summariser.aspects.schema import Aspect, Extent
from summariser.cluster import Cluster, Passage

_BOUNDS = {"at_least": "≥", "at_most": "≤", "about": "~"}


class Mention(NamedTuple):
    passage: Passage
    start: int
    end: int
    key: Hashable  # equal for mentions that say the same
    value: str | None = None
    cue: Match | None = None  # if the answer reaches beyond it
    extent: Extent = "phrase"
    from_slot: bool = False  # the event rules vouch for it

    def answer_tokens(self) -> range:
        """The sentence's tokens that make the answer; none if it is the mention itself."""
        if self.cue is None:
            return range(0)
        sentence, cue = self.passage.sentence, self.cue
        marks = sentence.matches("CLAUSE_MARK")
        last = self.passage.first + len(self.passage.words)
        stop = min([last, *(mark.first for mark in marks if mark.first >= cue.stop)])
        if self.extent == "rest":
            return range(cue.first, stop)
        first = max([self.passage.first, *(m.stop for m in marks if m.stop <= cue.first)])
        return range(first, stop)

    def answer_span(self) -> tuple[int, int]:
        if not (own := self.answer_tokens()):
            return self.start, self.end
        tokens = self.passage.sentence.tokens
        words = [tokens[n] for n in own if tokens[n].text[-1].isalnum()]
        return min([self.start, *(w.start for w in words)]), max([self.end, *(w.end for w in words)])


def find_mentions(cluster: Cluster, aspect: Aspect) -> list[Mention]:
    found = [*_cues(cluster, aspect), *_triggers(cluster, aspect.events)]
    fillers = list(_fillers(cluster, aspect.slots))
    if aspect.entities:
        votes = Counter(
            name.key for one in _fillers(cluster, aspect.not_slots) for name in _names(cluster, one)
        )
        votes.subtract(name.key for one in fillers for name in _names(cluster, one))
        others = +votes
        found += (
            Mention(passage, entity["start"], entity["end"], entity["identity"])
            for passage, entity in cluster.entities
            if entity["type"] in aspect.entities and entity["identity"] not in others
        )
        # A filler with a name counts for that name, however it is spelled.
        fillers = [one for filler in fillers for one in _names(cluster, filler, aspect.entities) or [filler]]
    if aspect.dates:
        found += _dates(cluster)
    return sorted([*fillers, *found], key=lambda mention: (mention.passage.index, mention.start))


def _names(cluster: Cluster, filler: Mention, types: Sequence[str] = ("person",)) -> list[Mention]:
    return [
        filler._replace(start=entity["start"], end=entity["end"], key=entity["identity"], value=None)
        for entity in cluster.names_in(filler.passage)
        if entity["type"] in types and filler.start < entity["end"] and entity["start"] < filler.end
    ]


def _dates(cluster: Cluster) -> Iterator[Mention]:
    """Time expressions that name a day, month or year. A time of day counts for its day."""
    for source, analysis in enumerate(cluster.analyses):
        happened = analysis.events[0]["date"] if analysis.events else None
        for timex in analysis.timexes:
            value = timex["val"].partition("T")[0]
            dated = timex["type"] in ("date", "time") and value[:4].isdigit()
            if dated and (passage := cluster.passage_of(source, timex)):
                yield Mention(
                    passage, timex["start"], timex["end"], value, value, from_slot=value == happened
                )


def _cues(cluster: Cluster, aspect: Aspect) -> Iterator[Mention]:
    for name in aspect.matches:
        for passage, match in cluster.matches(name):
            cue = None if aspect.answer == "phrase" else match
            names = cluster.names_in(passage) if cue else ()  # "the Wildlife Protection Agency" is no measure
            if not any(name["start"] <= match.start and match.end <= name["end"] for name in names):
                yield Mention(passage, match.start, match.end, tuple(match.words), None, cue, aspect.answer)


def _triggers(cluster: Cluster, types: Sequence[str]) -> Iterator[Mention]:
    """Words that name the event. "Killed" tells of it too, but does not say what it was."""
    for source, event in cluster.events if types else ():
        if not set(types).isdisjoint(event["type_path"]):
            for said in event["mentions"]:
                if (passage := cluster.passage_of(source, said)) and _names_type(passage, said["start"]):
                    yield Mention(passage, said["start"], said["end"], event["type"], event["type"])


def _names_type(passage: Passage, offset: int) -> bool:
    return any(
        match.start <= offset < match.end and "event" in match.features and not match.features.get("guess")
        for stage in ("TRIGGER", "FACT")
        for match in passage.sentence.matches(stage)
    )


def _fillers(cluster: Cluster, slots: Sequence[str]) -> Iterator[Mention]:
    for source, event in cluster.events if slots else ():
        for slot in slots:
            for filler in event["slots"].get(slot, ()):
                if passage := cluster.passage_of(source, filler):
                    count = filler.get("count")
                    key = (slot, count or cluster.rules.fold(filler["text"]))
                    value = f"{slot}: {_BOUNDS.get(filler.get('bound', ''), '')}{count}" if count else None
                    yield Mention(passage, filler["start"], filler["end"], key, value, from_slot=True)
