"""The spans of a record, as things to highlight."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from extraction.output.wording import dotted, entity_meaning, filler_meaning, label, timex_meaning

_OUTER_FIRST = {"slot": 0, "trigger": 1, "timex": 2, "entity": 3}


class Mark(NamedTuple):
    start: int
    end: int
    kind: str
    meaning: str = ""
    rule: str = ""
    anchor: str = ""  # for a link to lead here


def marks_of(record: Mapping[str, Any], in_title: bool) -> list[Mark]:
    """Those of the title or of the text, in order, each before any that it contains."""
    marks = {
        Mark(span["start"], span["end"], kind, meaning, span.get("rule") or "")
        for span, kind, meaning in _spans(record)
        if ("in" in span) == in_title and span["start"] < span["end"]
    }
    return sorted(marks, key=lambda mark: (mark.start, -mark.end, _OUTER_FIRST[mark.kind], mark))


def _spans(record: Mapping[str, Any]) -> Iterator[tuple[Mapping[str, Any], str, str]]:
    for timex in record.get("timexes", ()):
        yield timex, "timex", timex_meaning(timex)
    for entity in record.get("entities", ()):
        yield entity, "entity", entity_meaning(entity)
    for event in record.get("events", ()):
        for mention in event["mentions"]:
            yield mention, "trigger", label(event["type"])
        for slot, fillers in event["slots"].items():
            for filler in fillers:
                yield filler, "slot", dotted(label(slot), filler_meaning(filler))
        for figure in event["excluded"]:
            yield figure, "slot", dotted(label(figure["slot"]), f"not counted: {figure['reason']}")
