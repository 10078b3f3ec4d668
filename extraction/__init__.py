"""Events, time expressions and names from news."""

from importlib import import_module
from typing import TYPE_CHECKING

from extraction.articles import Article, InputError, ReadOptions, read_articles
from extraction.bulk import extract_records
from extraction.engine import Document, Match, RuleSet, Sentence, load_rules
from extraction.engine.folders import language_layers
from extraction.errors import NewsloomError, Problem, RuleError, suggest
from extraction.pipeline import ALL_LAYERS, DEFAULT_LAYERS, Analysis, Extractor
from extraction.resources import BUILT_IN

if TYPE_CHECKING:
    from extraction.entities import Entity, link_entities, name_key

# Imported when first used, so that a layer does not slow a run without it.
_LATE = dict.fromkeys(["Entity", "link_entities", "name_key"], "extraction.entities")

__all__ = [
    "ALL_LAYERS",
    "BUILT_IN",
    "DEFAULT_LAYERS",
    "Analysis",
    "Article",
    "Document",
    "Entity",
    "Extractor",
    "InputError",
    "Match",
    "NewsloomError",
    "Problem",
    "ReadOptions",
    "RuleError",
    "RuleSet",
    "Sentence",
    "extract_records",
    "language_layers",
    "link_entities",
    "load_rules",
    "name_key",
    "read_articles",
    "suggest",
]


def __getattr__(name: str) -> object:
    if name not in _LATE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LATE[name]), name)
