"""The mentions in one article that are written alike."""

from typing import Any

from extraction.engine import Match
from extraction.entities.forms import Form
from extraction.entities.records import Basis

MENTIONS_ASKED = 2  # how many of a name's mentions are read for the words around them


class Name:
    __slots__ = ("basis", "fields", "form", "matches", "original", "tentative", "type")

    def __init__(self, form: Form) -> None:
        self.form = form  # the most telling of its forms
        self.matches: list[Match] = []
        self.type: str | None = None
        self.basis: Basis = "rule"
        self.tentative = False  # a place only if the article's other places are near it
        self.original: Name | None = None  # the fuller name of which this is a variant
        self.fields: dict[str, Any] | None = None  # what its entities share

    def decide(self, entity_type: str, basis: Basis) -> None:
        self.type, self.basis = entity_type, basis
