"""Building markup. A string is always text: only what `tag` returns is markup."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import TypeAlias

from extraction.output.marks import Mark
from extraction.output.terminal import printable
from extraction.output.wording import dotted


class Html(str):
    __slots__ = ()


Content: TypeAlias = "str | Iterable[Content] | None"


def tag(name: str, *content: Content, **attributes: object) -> Html:
    """An element. `class_` is `class` and `data_day` is `data-day`; None and "" leave an attribute out."""
    return Html(f"{_opening(name, **attributes)}{_markup(content)}</{name}>")


def table(columns: Sequence[str], rows: Iterable[Sequence[Content]], class_: str = "") -> Html:
    body = [tag("tr", (tag("td", tag("bdi", cell) if cell else None) for cell in row)) for row in rows]
    head = tag("thead", tag("tr", (tag("th", column) for column in columns))) if columns else None
    return tag("table", head, tag("tbody", body), class_=class_) if body else Html()


def marked(text: str, marks: Iterable[Mark]) -> Html:
    """The text with marks in order of start. One that crosses the end of another is cut there."""
    pieces: list[str] = []
    position, ends = 0, [len(text)]
    for mark in [*marks, None]:
        start = mark.start if mark else len(text)
        while len(ends) > 1 and ends[-1] <= start:
            pieces += [_markup(text[position : ends[-1]]), "</mark>"]
            position = ends.pop()
        pieces.append(_markup(text[position:start]))
        position = start
        if mark:
            title = dotted(mark.meaning, mark.rule and f"rule {mark.rule}")
            pieces.append(_opening("mark", class_=mark.kind, title=title, id=mark.anchor))
            ends.append(min(mark.end, ends[-1]))
    return Html("".join(pieces))


def _opening(name: str, **attributes: object) -> str:
    written = (
        f' {key.rstrip("_").replace("_", "-")}="{escape(printable(str(value)))}"'
        for key, value in attributes.items()
        if value not in (None, "")
    )
    return f"<{name}{''.join(written)}>"


def _markup(content: Content) -> str:
    if content is None or isinstance(content, Html):
        return content or ""
    if isinstance(content, str):
        return escape(printable(content), quote=False)
    return "".join(map(_markup, content))
