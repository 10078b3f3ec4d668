"""The text of a piece of HTML or SGML."""

import html
import re

_BLOCK = re.compile(r"</?(?:p|div|br|li|tr|h[1-6]|blockquote|figcaption|section|article)\b[^<>]*+>", re.I)
_TAG = re.compile(r"<[A-Za-z/!?][^<>]*+>")


def paragraphs(markup: str) -> str:
    """Each paragraph on one line, with a blank line between them."""
    lines = (" ".join(html.unescape(_TAG.sub("", block)).split()) for block in _BLOCK.split(markup))
    return "\n\n".join(filter(None, lines))


def one_line(markup: str) -> str:
    return paragraphs(markup).replace("\n\n", " ")
