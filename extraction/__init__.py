"""Events, time expressions and names from news."""

from extraction.articles import Article
from extraction.engine import Document, Match, RuleSet, Sentence, load_rules
from extraction.errors import NewsloomError, RuleError
from extraction.pipeline import ALL_LAYERS, DEFAULT_LAYERS, Analysis, Extractor

__all__ = [
    "ALL_LAYERS",
    "DEFAULT_LAYERS",
    "Analysis",
    "Article",
    "Document",
    "Extractor",
    "Match",
    "NewsloomError",
    "RuleError",
    "RuleSet",
    "Sentence",
    "load_rules",
]
