"""How values are put into words, the same in a terminal and on a page."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

Record = Mapping[str, Any]
_MOST_FILLERS = 5  # of one slot of a fused incident, which may have hundreds


class FrameRow(NamedTuple):
    slot: str
    text: str
    meaning: str
    origin: str  # the rule, or the articles


def label(name: str) -> str:
    return name.replace("_", " ")


def dotted(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def amount(figure: Record) -> str:
    if figure.get("count") is None:
        return "no exact count" if "count" in figure else ""
    bound = figure.get("bound", "exact")
    return f"{figure['count']:,}" if bound == "exact" else f"{label(bound)} {figure['count']:,}"


def totals(record: Record) -> str:
    """A fused toll keeps its bound, and says if it is disputed."""
    tolls = {slot: {"count": count} for slot, count in record.get("totals", {}).items()} | record.get(
        "tolls", {}
    )
    return ", ".join(
        f"{label(slot)} {amount(toll)}" + " (disputed)" * toll.get("disputed", False)
        for slot, toll in tolls.items()
    )


def timex_meaning(timex: Record) -> str:
    details = (f"{key} {timex[key]}" for key in ("mod", "anchor_dir", "anchor_val") if timex.get(key))
    return dotted(timex["val"] or "no value", timex["type"], *details)


def entity_meaning(entity: Record) -> str:
    name = entity.get("name")
    return dotted(entity["type"], name != entity["text"] and name, entity.get("country"))


def filler_meaning(filler: Record) -> str:
    parts = (
        amount(filler),
        filler.get("val"),
        f"{filler['value']:,}".removesuffix(".0") if filler.get("value") is not None else "",
        filler.get("country"),
        filler.get("doubtful") and "perhaps of another incident",
        filler.get("subset") and "part of a larger group",
        filler.get("place") and f"in {filler['place']}",
        filler.get("status") != "reported" and filler.get("status"),
        filler.get("source") and f"according to {filler['source']}",
    )
    return ", ".join(part for part in parts if part and part != filler["text"].lower())


def event_details(event: Record) -> str:
    return dotted(
        event["date"],
        " › ".join(map(label, event["type_path"][:-1])),
        event["background"] and "background",
        "articles" in event and coverage(event),
    )


def coverage(record: Record) -> str:
    articles = len(record["articles"])
    voices = record.get("voices", articles)
    return counted(articles, "article") + (f" ({counted(voices, 'voice')})" if voices != articles else "")


def days(record: Record) -> str:
    return " to ".join(dict.fromkeys(filter(None, (record.get("first"), record.get("last")))))


def frame_rows(event: Record, events: list[Record]) -> Iterator[FrameRow]:
    """The slots of an event or a fused incident, what was left out of them, and its links."""
    tolls = event.get("tolls", {})
    for slot, toll in tolls.items():
        yield from _toll_rows(label(slot), toll)
    most = _MOST_FILLERS if "tolls" in event else None
    for slot, fillers in event["slots"].items():
        rows = (
            FrameRow(label(slot), one["text"], filler_meaning(one), _origin(one)) for one in fillers[:most]
        )
        if slot not in tolls:
            yield from {(row.text.lower(), row.meaning): row for row in rows}.values()
    for figure in event["excluded"][:most]:
        meaning = f"{label(figure['slot'])}, {figure['reason']}"
        yield FrameRow("not counted", figure["text"], meaning, _origin(figure))
    for link in event["links"]:
        yield FrameRow(
            link["relation"], label(events[link["event"]]["type"]), f"event {link['event'] + 1}", ""
        )


def _toll_rows(slot: str, toll: Record) -> Iterator[FrameRow]:
    history = " → ".join(f"{step['count']:,}" for step in toll["history"]) if len(toll["history"]) > 1 else ""
    current = [figure for figure in toll["figures"] if figure["standing"] == "current"]
    sources = _some([figure["source"] for figure in current if figure["source"]])
    meaning = ", ".join(filter(None, (history, sources and f"according to {sources}")))
    yield FrameRow(slot, amount(toll), meaning, _some([figure["article"] for figure in current]))
    disputed = {amount(figure): figure for figure in toll["figures"] if figure["standing"] == "disputed"}
    for text, figure in list(disputed.items())[:_MOST_FILLERS]:
        source = f", according to {figure['source']}" if figure["source"] else ""
        yield FrameRow(slot, text, f"disputed{source}", figure["article"])


def _origin(filler: Record) -> str:
    return _some(filler.get("articles") or [filler.get("article") or filler["rule"]])


def _some(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")


def names_by_type(entities: list[Record]) -> dict[str, list[str]]:
    """Each thing once, under its fullest name."""
    names: dict[str, dict[str, str]] = {}
    for entity in entities:
        shown = entity.get("text", entity["name"]) if entity["type"] == "nationality" else entity["name"]
        names.setdefault(entity["type"], {}).setdefault(entity["identity"], shown)
    return {kind: list(dict.fromkeys(found.values())) for kind, found in sorted(names.items())}
