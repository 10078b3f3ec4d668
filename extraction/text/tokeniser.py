"""Cutting a space-separated chunk into tokens.

The result is spaCy's tokens, cut further at every mark and between letters and digits. The cuts
that spaCy's affix patterns make are among those, so only its special cases and its segmenters need
to be consulted. A test holds this short cut to spaCy's own result.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import accumulate, pairwise
from typing import Any
from unicodedata import category

from extraction.text.folding import Folding
from extraction.text.numerals import Numerals
from extraction.text.spacy_language import SpacyFacts, segmenter

Span = tuple[int, int]
Splitter = Callable[[str], list[str] | None]

LINK = re.compile(r"(?:https?://|www\.|[\w.+-]{1,64}@(?=[\w-]{1,63}\.\w))\S*[\w/]", re.IGNORECASE)
_SPACED_ELISION = re.compile(r"(?<=\w['’]) +(?=\w)")
LONGEST_WORD = 64  # longer runs of letters are not looked into

# These read roles, one for each character: see `_Roles`.
_RUN = re.compile(r"(?P<word>a[am-]*(?:'a[am-]*)*)|(?P<number>d[d-]*(?:nd[d-]*)+)|d[d-]*|[^-][m-]*")
_NUMBER_PART = re.compile("n|[d-]+")
_AFTER_ELISION = re.compile("[am](?='[ad])")
_BEFORE_ENDING = re.compile("(?<=[adm])'(?=a)")


class _Roles(dict[int, str]):
    """Letter `a`, digit `d`, mark in numbers `n`, apostrophe, accent `m`, invisible `-`, other `p`."""

    def __init__(self, fold: Folding, number_marks: str) -> None:
        self._fold = fold
        self._special = dict.fromkeys(number_marks, "n") | {"'": "'", "": "-"}

    def __missing__(self, code: int) -> str:
        kind = category(chr(code))
        role = {"L": "a", "M": "m"}.get(kind[0], "d" if kind == "Nd" else "p")
        self[code] = role = self._special.get(self._fold(chr(code)), role)
        return role


class Tokeniser:
    def __init__(self, lang: str, settings: Mapping[str, Any], spacy: SpacyFacts) -> None:
        thousands, decimal = settings.get("thousands", ""), settings.get("decimal", "")
        self.fold = fold = Folding(settings.get("fold", {}))
        self.numerals = Numerals(thousands, decimal)
        self._roles = _Roles(fold, thousands + decimal)
        self._leans_back = settings.get("apostrophe") == "previous"
        self._segmented_lang = lang if spacy["segments_words"] else None
        self._special_cases = {fold("".join(pieces)): pieces for pieces in spacy["special_cases"]}
        for word in settings.get("whole", ()):
            self._special_cases.pop(fold(word), None)

    def word(self, token: str) -> str:
        """A token as rules see it. Folding can bring in spaces, which here would part tokens."""
        return self.fold(token).replace(" ", "_")

    def plain_word(self, chunk: str, parts_of: Splitter | None) -> str | None:
        """A short cut for most chunks: the word, if the chunk is only letters and nothing cuts it."""
        if not chunk.isalpha() or self._segmented_lang or len(chunk) > LONGEST_WORD:
            return None
        word = self.fold(chunk)
        if not word.isalpha() or word in self._special_cases or (parts_of and parts_of(word)):
            return None
        return word

    def cut(self, chunk: str, parts_of: Splitter | None = None) -> list[Span]:
        """The spans of a chunk's tokens. `parts_of` may split a folded word further."""
        roles = chunk.translate(self._roles)
        if not roles.strip("a"):
            return self._cut_word(chunk, 0, len(chunk), parts_of)
        if "p" in roles or "." in chunk[:-2]:
            opening = len(roles) - len(roles.lstrip("p'"))
            if link := LINK.match(chunk, opening):
                return [
                    *pairwise(range(opening + 1)),
                    link.span(),
                    *pairwise(range(link.end(), len(chunk) + 1)),
                ]
        spans: list[Span] = []
        for run in _RUN.finditer(roles):
            start, end = run.span()
            if run.lastgroup == "word":
                spans += self._cut_word(chunk, start, end, parts_of)
            elif run.lastgroup == "number" and not self.numerals.read(self.fold(chunk[start:end])):
                spans += [part.span() for part in _NUMBER_PART.finditer(roles, start, end)]
            else:
                spans.append((start, end))
        return list(self._attach_apostrophes(spans, roles)) if "'" in roles else spans

    def cut_entry(self, entry: str) -> list[list[str]]:
        """The ways in which a lexicon entry can stand as tokens."""
        ways = self._cut_as_written(entry)
        # A choice such as "(le | l') été" leaves a space after the elision, which no text has.
        if self._leans_back and (elided := _SPACED_ELISION.sub("", entry)) != entry:
            ways += self._cut_as_written(elided)
        return ways

    def _cut_as_written(self, entry: str) -> list[list[str]]:
        tokens = [chunk[start:end] for chunk in entry.split() for start, end in self.cut(chunk)]
        # An apostrophe at the entry's edge is part of a token only when a word touches it.
        edge, leaning = (len(tokens) - 2, "[am]+'") if self._leans_back else (0, "'[am]+")
        pair = "".join(tokens[edge : edge + 2]) if len(tokens) > 1 else ""
        if pair in entry and re.fullmatch(leaning, pair.translate(self._roles)):
            return [tokens, [*tokens[:edge], pair, *tokens[edge + 2 :]]]
        return [tokens]

    def _cut_word(self, chunk: str, start: int, end: int, parts_of: Splitter | None) -> list[Span]:
        word = chunk[start:end]
        if self._segmented_lang and not word.isascii():
            return list(pairwise([*(start + at for at in segmenter(self._segmented_lang)(word)), end]))
        if len(word) > LONGEST_WORD:
            return [(start, end)]
        folded = self.fold(word)
        head, apostrophe, ending = (
            (folded, "", "") if folded in self._special_cases else folded.partition("'")
        )
        if special := self._special_cases.get(head):
            pieces = [
                bit for p in (*special, apostrophe + ending) for bit in re.split("(')", self.fold(p)) if bit
            ]
        else:
            pieces = re.split("(')", folded) if "'" in folded else [folded]
        if parts_of:
            pieces = [part for piece in pieces for part in parts_of(piece) or [piece]]
        if len(pieces) == 1:
            return [(start, end)]
        cuts = list(accumulate(map(len, pieces), initial=0))
        if len(folded) != len(word):
            original = {len(self.fold(word[:at])): at for at in range(1, len(word) + 1)} | {0: 0}
            cuts = [original[cut] for cut in cuts if cut in original]
        return [(start + first, start + stop) for first, stop in pairwise(cuts) if first < stop]

    def _attach_apostrophes(self, spans: list[Span], roles: str) -> Iterator[Span]:
        """Join each apostrophe that stands inside a word to the piece that the language gives it to."""
        inside = _AFTER_ELISION if self._leans_back else _BEFORE_ENDING
        joints = {found.end() for found in inside.finditer(roles)}
        opened = None
        for start, end in spans:
            opened = start if opened is None else opened
            if end not in joints:
                yield opened, end
                opened = None
