"""Whether a later sentence names an incident's type better than those before it."""

from extraction.events.context import LEAD, Context
from extraction.events.incident import Incident

CLOSE = 4  # sentences


def new_type(incident: Incident, report: Incident, sure: bool, context: Context) -> str | None:
    """A vague type is still a true one, so one stray word far from the lead changes nothing."""
    old, new = incident.frame, report.frame
    distance = context.depth(report.first) - context.depth(incident.first)
    its_victims = bool(report.counts) and (
        not incident.counts - report.counts or incident.shares_a_count(report)
    )
    telling = sure and (its_victims or distance <= (CLOSE if context.is_short else LEAD))
    if new is not old:
        incident.votes[new.name] = incident.votes.get(new.name, 0) + (1 if report.weak else 2)
    supported = incident.votes.get(new.name, 0) >= (3 if distance <= CLOSE else 4)
    if incident.guessed:
        if not (telling or supported or distance <= CLOSE):
            return None
        return old.name if new.name in old.absorbs else new.name
    if report.guessed or (old.inexact and incident.counts and not its_victims and _is_response(report)):
        return None
    if old.inexact:
        allowed = telling or (supported and (sure or not report.weak))
    elif new.name in old.becomes:
        allowed = distance <= CLOSE
    else:
        allowed = (
            not report.weak
            and sure
            and (context.is_short or distance == 0 or (new.path[:2] == old.path[:2] and telling))
        )
    return old.joined(new) if allowed else None


def _is_response(report: Incident) -> bool:
    """Police who shoot an attacker do not make the attack a shooting."""
    return any(p.slot == "perpetrator" and p.match.features.get("side") == "police" for p in report.phrases)
