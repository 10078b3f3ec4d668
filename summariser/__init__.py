"""Guided and update summaries of clusters of news articles, in any language."""

from typing import TYPE_CHECKING

from summariser.options import Options
from summariser.records import AspectReport, Summary, SummarySentence

if TYPE_CHECKING:
    from summariser.pipeline import Summariser

__all__ = ["AspectReport", "Options", "Summariser", "Summary", "SummarySentence"]


def __getattr__(name: str) -> "type[Summariser]":
    """`Summariser` brings numpy and scipy with it, which `summarise --help` does without."""
    if name != "Summariser":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from summariser.pipeline import Summariser

    return Summariser
