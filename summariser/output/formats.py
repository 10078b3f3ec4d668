"""The formats of `summarise`, by name."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from operator import attrgetter

from extraction.errors import NewsloomError
from extraction.output import (
    Format,
    Terminal,
    csv_format,
    geojson_format,
    html,
    incident_rows,
    json_formats,
    pick,
    wording,
)
from summariser.output.page import summary_item
from summariser.output.sourced import Sourced
from summariser.output.text import summary_text

SUMMARY_FORMATS = ("text", "jsonl", "json", "csv", "geojson", "html")
_STATUSES = ("covered", "missed")
_COLUMNS = ("id", "lang", "category", "articles", "words", "text", *_STATUSES, "notes")
_STORY_COLUMNS = (
    "rank",
    "title",
    "status",
    "first",
    "last",
    "voices",
    "countries",
    "totals",
    "changes",
    *_COLUMNS,
)


def summary_format(name: str, terminal: Terminal | None = None, stories: bool = False) -> Format[Sourced]:
    """`stories` says that the records are those of a briefing."""
    if name == "geojson" and not stories:
        raise NewsloomError("GeoJSON shows the incidents of stories. Add --cluster.")
    formats: dict[str, Callable[[], Format[Sourced]]] = {
        "text": lambda: Format(partial(summary_text, terminal or Terminal()), separator="\n"),
        **json_formats(attrgetter("record")),
        "csv": lambda: csv_format(_STORY_COLUMNS if stories else _COLUMNS, _summary_rows),
        "geojson": lambda: geojson_format(_incident_rows),
        "html": lambda: html.page_format("Briefing" if stories else "Summary", summary_item),
    }
    return pick(name, formats)


def _summary_rows(result: Sourced) -> Iterator[Mapping[str, object]]:
    record = result.record
    aspects = {
        status: ", ".join(name for name, report in record["aspects"].items() if report["status"] == status)
        for status in _STATUSES
    }
    yield {
        **record,
        **aspects,
        "articles": len(record["articles"]),
        "notes": " ".join(record["notes"]),
        "countries": ", ".join(record.get("countries", ())),
        "totals": wording.totals(record),
        "changes": ", ".join(result.changes),
    }


def _incident_rows(result: Sourced) -> Iterator[Mapping[str, object]]:
    for row in incident_rows(result.record):
        yield row | {"rank": result.record["rank"], "summary": result.record["text"]}
