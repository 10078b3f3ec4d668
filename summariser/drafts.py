"""A sentence as it may stand in a summary: whole, or with edits."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from extraction import RuleSet
from summariser.budget import count_words
from summariser.cluster import Passage

_FIRST_LETTER = re.compile(r"^\W*\w")
_TRAILING_COMMA = re.compile(r",\0(?=\s*(?:[^\w\s\"'`“‘«(]|$))")


class Change(NamedTuple):
    start: int
    end: int
    first: int  # the sentence's tokens
    stop: int
    replacement: str
    rule: str


class Draft(NamedTuple):
    passage: Passage
    text: str
    length: int
    words: list[str]
    changes: tuple[Change, ...] = ()

    def keeps(self, start: int, end: int) -> bool:
        """Whether any of this span of the source is still there, if only in other words."""
        return not any(c.start <= start and end <= c.end and not c.replacement for c in self.changes)


def whole(passage: Passage) -> Draft:
    return Draft(passage, " ".join(passage.text.split()), passage.length, passage.words)


def edited(passage: Passage, changes: Iterable[Change], rules: RuleSet) -> Draft:
    """The changes must not overlap."""
    ordered = tuple(sorted(changes))
    if not ordered:
        return whole(passage)
    pieces, words, offset, token = [], [], passage.start, passage.first
    for change in ordered:
        before = passage.text[offset - passage.start : change.start - passage.start]
        after = passage.text[change.end - passage.start :][:1]
        if change.replacement:
            pieces += [before, change.replacement, "\0"]
        else:  # the space before a cut goes with it, unless a word follows at once
            pieces += [before if after.isalnum() else before.rstrip()]
        words += passage.words[token - passage.first : change.first - passage.first]
        words += re.findall(r"\w+", rules.fold(change.replacement))
        offset, token = change.end, change.stop
    pieces.append(passage.text[offset - passage.start :])
    words += passage.words[token - passage.first :]
    text = " ".join(_TRAILING_COMMA.sub("", "".join(pieces)).replace("\0", "").split())
    if ordered[0].start == passage.start:
        capitals = rules.settings["summary"]["capitals"]
        text = _FIRST_LETTER.sub(
            lambda m: m[0][:-1] + capitals.get(m[0][-1], m[0][-1].title()), text.lstrip(", ")
        )
    return Draft(passage, text, count_words(text), words, ordered)
