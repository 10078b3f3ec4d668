"""The phrases of a corpus that could fill a slot, each with the linear patterns around it."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from extraction.articles import Article
from extraction.engine import Match, RuleSet
from extraction.errors import NewsloomError
from extraction.learning.corpus import documents

FILLER = "X"
_LONGEST_LINK = 3
_LONGEST_CORE = 3
_USUAL_COUNTS = 10  # up to this, and in round numbers, a count identifies nobody outside its story
_DAYS = 14


class Pattern(NamedTuple):
    """In "X was shot dead", the link is "was" and the core is "shot dead". Words are in the text's order."""

    follows: bool  # the words follow the filler
    link: tuple[str, ...]  # stop words
    core: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(
            (FILLER, *self.link, *self.core) if self.follows else (*self.core, *self.link, FILLER)
        )


class Filler(NamedTuple):
    """`identity` is the same for phrases that probably mean the same people. Its first part is its kind."""

    identity: tuple[Hashable, ...] | None
    sentence: str
    text: str
    patterns: list[Pattern]
    active: Pattern | None  # that which leads straight to another such phrase: "X killed three people"
    slot: str | None  # that the loaded rules give it


def find_fillers(
    rules: RuleSet, articles: Iterable[Article], stage: str, with_rules: bool
) -> Iterator[Filler]:
    seen: set[int] = set()
    patterns: dict[Pattern, Pattern] = {}  # equal ones are kept once
    for number, (article, document) in enumerate(documents(rules, articles)):
        slots = dict(_filled(document.matches("FACT"))) if with_rules else {}
        words: list[str] = []
        sentence, text, is_repeat = None, "", False
        matches = document.matches(stage)
        for match, following in zip_longest(matches, matches[1:]):
            if match.sentence is not sentence:
                sentence, words, text = (
                    match.sentence,
                    match.sentence.words,
                    " ".join(match.sentence.text.split()),
                )
                is_repeat = hash(text) in seen
                seen.add(hash(text))
            if not (is_repeat or match.features.get("thing") or match.features.get("body")):
                before, after = words[: match.first][:-7:-1], words[match.stop : match.stop + 6]
                around = (*_patterns(before, False, rules), *_patterns(after, True, rules))
                gap = following.first - match.stop if following and following.sentence is sentence else 0
                yield Filler(
                    _identity(match, article, article.cluster or number),
                    text,
                    " ".join(match.text.split()),
                    [patterns.setdefault(pattern, pattern) for pattern in around],
                    next((p for p in around if p.follows and len(p.link + p.core) == gap), None),
                    slots.get((sentence.index, match.stop)),
                )


def parse_pattern(text: str, rules: RuleSet) -> Pattern:
    """From "X were killed"."""
    parts = text.split()
    if len(parts) > 1 and parts.count(FILLER) == 1 and FILLER in (parts[0], parts[-1]):
        follows = parts[0] == FILLER
        rest = " ".join(part for part in parts if part != FILLER)
        words = [word for sentence in rules.read(rest).sentences for word in sentence.words]
        for pattern in _patterns(words if follows else words[::-1], follows, rules):
            if len(pattern.link + pattern.core) == len(words):
                return pattern
    raise NewsloomError(
        f"{text!r} is not a pattern. Write {FILLER} and up to {_LONGEST_CORE} words, as in "
        f"'{FILLER} were killed' or 'death of {FILLER}'. The far end cannot be a stop word."
    )


def _patterns(outward: Sequence[str], follows: bool, rules: RuleSet) -> Iterator[Pattern]:
    """`outward` are the words on one side of a filler, the nearest first."""
    order = 1 if follows else -1
    link = None
    for at, word in enumerate(outward):
        if not word.isalpha() or at >= (_LONGEST_LINK + 1 if link is None else link + _LONGEST_CORE):
            return
        if word not in rules.stop_words:
            link = at if link is None else link
            yield Pattern(follows, tuple(outward[:link][::order]), tuple(outward[link : at + 1][::order]))


def _identity(match: Match, article: Article, story: Hashable) -> tuple[Hashable, ...] | None:
    count, head = match.features.get("count"), match.capture("head")
    if count is not None and count > 1:
        if article.date and not article.cluster and count > _USUAL_COUNTS and count % 10:
            return "count", count, "fortnight", article.date.toordinal() // _DAYS
        return "count", count, story
    if count == 0 or match.features.get("generic"):
        return None
    if head is None:
        return "name", match.words[0], story
    return "name" if match.features.get("named") else "noun", head.words[-1], story


def _filled(facts: list[Match]) -> Iterator[tuple[tuple[int, int], str]]:
    for fact in facts:
        for capture in fact.captures():
            slot = capture.features.get("slot") or fact.features.get("slot")
            yield (
                (fact.sentence.index, capture.stop),
                (slot if capture.name == "victim" else None) or capture.name,
            )
