"""Which sentences can be read out of their context."""

from collections.abc import Mapping
from functools import cached_property

from extraction.entities import Entity
from summariser.cluster import CLOSERS, Cluster, Passage, ends_with_stop
from summariser.drafts import Draft
from summariser.quotations import Quoting

KNOWN = "already known"
DEPENDENT, SHORT = "needs the sentence before it", "too short"
_FEWEST_WORDS = 6


class Readability:
    """`barred` sentences are never fit, for the reason given. If `lenient`, all others are."""

    def __init__(self, cluster: Cluster, barred: Mapping[Passage, str], lenient: bool = False) -> None:
        self._cluster, self._barred, self._lenient = cluster, barred, lenient

    def lenient(self) -> "Readability":
        return Readability(self._cluster, self._barred, lenient=True)

    def fault(self, draft: Draft) -> str | None:
        """Why this cannot stand in a summary."""
        passage = draft.passage
        if passage in self._barred or self._lenient:
            return self._barred.get(passage)
        if flaw := self.flaw(passage):
            return flaw
        if any(draft.keeps(match.start, match.end) for match in passage.sentence.matches("DANGLING")):
            return DEPENDENT
        return SHORT if draft.length < _FEWEST_WORDS else None

    def flaw(self, passage: Passage) -> str | None:
        """A fault that no edit cures."""
        if passage in self._barred or self._lenient:
            return self._barred.get(passage)
        if passage.quoting is Quoting.HALF:
            return "half quotation"
        text = passage.text
        if furniture := passage.sentence.matches("FURNITURE"):
            return str(furniture[0].features.get("furniture", "note"))
        ending = text.rstrip(CLOSERS + " \u200b\u200e\u200f")[-1:]
        if self._punctuated and not ends_with_stop(passage.text):
            return "heading or fragment"
        if text[0].islower() and text.split()[0].islower() and passage.position and self._capitalised:
            return "fragment"
        if (
            text.count("(") != text.count(")")
            or text[0] in "([*•-–—_,;:|>"
            or (text.isupper() and self._mixed_case)
        ):
            return "heading or fragment"
        if ending in ("?", "؟", "？"):
            return "question"
        if passage.quoting is Quoting.WHOLE and not text[0].isalnum() and text.rstrip(".")[-1] in CLOSERS:
            return "quotation without its speaker"
        return None

    def opens(self, draft: Draft) -> bool:
        """Whether it can be the first sentence."""
        passage = draft.passage
        if self._lenient or (passage.position == 0 and not self.presumes(draft)):
            return True
        references = passage.sentence.matches("BACK_REFERENCE")
        return (
            draft.text[0].isalnum()
            and not any(draft.keeps(match.start, match.end) for match in references)
            and not self.presumes(draft)
        )

    def introduces(self, draft: Draft) -> set[str]:
        """The persons whom it names in full, and its words but those that only point back."""
        return self._named_in_full(draft) | set(draft.words) - self._anaphors(draft)

    def presumes(self, draft: Draft) -> set[str]:
        """What another sentence must introduce: persons called by one name, and nouns as in "the report"."""
        if self._lenient:
            return set()
        persons = {one["identity"] for one in self._persons(draft)} & self._strangers
        return persons - self._named_in_full(draft) | self._anaphors(draft)

    def _named_in_full(self, draft: Draft) -> set[str]:
        """With those whose one name comes with a title or a description."""
        persons = self._persons(draft)
        if all(" " in one["text"] for one in persons):
            return {one["identity"] for one in persons}
        described = {
            match.start
            for match in draft.passage.sentence.matches("INTRODUCED")
            if draft.keeps(match.end, match.end + 2)
        }
        return {one["identity"] for one in persons if " " in one["text"] or one["start"] in described}

    def _anaphors(self, draft: Draft) -> set[str]:
        passage = draft.passage
        first_name = min((one["start"] for one in self._cluster.names_in(passage)), default=passage.end)
        return {
            match.words[-1]
            for match in (passage.sentence.matches("ANAPHOR") if passage.position else ())
            if draft.keeps(match.start, match.end) and passage.words.count(match.words[-1]) == 1
            if not (match.features.get("for_name") and first_name < match.start)
        }

    def _persons(self, draft: Draft) -> list[Entity]:
        names = self._cluster.names_in(draft.passage)
        return [one for one in names if one["type"] == "person" and draft.keeps(one["start"], one["end"])]

    @cached_property
    def _strangers(self) -> set[str]:
        """Persons who need an introduction: headlines do not assume that the reader knows them."""
        titled = {word for title in self._cluster.titles for word in title}
        return {
            one["identity"]
            for _, one in self._cluster.entities
            if " " in one["text"] and self._cluster.rules.fold(one["text"].split()[-1]) not in titled
        }

    # Transcripts, chat and some scripts do without stops or capitals. There their lack says nothing.
    @cached_property
    def _punctuated(self) -> bool:
        return any(ends_with_stop(passage.text) for passage in self._cluster.passages)

    @cached_property
    def _capitalised(self) -> bool:
        return any(passage.text[0].isupper() for passage in self._cluster.passages)

    @cached_property
    def _mixed_case(self) -> bool:
        passages = self._cluster.passages
        return 2 * sum(passage.text != passage.text.upper() for passage in passages) > len(passages)
