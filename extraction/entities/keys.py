"""The form under which names are compared and looked up."""

import re
import unicodedata

# Letters that Unicode does not decompose, and marks that writers leave out at will.
_PLAIN = str.maketrans("ıøłđðħəةى", "iolddhaهي", "'’‘ʻʼ`´.ـ")
_MARKS = re.compile("[\u0300-\u036f\u064b-\u065f\u0670]")
_WORDS = re.compile(r"[^\s\-‐‑–—_/,()\"“”„«»]+")


def name_key(name: str) -> str:
    """Lower-case words without accents or punctuation: `Saint-Étienne` is `saint etienne`."""
    plain = name.casefold().translate(_PLAIN)
    if not plain.isascii():
        plain = _MARKS.sub("", unicodedata.normalize("NFKD", plain)).translate(_PLAIN)
    return " ".join(_WORDS.findall(plain))
