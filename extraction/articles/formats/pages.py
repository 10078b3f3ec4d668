"""Saved web pages."""

import re
from typing import Any

from extraction.articles import limits
from extraction.articles.options import ReadOptions
from extraction.articles.rows import InputError, Row, Rows, require
from extraction.articles.source import Source

# Only where a page states its date of publication. Guessing finds copyright years and other stories.
_META = (
    "article:published_time", "og:article:published_time", "datepublished", "dc.date.issued",
    "dcterms.issued", "parsely-pub-date", "pubdate", "publishdate", "publish-date", "dc.date", "date",
)  # fmt: skip
_LINKED_DATA = re.compile(r'"datePublished"\s*:\s*"([^"]+)"')
_TIMES = ('//*[@itemprop="datePublished"]/@datetime', "//time[@pubdate]/@datetime")
_BYLINE_TIME = "//article[.//h1]//time[not(ancestor::p or ancestor::aside or ancestor::li)]/@datetime"


def read(source: Source, options: ReadOptions) -> Rows:
    trafilatura = require("trafilatura", "web", f"{source.name}: reading a web page")
    markup = source.text(limits.RECORD)
    tree = trafilatura.load_html(
        markup if "<html" in markup.lower() else f"<html><body>{markup}</body></html>"
    )
    if tree is None:
        raise InputError(f"{source.name}: not a web page.")
    date, title = _published(tree), _headline(tree)
    found = trafilatura.extract(tree, include_comments=False, include_tables=False)
    lines = [line for line in (found or "").split("\n") if line.strip()]
    if lines and " ".join(lines[0].split()) == title:
        del lines[0]
    if not lines:
        raise InputError(f"{source.name}: no article was found in the page. Save it once it has loaded.")
    yield Row(source.name, {"id": source.name, "title": title, "date": date, "text": "\n\n".join(lines)})


def _headline(tree: Any) -> str:
    places = ("//article//h1", '//meta[@property="og:title"]/@content', "//h1", "//title")
    return next(filter(None, (" ".join(tree.xpath(f"string({place})").split()) for place in places)), "")


def _published(tree: Any) -> str | None:
    meta = {
        (tag.get("property") or tag.get("name") or tag.get("itemprop") or "").lower(): tag.get("content")
        for tag in reversed(tree.xpath("//meta"))
    }
    stated = [meta.get(name) for name in _META]
    stated += _LINKED_DATA.findall("".join(tree.xpath('//script[@type="application/ld+json"]/text()')))
    stated += [value for place in _TIMES for value in tree.xpath(place)]
    if len(byline := tree.xpath(_BYLINE_TIME)) == 1:
        stated += byline
    return next((str(value) for value in stated if value), None)
