"""Tells reprints of one wire story from independent reports."""

from collections import Counter
from collections.abc import Iterable, Sequence
from zlib import crc32

from extraction.engine import Document

ENDING = 12  # a sentence is known by its last tokens, since papers change datelines and openings
SHARED = 0.6  # of the shorter article's sentences
_HOLDERS = 8  # voices remembered for one sentence, which keeps boilerplate from making the work quadratic

Fingerprint = tuple[int, ...]


def fingerprint(document: Document) -> Fingerprint:
    """A hash of each sentence. Titles and short lines are the paper's own, so they count only alone."""
    body = [sentence.words for sentence in document.sentences if not sentence.in_title]
    long = [words for words in body if len(words) >= ENDING]
    sentences = long or body or [sentence.words for sentence in document.sentences]
    return tuple({crc32(ascii(words[-ENDING:]).encode()): None for words in sentences})


def voices(fingerprints: Iterable[Sequence[int]]) -> list[int]:
    """For each article, the position of the first one that it reprints, or its own."""
    holders: dict[int, list[int]] = {}
    found: list[int] = []
    sizes: list[int] = []
    for position, sentences in enumerate(fingerprints):
        shared = Counter(other for sentence in sentences for other in holders.get(sentence, ()))
        originals = (o for o, count in shared.items() if count >= SHARED * min(len(sentences), sizes[o]))
        found.append(min((found[other] for other in originals), default=position))
        sizes.append(len(sentences))
        for sentence in sentences:
            if len(its := holders.setdefault(sentence, [])) < _HOLDERS:
                its.append(position)
    return found
