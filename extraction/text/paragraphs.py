"""Paragraphs: a line is one, unless it was only wrapped."""

from collections.abc import Iterator
from itertools import pairwise

WIDEST_WRAP = 160
NARROWEST_WRAP = 30
FULL = 0.9  # of the longest line; proportional type makes wrapped lines uneven


def paragraphs(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each paragraph, without the white space around it."""
    lines = text.splitlines(keepends=True)
    bare = [line.strip() for line in lines]
    wrapped = _wrapped_lines(bare)
    offset, start = 0, None
    for number, (line, content) in enumerate(zip(lines, bare, strict=True)):
        if content:
            first = offset + line.index(content[0])
            start = first if start is None else start
            if number not in wrapped:
                yield start, first + len(content)
                start = None
        offset += len(line)


def _wrapped_lines(lines: list[str]) -> set[int]:
    """The numbers of the lines that go on in the next."""
    pairs = [(n, line, after) for n, (line, after) in enumerate(pairwise(lines)) if line and after]
    continued = {
        n
        for n, line, after in pairs
        if after[0].islower() and len(line) >= NARROWEST_WRAP and (line[-1].isalnum() or line[-1] == ",")
    }
    width = max(map(len, lines), default=0)
    if not NARROWEST_WRAP <= width <= WIDEST_WRAP:
        return continued
    full = {n for n, line, after in pairs if len(line) + 1 + len(after.split(None, 1)[0]) > FULL * width}
    # Without small letters to go by, most lines must be full and stop in mid-sentence.
    open_ended = sum(lines[n][-1].isalnum() for n in full)
    if full & continued or (open_ended >= 2 and open_ended > len(pairs) / 2):
        return full | continued
    return continued
