"""Places by name, read on demand from the archive that `tools/build_gazetteer.py` writes.

The archive holds two tables, cut into blocks so that a look-up unpacks a few kilobytes:
`places/N`, a place a line, and `names/N`, sorted keys with the line numbers of their places.
"""

import io
import zipfile
from bisect import bisect_left, bisect_right
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from extraction.entities.records import Precision

ARCHIVE = Path(__file__).with_name("gazetteer.zip")
PLACES_PER_BLOCK = 512
LEVELS: dict[str, Precision] = {"t": "town", "d": "district", "r": "region", "c": "country", "w": "continent"}
ALIAS_MARK = "~"


class Place(NamedTuple):
    geonameid: int
    name: str
    level: Precision
    country: str  # empty for a continent
    region: int  # the GeoNames id of its first-level region, or 0
    population: int
    lat: float
    lon: float

    def contains(self, other: "Place") -> bool:
        """Whether `other` lies in this country or region."""
        if self.level == "country":
            return other.country == self.country and other.level != "country"
        return self.level == "region" and other.region == self.geonameid and other.level != "region"


class Namesake(NamedTuple):
    place: Place
    by_alias: bool  # found under a foreign, former or short name


class Gazetteer:
    def __init__(self, path: Path = ARCHIVE) -> None:
        # Read whole, so that forked workers share no file position.
        self._archive = zipfile.ZipFile(io.BytesIO(path.read_bytes()))
        self._first_keys = self._archive.read("index").decode().split("\n")
        self._country_rows = dict(
            line.split() for line in self._archive.read("countries").decode().split("\n")
        )
        # The archive's size bounds these two.
        self._name_block = cache(self._read_names)
        self._place_block = cache(self._read_places)
        self._place = lru_cache(maxsize=1 << 16)(self._read_place)

    def namesakes(self, key: str) -> list[Namesake]:
        """The places whose name has this `name_key`, the most populous first."""
        block = self._name_block(max(bisect_right(self._first_keys, key) - 1, 0))
        start = f"{key}\t".encode(errors="replace")
        at = bisect_left(block, start)
        if at == len(block) or not block[at].startswith(start):
            return []
        rows = block[at][len(start) :].decode().split()
        return [Namesake(self._place(int(row.lstrip(ALIAS_MARK))), row[0] == ALIAS_MARK) for row in rows]

    def country(self, code: str) -> Place | None:
        row = self._country_rows.get(code)
        return self._place(int(row)) if row else None

    def _read_names(self, block: int) -> list[bytes]:
        return self._archive.read(f"names/{block}").strip(b"\n").split(b"\n")

    def _read_places(self, block: int) -> list[bytes]:
        return self._archive.read(f"places/{block}").split(b"\n")

    def _read_place(self, row: int) -> Place:
        block, line = divmod(row, PLACES_PER_BLOCK)
        fields = self._place_block(block)[line].decode().split("\t")
        geonameid, name, level, country, region, population, lat, lon = fields
        numbers = int(region), int(population), int(lat) / 100, int(lon) / 100
        return Place(int(geonameid), name, LEVELS[level], country, *numbers)


@cache
def built_in_gazetteer() -> Gazetteer:
    return Gazetteer()
