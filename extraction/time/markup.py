"""An article with its time expressions marked inline, as TIMEX2 XML or as TimeML."""

import re
from collections.abc import Callable, Mapping, Sequence
from html import escape

from extraction.articles import Article
from extraction.time.records import Timex

# XML 1.0 cannot hold these, even as references. One stand-in each keeps the offsets right.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_DOCUMENT_TIME = "t0"

Attributes = Mapping[str, str | None]


def timex2_xml(article: Article, timexes: Sequence[Timex]) -> str:
    """One `DOC` element, without an XML declaration."""
    day = article.date.isoformat() if article.date else None
    lines = ["<DOC>", f"<DOCID>{_text(article.id)}</DOCID>"]
    if day:
        lines.append(f"<DATE>{_element('TIMEX2', {'VAL': day}, day)}</DATE>")
    return "\n".join([*lines, *_body(article, timexes, "TIMEX2", _timex2), "</DOC>\n"])


def timeml(article: Article, timexes: Sequence[Timex]) -> str:
    """One `TimeML` element, laid out as in TempEval-3, without an XML declaration."""
    lines = ["<TimeML>", f"<DOCID>{_text(article.id)}</DOCID>"]
    if article.date:
        day = article.date.isoformat()
        creation = {
            "tid": _DOCUMENT_TIME,
            "type": "DATE",
            "value": day,
            "functionInDocument": "CREATION_TIME",
        }
        lines.append(f"<DCT>{_element('TIMEX3', creation, day)}</DCT>")
    return "\n".join([*lines, *_body(article, timexes, "TIMEX3", _timex3), "</TimeML>\n"])


def _timex2(timex: Timex, _: int) -> Attributes:
    return {
        "VAL": timex["val"] + timex.get("utc_offset", "") if timex["val"] else None,
        "MOD": timex.get("mod"),
        "SET": "YES" if timex["type"] == "set" else None,
        "ANCHOR_VAL": timex.get("anchor_val"),
        "ANCHOR_DIR": timex.get("anchor_dir"),
    }


def _timex3(timex: Timex, index: int) -> Attributes:
    anchor = timex.get("anchor")
    return {
        "tid": f"t{index + 1}",
        "type": timex["type"].upper(),
        "value": timex["val"] or "XXXX-XX-XX",  # TimeML demands a value
        "mod": timex.get("mod"),
        "temporalFunction": "true" if anchor else None,
        "anchorTimeID": f"t{anchor.get('timex', -1) + 1}" if anchor else None,
    }


def _body(
    article: Article, timexes: Sequence[Timex], tag: str, attributes: Callable[[Timex, int], Attributes]
) -> list[str]:
    elements = []
    for name, source, place in (("TITLE", article.title, "title"), ("TEXT", article.text, None)):
        pieces: list[str] = []
        done = 0
        for index, timex in enumerate(timexes):
            if timex.get("in") == place:
                pieces += (
                    _text(source[done : timex["start"]]),
                    _element(tag, attributes(timex, index), timex["text"]),
                )
                done = timex["end"]
        if source or not place:
            elements.append(f"<{name}>{''.join(pieces)}{_text(source[done:])}</{name}>")
    return elements


def _element(tag: str, attributes: Attributes, text: str) -> str:
    written = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items() if value)
    return f"<{tag}{written}>{_text(text)}</{tag}>"


def _text(text: str) -> str:
    # A parser would turn a bare carriage return into a line feed.
    return escape(_FORBIDDEN.sub("\ufffd", text), quote=False).replace("\r", "&#13;")
