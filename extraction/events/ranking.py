"""Which incident an article is about, and how the others relate to it."""

from typing import Literal

from extraction.engine import Sentence
from extraction.events.context import Context
from extraction.events.incident import Incident

Relation = Literal["cause", "consequence", "related"]

SUBORDINATE = 0.65  # the weight of what a sentence tells only after its first clause
LINKED = 12  # only so many incidents, the weightiest, are linked


def rank(incidents: list[Incident], context: Context) -> list[Incident]:
    """The main incident first, the background last."""
    return sorted(incidents, key=lambda i: (i.background, -_weight(i, context)))


def _weight(incident: Incident, context: Context) -> float:
    """Each sentence counts once, the less the deeper it lies; one with a count counts for more."""
    weights: dict[Sentence, float] = {}
    for mention in incident.mentions:
        sentence = mention.match.sentence
        weights[sentence] = max(weights.get(sentence, 0), 0.5 if mention.alleged else 1)
    counted = 1.1 if incident.frame.aftermath else 1.5
    weights |= {p.match.sentence: counted for p in incident.phrases if p.count and not p.reason}
    leading = {m.match.sentence for m in incident.mentions if m.clause == 0 and not m.alleged}
    weights = {s: weight * (1 if s in leading else SUBORDINATE) for s, weight in weights.items()}
    total = sum(weight / (1 + context.depth(sentence)) for sentence, weight in weights.items())
    unsure = incident.guessed and not any(mention.frame for mention in incident.mentions[:5])
    return total / 2 if unsure or incident.earlier else total


def relation(incident: Incident, other: Incident) -> Relation | None:
    """What `other` is to `incident`."""
    if incident.background != other.background or incident.separate or other.separate:
        return None
    together = not {m.match.sentence for m in incident.mentions}.isdisjoint(
        m.match.sentence for m in other.mentions
    )
    if incident.background and not together:
        return None
    for cause, effect in (incident, other), (other, incident):
        if effect.frame.name in cause.frame.causes and _may_follow(effect, cause, together):
            return "consequence" if cause is incident else "cause"
    dated_apart = incident.days and other.days and incident.days.apart(other.days) > incident.frame.days
    return "related" if together and not dated_apart else None


def _may_follow(effect: Incident, cause: Incident, together: bool) -> bool:
    if effect.days and cause.days and effect.days.last < cause.days.first:
        return False
    return together or cause.frame.spreads or not effect.where.is_away_from(cause.where)


def links(incidents: list[Incident]) -> dict[Incident, dict[Incident, Relation]]:
    found: dict[Incident, dict[Incident, Relation]] = {incident: {} for incident in incidents}
    opposite: dict[Relation, Relation] = {
        "cause": "consequence",
        "consequence": "cause",
        "related": "related",
    }
    for position, incident in enumerate(incidents[:LINKED]):
        for other in incidents[position + 1 : LINKED]:
            if kind := relation(incident, other):
                found[incident][other], found[other][incident] = kind, opposite[kind]
    return found
