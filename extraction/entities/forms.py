"""All that can be known of a name without its article. Worked out once for each way it is written."""

from extraction.engine import Match
from extraction.entities.gazetteer import Gazetteer, Namesake
from extraction.entities.keys import name_key, sound
from extraction.entities.spelling import Spelling

# The population from which a place is taken for a place, and for that place, with nothing to back it.
RENOWN = {"town": 100_000, "district": 500_000, "region": 150_000, "country": 0, "continent": 0}
ALIAS_RENOWN = 3  # times as much, under a name that is not its own
NEVER_IN_GAZETTEER = ("site", "expanse")


def is_renowned(namesake: Namesake) -> bool:
    place, by_alias = namesake
    return place.population >= RENOWN[place.level] * (ALIAS_RENOWN if by_alias else 1)


class Form:
    __slots__ = (
        "acronym",
        "certain",
        "country",
        "entity",
        "key",
        "level",
        "listed",
        "name",
        "namesakes",
        "renowned",
        "rule",
        "sounds",
        "text",
        "weight",
    )

    def __init__(self, match: Match, spelling: Spelling, gazetteer: Gazetteer) -> None:
        features = match.features
        self.text = match.text
        self.rule = match.rule or ""
        self.entity: str | None = features.get("entity")
        self.certain = bool(self.entity) and not features.get("unsure")
        self.listed = bool(features.get("listed"))
        self.level: str | None = features.get("level")
        self.country: str | None = features.get("country")
        self.name: str = features.get("refers_to") or " ".join(self.text.split())
        words = name_key(self.name).split() or [self.name]
        stems = [spelling.stem(word) for word in words]
        self.key = " ".join(stems)
        self.sounds = tuple(map(sound, stems))
        self.acronym = words[0] if len(words) == 1 and self.text.isupper() else ""
        self.namesakes = self._namesakes(match, words, spelling, gazetteer)
        self.renowned = any(map(is_renowned, self.namesakes))
        self.weight = (
            self.certain,
            bool(self.level),
            self.listed,
            not self.text.isupper(),
        )  # how much it tells

    def _namesakes(
        self, match: Match, words: list[str], spelling: Spelling, gazetteer: Gazetteer
    ) -> list[Namesake]:
        if self.country:
            country = gazetteer.country(self.country)
            return [Namesake(country, False)] if country else []
        if self.certain and self.entity != "place":
            return []
        found = look_up(words, spelling, gazetteer)
        if self.level in NEVER_IN_GAZETTEER:  # but towns are named after them: Palm Beach
            return [namesake for namesake in found if not namesake.by_alias and not self.listed]
        if not found and self.level and (core := match.capture("core")):
            return look_up(name_key(core.text).split(), spelling, gazetteer)
        return found


def look_up(words: list[str], spelling: Spelling, gazetteer: Gazetteer) -> list[Namesake]:
    return [namesake for key in spelling.plain_forms(words) for namesake in gazetteer.namesakes(key)]
