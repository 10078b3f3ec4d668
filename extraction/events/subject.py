"""Whether an article is about its main incident, and which figures its totals then cover."""

from extraction.events.context import LEAD, SHORT, Context
from extraction.events.frames import Taxonomy
from extraction.events.incident import Incident
from extraction.events.phrases import Phrase
from extraction.events.ranking import Relation

HISTORY_DAYS = 365  # an incident this old that the title does not name is only an illustration
LONG = 2 * SHORT  # sentences
DENSE = 5  # an incident that one sentence in so many tells of is no digression


def is_subject(incident: Incident, taxonomy: Taxonomy, context: Context) -> bool:
    """Whether the article is about it. One about something else has no totals, whatever it mentions."""
    if incident.background:
        return False
    if _is_one_death_without_cause(incident):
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
    if incident.days and context.is_old(incident.days, HISTORY_DAYS) and not incident.first.in_title:
        return context.length <= DENSE * len(depths)
    headed = incident.first.index == 0 or (first == 0 and (context.length <= LONG or incident.guessed))
    return headed or (first <= LEAD + 1 and len(depths) > 1) or context.length <= DENSE * len(depths)


def covered(main: Incident, related: dict[Incident, Relation], context: Context) -> list[Phrase]:
    """The phrases that an article's totals cover: its main incident's, and those of the opening's others."""
    phrases = list(main.phrases)
    sure = {phrase.match.sentence for phrase in main.phrases if not phrase.doubtful}
    for other, relation in related.items():
        if main.frame.grievance and not other.frame.aftermath and _is_grievance(other, relation):
            continue  # the death that a riot is over is not among the riot's dead
        near = context.is_short or context.depth(other.first) <= 2 * LEAD
        if near or other.first in sure or main.frame.roams:
            phrases += other.phrases
    return phrases if context.length <= LONG or main.frame.roams else _without_strays(phrases, context)


def is_vouched_for(phrases: list[Phrase], others: list[Incident], context: Context) -> bool:
    """A long article that is about a toll gives it early, or repeats it, or has no other."""
    counted = [phrase for phrase in phrases if phrase.is_counted()]
    if context.length <= LONG or any(context.depth(p.match.sentence) <= 2 * LEAD for p in counted):
        return True
    told = {(p.slot, p.count, p.match.sentence) for p in counted}
    if len({(slot, count) for slot, count, _ in told}) < len(told):
        return True
    return not any(other.counts and not other.frame.aftermath for other in others)


def _is_one_death_without_cause(incident: Incident) -> bool:
    """An obituary has no toll."""
    if not incident.guessed or any(mention.frame for mention in incident.mentions):
        return False
    counted = [phrase for phrase in incident.phrases if phrase.is_counted()]
    return any(p.has("named") for p in counted) and [count for _, count in incident.counts] == [1]


def _is_grievance(incident: Incident, relation: Relation) -> bool:
    if incident.earlier or relation != "consequence":
        return True
    few = all(count <= 2 for _, count in incident.counts)
    return few and any(phrase.has("nominal") or phrase.has("named") for phrase in incident.phrases)


def _without_strays(phrases: list[Phrase], context: Context) -> list[Phrase]:
    """One person past the lead is an anecdote, unless the lead names them or a toll stands beside them."""
    tolls = {p.match.sentence for p in phrases if p.is_counted() and p.count != 1}
    return [
        p
        for p in phrases
        if p.count != 1
        or p.match.sentence in tolls
        or context.depth(p.match.sentence) <= LEAD + 1
        or context.opens_with(p.name() or frozenset())
    ]
