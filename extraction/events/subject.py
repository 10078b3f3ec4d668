"""Whether an article is about its main incident, and which figures its totals then cover."""

from extraction.events.context import LEAD, SHORT, Context
from extraction.events.frames import Taxonomy
from extraction.events.incident import Incident
from extraction.events.mentions import Phrase

DENSE = 5  # an incident that one sentence in so many tells of is no digression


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


def covered(main: Incident, related: list[Incident], context: Context) -> list[Phrase]:
    """The phrases that an article's totals cover: its main incident's, and those of the opening's others."""
    phrases = list(main.phrases)
    sure = {phrase.match.sentence for phrase in main.phrases if not phrase.doubtful}
    for other in related:
        if main.frame.grievance and not other.frame.aftermath and _is_grievance(other):
            continue  # the death that a riot is over is not among the riot's dead
        near = context.is_short or context.depth(other.first) <= 2 * LEAD
        if near or other.first in sure or main.frame.roams:
            phrases += other.phrases
    return phrases


def _is_grievance(incident: Incident) -> bool:
    return incident.earlier or any(p.count == 1 and p.has("nominal") for p in incident.phrases[:20])


def is_vouched_for(phrases: list[Phrase], others: list[Incident], context: Context) -> bool:
    """A long article that is about a toll gives it early, or repeats it, or has no other."""
    counted = [p for p in phrases if p.count is not None and not (p.reason or p.doubtful)]
    if context.length <= 2 * SHORT or any(context.depth(p.match.sentence) <= 2 * LEAD for p in counted):
        return True
    told = {(p.slot, p.count, p.match.sentence) for p in counted if p.count != 1}
    if len({(slot, count) for slot, count, _ in told}) < len(told):
        return True
    return bool(told) and not any(other.counts and not other.frame.aftermath for other in others)
