"""Time expressions: their TIMEX2 values, intervals and markup. See docs/time.md."""

from extraction.time.allen import Relation
from extraction.time.intervals import Interval
from extraction.time.markup import timeml, timex2_xml
from extraction.time.records import Anchor, Period, Timex
from extraction.time.tagger import TimeTagger

__all__ = ["Anchor", "Interval", "Period", "Relation", "TimeTagger", "Timex", "timeml", "timex2_xml"]
