"""The stories of a briefing as they are written out: plain dictionaries, ready for JSON."""

from typing import Literal

from extraction.fusion import Change, Coverage
from summariser.records import Summary


class Story(Summary, Coverage):
    """A summary with what fusion knows of the story. `articles` and `voices` are those of this feed."""

    rank: int
    status: Literal["new", "updated"]  # updated: the earlier feed had the story too
    earlier: list[str]  # its articles in the earlier feed
    changes: list[Change]
