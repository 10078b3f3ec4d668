"""Self-contained pages, and pieces of them for notebooks."""

from extraction.output.html.articles import article_html
from extraction.output.html.elements import Html, marked, table, tag
from extraction.output.html.frames import cluster_html, frames_html, item_html
from extraction.output.html.page import notebook_html, page_format
from extraction.output.html.tolls import tolls_html

__all__ = [
    "Html",
    "article_html",
    "cluster_html",
    "frames_html",
    "item_html",
    "marked",
    "notebook_html",
    "page_format",
    "table",
    "tag",
    "tolls_html",
]
