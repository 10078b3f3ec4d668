"""The rule engine: lexicons and grammars compiled to automata. It knows nothing of time or events."""

from extraction.engine.document import Document, Match, Sentence
from extraction.engine.ruleset import RuleSet, load_rules

__all__ = ["Document", "Match", "RuleSet", "Sentence", "load_rules"]
