"""Text that is safe and pleasant in a terminal."""

import os
import re
import shutil
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TextIO

from extraction.output.marks import Mark

# Control characters but the tab and line feed, overrides of writing direction, and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_WIDTH = 100
_COLOURS = {
    "strong": "1",
    "faint": "2",
    "trigger": "1;31",
    "slot": "33",
    "timex": "36",
    "entity": "32",
    "good": "32",
    "bad": "31",
}
# While lines are wrapped, one control character stands for each edge of a mark.
_OPENERS = {"trigger": "\x01", "slot": "\x02", "timex": "\x03", "entity": "\x04"}
_CLOSER = "\x05"


def printable(text: str) -> str:
    """The text with a visible mark in place of each character that a terminal would obey."""
    return _UNPRINTABLE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def single_line(text: str) -> str:
    return " ".join(printable(text).split())


@dataclass(frozen=True)
class Terminal:
    """Lays out lines. Every method makes its text printable."""

    colour: bool = False
    width: int = _WIDTH

    @classmethod
    def of(cls, stream: TextIO) -> "Terminal":
        if not stream.isatty():
            return cls()
        colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        return cls(colour, max(40, min(_WIDTH, shutil.get_terminal_size().columns)))

    def paragraph(self, text: str, indent: int = 0, style: str = "") -> str:
        return "".join(
            f"{' ' * indent}{self._paint(line, style)}\n" for line in self._wrap(single_line(text), indent)
        )

    def table(self, rows: Iterable[Sequence[str]], indent: int = 0) -> str:
        """Rows of a label, a text and perhaps the label's style."""
        cells = [(single_line(label), text, "".join(style)) for label, text, *style in rows]
        column = min(max((len(label) for label, _, _ in cells), default=0), self.width // 3)
        margin = indent + column + 2
        return "".join(
            f"{' ' * indent}{self._paint(label.ljust(column), style)}  ".rstrip(" " * (not text))
            + f"\n{' ' * margin}".join(self._wrap(single_line(text), margin))
            + "\n"
            for label, text, style in cells
        )

    def marked(self, text: str, start: int, end: int, marks: Iterable[Mark], indent: int = 0) -> str:
        """A stretch of text with its outermost marks in colour, or else in brackets."""
        pieces, position = [], start
        for mark in marks:
            if mark.start >= position:
                stop = min(mark.end, end)
                pieces += [printable(text[position : mark.start]), _OPENERS[mark.kind]]
                pieces += [printable(text[mark.start : stop]), _CLOSER]
                position = stop
        pieces.append(printable(text[position:end]))
        edges = {edge: f"\x1b[{_COLOURS[kind]}m" if self.colour else "[" for kind, edge in _OPENERS.items()}
        table = str.maketrans(edges | {_CLOSER: "\x1b[0m" if self.colour else "]"})
        lines = self._wrap(" ".join("".join(pieces).split()), indent)
        return "".join(f"{' ' * indent}{line.translate(table)}\n" for line in lines)

    def _wrap(self, text: str, indent: int) -> list[str]:
        width = max(self.width - indent, 20)
        if len(text) <= width:
            return [text]
        return textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)

    def _paint(self, text: str, style: str) -> str:
        return f"\x1b[{_COLOURS[style]}m{text}\x1b[0m" if self.colour and style else text
