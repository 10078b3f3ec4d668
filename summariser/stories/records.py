"""The stories of a briefing as they are written out: plain dictionaries, ready for JSON."""

from typing import Literal, NotRequired, TypedDict

from extraction.fusion import Coverage
from summariser.records import Summary


class Change(TypedDict):
    """Something that the new articles add to an old story."""

    kind: Literal["incident", "toll"]
    incident: str  # the id of one of the story's `events`
    type: str  # of that incident
    slot: NotRequired[str]  # this and the rest: of a toll
    before: NotRequired[int | None]
    after: NotRequired[int]


class Story(Summary, Coverage):
    """A summary with what fusion knows of the story. `articles` are all of the story's in this feed."""

    rank: int
    status: Literal["new", "updated"]  # updated: the earlier feed had the story too
    earlier: list[str]  # its articles in the earlier feed
    changes: list[Change]
