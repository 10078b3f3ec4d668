"""Summaries as they are written out: plain dictionaries, ready for JSON.

Offsets count characters into the `text` of the article that `article` names.
"""

from typing import Literal, NotRequired, TypedDict

# covered: the summary has it. missed: only the sources have it. known: the sources only repeat
# what the earlier articles said. absent: the sources have none.
AspectStatus = Literal["covered", "missed", "known", "absent"]


class SourceSpan(TypedDict):
    article: str
    start: int
    end: int
    text: str


class Answer(SourceSpan):
    """Words of a source that answer an aspect."""

    value: NotRequired[str]  # what they mean, if that is not plain: a date or an event type


class AspectReport(TypedDict):
    status: AspectStatus
    answer: Answer | None  # the summary's if covered, otherwise the best that the sources have
    sentence: int | None  # if covered: the position in `sentences` of the one that carries the answer
    answers: list[Answer]  # the commonest different answers in the sources, at most five


class Edit(TypedDict):
    """A change that compression made."""

    start: int
    end: int
    replacement: str  # empty for a cut
    rule: str


class Reason(TypedDict):
    """Why a sentence was chosen."""

    score: float  # what it adds to the summary, on the method's own scale
    aspect_share: float  # the part of the score, from 0 to 1, that is owed to aspects
    terms: list[str]  # the heaviest of the terms that it adds
    notes: list[str]


class SummarySentence(SourceSpan):
    """`text` is the source's, with its white space made plain and any `edits` applied."""

    date: str | None  # of the article
    time: str | None  # that the sentence speaks of, as a TIMEX2 value
    aspects: list[str]
    edits: NotRequired[list[Edit]]
    why: NotRequired[Reason]  # with `explain`


class Candidate(SourceSpan):
    """A column of the aspect-by-sentence matrix."""

    aspects: list[str]
    chosen: bool
    unfit: str | None  # why it could not be chosen: "byline", "half quotation", "superseded toll"...


class Summary(TypedDict):
    id: str
    lang: str
    category: str | None  # None if unguided
    method: str
    text: str
    words: int  # of the budget that `text` uses
    budget: int
    articles: list[str]
    sentences: list[SummarySentence]
    aspects: dict[str, AspectReport]  # in the category's order
    notes: list[str]  # for the reader: nothing is new, no category fits, no sentence fits...
    candidates: NotRequired[list[Candidate]]  # with `explain`: every sentence, oldest article first
