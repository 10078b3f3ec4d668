"""Events as they are written out: plain dictionaries, ready for JSON."""

from typing import Literal, NotRequired, TypedDict

Bound = Literal["exact", "at_least", "at_most", "about", "vague"]
Status = Literal["reported", "claimed", "suspected"]

# `in` is a keyword, so the class syntax cannot declare it.
_InTitle = TypedDict("_InTitle", {"in": NotRequired[Literal["title"]]})


class Span(_InTitle):
    text: str
    start: int
    end: int


class Filler(Span):
    """One phrase in one slot. A slot may tell of the same people twice: add up `totals`, not fillers."""

    rule: str
    status: Status
    source: str | None  # who says so
    count: NotRequired[int | None]  # in counted slots; None if vague
    bound: NotRequired[Bound]
    subset: NotRequired[bool]  # part of a larger group: "including three children"
    additional: NotRequired[bool]  # besides those counted before: "eight more bodies"
    doubtful: NotRequired[bool]  # not tied to this event firmly enough to enter its totals
    group: NotRequired[str]  # the noun that says who they are: "soldiers", but not "people"
    overall: NotRequired[bool]  # given as the whole toll: "the death toll rose to 23"
    place: NotRequired[str]  # where this group was: "six in Brayle"
    value: NotRequired[float]  # a magnitude or an amount
    val: NotRequired[str]  # in `began` and `ended`, as in TIMEX2
    geonameid: NotRequired[int]  # this and the rest: in `place`, from the entity
    within: NotRequired[int]
    country: NotRequired[str]
    lat: NotRequired[float]
    lon: NotRequired[float]
    precision: NotRequired[str]


class Excluded(Filler):
    """A figure that stays visible but is never counted."""

    slot: str
    reason: str  # negated, denied, forecast, hypothetical, superseded, cumulative or teaser


class Link(TypedDict):
    event: int  # a position in the article's `events`
    relation: Literal["cause", "consequence", "related"]  # what that event is to this one


class Mention(Span):
    """The words that name the event in one sentence."""

    rule: str


class Event(_InTitle):
    """One incident. `start` and `end` are those of the sentence that first tells of it."""

    type: str
    type_path: list[str]
    start: int
    end: int
    date: str | None  # a TIMEX2 value, at most as fine as a day
    background: bool
    passing: NotRequired[bool]  # the article only mentions it, and is about something else
    slots: dict[str, list[Filler]]
    totals: dict[str, int]  # of this event alone
    excluded: list[Excluded]
    links: list[Link]
    mentions: list[Mention]
