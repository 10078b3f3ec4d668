"""The aspect-by-sentence matrix as a picture."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from extraction.output.html import Html, tag
from extraction.output.wording import dotted

Candidate = Mapping[str, Any]
_MOST_COLUMNS = 80
_COLUMN, _ROW, _LETTER = 12, 20, 9  # pixels
_KEY = {"picked": "in the summary", "candidate": "not chosen", "unfit": "could not be chosen"}


def shown_columns(candidates: Sequence[Candidate]) -> list[Candidate]:
    """The chosen sentences and those with most aspects, in their own order."""
    ranked = sorted(
        range(len(candidates)), key=lambda n: (not candidates[n]["chosen"], -len(candidates[n]["aspects"]))
    )
    return [candidates[n] for n in sorted(ranked[:_MOST_COLUMNS])]


def matrix_html(
    aspects: Sequence[str], candidates: Sequence[Candidate], link: Callable[[Candidate], str]
) -> Html | None:
    if not aspects or not candidates:
        return None
    columns = shown_columns(candidates)
    left = _LETTER * max(map(len, aspects)) + 10
    width, height = left + _COLUMN * len(columns), _ROW * len(aspects)
    picture = tag(
        "svg",
        (
            tag("text", name, x=left - 6, y=_ROW * row + 15, text_anchor="end")
            for row, name in enumerate(aspects)
        ),
        (_column(aspects, column, left + _COLUMN * n, link(column)) for n, column in enumerate(columns)),
        width=width,
        height=height,
        aria_label="Aspects by sentence",
    )
    caption = "One column a sentence, oldest first."
    if len(columns) < len(candidates):
        caption += f" Of {len(candidates):,}, these are the chosen ones and those with most aspects."
    key = tag(
        "p", caption, (tag("span", meaning, class_=kind) for kind, meaning in _KEY.items()), class_="key"
    )
    return tag("figure", tag("h3", "Aspects by sentence"), tag("div", picture, class_="matrix"), key)


def _column(aspects: Sequence[str], sentence: Candidate, x: int, link: str) -> Html:
    side = _COLUMN - 2
    cells = (
        f"M{x} {_ROW * row + 2}h{side}v{_ROW - 4}h-{side}z"
        for row, name in enumerate(aspects)
        if name in sentence["aspects"]
    )
    return tag(
        "a",
        tag("title", dotted(sentence["text"], sentence["article"], sentence["unfit"])),
        tag("rect", x=x, width=side, height=_ROW * len(aspects)),
        tag("path", d="".join(cells)),
        href=link,
        class_="picked" if sentence["chosen"] else "unfit" if sentence["unfit"] else "candidate",
    )
