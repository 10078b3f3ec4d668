"""Event frames: what happened, to whom, where and when."""

from extraction.events.finder import EventFinder
from extraction.events.records import Event, Excluded, Filler, Link, Mention

__all__ = ["Event", "EventFinder", "Excluded", "Filler", "Link", "Mention"]
