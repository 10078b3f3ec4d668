"""A summary for reading in a terminal, with the aspects that it covered and missed."""

from collections.abc import Mapping
from typing import Any

from extraction.output import Terminal, frame_text
from extraction.output.wording import dotted
from summariser.output.sourced import Sourced, meaning, reason

_SIGNS = {"covered": ("✓", "good"), "missed": ("✗", "bad"), "known": ("=", "faint"), "absent": ("·", "faint")}
_EXPLANATIONS = {
    "covered": "",
    "missed": "missed: ",
    "known": "already known: ",
    "absent": "not in the sources",
}


def summary_text(terminal: Terminal, result: Sourced) -> str:
    record = result.record
    heading = terminal.paragraph(result.heading, style="strong")
    heading += terminal.paragraph(dotted(*result.details), style="faint")
    if result.changes:
        heading += terminal.paragraph(dotted(*result.changes), style="slot")
    events = record.get("events", [])
    blocks = [
        heading,
        *(frame_text(terminal, events, n, 2) for n, event in enumerate(events) if not event["background"]),
        terminal.paragraph(record["text"], 2) if record["text"] else "",
        "".join(terminal.paragraph(note, 2, "faint") for note in record["notes"]),
        # A story's frames already answer its aspects.
        "" if result.is_story else terminal.table([_aspect(*item) for item in record["aspects"].items()], 2),
        *(
            _explained(terminal, n, sentence)
            for n, sentence in enumerate(record["sentences"], 1)
            if "why" in sentence
        ),
    ]
    return "\n".join(filter(None, blocks))


def _aspect(name: str, report: Mapping[str, Any]) -> tuple[str, str, str]:
    sign, style = _SIGNS[report["status"]]
    answer = report["answer"] or {}
    text = answer.get("text", "") + meaning(answer)
    return f"{sign} {name}", (_EXPLANATIONS[report["status"]] + text).removesuffix(": "), style


def _explained(terminal: Terminal, number: int, sentence: Mapping[str, Any]) -> str:
    source = dotted(
        sentence["article"], sentence["date"], f"characters {sentence['start']} to {sentence['end']}"
    )
    edits = ", ".join(dict.fromkeys(edit["rule"] for edit in sentence.get("edits", ())))
    lines = (source, reason(sentence), edits and f"edited by: {edits}")
    return terminal.table([(f"{number}.", sentence["text"], "strong")], 2) + "".join(
        terminal.paragraph(line, 6, "faint") for line in lines if line
    )
