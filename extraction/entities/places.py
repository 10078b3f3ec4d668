"""Choosing between places of one name, by their size and by the other places of the article."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import log10
from typing import NamedTuple

from extraction.entities.forms import Form, is_renowned
from extraction.entities.gazetteer import Gazetteer, Namesake, Place
from extraction.entities.names import MENTIONS_ASKED, Name

# Scores are in powers of ten of population.
LEVEL_BONUS = {"continent": 2.0, "country": 1.5, "region": 0.0, "district": -1.0, "town": 0.0}
ALIAS_PENALTY = 0.7
STATED_LEVEL_BONUS = 1.5
HOME_BONUS = 0.3
COUNTRY_WEIGHT = 1.2
REGION_WEIGHT = 1.6
SMALLEST_POPULATION = 300  # GeoNames gives 0 where it does not know
MOST_CANDIDATES = 40
ENOUGH_SUPPORT = 0.3  # of one mention's vote
CLEAR_MAJORITY = 2 / 3
FEWEST_VOTES = 1.8  # for a country that the article does not name
LEAST_SHARE = 0.05
RENOWN_OF_SEAT = 20_000
SEAT_PENALTY = 2.0
GREATEST_GAP = 7  # tokens between a place and the area that it is said to be in


class Location(NamedTuple):
    place: Place
    exact: bool  # if not, the named place is somewhere in this one


class Candidates(NamedTuple):
    """The namesakes of one form, with what they score before any context."""

    scored: list[tuple[float, Place, bool]]  # best first; the flag is renown
    countries: dict[str, float]  # how its one vote is shared out
    regions: dict[int, float]


Areas = dict[int, dict[int, tuple[Place, Candidates]]]  # by sentence and first token


class Resolver:
    def __init__(self, gazetteer: Gazetteer, home: Iterable[str]) -> None:
        self._gazetteer, self._home = gazetteer, frozenset(home)
        self._candidates = lru_cache(maxsize=1 << 15)(self._rank)

    def locate(self, names: list[Name]) -> list[Location | None]:
        """Where each of an article's places and nationalities is."""
        options = [self._candidates(name.form) for name in names]
        countries: dict[str, float] = defaultdict(float)
        regions: dict[int, float] = defaultdict(float)
        for candidates in options:
            for country, share in candidates.countries.items():
                countries[country] += share
            for region, share in candidates.regions.items():
                regions[region] += share
        places = [self._choose(candidates, countries, regions) for candidates in options]
        areas: Areas = {}
        for name, place, candidates in zip(names, places, options, strict=True):
            if place and name.type == "place" and place.level in ("region", "country"):
                for match in name.matches:
                    areas.setdefault(match.sentence.index, {})[match.first] = place, candidates
        return [
            self._settle(name, place, candidates, areas, countries)
            for name, place, candidates in zip(names, places, options, strict=True)
        ]

    def _rank(self, form: Form) -> Candidates:
        namesakes = form.namesakes
        seats = {
            place.region
            for place, _ in namesakes
            if place.level == "town" and place.population >= RENOWN_OF_SEAT
        }
        scored = [(self._prior(n, form.level, seats), n.place, is_renowned(n) and form.level != "village")
 for n in namesakes]
        scored = sorted(scored, key=lambda entry: -entry[0])[:MOST_CANDIDATES]
        candidates = Candidates(scored, defaultdict(float), defaultdict(float))
        total = sum(10**score for score, _, _ in scored)
        for score, place, _ in scored:
            if (share := 10**score / total) >= LEAST_SHARE:
                if place.country:
                    candidates.countries[place.country] += share
                if place.region:
                    candidates.regions[place.region] += share
        return candidates

    def _prior(self, namesake: Namesake, stated_level: str | None, seats: set[int]) -> float:
        place = namesake.place
        score = log10(max(place.population, SMALLEST_POPULATION)) + LEVEL_BONUS[place.level]
        score += HOME_BONUS * (place.country in self._home) - ALIAS_PENALTY * namesake.by_alias
        if stated_level:
            return score + STATED_LEVEL_BONUS * (place.level == stated_level.replace("village", "town"))
        # A province that is named after its chief town is called a province.
        return score - SEAT_PENALTY * (place.level in ("region", "district") and place.region in seats)

    def _choose(
        self, candidates: Candidates, countries: dict[str, float], regions: dict[int, float]
    ) -> Place | None:
        """The best namesake, if it is well known or the article's other places are near it."""
        scored, own_countries, own_regions = candidates
        if len(scored) == 1 and scored[0][2]:
            return scored[0][1]
        best, best_score = None, 0.0
        for score, place, renowned in scored:
            if score + COUNTRY_WEIGHT + REGION_WEIGHT <= best_score:
                break
            country = countries.get(place.country, 0) - own_countries.get(place.country, 0)
            region = regions.get(place.region, 0) - own_regions.get(place.region, 0)
            if (
                renowned
                or country >= ENOUGH_SUPPORT
                or (place.country in self._home and countries.keys() <= own_countries.keys())
            ):
                score += COUNTRY_WEIGHT * min(country, 1) + REGION_WEIGHT * min(region, 1)
                if score > best_score:
                    best, best_score = place, score
        return best

    def _settle(
        self,
        name: Name,
        place: Place | None,
        candidates: Candidates,
        areas: Areas,
        countries: dict[str, float],
    ) -> Location | None:
        """Heed an area that follows the name ("Paris, Texas"), and fall back where there is no place."""
        if name.type != "place" or name.form.country or (place is None and name.form.level == "expanse"):
            return place and Location(place, True)
        area = _area_after(name, areas)
        if area and not (place and place.level in ("region", "country") and area[0].level == "region"):
            for outer in (area[0], *(other for _, other, _ in area[1].scored)):
                if inside := next(
                    (inner for _, inner, _ in candidates.scored if outer.contains(inner)), None
                ):
                    return Location(inside, True)
            if place is None or not name.form.renowned or name.form.level == "village":
                return Location(area[0], False)
        if place:
            return Location(place, True)
        if name.form.level == "site" or name.form.listed or not countries:
            return None
        code = max(countries, key=countries.__getitem__)
        named = any(area.country == code and area.level == "country" for at in areas.values() for area, _ in at.values())
        if countries[code] >= max(1 if named else FEWEST_VOTES, CLEAR_MAJORITY * sum(countries.values())):
            country = self._gazetteer.country(code)
            return country and Location(country, False)
        return None


def _area_after(name: Name, areas: Areas) -> tuple[Place, Candidates] | None:
    """The region or country that the text says the place is in."""
    for match in name.matches[:MENTIONS_ASKED]:
        sentence, stop = match.sentence, match.stop
        near = range(match.first - GREATEST_GAP, stop + GREATEST_GAP)
        if any(first in near and first != match.first for first in areas.get(sentence.index, ())):
            for phrase in sentence.matches("PLACE_IN_AREA"):
                if phrase.first == match.first and (area := phrase.capture("area")):
                    return areas[sentence.index].get(area.first)
    return None
