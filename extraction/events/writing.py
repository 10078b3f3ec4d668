"""Writes an incident as an event record, with its place, its period and who says what."""

from collections.abc import Iterator
from typing import Any, cast

from extraction.engine import Match, Sentence
from extraction.events import records
from extraction.events.context import Context, Item
from extraction.events.frames import Taxonomy
from extraction.events.incident import Incident
from extraction.events.mentions import Mention
from extraction.events.phrases import Phrase
from extraction.events.records import Event, Excluded, Filler
from extraction.events.totals import totals

SETTING_SENTENCES = 3  # an incident's place and period are sought in so many of its sentences
PLACE_KEYS = ("geonameid", "within", "country", "lat", "lon", "precision")


def write(incident: Incident, taxonomy: Taxonomy, context: Context) -> Event:
    slots: dict[str, list[Filler]] = {}
    excluded: list[Excluded] = []
    seen: set[tuple[str, int, int, int]] = set()
    for phrase in _telling(incident.phrases):
        if (key := (phrase.slot, phrase.match.sentence.index, phrase.match.first, phrase.match.stop)) in seen:
            continue
        seen.add(key)
        filler = _filler(phrase, taxonomy)
        if phrase.reason:
            excluded.append({**filler, "slot": phrase.slot, "reason": phrase.reason})
        else:
            slots.setdefault(incident.frame.slots.get(phrase.slot, phrase.slot), []).append(filler)
    named: dict[Sentence, Mention] = {}
    for mention in sorted(incident.mentions, key=lambda mention: mention.frame is None):
        named.setdefault(mention.match.sentence, mention)
    sentences = sorted(named, key=lambda sentence: sentence.index)
    for slot, filler in _setting(sentences[:SETTING_SENTENCES], context):
        slots.setdefault(slot, [filler])
    first = next((sentence for sentence in sentences if not sentence.in_title), sentences[0])
    event: Event = {
        "type": incident.frame.name,
        "type_path": list(incident.frame.path),
        "start": first.start,
        "end": first.end,
        "date": incident.days.val if incident.days else None,
        "background": incident.background,
        "slots": slots,
        "totals": totals(incident.phrases, taxonomy, incident.frame.roams),
        "excluded": excluded,
        "links": [],
        "mentions": [cast(records.Mention, _span(named[s].anchor, named[s].match)) for s in sentences],
    }
    if first.in_title:
        event["in"] = "title"
    return event


def _telling(phrases: list[Phrase]) -> list[Phrase]:
    """Without a guess, or a "they" or "the victim", in a slot that has something better."""
    filled = {_kind(phrase) for phrase in phrases if not (phrase.reason or _says_little(phrase))}
    victims = {(p.match.sentence, p.match.first) for p in phrases if p.match.name in ("victim", "subset")}
    return [
        p
        for p in phrases
        if not (_kind(p) in filled and _says_little(p))
        and not (p.has("fallback") and (p.match.sentence, p.match.first) in victims)
    ]


def _kind(phrase: Phrase) -> tuple[str, bool]:
    """An armed group's name says more than "gunmen" does."""
    return phrase.slot, phrase.has("body") or phrase.match.name == "affiliation"


def _says_little(phrase: Phrase) -> bool:
    features = phrase.match.features
    if phrase.doubtful and not phrase.count and phrase.match.name == "victim":
        return True
    return phrase.has("fallback") or (
        "known" in features and "generic" in features and (phrase.count or 0) < 2
    )


def _span(match: Match, found_by: Match) -> dict[str, Any]:
    span = {"text": match.text, "start": match.start, "end": match.end, "rule": found_by.rule}
    if match.sentence.in_title:
        span["in"] = "title"
    return span


def _filler(phrase: Phrase, taxonomy: Taxonomy) -> Filler:
    match, features = phrase.match, phrase.match.features
    filler = cast(Filler, _span(match.capture("phrase") or match, phrase.clause))
    if taxonomy.slots[phrase.slot].counted:
        filler["count"] = phrase.count
        filler["bound"] = "vague" if phrase.count is None else features.get("bound", "exact")
        if phrase.subset:
            filler["subset"] = True
        if phrase.doubtful:
            filler["doubtful"] = True
        if phrase.has("overall"):
            filler["overall"] = True
        if phrase.has("additional"):
            filler["additional"] = True
        if group := phrase.group():
            filler["group"] = group
        if place := match.capture("place"):
            filler["place"] = place.text
    elif isinstance(value := features.get("count", features.get("value")), int | float):
        filler["value"] = value
    filler["status"] = phrase.status
    filler["source"] = _source(phrase.clause)
    return filler


def _source(clause: Match) -> str | None:
    """The speaker who introduces the clause, or else the one who closes it."""
    speakers = clause.sentence.matches("SPEAKER")
    before = [s for s in speakers if s.first < clause.stop and s.features.get("scope") != "backward"]
    after = [
        s for s in speakers if s.first >= clause.stop and s.features.get("scope", "forward") != "forward"
    ]
    speaker = before[-1] if before else after[0] if after else None
    source = speaker and speaker.capture("source")
    return source.text if source else None


def _setting(sentences: list[Sentence], context: Context) -> Iterator[tuple[str, Filler]]:
    """Candidates for `place`, `began` and `ended`, the best first."""
    for sentence in sentences:
        if not (context.places(sentence) or context.dates.of(sentence)):
            continue
        for match in sentence.matches("SETTING"):
            for part in match.captures():
                filler = cast(Filler, _span(part, match) | {"status": "reported", "source": None})
                if part.name == "place" and (places := context.places(part)):
                    yield "place", _located(filler, places[0])
                elif part.name in ("began", "ended"):
                    for timex in context.dates.within(sentence, part.start, part.end)[:1]:
                        yield part.name, {**filler, "val": timex["val"]}


def _located(filler: Filler, entity: Item) -> Filler:
    return cast(Filler, {**filler, **{key: entity[key] for key in PLACE_KEYS if entity.get(key) is not None}})
