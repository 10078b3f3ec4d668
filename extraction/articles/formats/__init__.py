"""A reader for each format, and telling which one a file needs."""

import re
from importlib import import_module

from extraction.articles import limits
from extraction.articles.formats.tables import looks_like_table
from extraction.articles.options import ReadOptions
from extraction.articles.rows import InputError, Row, Rows
from extraction.articles.source import Source

# Imported on use, since some are slow to load.
_READERS = {
    "json": "json_records",
    "csv": "tables",
    "xlsx": "workbooks",
    "html": "pages",
    "feed": "feeds",
    "sgml": "newswire",
}
INPUT_FORMATS = ("text", *_READERS)
_ENDINGS = {
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), "json"),
    **dict.fromkeys((".csv", ".tsv", ".tab"), "csv"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".rss", ".atom"), "feed"),
    **dict.fromkeys((".sgml", ".sgm"), "sgml"),
}
_JSON = re.compile(r'\s*(\[\s*)?\{\s*["}]|\s*\[\s*\]\s*$')
_ROOT = re.compile(r"\s*(?:<\?[^>]*>\s*|<!--.*?-->\s*)*+<(?:!doctype\s+)?([\w:]+)", re.I | re.S)
_ROOTS = {
    "html": "html",
    "head": "html",
    "rss": "feed",
    "feed": "feed",
    "rdf:rdf": "feed",
    "doc": "sgml",
    "docstream": "sgml",
}


def read_rows(source: Source, options: ReadOptions) -> Rows:
    name = options.format or _format_of(source, options)
    if name == "text":
        yield Row(source.name, {"id": source.name, "text": source.text(limits.ARTICLE)})
    else:
        yield from import_module(f"{__name__}.{_READERS[name]}").read(source, options)


def _format_of(source: Source, options: ReadOptions) -> str:
    if source.head.startswith(b"PK\x03\x04") and (source.ending == ".xlsx" or b"xl/" in source.head):
        return "xlsx"
    if source.ending in _ENDINGS:
        return _ENDINGS[source.ending]
    if _JSON.match(source.start(source.json_encoding)):
        return "json"
    start = source.start()
    if start.startswith("{\\rtf"):
        raise InputError(f"{source.name}: not plain text, but RTF. Save it as plain text.")
    if root := _ROOT.match(start):
        if root[1].lower() in _ROOTS:
            return _ROOTS[root[1].lower()]
        if "<DOC" in start:
            return "sgml"
        if source.ending == ".xml" or "<?xml" in root[0]:
            raise InputError(f"{source.name}: XML with the root <{root[1]}> is not RSS, Atom or newswire.")
    return "csv" if looks_like_table(start, options) else "text"
