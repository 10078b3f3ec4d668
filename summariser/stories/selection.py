"""Whether a story belongs in the briefing, and how high."""

from collections.abc import Iterable

from extraction import Extractor, NewsloomError
from extraction.errors import suggest
from extraction.fusion import Coverage, coverage, taxonomy, voices
from extraction.stories import Grouping
from summariser.stories.options import BriefingOptions


def check_types(types: Iterable[str], extractor: Extractor, langs: Iterable[str]) -> None:
    known = {name for lang in langs for name in taxonomy(extractor.rules_for(lang)).frames}
    for name in types:
        if known and name not in known:
            raise NewsloomError(f"unknown event type {name!r}. {suggest(name, known, 'See docs/events.md.')}")


def merit(extractor: Extractor, options: BriefingOptions, story: Grouping) -> tuple[float, ...] | None:
    """What the stories are ranked by, the highest first. None if the filters leave this one out."""
    reports = [member.unpack()[1] for member in story.members]
    fused = coverage(reports)
    if not _wanted(fused, options):
        return None
    new = [report for report, member in zip(reports, story.members, strict=True) if not member.earlier]
    spread = len(set(voices(report.fingerprint for report in new)))
    weights = extractor.rules_for(reports[0].lang).settings["fusion"]["severity"]
    severity = sum(weights.get(slot, 0) * count for slot, count in fused["totals"].items())
    return (severity, spread, len(new)) if options.rank == "severity" else (spread, len(new), severity)


def _wanted(fused: Coverage, options: BriefingOptions) -> bool:
    """A story's types are those of its main incident and of the ones linked to that."""
    events = fused["events"]
    about = [events[0], *(events[link["event"]] for link in events[0]["links"])] if events else []
    types = {name for event in about for name in event["type_path"]}
    if options.types and types.isdisjoint(options.types):
        return False
    return not options.countries or any(code.upper() in fused["countries"] for code in options.countries)
