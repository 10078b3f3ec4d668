"""Whether a sentence tells of an incident that the article has told of before, and how surely."""

from extraction.events.context import LEAD, NEWS_DAYS, Context
from extraction.events.days import Days
from extraction.events.incident import Incident

FOLLOW_UP_DAYS = 60  # how long an article with no other subject may still be about an incident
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
        if incident.guessed and not report.frame.aftermath and incident.fits(report.frame):
            since = self._context.depth(report.first) - self._context.depth(incident.first)
            if since <= (1 if report.weak else NEAR) or (report.counts and gap <= 2 * NEAR):
                return True
        joined = incident.frame.joined(report.frame)
        if (
            incident.frame.aftermath > report.frame.aftermath
            and joined == incident.frame.name
            and not report.weak
        ):
            return False  # bombs that went off are not the ones that were defused
        if joined == incident.frame.name:
            if not report.fits(incident.frame):
                return False
            return (
                report.frame is incident.frame
                or report.weak
                or gap <= 1
                or not _has_new_victims(report, incident)
            )
        if not joined or report.frame.aftermath > incident.frame.aftermath:
            return False
        if joined == report.frame.name and not incident.fits(report.frame):
            return False
        return gap <= NEAR * (1 + incident.frame.spreads) or (
            incident is self.subject and incident.frame.inexact
        )

    def is_another(self, report: Incident, incident: Incident) -> bool:
        """Whether its victims are those of an incident in another place, or of one that it introduces."""
        if not report.counts or is_opening(report, incident, self._context):
            return False
        introduced = all(mention.introduced for mention in report.mentions if not mention.guess)
        named = any(not mention.guess for mention in report.mentions)
        if named and introduced and incident.counts and not incident.frame.spreads:
            return True
        if named and not (introduced or incident.counts):
            return False
        return is_away(report, incident) and (named or report.where.is_abroad_from(incident.where))

    def displaces(self, report: Incident, incident: Incident) -> bool:
        """Whether it gives the news, in an article that opens by recalling an old toll."""
        if not (incident.earlier and incident.counts and incident.days and report.days):
            return False
        context = self._context
        return (
            context.in_lead(report.first)
            and context.is_old(incident.days, FOLLOW_UP_DAYS)
            and not (report.earlier or report.frame.aftermath or context.is_old(report.days))
            and any(p.is_counted() and not (p.refers_back() or p.has("overall")) for p in report.phrases)
        )

    def same_time(self, incident: Incident, days: Days | None, earlier: bool) -> bool:
        if days and incident.days:
            return days.apart(incident.days) <= incident.frame.days
        if earlier or (days and self.is_old(days, incident.frame.days)):
            heads = incident.first.index == 0 and self._context.in_lead(incident.last)
            if heads and not (incident.days or earlier or self._context.published):
                return True  # a headline has no date, so the text gives it
            # The lead may name the incident that is tried or protested at, and date it later.
            recalled = incident is self.subject and not incident.days and not incident.counts
            headline = incident.last.in_title and not earlier
            dates_it = recalled and (self.answered or headline or not (earlier or self._context.published))
            return dates_it or (incident.earlier and not days)
        return not (days and incident.background)

    def is_background(self, incident: Incident, answered: bool) -> bool:
        """An earlier incident is context only if the article has another subject, or comes to it late.

        `answered` says that its sentence tells of a trial, a protest or the like, which is then the news.
        """
        lasting = incident.frame.days
        if not self.subject:
            long_ago = incident.days and self._context.is_old(incident.days, FOLLOW_UP_DAYS)
            if self._context.depth(incident.first) <= 1 and not (answered and long_ago):
                return False
            lasting = max(lasting, FOLLOW_UP_DAYS)
        if incident.days and self.is_old(incident.days, lasting):
            return True
        return incident.earlier and bool(self.subject or not self._context.in_lead(incident.first))

    def is_old(self, days: Days, lasting: int) -> bool:
        """Without any date to go by, one that gives its year is taken to be old."""
        known = [d for d in (self._context.published, self.subject and self.subject.days) if d]
        return not known or min(d.first for d in known) - days.last > max(lasting, NEWS_DAYS)


def is_opening(report: Incident, incident: Incident, context: Context) -> bool:
    """An article's first sentences retell one incident in new words, with new places."""
    gap = context.depth(report.first) - context.depth(incident.first)
    return gap <= (LEAD if context.in_lead(incident.first) else 0)


def is_away(report: Incident, incident: Incident) -> bool:
    if not incident.frame.spreads:
        return report.where.is_away_from(incident.where)
    crosses = incident.frame.roams and not any(mention.introduced for mention in report.mentions)
    return not crosses and report.where.is_abroad_from(incident.where)


def _has_new_victims(report: Incident, incident: Incident) -> bool:
    """A "murder" is no other word for a bombing if it has victims of its own."""
    victims = {word for p in report.phrases if p.count for word in (p.group() or "").split()}
    if not victims or report.guessed or incident.shares_a_count(report):
        return False
    return victims.isdisjoint(word for p in incident.phrases[:50] for word in (p.group() or "").split())
