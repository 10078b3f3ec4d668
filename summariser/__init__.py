"""Guided and update summaries of clusters of news articles, in any language."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from summariser.options import Options
from summariser.records import AspectReport, Summary, SummarySentence

if TYPE_CHECKING:
    from summariser.pipeline import Request, Summariser

__all__ = ["AspectReport", "Options", "Request", "Summariser", "Summary", "SummarySentence"]


def __getattr__(name: str) -> Any:
    """The pipeline brings numpy and scipy with it, which `summarise --help` does without."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("summariser.pipeline"), name)
