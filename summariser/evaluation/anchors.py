"""Evidence that two sentences translate each other: numbers, marks, and words that sound alike."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import fsum, log

_CONSONANTS = 3  # at the start of a word, that make it a cognate of another
_CARRIED = 0.25  # the chance that a translation keeps a key that its text has somewhere
_MISSED = 0.2  # what such a key costs where only one side of a link has it, as a share of its gain
_FEWEST_SENTENCES = 30  # a short text does not show how rare a key is
_PIECE = re.compile(r'\d+|[a-z]+|[?!:("]')
_DOUBLED = re.compile(r"([a-z])\1")  # many scripts write a long consonant once
_VOWEL_NAME = re.compile("[aiouy]|e(?!.$)")
_ALIKE = str.maketrans("cqzpvj", "kksbfg", "hw")  # what transliteration confuses or drops


class Anchors:
    """The keys of each run of up to `longest` sentences, by where it ends and its size."""

    def __init__(self, source: Sequence[str], target: Sequence[str], longest: int) -> None:
        sides = [list(map(_keys, side)) for side in (source, target)]
        here, there = (Counter(key for keys in side for key in keys) for side in sides)
        size = max(len(source), len(target), _FEWEST_SENTENCES)
        self._gain = {key: log(1 + _CARRIED * size / max(here[key], there[key])) for key in here & there}
        self._source, self._target = (self._runs(side, longest) for side in sides)

    def gain(self, source_end: int, source_size: int, target_end: int, target_size: int) -> float:
        one, one_total = self._source[source_end, source_size]
        other, other_total = self._target[target_end, target_size]
        shared = self._total(one & other)
        return shared - _MISSED * (one_total + other_total - 2 * shared)

    def _total(self, keys: set[str]) -> float:
        return fsum(map(self._gain.__getitem__, keys))

    def _runs(self, side: list[set[str]], longest: int) -> dict[tuple[int, int], tuple[set[str], float]]:
        runs = {}
        for size in range(1, longest + 1):
            for end in range(size, len(side) + 1):
                keys = self._gain.keys() & set().union(*side[end - size : end])
                runs[end, size] = keys, self._total(keys)
        return runs


def _keys(sentence: str) -> set[str]:
    sounds = "".join(map(_sound, unicodedata.normalize("NFKD", sentence.casefold())))
    pieces = _PIECE.findall(_DOUBLED.sub(r"\1", sounds))
    return {piece[:_CONSONANTS] for piece in pieces if len(piece) >= _CONSONANTS or not piece.isalpha()}


@lru_cache(maxsize=1 << 14)
def _sound(character: str) -> str:
    """A rough consonant for a letter of any alphabet, from its Unicode name: MEEM, MU and EM all give m."""
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.digit(character))
    if character in "«»“”„":
        return '"'
    if category[0] not in "LM":
        return character
    _, is_letter, name = unicodedata.name(character, "").partition(" LETTER ")
    name = name.rpartition(" ")[2].lower()
    return name.lstrip("e")[:1].translate(_ALIKE) if is_letter and not _VOWEL_NAME.match(name) else ""
