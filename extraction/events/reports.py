"""Groups the mentions of one sentence into the incidents that it reports."""

from extraction.events.frames import Frame, Taxonomy
from extraction.events.incident import Incident
from extraction.events.mentions import Mention
from extraction.events.phrases import Phrase

Loose = dict[Mention, list[Phrase]]


def read_reports(mentions: list[Mention], taxonomy: Taxonomy) -> tuple[list[Incident], Loose]:
    """The incidents that a sentence names, and the phrases that belong to none of them."""
    reports: list[Incident] = []
    named = [(m, m.frame) for m in mentions if m.frame and (m.weak or not m.guess) and not m.reason]
    for mention, frame in sorted(named, key=lambda pair: (pair[0].weak, pair[0].guess)):
        _add(reports, mention, frame, taxonomy)
    loose: Loose = {}
    for mention in mentions:
        for phrase in mention.phrases:
            if report := _owner(reports, mention, phrase):
                report.add(mention)
                report.fill(phrase)
                if not phrase.reason and not mention.weak:
                    report.weak &= not taxonomy.slots[phrase.slot].implies
            else:
                loose.setdefault(mention, []).append(phrase)
    for report in reports:
        report.mentions.sort(key=lambda mention: mention.anchor.first)
    reports.sort(key=lambda report: report.mentions[0].anchor.first)
    return reports, loose


def _add(reports: list[Incident], mention: Mention, frame: Frame, taxonomy: Taxonomy) -> None:
    for report in reports:
        joined = report.frame.joined(frame) or frame.joined(report.frame)
        if (
            joined
            and _same_occasion(report, mention)
            and _keeps_victims(report, mention, taxonomy.frames[joined])
        ):
            if not mention.guess or report.guessed:
                report.frame = taxonomy.frames[joined]
            report.add(mention)
            return
    reports.append(report := Incident(frame, weak=mention.weak, guessed=mention.guess))
    report.add(mention)


def _same_occasion(report: Incident, mention: Mention) -> bool:
    if report.earlier != mention.earlier or report.separate != mention.separate:
        return False
    return not (report.days and mention.days and report.days.apart(mention.days) > report.frame.days)


def _owner(reports: list[Incident], mention: Mention, phrase: Phrase) -> Incident | None:
    """The report with that slot that the mention is part of, or else the surest and nearest."""
    takers = [r for r in reports if phrase.fits(r.frame)]
    for report in takers:
        if mention in report.mentions:
            return report
    return min(
        (r for r in takers if _same_occasion(r, mention)),
        key=lambda r: (
            r.weak,
            r.frame.aftermath,
            min((m.clause != mention.clause, abs(m.anchor.first - mention.anchor.first)) for m in r.mentions),
        ),
        default=None,
    )


def _keeps_victims(report: Incident, mention: Mention, frame: Frame) -> bool:
    """A murder is not merged into a kidnapping, which has no slot for the dead."""
    return all(
        p.fits(frame) for m in (*report.mentions, mention) for p in m.phrases if p.match.name == "victim"
    )
