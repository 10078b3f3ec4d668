"""Fused clusters as they are written out: plain dictionaries, ready for JSON.

Offsets count characters into the article that `article` names.
"""

from typing import Literal, NotRequired, TypedDict

from extraction.entities.records import EntityType, Precision
from extraction.events.records import Bound, Excluded, Filler, Link, Span, Status

# current: it is the toll, or agrees with it. superseded: a newer figure replaced it. disputed: it
# stands against the toll. partial: it counts one place or group, so it is not compared.
Standing = Literal["current", "superseded", "disputed", "partial"]


class Quote(Span):
    article: str


class Figure(Quote):
    """What one article, or one speaker in it, gives as the toll. The words are its largest group's."""

    count: int
    bound: Bound
    date: str | None  # of the article
    source: str | None
    status: Status
    standing: Standing


class Step(TypedDict):
    """The best figure at the end of a day on which it changed."""

    date: str | None
    count: int
    bound: Bound


class Toll(TypedDict):
    count: int
    bound: Bound
    date: str | None  # of the last article that gives it
    voices: int  # that give it; reprints are one voice
    disputed: bool
    history: list[Step]
    figures: list[Figure]  # oldest first


class FusedFiller(Filler):
    article: str
    articles: list[str]  # all that have this filler


class FusedExcluded(Excluded):
    article: str


class Incident(TypedDict):
    """One incident, from all articles that tell of it."""

    id: str
    type: str
    type_path: list[str]
    date: str | None
    background: bool
    sentence: Quote  # that tells of it
    articles: list[str]
    voices: int
    slots: dict[str, list[FusedFiller]]  # best attested first; counted slots: only those behind the toll
    totals: dict[str, int]
    tolls: dict[str, Toll]
    excluded: list[FusedExcluded]
    links: list[Link]


class FusedEntity(TypedDict):
    identity: str
    type: EntityType
    name: str
    variants: list[str]
    articles: list[str]
    geonameid: NotRequired[int]
    within: NotRequired[int]
    country: NotRequired[str]
    lat: NotRequired[float]
    lon: NotRequired[float]
    precision: NotRequired[Precision]


class Coverage(TypedDict):
    """What the articles add up to. `totals` and `tolls` are the main incident's, with those linked."""

    title: str  # the most typical headline whose figures still stand, or else a first sentence
    first: str | None  # the days of the oldest and the newest article
    last: str | None
    voices: int
    countries: list[str]  # ISO 3166-1: of the main incident, or else the one that most articles name
    events: list[Incident]  # the main one first
    totals: dict[str, int]
    tolls: dict[str, Toll]


class FusedCluster(Coverage):
    id: str
    langs: list[str]
    articles: list[str]  # oldest first
    entities: list[FusedEntity]  # those in most articles first


class Change(TypedDict):
    """Something that new articles add to a cluster."""

    kind: Literal["incident", "toll"]
    incident: str  # the id of one of the cluster's `events`
    type: str  # of that incident
    slot: NotRequired[str]  # this and the rest: of a toll
    before: NotRequired[int | None]
    after: NotRequired[int]
