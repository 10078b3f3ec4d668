"""Heeding the region or country that the text puts a place in: "Paris, Texas"."""

from typing import NamedTuple

from extraction.entities.gazetteer import Place
from extraction.entities.names import MENTIONS_ASKED, Name

AREAS = ("region", "country")
SETTLEMENTS = ("village", "town")
GREATEST_GAP = 7  # tokens between a place and the area that it is said to be in

Area = tuple[Place, list[Place]]  # with its namesakes
Areas = dict[int, dict[int, Area]]  # by sentence and first token


class Location(NamedTuple):
    place: Place
    exact: bool  # if not, the named place is somewhere in this one


def settle(name: Name, place: Place | None, namesakes: list[Place], areas: Areas) -> Location | None:
    """`place` is the choice that the article as a whole favours."""
    form = name.form
    may_move = name.type == "place" and not form.country and (place or form.level != "expanse")
    if may_move and (stated := _stated_area(name, place, areas)):
        (area, others), level = stated
        for outer in (area, *others):
            if inside := next(filter(outer.contains, namesakes), None):
                return Location(inside, True)
        # "Moscow in Syria" is the capital at work there; "the town of Moscow in Syria" is not.
        abroad = place and place.country != area.country and (form.level or level in SETTLEMENTS)
        if place is None or not form.renowned or form.level == "village" or abroad:
            return Location(area, False)
    return place and Location(place, True)


def _stated_area(name: Name, place: Place | None, areas: Areas) -> tuple[Area, str | None] | None:
    """With the kind of place that the text says it is. The rules run only where an area could move it."""
    for match in name.matches[:MENTIONS_ASKED]:
        if starts := areas.get(match.sentence.index):
            first = match.first
            low, high = first - GREATEST_GAP, match.stop + GREATEST_GAP
            near = [
                start
                for start, (area, _) in starts.items()
                if low <= start < high and start != first and _could_move(place, area)
            ]
            for phrase in match.sentence.matches("PLACE_IN_AREA") if near else ():
                if phrase.first == first and (area := phrase.capture("area")) and area.first in near:
                    return starts[area.first], phrase.features.get("level")
    return None


def _could_move(place: Place | None, area: Place) -> bool:
    """Regions side by side are a list."""
    return place is None or not (area.contains(place) or (place.level in AREAS and area.level == "region"))
