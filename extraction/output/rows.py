"""Events and spans as flat rows, for spreadsheets and maps."""

from collections.abc import Iterator, Sequence

from extraction.output.wording import Record, label
from extraction.pipeline import Analysis

Row = dict[str, object]

_COUNTED = (
    "dead",
    "injured",
    "missing",
    "kidnapped",
    "released",
    "arrested",
    "displaced",
    "homeless",
    "rescued",
    "affected",
)
_NAMED = ("perpetrator", "target", "weapon")
_LOCATION = ("country", "geonameid", "lat", "lon", "precision")
_EVENT = (
    "event", "type", "type_path", "date", "background", "place", *_LOCATION,
    *(column for slot in _COUNTED for column in (slot, f"{slot}_text")), *_NAMED, "other", "sentence",
)  # fmt: skip
EVENT_COLUMNS = ("article", "lang", "published", "title", *_EVENT)
INCIDENT_COLUMNS = ("cluster", "title", "articles", "voices", *_EVENT)
SPAN_COLUMNS = (
    "article",
    "lang",
    "published",
    "layer",
    "in",
    "start",
    "end",
    "text",
    "type",
    "val",
    "name",
    *_LOCATION,
    "rule",
)


def event_rows(analysis: Analysis) -> Iterator[Row]:
    article = analysis.article
    for number, event in enumerate(analysis.events, 1):
        sentence = (article.title if "in" in event else article.text)[event["start"] : event["end"]]
        yield _about(analysis) | {"title": article.title, "event": number} | _event_row(event, sentence)


def incident_rows(cluster: Record) -> Iterator[Row]:
    for number, incident in enumerate(cluster["events"], 1):
        about = {"cluster": cluster["id"], "title": cluster["title"], "event": number}
        about |= {"articles": len(incident["articles"]), "voices": incident["voices"]}
        yield about | _event_row(incident, incident["sentence"]["text"])


def span_rows(layers: Sequence[str], analysis: Analysis) -> Iterator[Row]:
    article, record = analysis.article, analysis.record(layers)
    for layer in layers:
        for span in record[layer]:
            text = (article.title if "in" in span else article.text)[span["start"] : span["end"]]
            yield {"in": "text", **span, **_about(analysis), "layer": layer, "text": text}


def _about(analysis: Analysis) -> Row:
    article = analysis.article
    return {
        "article": article.id,
        "lang": article.lang,
        "published": article.date and article.date.isoformat(),
    }


def _event_row(event: Record, sentence: str) -> Row:
    row: Row = {key: event[key] for key in ("type", "date", "background")}
    row |= {"type_path": "/".join(event["type_path"]), "sentence": sentence}
    slots = {slot: _phrases(fillers) for slot, fillers in event["slots"].items()}
    for slot in _COUNTED:
        row |= {slot: event["totals"].get(slot), f"{slot}_text": slots.pop(slot, None)}
    row |= {slot: slots.pop(slot, None) for slot in ("place", *_NAMED)}
    row["other"] = " | ".join(f"{label(slot)}: {text}" for slot, text in slots.items())
    located = (place for place in event["slots"].get("place", ()) if "lat" in place)
    return row | {key: value for key, value in next(located, {}).items() if key in _LOCATION}


def _phrases(fillers: list[Record]) -> str:
    """A suspicion must not read as a fact, so a status other than `reported` stays with its phrase."""
    phrases = (
        filler["text"]
        + f" ({filler['status']})" * (filler["status"] != "reported")
        + " (doubtful)" * filler.get("doubtful", False)
        for filler in fillers
    )
    return " | ".join({phrase.lower(): phrase for phrase in phrases}.values())
