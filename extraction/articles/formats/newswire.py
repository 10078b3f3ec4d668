"""The SGML of the DUC and TAC newswire collections: any number of <DOC> elements."""

import re
from collections.abc import Iterator

from extraction.articles import limits
from extraction.articles.formats.markup import one_line, paragraphs
from extraction.articles.options import ReadOptions
from extraction.articles.rows import InputError, Row, Rows
from extraction.articles.source import Source, too_long

_EDGE = re.compile(r"(<DOC(?:\s[^<>]*+)?>|</DOC\s*+>)", re.I)
_ID = re.compile(r"""\sid\s*=\s*["']?([^\s"'>]+)""", re.I)
_NEW_PARAGRAPH = re.compile(r"\n(?=[ \t\n])")
_DATES_IN_IDS = (
    (re.compile(r"[A-Z_]+(\d{4})(\d\d)(\d\d)\.\d+"), r"\1-\2-\3"),  # APW_ENG_20050609.0625
    (re.compile(r"(?:AP|WSJ)([89]\d)(\d\d)(\d\d)-\d+"), r"19\1-\2-\3"),  # AP880911-0016
    (re.compile(r"LA(\d\d)(\d\d)([89]\d)-\d+"), r"19\3-\1-\2"),  # LA091189-0016
)


def read(source: Source, options: ReadOptions) -> Rows:
    parts: list[str] = []
    where, size = "", 0
    for number, line in source.lines():
        if isinstance(line, InputError):
            parts = []
            yield line
            continue
        for position, piece in enumerate(_EDGE.split(line)):
            if position % 2 and piece[1] != "/":
                if parts:
                    yield _unclosed(where)
                parts, where, size = [piece], f"{source.name}:{number}", 0
            elif parts and position % 2:
                yield _row(where, parts[0], "".join(parts))
                parts = []
            elif parts:
                parts.append(piece)
                size += len(piece)
                if size > limits.RECORD:
                    parts = []
                    yield too_long(where, "document", limits.RECORD)
    if parts:
        yield _unclosed(where)


def _unclosed(where: str) -> InputError:
    return InputError(f"{where}: this <DOC> has no </DOC>.")


def _row(where: str, opening: str, document: str) -> Row:
    attribute = _ID.search(opening)
    name = attribute[1] if attribute else _first(document, "DOCNO", "DOCID")
    body = "<P>".join(_elements(document, "LEADPARA|LP|TEXT"))
    if "</p>" not in body.lower():
        body = _NEW_PARAGRAPH.sub("<P>", body)
    title = _first(document, "HEADLINE", "HEAD", "HL", "TITLE")
    return Row(
        where, {"id": name, "title": title, "text": paragraphs(body) or None, "date": _date(name, document)}
    )


def _date(name: str, document: str) -> str:
    for pattern, template in _DATES_IN_IDS:
        if found := pattern.match(name):
            return found.expand(template)
    written = _first(document, "DATE_TIME", "DATETIME", "DATE", "PUBDATE")
    return f"19{written}" if re.fullmatch(r"[89]\d{5}", written) else written


def _first(document: str, *names: str) -> str:
    return next((one_line(content) for name in names for content in _elements(document, name)), "")


def _elements(document: str, names: str) -> Iterator[str]:
    start = None
    for tag in re.finditer(rf"<(/?)(?:{names})(?:\s[^<>]*+)?>", document, re.I):
        if not tag[1]:
            start = tag.end()
        elif start is not None:
            yield document[start : tag.start()]
            start = None
