"""Merges what the sentences of an article report into its incidents."""

from extraction.engine import Match, Sentence
from extraction.events.context import Context
from extraction.events.days import Days
from extraction.events.frames import Taxonomy
from extraction.events.incident import Incident
from extraction.events.mentions import Mention, Phrase
from extraction.events.reports import read_reports

NEWS_DAYS = 10  # an incident this long before the article's own is background
NEAR = 2  # sentences over which a topic carries
REMEMBERED = 40  # the first and the last so many incidents are candidates, which keeps the work linear


class Story:
    """Takes an article's sentences in order."""

    def __init__(self, taxonomy: Taxonomy, context: Context) -> None:
        self._taxonomy = taxonomy
        self._context = context
        self.incidents: list[Incident] = []
        self._subject: Incident | None = None  # the first incident that is news and no aftermath

    def may_use(self, matches: list[Match]) -> bool:
        """Weak words alone matter only to an incident that they may name."""
        for match in matches:
            if not match.features.get("weak") or "slot" in match.features:
                return True
            frame = self._taxonomy.frames.get(match.features.get("event", ""))
            if any(not frame or i.guessed or i.frame.joined(frame) for i in self.incidents[:REMEMBERED]):
                return True
        return False

    def read(self, sentence: Sentence, mentions: list[Mention]) -> None:
        reports, loose = read_reports(mentions, self._taxonomy)
        places = self._context.place_names(sentence)
        for report in reports:
            report.places = places
            if incident := self._same_as(report):
                self._merge(incident, report)
            elif not report.weak:
                self._open(report)
        for mention, phrase in loose:
            self._place(mention, phrase, places)

    def _candidates(self, sentence: Sentence) -> list[Incident]:
        """The incident just spoken of, then the news in order, then the background."""
        known = self.incidents
        if len(known) > 2 * REMEMBERED:
            known = known[:REMEMBERED] + known[-REMEMBERED:]
        return sorted(known, key=lambda i: (not self._is_topic(i, sentence), i.background))

    def _is_topic(self, incident: Incident, sentence: Sentence) -> bool:
        gap = sentence.index - incident.last.index
        return gap <= 1 or (gap <= NEAR and sentence.paragraph == incident.last.paragraph)

    def _same_as(self, report: Incident) -> Incident | None:
        sentence = report.first
        fitting = [
            i for i in self._candidates(sentence) if self._may_name(report, i) and not i.conflicts(report)
        ]
        if not fitting:
            return None
        counts = report.counts()
        if telling := {(slot, count) for slot, count in counts if count > 2}:
            for incident in fitting:
                if telling & incident.counts():
                    return incident
        if report.separate:
            return None
        for incident in fitting:
            elsewhere = counts and report.places and incident.places and not report.places & incident.places
            if elsewhere and not incident.frame.spreads and self._context.depth(sentence) > NEAR:
                continue
            if incident.last is not sentence and self._same_time(incident, report.days, report.earlier):
                return incident
        return None

    def _may_name(self, report: Incident, incident: Incident) -> bool:
        if incident.guessed and not report.frame.aftermath:
            near = report.first.index - incident.last.index <= 2 * NEAR
            if near and all(phrase.slot in report.frame.slots for phrase in incident.phrases):
                return True
        joined = incident.frame.joined(report.frame)
        if joined == incident.frame.name:
            return report.frame is incident.frame or report.weak or not _has_new_victims(report, incident)
        return bool(joined) and report.first.index - incident.last.index <= NEAR * (
            1 + incident.frame.spreads
        )

    def _same_time(self, incident: Incident, days: Days | None, earlier: bool) -> bool:
        if days and incident.days:
            return days.apart(incident.days) <= incident.frame.days
        if earlier or (days and self._is_old(days, incident.frame.days)):
            # The lead may name the incident that is tried or protested at, and date it later.
            recalled = incident is self._subject and not incident.days and not incident.counts()
            answered = any(i.frame.aftermath and i.first is incident.first for i in self.incidents[:8])
            dates_it = recalled and (answered or not (earlier or self._context.published))
            return dates_it or (incident.earlier and not days)
        return not (days and incident.background)

    def _is_old(self, days: Days, lasting: int) -> bool:
        """Without any date to go by, one that gives its year is taken to be old."""
        known = [d for d in (self._context.published, self._subject and self._subject.days) if d]
        return not known or min(d.first for d in known) - days.last > max(lasting, NEWS_DAYS)

    def _merge(self, incident: Incident, report: Incident) -> None:
        near = report.first.index - incident.first.index <= 2 * NEAR
        if incident.guessed:
            if not (report.frame.name in incident.frame.absorbs and report.frame is not incident.frame):
                incident.frame = report.frame
            incident.guessed = report.weak
        elif not report.guessed and (near or (incident.frame.vague and not report.weak)):
            incident.frame = self._taxonomy.frames[incident.frame.joined(report.frame) or incident.frame.name]
        incident.mentions += report.mentions
        incident.phrases += report.phrases
        incident.places = incident.places | report.places
        if report.days and (not incident.days or _is_finer(report.days, incident.days)):
            incident.days = report.days

    def _open(self, incident: Incident) -> None:
        old = incident.earlier or bool(incident.days and self._is_old(incident.days, incident.frame.days))
        leads = self._context.depth(incident.first) <= (0 if self.incidents and not self._subject else 1)
        incident.background = old and not (leads and not self._subject)
        if not (self._subject or incident.background or incident.frame.aftermath):
            self._subject = incident
        self.incidents.append(incident)

    def _place(self, mention: Mention, phrase: Phrase, places: set[str]) -> None:
        """Give a phrase whose sentence names no incident to one that was named before, or to a new one."""
        sentence = mention.match.sentence
        slot = self._taxonomy.slots[phrase.slot]
        takers = [i for i in self._candidates(sentence) if phrase.slot in i.frame.slots]
        takers.sort(key=lambda i: i.frame.aftermath and i.last is not sentence)
        for incident in takers:
            if mention in incident.mentions[-8:] or (
                not mention.separate and self._follows(mention, incident)
            ):
                if mention not in incident.mentions[-8:]:
                    incident.mentions.append(mention)
                incident.phrases.append(phrase)
                return
        frame = mention.frame if mention.frame and phrase.slot in mention.frame.slots else None
        frame = frame or self._taxonomy.frames.get(slot.implies or "")
        if frame and slot.counted and not mention.weak and not phrase.reason and phrase.count != 0:
            incident = Incident(frame, [], [phrase], guessed=not frame.aftermath, places=places)
            incident.add(mention)
            self._open(incident)

    def _follows(self, mention: Mention, incident: Incident) -> bool:
        """People may die days after they were hurt, but not before."""
        later = mention.days and incident.days and mention.days.last >= incident.days.first
        if later and not incident.background:
            return True
        return self._same_time(incident, mention.days, mention.earlier)


def _is_finer(days: Days, than: Days) -> bool:
    return than.first <= days.first and days.last <= than.last and days != than


def _has_new_victims(report: Incident, incident: Incident) -> bool:
    """A "murder" is no other word for a bombing if it names a victim of its own."""
    named = {p.group() for p in report.phrases if p.count and p.has("named")}
    return bool(named) and named.isdisjoint(p.group() for p in incident.phrases)
