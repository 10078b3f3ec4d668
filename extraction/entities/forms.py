"""All that can be known of a name without its article. Worked out once for each way it is written."""

from extraction.engine import Match
from extraction.entities.gazetteer import Gazetteer, Namesake
from extraction.entities.keys import name_words, sound
from extraction.entities.records import Basis
from extraction.entities.spelling import Spelling

# The population from which a place is taken for a place, and for that place, with nothing to back it.
RENOWN = {"town": 100_000, "district": 500_000, "region": 150_000, "country": 0, "continent": 0}
ALIAS_RENOWN = 3  # times as much, under a name that is not its own
NEVER_IN_GAZETTEER = ("site", "expanse")
LONGEST_SURE_ACRONYM = 4  # a longer word in capitals may be the town of a dateline


def is_renowned(namesake: Namesake) -> bool:
    place, by_alias = namesake
    return place.population >= RENOWN[place.level] * (ALIAS_RENOWN if by_alias else 1)


class Form:
    __slots__ = (
        "acronym",
        "certain",
        "country",
        "entity",
        "hidden_surname",
        "key",
        "level",
        "listed",
        "name",
        "namesakes",
        "renowned",
        "rule",
        "size",
        "sounds",
        "text",
        "verdict",
        "weight",
    )

    def __init__(self, match: Match, text: str, spelling: Spelling, gazetteer: Gazetteer) -> None:
        feature = match.features.get
        self.text = text
        self.rule = match.rule or ""
        self.entity: str | None = feature("entity")
        self.certain = bool(self.entity) and not feature("unsure")
        self.listed = bool(feature("listed"))
        self.level: str | None = feature("level")
        self.country: str | None = feature("country")
        self.name: str = feature("refers_to") or " ".join(_in_full(text, match.words[0]).split())
        self.hidden_surname = match.words[-1] if feature("hidden_surname") else ""
        words = name_words(self.name) or [self.name]
        stems = spelling.stems(words)
        self.key = " ".join(stems)
        self.size = len(words)
        self.sounds = tuple(map(sound, stems))
        in_capitals = text.isupper()
        self.acronym = words[0] if in_capitals and self.size == 1 else ""
        self.namesakes = self._namesakes(match, words, spelling, gazetteer)
        self.renowned = any(map(is_renowned, self.namesakes))
        self.weight = self.certain, bool(self.level), self.listed, not in_capitals  # how much it tells
        self.verdict = None if self.certain else self._verdict()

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
            return look_up(name_words(core.text), spelling, gazetteer)
        return found

    def _verdict(self) -> tuple[str, Basis] | None:
        """The type of a name that is no variant, where the words around it need not be read."""
        if self.listed and self.entity and not (self.entity == "person" and self.namesakes):
            return self.entity, "rule"
        if self.acronym and len(self.acronym) <= LONGEST_SURE_ACRONYM and not (self.entity or self.renowned):
            return "organisation", "shape"  # in text that is all capitals
        if self.entity == "organisation" and (
            not self.namesakes or len(self.acronym) <= LONGEST_SURE_ACRONYM
        ):
            return "organisation", "shape"
        if self.renowned and not self.entity:
            return "place", "gazetteer"
        return None


def _in_full(text: str, first_word: str) -> str:
    """A prefix may have swallowed a name's first letter."""
    return first_word[0] + text if first_word[0] != text[0] == first_word[1:2] else text


def look_up(words: list[str], spelling: Spelling, gazetteer: Gazetteer) -> list[Namesake]:
    return [namesake for key in spelling.plain_forms(words) for namesake in gazetteer.namesakes(key)]
