"""Which incident an article is about, and how the others relate to it."""

from typing import Literal

from extraction.engine import Sentence
from extraction.events.context import LEAD, SHORT, Context
from extraction.events.frames import Taxonomy
from extraction.events.incident import Incident
from extraction.events.mentions import Phrase

Relation = Literal["cause", "consequence", "related"]

DENSE = 5  # an incident that one sentence in so many tells of is no digression
LINKED = 12  # only so many incidents, the weightiest, are linked


def rank(incidents: list[Incident], context: Context) -> list[Incident]:
    """The main incident first, the background last."""
    return sorted(incidents, key=lambda i: (i.background, -_weight(i, context)))


def is_subject(incident: Incident, taxonomy: Taxonomy, context: Context) -> bool:
    """Whether the article is about it. One about something else has no totals, whatever it mentions."""
    if incident.background:
        return False
    if context.is_short:
        return True
    if incident.guessed and all(
        count == 1 and taxonomy.slots[slot].ends_in for slot, count in incident.counts
    ):
        return False  # an injured player
    depths = {context.depth(m.match.sentence) for m in incident.mentions if not m.generic}
    if not depths:
        return False
    first = min(depths)
    headed = incident.first.index == 0 or (first == 0 and (context.length <= 2 * SHORT or incident.guessed))
    return headed or (first <= LEAD + 1 and len(depths) > 1) or context.length <= DENSE * len(depths)


def covered(main: Incident, related: dict[Incident, Relation], context: Context) -> list[Phrase]:
    """The phrases that an article's totals cover: its main incident's, and those of the opening's others."""
    phrases = list(main.phrases)
    sure = {phrase.match.sentence for phrase in main.phrases if not phrase.doubtful}
    for other in related:
        if other.earlier and other.fits(main.frame):
            continue  # the death that a riot is over is not among the riot's dead
        near = context.is_short or context.depth(other.first) <= 2 * LEAD
        if near or other.first in sure or main.frame.roams:
            phrases += other.phrases
    return phrases


def _weight(incident: Incident, context: Context) -> float:
    """Each sentence counts once, the less the deeper it lies; one with a count counts for more."""
    weights: dict[Sentence, float] = {}
    for mention in incident.mentions:
        sentence = mention.match.sentence
        weights[sentence] = max(weights.get(sentence, 0), 0.5 if mention.alleged else 1)
    if not incident.frame.aftermath:
        weights |= {p.match.sentence: 1.5 for p in incident.phrases if p.count and not p.reason}
    total = sum(weight / (1 + context.depth(sentence)) for sentence, weight in weights.items())
    return total / 2 if incident.guessed or incident.earlier else total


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
