"""Events, time expressions and names from news."""

from extraction.articles import Article, InputError, ReadOptions, read_articles
from extraction.bulk import extract_records
from extraction.engine import Document, Match, RuleSet, Sentence, load_rules
from extraction.engine.folders import language_layers
from extraction.errors import NewsloomError, RuleError, suggest
from extraction.pipeline import ALL_LAYERS, DEFAULT_LAYERS, Analysis, Extractor
from extraction.resources import BUILT_IN

__all__ = [
    "ALL_LAYERS",
    "BUILT_IN",
    "DEFAULT_LAYERS",
    "Analysis",
    "Article",
    "Document",
    "Extractor",
    "InputError",
    "Match",
    "NewsloomError",
    "ReadOptions",
    "RuleError",
    "RuleSet",
    "Sentence",
    "extract_records",
    "language_layers",
    "load_rules",
    "read_articles",
    "suggest",
]
