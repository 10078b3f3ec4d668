"""Whether the text ties a sentence's figures to an incident firmly enough for them to count.

Deep in an article most figures are about something else, so the burden of proof is on them.
"""

from extraction.events.context import SHORT, Context
from extraction.events.incident import Incident
from extraction.events.sameness import NEAR, is_away, is_opening

OPENING = 6  # sentences in which an article gives the facts of its incident


def is_tied(report: Incident, incident: Incident, has_rivals: bool, context: Context) -> bool:
    """`has_rivals` says that another incident with victims has been told of since this one."""
    if incident.shares_a_count(report) or is_opening(report, incident, context):
        return True
    if _on_another_day(report, incident):
        return False
    if any(mention.generic for mention in report.mentions) and not report.where.meets(incident.where):
        return False
    gap = report.first.index - incident.surely_at
    named = [mention for mention in report.mentions if mention.frame and not mention.guess]
    if is_away(report, incident):
        return gap <= 1 and not named and not report.where.is_abroad_from(incident.where)
    lone = bool(report.counts) and all(count == 1 for _, count in report.counts)
    early = context.depth(report.first) <= (
        OPENING - NEAR if lone and context.length > 3 * SHORT else OPENING
    )
    if not has_rivals and (context.is_short or early or gap <= NEAR):
        return True
    if lone:
        certain = [p for p in report.phrases if p.count and not p.has("provisional")]
        if incident.frame.roams:
            return any(not phrase.group() for phrase in certain)
        return any(context.opens_with(name) for p in certain if (name := p.name()))
    if any(phrase.has("overall") for phrase in report.phrases):
        return not has_rivals or incident.frame.roams
    if incident.frame.spreads and not incident.frame.roams and report.counts:
        return False  # unrest, a disease or an inquiry has many episodes
    if named and report.where.meets(incident.where):
        return True
    referred_to = any(not mention.introduced for mention in named)
    return (referred_to or incident.frame.roams) and not has_rivals


def _on_another_day(report: Incident, incident: Incident) -> bool:
    named = any(mention.frame and not mention.guess and mention.days for mention in report.mentions)
    return bool(
        named and report.days and incident.days and report.days.apart(incident.days) >= incident.frame.days
    )
