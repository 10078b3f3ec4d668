"""Merges what the sentences of an article report into its incidents."""

from extraction.engine import Match, Sentence
from extraction.events.context import Context
from extraction.events.days import Days
from extraction.events.frames import Taxonomy
from extraction.events.incident import Incident
from extraction.events.mentions import Mention
from extraction.events.phrases import Phrase
from extraction.events.reports import read_reports
from extraction.events.retyping import new_type
from extraction.events.sameness import NEAR, Sameness
from extraction.events.ties import is_tied
from extraction.events.whereabouts import Whereabouts

REMEMBERED = 20  # the first and the last so many incidents are candidates, which keeps the work linear


class Story:
    """Takes an article's sentences in order."""

    def __init__(self, taxonomy: Taxonomy, context: Context) -> None:
        self._taxonomy = taxonomy
        self._context = context
        self._sameness = Sameness(context)
        self.incidents: list[Incident] = []
        self._answered = False  # the sentence in hand tells of a trial, a protest or the like
        self._hint: Incident | None = None  # named by a weak word, and real if victims follow
        self._unplaced: list[Phrase] = []  # details told before the incident that they belong to

    def may_use(self, matches: list[Match]) -> bool:
        """Past the lead, weak words alone matter only to an incident that they may name."""
        if matches and self._context.in_lead(matches[0].sentence):
            return True
        for match in matches:
            if not match.features.get("weak") or "slot" in match.features:
                return True
            frame = self._taxonomy.frames.get(match.features.get("event", ""))
            if not frame or any(i.guessed or i.frame.joined(frame) for i in self.incidents[:REMEMBERED]):
                return True
        return False

    def skims(self, sentence: Sentence, triggers: list[Match]) -> bool:
        """Take a sentence that only names known incidents again, unread. False if it may say more."""
        named = []
        for match in triggers:
            if "weak" not in match.features:
                frame = self._taxonomy.frames.get(match.features.get("event", ""))
                known = (i for i in self.incidents[:REMEMBERED] if not i.background)
                incident = frame and next((i for i in known if frame.name in i.frame.absorbs), None)
                if not incident or match.captures() or self._context.has_old_date(sentence):
                    return False
                named.append((incident, Mention(match, match, frame, generic="generic" in match.features)))
        for incident, mention in named:
            incident.mentions.append(mention)
        return True

    def read(self, sentence: Sentence, mentions: list[Mention]) -> None:
        reports, loose = read_reports(mentions, self._taxonomy)
        if not (reports or loose):
            return
        where = Whereabouts.of(self._context.places(sentence))
        self._answered = any(report.frame.aftermath for report in reports)
        for report in reports:
            report.where = where
            if incident := self._same_as(report):
                self._merge(incident, report)
            elif not report.weak:
                self._open(report)
            elif not self.incidents:
                self._hint = self._hint if self._hint and self._hint.first is sentence else report
        for mention, phrases in loose.items():
            self._place(mention, phrases, where)
        if (subject := self._sameness.subject) and subject.first is sentence:
            self._sameness.answered = self._answered

    def _candidates(self, sentence: Sentence) -> list[Incident]:
        """The incident just spoken of, then the news in order, then the background."""
        known = self.incidents
        if len(known) > 2 * REMEMBERED:
            known = known[:REMEMBERED] + known[-REMEMBERED:]
        return sorted(known, key=lambda i: (not _is_topic(i, sentence), i.background))

    def _same_as(self, report: Incident) -> Incident | None:
        sameness = self._sameness
        fitting = [i for i in self._candidates(report.first) if sameness.may_name(report, i)]
        for incident in fitting:
            if incident.shares_a_count(report):
                return incident
        if report.separate:
            return None
        for incident in fitting:
            if (
                incident.last is not report.first
                and sameness.same_time(incident, report.days, report.earlier)
                and not sameness.is_another(report, incident)
            ):
                return incident
        return None

    def _merge(self, incident: Incident, report: Incident) -> None:
        sure = self._absorb(incident, report)
        if name := new_type(incident, report, sure, self._context):
            incident.frame = self._taxonomy.frames[name]
            incident.guessed &= report.weak
        dates_it = sure and not (report.weak and report.days and self._context.is_old(report.days))
        if dates_it and report.days and (not incident.days or _is_finer(report.days, incident.days)):
            incident.days = report.days

    def _absorb(self, incident: Incident, report: Incident) -> bool:
        """Give the incident the report's mentions and phrases. True if they are surely its own."""
        has_rivals = any(
            other is not incident and other.counts and other.first.index > incident.first.index
            for other in self.incidents[-REMEMBERED:]
            if not (other.frame.aftermath or other.frame.name in incident.frame.causes)
        )
        if sure := is_tied(report, incident, has_rivals, self._context):
            if report.counts or self._context.in_lead(report.first):
                incident.surely_at = report.first.index
            if self._context.in_lead(report.first) or not incident.where.spots:
                incident.where = incident.where.joined(report.where)
        told = incident.mentions[-8:]
        incident.mentions += [
            m for m in report.mentions if m not in told and "fallback" not in m.match.features
        ]
        for phrase in report.phrases:
            phrase.doubtful |= not sure
            incident.fill(phrase)
        return sure

    def _open(self, incident: Incident) -> None:
        sameness, sentence = self._sameness, incident.first
        incident.background = sameness.is_background(
            incident, self._answered and not incident.frame.aftermath
        )
        incident.background |= incident.earlier and bool(self._hint and not self._hint.earlier)
        incident.surely_at = sentence.index
        if sameness.subject and not incident.background and sameness.displaces(incident, sameness.subject):
            sameness.subject.background, sameness.subject = True, None
            if incident.guessed and not sentence.matches("DEED"):
                implied = self._taxonomy.slots[incident.phrases[0].slot].implies
                incident.frame = self._taxonomy.frames.get(implied or "", incident.frame)
        if not (sameness.subject or incident.background or incident.frame.aftermath):
            sameness.subject = incident
        if self._context.in_lead(sentence) and not (incident.background or incident.separate):
            places = [place for opening in self._context.lead for place in self._context.places(opening)]
            incident.where = Whereabouts.of(places)
        for phrase in self._unplaced:
            if phrase.fits(incident.frame) and sentence.index - phrase.match.sentence.index <= NEAR:
                incident.fill(phrase)
        self._unplaced.clear()
        self.incidents.append(incident)

    def _place(self, mention: Mention, phrases: list[Phrase], where: Whereabouts) -> None:
        """Give phrases whose sentence names no incident to one that was named before, or to a new one."""
        sentence = mention.match.sentence
        takers = self._candidates(sentence)
        takers.sort(key=lambda i: i.frame.aftermath and i.last is not sentence)
        for slot in dict.fromkeys(phrase.slot for phrase in phrases):
            its = [phrase for phrase in phrases if phrase.slot == slot]
            for incident in takers:
                if its[0].fits(incident.frame):
                    report = _report(Incident(incident.frame, where=where), mention, its)
                    if mention in incident.mentions[-8:] or self._follows(report, incident):
                        self._absorb(incident, report)
                        break
            else:
                if implied := self._implied(mention, its, where):
                    self._open(implied)
                    takers.insert(0, implied)
                elif not (self.incidents or self._taxonomy.slots[slot].counted):
                    self._unplaced += its

    def _implied(self, mention: Mention, phrases: list[Phrase], where: Whereabouts) -> Incident | None:
        """The incident that victims stand for, where the text names none."""
        phrase = phrases[0]
        slot = self._taxonomy.slots[phrase.slot]
        frame = mention.frame if mention.frame and phrase.fits(mention.frame) else None
        frame = frame or self._taxonomy.frames.get(slot.implies or "")
        if not (frame and slot.counted) or mention.weak or phrase.reason or phrase.count == 0:
            return None
        hint, sentence = self._hint, mention.match.sentence
        if (
            hint
            and not self.incidents
            and _is_topic(hint, sentence)
            and phrase.fits(hint.frame)
            and not mention.earlier
        ):
            hint.weak, hint.guessed = False, True
            return _report(hint, mention, phrases)
        return _report(Incident(frame, guessed=not frame.aftermath, where=where), mention, phrases)

    def _follows(self, report: Incident, incident: Incident) -> bool:
        """People may die days after they were hurt, but not before."""
        sameness = self._sameness
        if report.separate or sameness.is_another(report, incident) or sameness.displaces(report, incident):
            return False
        later = report.days and incident.days and report.days.last >= incident.days.first
        return bool(later and not incident.background) or sameness.same_time(
            incident, report.days, report.earlier
        )


def _report(report: Incident, mention: Mention, phrases: list[Phrase]) -> Incident:
    report.add(mention)
    for phrase in phrases:
        report.fill(phrase)
    return report


def _is_topic(incident: Incident, sentence: Sentence) -> bool:
    gap = sentence.index - incident.last.index
    return gap <= 1 or (gap <= NEAR and sentence.paragraph == incident.last.paragraph)


def _is_finer(days: Days, than: Days) -> bool:
    return than.first <= days.first and days.last <= than.last and days != than
