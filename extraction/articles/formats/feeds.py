"""RSS and Atom files."""

import io
import re
from typing import Any

from extraction.articles import limits
from extraction.articles.formats.markup import one_line, paragraphs
from extraction.articles.options import ReadOptions
from extraction.articles.rows import InputError, Row, Rows, require
from extraction.articles.source import Source

_ENDS = ("rss>", "feed>", "rdf>", "-->")
_END_OF_ITEM = re.compile(r"</(?:\w+:)?(?:item|entry)>")


def read(source: Source, options: ReadOptions) -> Rows:
    feedparser = require("feedparser", "web", f"{source.name}: reading a feed")
    text = source.text(limits.WHOLE_FILE)
    if (declaration := text.find("<!ENTITY")) >= 0:
        line = text.count("\n", 0, declaration) + 1
        raise InputError(
            f"{source.name}:{line}: XML entities are refused, since they can expand without limit."
        )
    # A stream, because feedparser takes a string for an address or a file name.
    feed = feedparser.parse(
        io.BytesIO(text.lstrip().encode(errors="replace")),
        response_headers={"content-type": "application/xml; charset=utf-8"},
        resolve_relative_uris=False,
    )
    # Feeds are often a little malformed, and are read all the same; one that breaks off has lost items.
    broken = feed.bozo and not (feed.entries and text.rstrip().lower().endswith(_ENDS))
    whole = len(_END_OF_ITEM.findall(text)) if broken else None
    for number, entry in enumerate(feed.entries[:whole], 1):
        title = entry.get("title_detail", {})
        bodies = [*entry.get("content", []), entry.get("summary_detail", {})]
        yield Row(
            f"{source.name}: item {number}",
            {
                "id": entry.get("id") or entry.get("link"),
                "title": one_line(title["value"]) if _is_markup(title) else title.get("value"),
                "text": max((_text(body) for body in bodies), key=len),
                # As written: feedparser's own reading is in UTC, which may be another day.
                "date": entry.get("published") or dict(entry).get("updated"),
                "lang": title.get("language") or feed.feed.get("language"),
            },
        )
    if broken:
        line = getattr(feed.bozo_exception, "getLineNumber", lambda: 1)()
        raise InputError(f"{source.name}:{line}: the feed is damaged or cut short.")


def _is_markup(detail: dict[str, Any]) -> bool:
    return "html" in detail.get("type", "")


def _text(detail: dict[str, Any]) -> str:
    return paragraphs(detail["value"]) if _is_markup(detail) else str(detail.get("value", ""))
