"""The form in which words are compared."""

import re
from collections.abc import Mapping
from unicodedata import category, normalize


class _Replacements(dict[int, str]):
    """A `str.translate` table that also drops invisible characters."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        invisible = category(character) == "Cf" or 0xFE00 <= code <= 0xFE0F
        self[code] = folded = "" if invisible else character
        return folded


class Folding:
    """Ignores case, the encoding of accents, and the differences that a language declares."""

    def __init__(self, replacements: Mapping[str, str]) -> None:
        self._table = _Replacements({ord(old): new for old, new in replacements.items()})
        self._replaced = re.compile("|".join(map(re.escape, replacements)) or "(?!)").search
        self._keeps_ascii = not any(old.isascii() and old.isalnum() for old in replacements)

    def __call__(self, text: str) -> str:
        if self._keeps_ascii and text.isascii() and text.isalnum():
            return text.lower()
        # Replacing first lets a language pair capitals and small letters in its own way.
        text = self._replace(normalize("NFC", text))
        folded = normalize("NFKC", text).casefold()
        return folded if folded == text else self._replace(folded)

    def _replace(self, text: str) -> str:
        return text if text.isalpha() and not self._replaced(text) else text.translate(self._table)
