"""Whether a sentence tells of an incident that the article has told of before, and how surely."""

from extraction.events.context import LEAD, NEWS_DAYS, Context
from extraction.events.days import Days
from extraction.events.incident import Incident

NEAR = 2  # sentences over which a topic carries


class Sameness:
    """Judges a report, which is what one sentence says, against the incidents of its article."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.subject: Incident | None = None  # the first incident that is news and no aftermath
        self.answered = False  # the sentence that names it also names a trial, a protest or the like

    def may_name(self, report: Incident, incident: Incident) -> bool:
        """Whether their types and names allow them to be one."""
        if incident.conflicts(report):
            return False
        gap = report.first.index - incident.last.index
        if incident.guessed and not report.frame.aftermath and gap <= 2 * NEAR:
            if all(slot in report.frame.slots for slot, _ in incident.counts):
                return True
        joined = incident.frame.joined(report.frame)
        if joined == incident.frame.name:
            return report.frame is incident.frame or report.weak or not _has_new_victims(report, incident)
        return bool(joined) and (gap <= NEAR * (1 + incident.frame.spreads) or incident is self.subject)

    def is_another(self, report: Incident, incident: Incident) -> bool:
        """Whether its victims are those of an incident in another place, or of one that it introduces."""
        if not report.counts or self._is_opening(report, incident):
            return False
        introduced = all(mention.introduced for mention in report.mentions if not mention.guess)
        named = any(not mention.guess for mention in report.mentions)
        if named and introduced and incident.counts and not incident.frame.spreads:
            return True
        return self._is_away(report, incident) and (named or report.where.is_abroad_from(incident.where))

    def same_time(self, incident: Incident, days: Days | None, earlier: bool) -> bool:
        if days and incident.days:
            return days.apart(incident.days) <= incident.frame.days
        if earlier or (days and self.is_old(days, incident.frame.days)):
            # The lead may name the incident that is tried or protested at, and date it later.
            recalled = incident is self.subject and not incident.days and not incident.counts
            dates_it = recalled and (self.answered or not (earlier or self._context.published))
            return dates_it or (incident.earlier and not days)
        return not (days and incident.background)

    def is_old(self, days: Days, lasting: int) -> bool:
        """Without any date to go by, one that gives its year is taken to be old."""
        known = [d for d in (self._context.published, self.subject and self.subject.days) if d]
        return not known or min(d.first for d in known) - days.last > max(lasting, NEWS_DAYS)

    def is_sure(self, report: Incident, incident: Incident, has_rivals: bool) -> bool:
        """Whether the text ties the report to the incident firmly enough for its figures to count."""
        if incident.shares_a_count(report) or self._is_opening(report, incident):
            return True
        if self._is_away(report, incident) or any(m.generic for m in report.mentions):
            return False
        if report.days and incident.days and report.days == incident.days and not has_rivals:
            return True
        named = any(not (m.guess or m.introduced) and m.frame for m in report.mentions)
        if report.where.meets(incident.where) and any(m.frame and not m.guess for m in report.mentions):
            return True
        if report.first.index - incident.surely_at <= NEAR + bool(incident.counts):
            return True
        is_toll = any(phrase.has("overall") for phrase in report.phrases)
        return not has_rivals and (named or is_toll) and bool(incident.counts or incident.days)

    def _is_opening(self, report: Incident, incident: Incident) -> bool:
        """An article's first sentences retell one incident in new words, with new places."""
        return self._context.depth(report.first) - self._context.depth(incident.first) <= (
            LEAD if self._context.in_lead(incident.first) else 0
        )

    def _is_away(self, report: Incident, incident: Incident) -> bool:
        if incident.frame.spreads:
            return report.where.is_abroad_from(incident.where)
        return report.where.is_away_from(incident.where)


def _has_new_victims(report: Incident, incident: Incident) -> bool:
    """A "murder" is no other word for a bombing if it names a victim of its own."""
    named = {p.group() for p in report.phrases if p.count and p.has("named")}
    return bool(named) and named.isdisjoint(p.group() for p in incident.phrases[:50])
