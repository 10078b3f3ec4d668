"""The places where the sources speak of an aspect."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from extraction import Match
from summariser.aspects.schema import Aspect, Extent
from summariser.cluster import Cluster, Passage

_REACH = 10  # tokens of a clause on each side of its cue


class Mention(NamedTuple):
    passage: Passage
    start: int
    end: int
    key: Hashable  # equal for mentions that say the same
    value: str | None = None
    cue: Match | None = None  # if the answer reaches beyond it
    extent: Extent = "phrase"
    from_slot: bool = False

    def answer_tokens(self) -> range:
        """The sentence's tokens that make the answer; none if it is the mention itself."""
        if self.cue is None:
            return range(0)
        sentence, cue = self.passage.sentence, self.cue
        marks = sentence.matches("CLAUSE_MARK")
        last = self.passage.first + len(self.passage.words)
        stop = min([last, cue.stop + _REACH, *(mark.first for mark in marks if mark.first >= cue.stop)])
        if self.extent == "rest":
            return range(cue.first, stop)
        first = max([self.passage.first, cue.first - _REACH, *(m.stop for m in marks if m.stop <= cue.first)])
        return range(first, stop)

    def answer_span(self) -> tuple[int, int]:
        if not (own := self.answer_tokens()):
            return self.start, self.end
        tokens = self.passage.sentence.tokens
        words = [tokens[n] for n in own if tokens[n].text[-1].isalnum()]
        return min([self.start, *(w.start for w in words)]), max([self.end, *(w.end for w in words)])


def find_mentions(cluster: Cluster, aspect: Aspect) -> list[Mention]:
    found = list(_in_matches(cluster, aspect))
    if aspect.events or aspect.slots:
        found += _in_events(cluster, aspect)
    if aspect.dates:
        found += date_mentions(cluster)
    if aspect.entities:
        named = [
            Mention(passage, entity["start"], entity["end"], entity["identity"])
            for passage, entity in cluster.entities
            if entity["type"] in aspect.entities
        ]
        # A filler that is a name counts for that name, however it is spelled.
        keys = {(mention.passage, mention.end): mention.key for mention in named}
        found = [
            mention._replace(key=keys.get((mention.passage, mention.end), mention.key)) for mention in found
        ]
        found += named
    return sorted(found, key=lambda mention: (mention.passage.index, mention.start))


def date_mentions(cluster: Cluster) -> Iterator[Mention]:
    """Time expressions that name a day, month or year. A time of day counts for its day."""
    for source, analysis in enumerate(cluster.analyses):
        for timex in analysis.timexes:
            value = (timex["val"] or "").partition("T")[0]
            dated = timex["type"] in ("date", "time") and value[:4].isdigit()
            if dated and (passage := cluster.passage_of(source, timex)):
                yield Mention(passage, timex["start"], timex["end"], value, value)


def _in_matches(cluster: Cluster, aspect: Aspect) -> Iterator[Mention]:
    for name in aspect.matches:
        for passage in cluster.passages:
            for match in passage.sentence.matches(name):
                if match.first >= passage.first:
                    cue = None if aspect.answer == "phrase" else match
                    yield Mention(
                        passage, match.start, match.end, tuple(match.words), None, cue, aspect.answer
                    )


def _in_events(cluster: Cluster, aspect: Aspect) -> Iterator[Mention]:
    fold = cluster.rules.fold
    for source, analysis in enumerate(cluster.analyses):
        for event in analysis.events:
            if event["background"]:
                continue
            if not set(aspect.events).isdisjoint(event["type_path"]):
                for said in event["mentions"]:
                    if passage := cluster.passage_of(source, said):
                        yield Mention(passage, said["start"], said["end"], event["type"], event["type"])
            for slot in aspect.slots:
                for filler in event["slots"].get(slot, ()):
                    if passage := cluster.passage_of(source, filler):
                        count = filler.get("count")
                        key = (slot, count or fold(filler["text"]))
                        value = f"{slot}: {count}" if count else None
                        yield Mention(passage, filler["start"], filler["end"], key, value, from_slot=True)
