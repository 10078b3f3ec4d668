"""Entities as they are written out: plain dictionaries, ready for JSON."""

from typing import Literal, NotRequired, TypedDict

EntityType = Literal["person", "organisation", "place", "nationality"]
Precision = Literal["town", "district", "region", "country", "continent"]
Basis = Literal["rule", "variant", "gazetteer", "context", "shape"]

# `in` is a keyword, so the class syntax cannot declare it.
_InTitle = TypedDict("_InTitle", {"in": NotRequired[Literal["title"]]})


class Entity(_InTitle):
    """One mention of a name."""

    start: int
    end: int
    text: str
    type: EntityType
    name: str  # the fullest variant, or the gazetteer's name
    identity: str  # equal for all mentions of one thing
    rule: str  # the grammar rule that found the span
    basis: Basis  # what decided the type
    geonameid: NotRequired[int]  # only if the gazetteer has this very place
    within: NotRequired[int]  # otherwise: the GeoNames id of the area that the rest describes
    country: NotRequired[str]  # ISO 3166-1
    lat: NotRequired[float]
    lon: NotRequired[float]
    precision: NotRequired[Precision]  # what the coordinates are the centre of
