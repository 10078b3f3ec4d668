"""Where an incident was, and when it began and ended."""

from collections.abc import Iterator
from typing import cast

from extraction.engine import Match, Sentence
from extraction.events.context import Context, Item
from extraction.events.incident import Incident
from extraction.events.records import Filler
from extraction.events.scopes import Scopes
from extraction.events.spans import span_of

PLACE_KEYS = ("geonameid", "within", "country", "lat", "lon", "precision")


def setting(incident: Incident, sentences: list[Sentence], context: Context) -> Iterator[tuple[str, Filler]]:
    """Candidates for `place`, `began` and `ended`, the best first."""
    for sentence in sentences:
        if not (context.places(sentence) or context.dates.of(sentence)):
            continue
        for match in _own_settings(incident, sentence):
            for part in match.captures():
                filler = cast(Filler, span_of(part, match) | {"status": "reported", "source": None})
                if part.name == "place" and (places := context.places(part)):
                    yield "place", _located(filler, places[0])
                elif part.name in ("began", "ended"):
                    for timex in context.dates.within(sentence, part.start, part.end)[:1]:
                        yield part.name, {**filler, "val": timex["val"]}


def _own_settings(incident: Incident, sentence: Sentence) -> list[Match]:
    """Those of its own clauses first, and none from a clause that tells of another incident."""
    found = sentence.matches("SETTING")
    if not found:
        return found
    clause = Scopes(sentence).clause
    own = {m.clause for m in incident.mentions if m.match.sentence is sentence}
    others = {clause(m.start) for m in sentence.matches("TRIGGER") if not m.features.get("weak")} - own
    return sorted(
        (m for m in found if clause(m.start) not in others), key=lambda m: clause(m.start) not in own
    )


def _located(filler: Filler, entity: Item) -> Filler:
    return cast(Filler, {**filler, **{key: entity[key] for key in PLACE_KEYS if entity.get(key) is not None}})
