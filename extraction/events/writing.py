"""Writes an incident as an event record, with its place, its period and who says what."""

from typing import cast

from extraction.engine import Match, Sentence
from extraction.events import records
from extraction.events.context import Context
from extraction.events.frames import Taxonomy
from extraction.events.incident import Incident
from extraction.events.mentions import Mention
from extraction.events.phrases import Phrase
from extraction.events.records import Event, Excluded, Filler
from extraction.events.setting import setting
from extraction.events.spans import span_of
from extraction.events.totals import totals

SETTING_SENTENCES = 3  # an incident's place and period are sought in so many of its sentences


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
    for slot, filler in setting(incident, sentences[:SETTING_SENTENCES], context):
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
        "mentions": [cast(records.Mention, span_of(named[s].anchor, named[s].match)) for s in sentences],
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


def _filler(phrase: Phrase, taxonomy: Taxonomy) -> Filler:
    match, features = phrase.match, phrase.match.features
    filler = cast(Filler, span_of(match.capture("phrase") or match, phrase.clause))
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
