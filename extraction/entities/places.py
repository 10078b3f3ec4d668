"""Choosing between places of one name, by their size and by the other places of the article."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import log10
from typing import NamedTuple

from extraction.entities.areas import AREAS, Areas, Location, settle
from extraction.entities.forms import NEVER_IN_GAZETTEER, Form, is_renowned
from extraction.entities.gazetteer import Gazetteer, Namesake, Place
from extraction.entities.names import Name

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
FEWEST_VOTES = 2  # for a country that the article does not name
LEAST_SHARE = 0.05
RENOWN_OF_SEAT = 20_000
SEAT_PENALTY = 2.0


class Candidates(NamedTuple):
    """The namesakes of one form, with what they score before any context."""

    scored: list[tuple[float, Place, bool]]  # best first; the flag is renown
    countries: dict[str, float]  # how its one vote is shared out
    regions: dict[int, float]
    places: list[Place]  # in the same order
    areas: dict[int, Place]  # the regions among them, by id: a province may bear the name of its town
    sure: Place | None  # the only namesake, if it is well known


class Resolver:
    def __init__(self, gazetteer: Gazetteer, home: Iterable[str]) -> None:
        self._gazetteer, self._home = gazetteer, frozenset(home)
        self._candidates = lru_cache(maxsize=1 << 15)(self._rank)

    def locate(self, names: list[Name]) -> list[Location | None]:
        """Where each of an article's places and nationalities is."""
        options = [self._candidates(name.form) for name in names]
        countries, regions = _votes(options)
        places = [
            candidates.sure or self._choose(name, candidates, countries, regions)
            for name, candidates in zip(names, options, strict=True)
        ]
        areas: Areas = {}
        for name, place, candidates in zip(names, places, options, strict=True):
            area = place and (place if place.level in AREAS else candidates.areas.get(place.region))
            if area and name.type == "place":
                for match in name.matches:
                    areas.setdefault(match.sentence.index, {})[match.first] = area, candidates.places
        locations = [
            settle(name, place, candidates.places, areas)
            for name, place, candidates in zip(names, places, options, strict=True)
        ]
        if unknown := [at for at, name in enumerate(names) if not locations[at] and _lies_near_others(name)]:
            country = self._main_country([location.place for location in locations if location], areas)
            for at in unknown:
                locations[at] = country and Location(country, False)
        return locations

    def _main_country(self, places: list[Place], areas: Areas) -> Place | None:
        """The country that clearly has most of the article's known places."""
        votes = Counter(place.country for place in places if place.country)
        for code, count in votes.most_common(1):
            named = any(
                area.country == code and area.level == "country"
                for starts in areas.values()
                for area, _ in starts.values()
            )
            if count >= max(1 if named else FEWEST_VOTES, CLEAR_MAJORITY * votes.total()):
                return self._gazetteer.country(code)
        return None

    def _rank(self, form: Form) -> Candidates:
        namesakes = form.namesakes
        seats = {
            place.region
            for place, _ in namesakes
            if place.level == "town" and place.population >= RENOWN_OF_SEAT
        }
        scored = [
            (self._prior(n, form.level, seats), n.place, is_renowned(n) and form.level != "village")
            for n in namesakes
        ]
        scored = sorted(scored, key=lambda entry: -entry[0])[:MOST_CANDIDATES]
        sure = scored[0][1] if len(scored) == 1 and scored[0][2] else None
        places = [place for _, place, _ in scored]
        areas = {place.geonameid: place for place in places if place.level == "region"}
        candidates = Candidates(scored, defaultdict(float), defaultdict(float), places, areas, sure)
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
        self, name: Name, candidates: Candidates, countries: dict[str, float], regions: dict[int, float]
    ) -> Place | None:
        """The best namesake, if it is well known or the article's other places are near it."""
        scored, own_countries, own_regions, *_ = candidates
        alone = not name.tentative and countries.keys() <= own_countries.keys()
        best, best_score = None, 0.0
        for score, place, renowned in scored:
            if score + COUNTRY_WEIGHT + REGION_WEIGHT <= best_score:
                break
            country = countries.get(place.country, 0) - own_countries.get(place.country, 0)
            region = regions.get(place.region, 0) - own_regions.get(place.region, 0)
            if renowned or country >= ENOUGH_SUPPORT or (alone and place.country in self._home):
                score += COUNTRY_WEIGHT * min(country, 1) + REGION_WEIGHT * min(region, 1)
                if score > best_score:
                    best, best_score = place, score
        return best


def _votes(options: list[Candidates]) -> tuple[dict[str, float], dict[int, float]]:
    countries: dict[str, float] = defaultdict(float)
    regions: dict[int, float] = defaultdict(float)
    for candidates in options:
        for country, share in candidates.countries.items():
            countries[country] += share
        for region, share in candidates.regions.items():
            regions[region] += share
    return countries, regions


def _lies_near_others(name: Name) -> bool:
    """Seas, buildings and well-known names may be anywhere; a village is where the story is."""
    form = name.form
    return name.type == "place" and not (name.tentative or form.listed or form.level in NEVER_IN_GAZETTEER)
