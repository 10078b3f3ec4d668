"""Which sentences hold a quotation, and which only part of one."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum

from extraction import Sentence

# A mark between two letters is an apostrophe or, in Hebrew, shows an acronym.
_DOUBLE = re.compile(r"``|''|[“”„«»「」『』\x93\x94]|\"(?:(?<!\w\")|(?!\w))")
_SINGLE_OPENING = re.compile(r"(?:^|[\s(:])['‘`](?=[^\W\d])")
_SINGLE_CLOSING = re.compile(r"[^\s'`]['’](?![\w'])")
_SINGLE_AFTER_STOP = re.compile(r"[.,!?]['’](?![\w'])")
_ANY_MARK = re.compile("[\"'`‘’“”„«»「」『』\x93\x94]")
_NEVER_OPENS = ("''", "”", "」", "』")


class Quoting(Enum):
    NONE = 0
    WHOLE = 1  # every quotation in the sentence opens and closes there
    HALF = 2  # it starts or ends inside one


def quoting(sentences: Sequence[Sentence]) -> Iterator[Quoting]:
    """For each sentence of an article. A quotation that is left open ends with its paragraph."""
    paragraph, in_double, in_single = -1, False, False
    for sentence in sentences:
        if sentence.paragraph != paragraph:
            paragraph, in_double, in_single = sentence.paragraph, False, False
        began_inside = in_double or in_single
        text = sentence.text
        if not _ANY_MARK.search(text):
            yield Quoting.HALF if began_inside else Quoting.NONE
            continue
        marks = _DOUBLE.findall(text)
        odd = len(marks) % 2 == 1
        if odd:
            in_double = not in_double and not (len(marks) == 1 and marks[0] in _NEVER_OPENS)
        opening = _SINGLE_OPENING.search(text)
        if opening or in_single:
            in_single = not _SINGLE_CLOSING.search(text, opening.end() if opening else 0)
        stray = not opening and not marks and _SINGLE_AFTER_STOP.search(text[-2:])
        if began_inside or odd or in_single or stray:
            yield Quoting.HALF
        else:
            yield Quoting.WHOLE if marks or opening else Quoting.NONE


def in_quotation(text: str, offset: int) -> bool:
    """Whether a quotation is open at this place in a sentence."""
    if len(_DOUBLE.findall(text, 0, offset)) % 2:
        return True
    openings = list(_SINGLE_OPENING.finditer(text[: offset + 1]))
    return bool(openings) and not _SINGLE_CLOSING.search(text[:offset], openings[-1].end())
