"""The places that a stretch of text names, for telling incidents apart."""

from collections.abc import Iterable
from typing import NamedTuple

from extraction.events.context import Item


class Whereabouts(NamedTuple):
    spots: frozenset[str] = frozenset()  # anything smaller than a country
    countries: frozenset[str] = frozenset()

    @classmethod
    def of(cls, places: Iterable[Item]) -> "Whereabouts":
        spots, countries = set(), set()
        for place in places:
            if country := place.get("country"):
                countries.add(country)
            if not ("geonameid" in place and place.get("precision") in ("country", "continent")):
                spots.add(place["text"].casefold())
        return cls(frozenset(spots), frozenset(countries))

    def joined(self, other: "Whereabouts") -> "Whereabouts":
        return Whereabouts(self.spots | other.spots, self.countries | other.countries)

    def meets(self, other: "Whereabouts") -> bool:
        return not self.spots.isdisjoint(other.spots)

    def is_abroad_from(self, other: "Whereabouts") -> bool:
        apart = self.countries and other.countries and self.countries.isdisjoint(other.countries)
        return bool(apart) and not self.meets(other)

    def is_away_from(self, other: "Whereabouts") -> bool:
        return bool(self.spots and other.spots and not self.meets(other)) or self.is_abroad_from(other)
