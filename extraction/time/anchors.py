"""The dates that a text has named so far, for later expressions to hang on."""

from collections import deque
from typing import NamedTuple

from extraction.time.moments import RANK, Moment

_REMEMBERED = 24
_REPORTING_PERIODS = ("month", "quarter", "half_year")


class Mention(NamedTuple):
    moment: Moment
    timex: int | None = None  # its index; None for the article's date
    sentence: int = -1
    token: int = 0
    relative: bool = False  # is itself a comparison, as in "a year earlier"
    aside: bool = False  # a history does not go on from it


class Anchors:
    def __init__(self) -> None:
        self._latest_first: deque[Mention] = deque(maxlen=_REMEMBERED)
        self.add = self._latest_first.appendleft

    def closest(self, grain: str, sentence: int) -> Mention | None:
        """The latest mention that is at least as fine as the grain.

        A coarser one in the sentence itself rules out all that lies outside it: after "in 1995", "the next
        day" does not follow a day of 2010.
        """
        rank = RANK[grain]
        coarser = None
        for mention in self._latest_first:
            if RANK[mention.moment.grain] <= rank:
                return mention if coarser is None or coarser.overlaps(mention.moment) else None
            if coarser is None and mention.sentence == sentence:
                coarser = mention.moment
        return None

    def just_named(self, sentence: int) -> Mention | None:
        """The latest mention, if it is in this sentence or the one before."""
        latest = self._latest_first[0] if self._latest_first else None
        return latest if latest and latest.sentence >= sentence - 1 else None

    def story_time(self, grain: str) -> Mention | None:
        """Where a history stands: the latest mention that is fine enough, or a finer one inside it."""
        found = None
        for mention in self._latest_first:
            if mention.aside or RANK[mention.moment.grain] > RANK[grain]:
                continue
            if found and not found.moment.overlaps(mention.moment):
                break
            if not found or RANK[mention.moment.grain] < RANK[found.moment.grain]:
                found = mention
            if RANK[found.moment.grain] <= RANK["day"]:
                break
        return found or next((m for m in self._latest_first if RANK[m.moment.grain] <= RANK[grain]), None)

    def day_for_clock(self, sentence: int, token: int) -> Mention | None:
        """The sentence's nearest day, on either side; failing that, the latest before the sentence."""
        own = [
            m for m in self._latest_first if m.sentence == sentence and RANK[m.moment.grain] <= RANK["day"]
        ]
        if own:
            return min(own, key=lambda m: token - m.token if m.token < token else 3 * (m.token - token))
        return self.closest("day", sentence)

    def reporting_period(self, sentence: int, article: Mention | None) -> Mention | None:
        """What figures are compared with: a month, quarter or half of this sentence, or else the
        quarter or half that the text reports on, which is the latest of those that are over."""
        periods = [m for m in self._latest_first if m.moment.grain in _REPORTING_PERIODS and not m.relative]
        if periods and periods[0].sentence == sentence:
            return periods[0]
        periods = [mention for mention in periods if mention.moment.grain != "month"]
        over = [m for m in periods if article and m.moment.end <= article.moment.start]
        return max(over, key=lambda mention: mention.moment.end, default=periods[0] if periods else None)
