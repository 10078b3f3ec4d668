"""Results as text for terminals, programs, spreadsheets, maps and browsers."""

from extraction.output import html, wording
from extraction.output.format import Format, pick
from extraction.output.formats import ARTICLE_FORMATS, article_format, cluster_format
from extraction.output.geojson import geojson_format
from extraction.output.json_lines import json_formats, json_line
from extraction.output.marks import Mark
from extraction.output.rows import incident_rows
from extraction.output.schema import article_schema, json_schema
from extraction.output.spreadsheet import csv_format
from extraction.output.terminal import Terminal, printable
from extraction.output.text import frame_text

__all__ = [
    "ARTICLE_FORMATS",
    "Format",
    "Mark",
    "Terminal",
    "article_format",
    "article_schema",
    "cluster_format",
    "csv_format",
    "frame_text",
    "geojson_format",
    "html",
    "incident_rows",
    "json_formats",
    "json_line",
    "json_schema",
    "pick",
    "printable",
    "wording",
]
