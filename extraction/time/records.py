"""What the time layer gives: JSON-ready records."""

from typing import NotRequired, TypedDict


class Anchor(TypedDict):
    """What a relative expression was resolved against."""

    val: str
    timex: NotRequired[int]  # its index among the timexes; absent for the article's date


# "in" and "from" are keywords, so these cannot be written as classes.
Timex = TypedDict(
    "Timex",
    {
        "start": int,
        "end": int,
        "text": str,
        "type": str,  # date, time, duration or set
        "val": str,  # empty for a date that does not exist
        "rule": str,
        "in": NotRequired[str],
        "mod": NotRequired[str],
        "anchor_val": NotRequired[str],
        "anchor_dir": NotRequired[str],
        "utc_offset": NotRequired[str],
        "anchor": NotRequired[Anchor],
        "needs_date": NotRequired[bool],  # underspecified only because the article has no date
    },
)

Period = TypedDict(
    "Period",
    {
        "start": int,
        "end": int,
        "text": str,
        "from": int,  # indexes among the timexes
        "to": int,
        "in": NotRequired[str],
    },
)
