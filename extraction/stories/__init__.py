"""Groups a raw feed into stories."""

from extraction.stories.feed import WINDOW, Feed, Grouping, Mapper, fuse_stories

__all__ = ["WINDOW", "Feed", "Grouping", "Mapper", "fuse_stories"]
