"""The formats of `extract`, by name."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from operator import methodcaller

from extraction.errors import NewsloomError
from extraction.output import html, rows, text
from extraction.output.format import Format, pick
from extraction.output.geojson import geojson_format
from extraction.output.json_lines import json_formats
from extraction.output.spreadsheet import csv_format
from extraction.output.terminal import Terminal
from extraction.output.wording import Record
from extraction.pipeline import DEFAULT_LAYERS, Analysis

ARTICLE_FORMATS = ("text", "jsonl", "json", "csv", "geojson", "html", "timex2", "timeml")
_RAW_CONTROL = re.compile("[\x7f-\x9f]")  # XML allows these, but terminals obey them


def article_format(
    name: str, layers: Sequence[str] = DEFAULT_LAYERS, terminal: Terminal | None = None
) -> Format[Analysis]:
    if name == "geojson" and "events" not in layers:
        raise NewsloomError("GeoJSON shows events. Add them to --layers.")
    if name in ("timex2", "timeml") and "timexes" not in layers:
        raise NewsloomError(f"The format {name} shows timexes. Add them to --layers.")
    table = (
        (rows.EVENT_COLUMNS, rows.event_rows)
        if "events" in layers
        else (rows.SPAN_COLUMNS, partial(rows.span_rows, layers))
    )
    formats: dict[str, Callable[[], Format[Analysis]]] = {
        "text": lambda: Format(partial(text.article_text, terminal or Terminal(), layers), separator="\n"),
        **json_formats(methodcaller("record", layers)),
        "csv": lambda: csv_format(*table),
        "geojson": lambda: geojson_format(rows.event_rows),
        "html": lambda: html.page_format("Events, times and names", partial(html.article_html, layers)),
        "timex2": lambda: _markup_format("timex2"),
        "timeml": lambda: _markup_format("timeml"),
    }
    return pick(name, formats)


def _markup_format(name: str) -> Format[Analysis]:
    """One XML document, with an element for each article."""
    head = '<?xml version="1.0" encoding="UTF-8"?>\n<CORPUS>\n'
    return Format(partial(_marked_up, name), head=head, tail="</CORPUS>\n")


def _marked_up(name: str, analysis: Analysis) -> str:
    from extraction.time import timeml, timex2_xml

    markup = (timeml if name == "timeml" else timex2_xml)(analysis.article, analysis.timexes)
    return _RAW_CONTROL.sub(lambda found: f"&#{ord(found[0])};", markup)


def cluster_format(name: str, terminal: Terminal | None = None) -> Format[Record]:
    """For the records of `extraction.fusion`."""
    formats: dict[str, Callable[[], Format[Record]]] = {
        "text": lambda: Format(partial(text.cluster_text, terminal or Terminal()), separator="\n"),
        **json_formats(dict),
        "csv": lambda: csv_format(rows.INCIDENT_COLUMNS, rows.incident_rows),
        "geojson": lambda: geojson_format(rows.incident_rows),
        "html": lambda: html.page_format("Incidents", html.cluster_html),
    }
    return pick(name, formats)
