"""Checking a row's fields and making an article of them."""

import re
from collections.abc import Iterator

from extraction.articles import limits
from extraction.articles.article import Article
from extraction.articles.dating import Undated
from extraction.articles.languages import UNDETERMINED, detect_language, language_code
from extraction.articles.options import ReadOptions
from extraction.articles.rows import InputError, Row
from extraction.articles.source import too_long

# What exporting programs write in an empty cell.
_NO_VALUE = frozenset(
    {"", "-", "--", "–", "—", "?", "n/a", "#n/a", "na", "nan", "nat", "none", "null", "\\n", "unknown"}
)
_UNDECODED = re.compile("[\udc80-\udcff]")
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")  # as where an emoji was cut in two


def article_of(row: Row, default_id: str, options: ReadOptions) -> Iterator[Undated | InputError]:
    """The article, if the row is one, after anything that is wrong with it."""
    try:
        text, title, name, cluster = (_text(row, field) for field in ("text", "title", "id", "cluster"))
        if row.fields.get("text") is None and not title:
            raise InputError(f"{row.where}: the article has no text.")
        if len(text) + len(title) > limits.ARTICLE:
            raise too_long(row.where, "article", limits.ARTICLE)
    except InputError as error:
        yield error
        return
    lang = None
    if named := _given(row, "lang"):
        try:
            lang = language_code(str(named).strip()[:60])
        except InputError as error:
            yield InputError(f"{row.where}: {error} The article was read as if it named no language.")
    if lang in (None, UNDETERMINED):
        lang = options.lang or detect_language(text, title)
    article = Article(text, name.strip() or default_id, title, None, lang, cluster.strip() or None)
    yield Undated(row.where, article, _given(row, "date"))


def _given(row: Row, field: str) -> object:
    value = row.fields.get(field)
    return None if value is None or str(value).strip().lower() in _NO_VALUE else value


def _text(row: Row, field: str) -> str:
    value = row.fields.get(field)
    if value is None:
        return ""
    if field == "text" and isinstance(value, list) and all(isinstance(part, str) for part in value):
        value = "\n\n".join(value)
    if isinstance(value, list | dict | bool):
        raise InputError(
            f"{row.where}: the {field} is not a string. Name one that is with --column {field}=KEY.INNER_KEY."
        )
    text = str(value)
    try:
        text.encode()
    except UnicodeEncodeError:
        if byte := _UNDECODED.search(text):
            raise InputError(
                f"{row.where}: the {field} has a byte (0x{ord(byte[0]) & 0xFF:02X}) that does not fit the "
                "file's encoding. Save the file as UTF-8, or name its --encoding, such as cp1252."
            ) from None
        return _HALF_A_CHARACTER.sub("\ufffd", text)
    return text
