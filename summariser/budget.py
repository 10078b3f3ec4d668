"""How much of the word budget a text takes."""

import re
from math import ceil

# Scripts without spaces, and how many of their characters count as one word.
_UNSPACED = (
    (re.compile("[\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"), 2),  # Han and kana
    (re.compile("[\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff]"), 5),  # Thai, Lao, Tibetan, Burmese, Khmer
)


def count_words(text: str) -> int:
    """Space-separated words, or more in a script without spaces. Never fewer."""
    chunks = text.split()
    if text.isascii() or max(text) < "\u0e00":
        return len(chunks)
    return sum(
        max(1, ceil(sum(len(script.findall(chunk)) / size for script, size in _UNSPACED))) for chunk in chunks
    )
