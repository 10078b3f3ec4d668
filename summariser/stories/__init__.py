"""A briefing from a raw feed."""

from extraction.fusion import Change
from summariser.stories.briefing import brief, brief_with_sources
from summariser.stories.options import BriefingOptions, add_briefing_options, briefing_options
from summariser.stories.records import Story

__all__ = [
    "BriefingOptions",
    "Change",
    "Story",
    "add_briefing_options",
    "brief",
    "brief_with_sources",
    "briefing_options",
]
