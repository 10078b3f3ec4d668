"""Articles and fused clusters for reading in a terminal."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

from extraction.output import wording
from extraction.output.marks import marks_of
from extraction.output.terminal import Terminal
from extraction.output.wording import Record, dotted, label
from extraction.pipeline import Analysis

_MOST_NAMES = 12  # of one type in a cluster


def article_text(terminal: Terminal, layers: Sequence[str], analysis: Analysis) -> str:
    """Each sentence in which something was found, with its spans marked and what they mean below it."""
    article, record = analysis.article, analysis.record(layers)
    events = record.get("events", [])
    marks = {in_title: marks_of(record, in_title) for in_title in (True, False)}
    # Most sentences have a name, so a name is a reason to show one only if names are all that was asked for.
    only_names = set(layers) == {"entities"}
    frames = defaultdict(list)
    for number, event in enumerate(events):
        frames["in" in event, event["start"]].append(number)
    blocks = []
    for sentence in analysis.document.sentences:
        own = marks[sentence.in_title]
        first, stop = (
            bisect_left(own, edge, key=lambda mark: mark.start) for edge in (sentence.start, sentence.end)
        )
        found = [mark for mark in own[first:stop] if mark.kind != "entity" or "events" not in layers]
        numbers = frames.pop((sentence.in_title, sentence.start), [])
        telling = numbers or any(only_names or mark.kind != "entity" for mark in found)
        if not (telling or sentence.in_title or "sentences" in layers):
            continue
        text = article.title if sentence.in_title else article.text
        values = [
            (text[mark.start : mark.end], f"= {mark.meaning}", mark.kind)
            for mark in found
            if mark.kind in ("timex", "entity")
        ]
        blocks.append(
            terminal.marked(text, sentence.start, sentence.end, found, 2)
            + terminal.table(values, 6)
            + "".join(frame_text(terminal, events, number, 6) for number in numbers)
        )
    blocks += [frame_text(terminal, events, number, 6) for numbers in frames.values() for number in numbers]
    closing = [("totals", wording.totals(record), "strong")] if record.get("totals") else []
    closing += _names(record.get("entities", []), None)
    if "notes" in record:
        blocks += [terminal.paragraph(note, 2) for note in record["notes"]]
    elif "events" in layers and not events:
        closing.insert(0, ("events", "none found", "faint"))
    elif not blocks:
        blocks.append(terminal.paragraph("Nothing was found.", 2))
    heading = terminal.paragraph(
        dotted(article.id, article.lang, record["date"] or "no date"), style="strong"
    )
    return heading + "\n".join(filter(None, [*blocks, terminal.table(closing, 2)]))


def cluster_text(terminal: Terminal, cluster: Record) -> str:
    heading = terminal.paragraph(dotted(cluster["id"], cluster["title"]), style="strong")
    details = dotted(wording.days(cluster), wording.coverage(cluster), ", ".join(cluster["langs"]))
    events = cluster["events"]
    frames = [frame_text(terminal, events, number, 2) for number in range(len(events))]
    closing = [("totals", wording.totals(cluster), "strong")] if cluster["totals"] else []
    closing += [] if events else [("events", "none found", "faint")]
    closing += _names(cluster["entities"], _MOST_NAMES)
    blocks = [heading + terminal.paragraph(details, style="faint"), *frames, terminal.table(closing, 2)]
    return "\n".join(filter(None, blocks))


def frame_text(terminal: Terminal, events: list[Record], number: int, indent: int) -> str:
    """One of a record's events or incidents."""
    event = events[number]
    fused = "articles" in event
    rows = [
        (
            row.slot,
            row.text
            + f" ({row.meaning})" * bool(row.meaning)
            + f" [{row.origin}]" * bool(fused and row.origin),
            "slot",
        )
        for row in wording.frame_rows(event, events)
    ]
    heading = terminal.table(
        [(f"{number + 1}. {label(event['type'])}", wording.event_details(event), "trigger")], indent
    )
    return heading + terminal.table(rows, indent + 3)


def _names(entities: list[Record], most: int | None) -> list[tuple[str, str, str]]:
    return [
        (kind, ", ".join(names[:most]), "entity") for kind, names in wording.names_by_type(entities).items()
    ]
