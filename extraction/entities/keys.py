"""The form under which names are compared and looked up."""

import re
import unicodedata
from functools import lru_cache

# Letters that Unicode does not decompose, and marks that writers leave out at will.
_PLAIN = str.maketrans("ıøłđðħəةى", "iolddhaهي", "'’‘ʻʼ`´.ـ")
_MARKS = re.compile("[\u0300-\u036f\u064b-\u065f\u0670]")
_WORDS = re.compile(r"[^\s\-‐‑–—_/,()\"“”„«»]+")

# Letters that transliterations exchange. A last vowel is kept, since it often tells a woman from a man.
_SOUND_ALIKE = str.maketrans("qkwyeou", "ggviiuu")
_INNER_VOWELS = re.compile(r"(?<=..)[aiu]+(?=.)|(?<=^.)[ai]+(?=.)")  # but Burton is not Barton
_SILENT = re.compile(r"(?<=[^aiu])h|(.)(?=\1)")
SHORTEST_BY_SOUND = 5  # shorter words that differ by a letter are different names


def name_key(name: str) -> str:
    """Lower-case words without accents or punctuation: `Saint-Étienne` is `saint etienne`."""
    return " ".join(name_words(name))


def name_words(name: str) -> list[str]:
    """The words of `name_key`."""
    if name.isascii() and name.replace(" ", "").isalpha():
        return name.lower().split()
    plain = name.casefold().translate(_PLAIN)
    if not plain.isascii():
        plain = _MARKS.sub("", unicodedata.normalize("NFKD", plain)).translate(_PLAIN)
    return _WORDS.findall(plain)


@lru_cache(maxsize=1 << 16)
def sound(word: str) -> str:
    """Equal for spellings of one word of a key: `qaddafi` and `gadhafy`, `morsi` and `mursi`."""
    if len(word) < SHORTEST_BY_SOUND:
        return word
    return _INNER_VOWELS.sub("a", _SILENT.sub("", word.translate(_SOUND_ALIKE)))
