"""A briefing from a raw feed."""

from summariser.stories.records import Change, Story

__all__ = ["Change", "Story"]
