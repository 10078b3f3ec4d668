"""A compiled rule set: plain data that the compiler writes, the cache keeps and the matcher runs."""

from typing import Any, TypedDict

from extraction.text.spacy_language import SpacyFacts

Features = dict[str, Any]

LONGEST_MATCH = 64
BOUNDARY = "BOUNDARY"
EDGE_CLASSES = ("START", "END", "LINE_START", "LINE_END", "TEXT_START", "HEADLINE")
TOKEN_CLASSES = (
    *("ANY", "WORD", "LOWER", "TITLE", "UPPER", "CASELESS", "STOP_WORD"),
    *("NUMERAL", "PUNCTUATION", "LINK", "JOINED", "NOTHING"),
)

# A node of a pattern. Children are indexes into `Program.nodes`, so parts are stored once.
#   ("item", terminal)            ("seq", child...)          ("alt", child...)
#   ("repeat", child, least, most or None)                   ("set", ((feature, value)...))
#   ("guard", wanted, terminal...)                           ("scope", template, name, child)
Node = tuple[Any, ...]

# (feature, operator, operand): "in" or "out" of some values, "range", "set" or not, "agrees".
Test = tuple[str, str, Any]

# A class name, a "literal" or a /pattern/, and the tests that an item of it must pass.
Terminal = tuple[str, tuple[Test, ...]]

# (class, features, the case demanded of each token, file:line). See `lexicon.CASE_ACCEPTS`.
Reading = tuple[str, Features, str, str]


class Rule(TypedDict):
    name: str
    origin: str
    priority: int
    veto: bool
    follows: bool  # has `following{X}`, so it makes an offer of its own
    node: int


class Stage(TypedDict):
    rules: list[Rule]  # in the order written
    skip: list[int]  # terminals
    whole: list[str]  # classes
    reads: list[str]  # stages
    terminals: list[int]
    key: list[int]  # word-level terminals, of which every match needs one


class Example(TypedDict):
    origin: str
    line: str  # as written after the comment mark
    negative: bool
    stage: str | None
    rules: list[str]  # origins of the alternatives that it stands above


class Program(TypedDict):
    lang: str
    signature: str
    has_language: bool
    spacy: SpacyFacts
    settings: dict[str, Any]
    origins: dict[str, str]  # of settings, by their keys joined with "/"
    classes: dict[str, str]  # lexicon classes, and where each is first named
    readings: list[Reading]
    forms: dict[str, list[int]]  # folded tokens between spaces; an open end has no space
    terminals: list[Terminal]
    nodes: list[Node]
    stages: dict[str, Stage]
    examples: list[Example]
