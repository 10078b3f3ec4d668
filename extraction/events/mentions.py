"""Reads the matches of one sentence as mentions, each with its status and date."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from extraction.engine import Match, Sentence
from extraction.events.context import Context
from extraction.events.dating import date_mentions
from extraction.events.days import Days
from extraction.events.frames import Frame, Taxonomy
from extraction.events.phrases import Phrase
from extraction.events.records import Status
from extraction.events.scopes import EXCLUDING, Scopes


@dataclass(slots=True, eq=False)
class Mention:
    """A TRIGGER or a FACT."""

    match: Match
    anchor: Match  # its `trigger` capture, or else itself
    frame: Frame | None
    weak: bool = False
    guess: bool = False
    clause: int = 0
    reason: str | None = None  # why it tells of nothing that happened
    earlier: bool = False
    separate: int = 0  # how many cues such as "meanwhile" stand before it
    alleged: bool = False
    introduced: bool = False  # "a shooting", and not "the shooting"
    generic: bool = False  # of a kind of event, and not of one: "mass shootings"
    phrases: list[Phrase] = field(default_factory=list)
    days: Days | None = None


def read_mentions(
    sentence: Sentence, matches: list[Match], taxonomy: Taxonomy, context: Context
) -> list[Mention]:
    scopes = Scopes(sentence)
    mentions = [_mention(match, scopes, taxonomy, context) for match in matches]
    if len(mentions) > 1:
        mentions = _without_inner_triggers(mentions)
        mentions.sort(key=lambda mention: mention.anchor.first)
        _resolve_ellipses(mentions)
    date_mentions(sentence, mentions, scopes, context)
    return mentions


def _mention(match: Match, scopes: Scopes, taxonomy: Taxonomy, context: Context) -> Mention:
    features = match.features
    parts = match.captures()
    anchor = (parts and match.capture("trigger")) or match
    statuses = scopes.statuses(anchor)
    if parts and "slot" in features and context.is_imagined(match.sentence):
        statuses.append("hypothetical")
    if "status" in features:
        statuses.append(features["status"])
    reason = next((status for status in EXCLUDING if status in statuses), None) if statuses else None
    mention = Mention(
        match=match,
        anchor=anchor,
        frame=taxonomy.frames.get(features.get("event", "")),
        weak=bool(features.get("weak")),
        guess=bool(features.get("guess")),
        clause=scopes.clause(anchor.start),
        reason=None if reason == "cumulative" and not parts else reason,
        earlier="earlier" in statuses,
        separate=statuses.count("separate"),
        alleged="suspected" in statuses,
        introduced="introduced" in statuses,
        generic=not parts and (reason == "cumulative" or "generic" in features),
    )
    for part in parts:
        slot = part.name
        if slot in ("victim", "superseded", "subset"):
            slot = part.features.get("slot") or features.get("slot", "")
        if declared := taxonomy.slots.get(slot):
            named = declared.counted and "named" in part.features
            if named and context.names_no_person(part.capture("head") or part):
                continue
            own = [*statuses, part.features.get("status")]
            suspected = declared.accuses and "suspected" in own
            status: Status = "suspected" if suspected else "claimed" if "claimed" in own else "reported"
            reason = "superseded" if part.name == "superseded" else mention.reason
            subset = part.name == "subset" or bool(
                part.features.get("partial") or part.features.get("increase")
            )
            count = _count(part.features) if declared.counted else None
            either = part.features.get("or_slot")
            score = mention.weak and mention.frame and "headless" in part.features  # "beaten 33-15"
            if score or (declared.mass and count == 1) or (either and count != 0):
                continue
            if count == 0 and reason == "negated":
                reason = None
            mention.phrases.append(
                Phrase(slot, part, match, count, status, reason, subset, "summed" in statuses)
            )
            if either:
                mention.phrases.append(replace(mention.phrases[-1], slot=either))
            if declared.accuses and (body := part.capture("affiliation")):
                mention.phrases.append(Phrase(slot, body, match, None, status, reason))
    return mention


def _count(features: Mapping[str, Any]) -> int | None:
    """A fraction of a person is a misreading, not a count."""
    count = features.get("count")
    return int(count) if count is not None and count >= 0 and count == int(count) else None


def _without_inner_triggers(mentions: list[Mention]) -> list[Mention]:
    """A rule that read a word in its clause knows better than one that read the word alone."""
    typed = [m.anchor for m in mentions if m.anchor is not m.match and m.frame and not m.weak]
    return [
        m
        for m in mentions
        if m.phrases or m.anchor is not m.match or not any(a.first <= m.match.first < a.stop for a in typed)
    ]


def _resolve_ellipses(mentions: list[Mention]) -> None:
    subjects: list[Phrase] = []
    follow = attacked = False  # they stand after their verb; it is a verb of attack
    for mention in mentions:
        features = mention.match.features
        if features.get("elliptical") and "slot" in features:
            after_comma = mention.match.parts[0].name == "COMMA"
            if (attacked or (follow and after_comma)) and not features.get("relative"):
                continue  # in "shoots three, is killed" it is the attacker who dies
            mention.phrases = [
                replace(p, slot=features["slot"], clause=mention.match, reason=mention.reason)
                for p in subjects
                if p.slot != features["slot"] or p.has("provisional")
            ]
        elif mention.match.capture("victim"):
            subjects = [phrase for phrase in mention.phrases if phrase.match.name == "victim"]
            follow = all(phrase.match.first > mention.anchor.first for phrase in subjects)
            attacked = follow and mention.frame is not None and "nominal" not in features
