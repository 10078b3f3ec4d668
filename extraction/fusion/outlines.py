"""What, when and where: the little that tells one incident from another."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from extraction.entities import Entity
from extraction.entities.keys import name_key
from extraction.events import Event, Filler
from extraction.events.days import Days, days_of
from extraction.events.frames import Frame

# Kilometres from the centre of a place within which reports still name it.
RADIUS = {"town": 20, "district": 80, "region": 350}
SPREAD = 400  # more for a flood or a storm
MAGNITUDE_STEP = 0.8  # agencies' readings of one earthquake differ by less
LARGE = 10  # a toll that two incidents seldom share
FATAL = "dead"  # the slot that a person enters only once
_EARTH_RADIUS = 6371


class Surroundings(NamedTuple):
    """The places that an article names anywhere."""

    places: frozenset[str]
    countries: frozenset[str]


class Spot(NamedTuple):
    key: str
    known: bool  # the gazetteer has this very place, not only the area around it
    country: str | None
    position: tuple[float, float] | None
    radius: float


class Outline(NamedTuple):
    frame: Frame
    untyped: bool
    days: Days | None
    spot: Spot | None
    name: str | None  # of a storm or a disease
    magnitude: float | None
    toll: int | None
    victims: frozenset[str]  # the identities of the dead who are named
    surroundings: Surroundings


def surroundings(entities: Iterable[Entity]) -> Surroundings:
    places = [entity for entity in entities if entity["type"] in ("place", "nationality")]
    return Surroundings(
        frozenset(map(_place_key, places)), frozenset(e["country"] for e in places if "country" in e)
    )


def outline(event: Event, frame: Frame, around: Surroundings, people: list[Entity], untyped: bool) -> Outline:
    place, name, magnitude = (event["slots"].get(slot) for slot in ("place", "name", "magnitude"))
    return Outline(
        frame=frame,
        untyped=untyped,
        days=days_of(event["date"]) if event["date"] else None,
        spot=_spot(place[0]) if place else None,
        name=name_key(name[0]["text"]).rpartition(" ")[2] if name else None,
        magnitude=magnitude[0].get("value") if magnitude else None,
        toll=event["totals"].get(FATAL),
        victims=frozenset(
            person["identity"]
            for filler in event["slots"].get(FATAL, ())
            for person in people
            if _names(filler, person)
        ),
        surroundings=around,
    )


def _names(filler: Filler, person: Entity) -> bool:
    """The name ends the phrase: "the journalist Ada Brell", but not "Ada Brell's son"."""
    same_end = (filler.get("in"), filler["end"]) == (person.get("in"), person["end"])
    return same_end and filler["start"] <= person["start"] and not filler.get("doubtful")


def _place_key(place: Entity | Filler) -> str:
    return str(place.get("geonameid") or name_key(place["text"]))


def _spot(place: Filler) -> Spot:
    position = (place["lat"], place["lon"]) if "lat" in place else None
    radius = RADIUS.get(place.get("precision", ""), math.inf)
    return Spot(_place_key(place), "geonameid" in place, place.get("country"), position, radius)


def same_spot(a: Outline, b: Outline) -> bool:
    """Both name one place, smaller than a country."""
    if not (a.spot and b.spot) or a.spot.key != b.spot.key:
        return False
    return not a.spot.known or a.spot.radius < math.inf


def elsewhere(a: Outline, b: Outline) -> bool:
    """Whether the places rule out one incident. A storm with a name is the same wherever it strikes."""
    here, there = a.spot, b.spot
    if a.name and a.name == b.name:
        return False
    if not (here and there):
        ours, theirs = a.surroundings.countries, b.surroundings.countries
        return bool(ours and theirs) and ours.isdisjoint(theirs)
    if here.key == there.key:
        return False
    spreads = a.frame.spreads or b.frame.spreads
    if here.country and there.country and here.country != there.country:
        return not (
            spreads
            and (here.country in b.surroundings.countries or there.country in a.surroundings.countries)
        )
    named_together = here.key in b.surroundings.places or there.key in a.surroundings.places
    if here.position and there.position:
        if _kilometres(here.position, there.position) > here.radius + there.radius + SPREAD * spreads:
            return not (spreads and named_together)
        if here.known or there.known:
            return False
    # Villages that no gazetteer has: only the articles can tell that they belong together.
    return a.surroundings.places.isdisjoint(b.surroundings.places) if spreads else not named_together


def at_another_time(a: Outline, b: Outline) -> bool:
    if not (a.days and b.days):
        return False
    gap = a.days.apart(b.days)
    if gap and a.magnitude and b.magnitude and abs(a.magnitude - b.magnitude) >= MAGNITUDE_STEP:
        return True
    return gap > max(a.frame.days, b.frame.days)


def named_otherwise(a: Outline, b: Outline) -> bool:
    return bool(a.name and b.name and a.name != b.name)


def _kilometres(a: tuple[float, float], b: tuple[float, float]) -> float:
    p, q, turn = map(math.radians, (a[0], b[0], a[1] - b[1]))
    cosine = math.sin(p) * math.sin(q) + math.cos(p) * math.cos(q) * math.cos(turn)
    return _EARTH_RADIUS * math.acos(max(-1.0, min(1.0, cosine)))
