"""From text to the words that ROUGE compares, in any script."""

import re
import tomllib
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from itertools import chain
from typing import Any, Literal

from extraction import NewsloomError
from extraction.resources import BUILT_IN
from summariser.evaluation.stemmer import SuffixStemmer

Stemming = Literal["rouge", "snowball", "none"]


def language_of(code: str) -> str:
    """The language without its region. A checked code is safe in a path or on a command line."""
    found = re.fullmatch("([A-Za-z]{2,3})([-_][A-Za-z0-9]{2,8})*", code)
    if not found:
        raise NewsloomError(f"{code!r} is not a language code. Use one such as en, fr or pt-BR.")
    return found[1].lower()


def cut(text: str, words: int | None = None, characters: int | None = None) -> str:
    """The start of a text within both limits, composed, with single spaces."""
    return unicodedata.normalize("NFC", " ".join(text.split()[:words]))[:characters]


class WordReader:
    """A word is a run of letters, marks and digits, or one letter of a script that has no spaces."""

    def __init__(self, lang: str, stemming: Stemming) -> None:
        settings = _settings("common") | _settings(lang)
        self._lower = str.maketrans(settings["lower"])
        self._unspaced = re.compile(f"[{''.join(settings['unspaced'])}]")
        self._stem: Callable[[str], str] | None = None
        if stemming == "snowball":
            self._stem = _snowball(lang)
        elif stemming == "rouge" and "stemmer" in settings:
            self._stem = SuffixStemmer(settings["stemmer"], BUILT_IN / "lexicons" / lang / "evaluation")
        self.stemming: Stemming = stemming if self._stem else "none"
        self._words_of = lru_cache(maxsize=1 << 18)(self._read_chunk)

    def __call__(self, text: str) -> list[str]:
        return list(chain.from_iterable(map(self._words_of, text.split())))

    def _read_chunk(self, chunk: str) -> list[str]:
        chunk = unicodedata.normalize("NFKC", chunk).translate(self._lower).casefold()
        words = [chunk] if chunk.isascii() and chunk.isalnum() else self._split(chunk)
        return list(map(self._stem, words)) if self._stem else words

    def _split(self, chunk: str) -> list[str]:
        spaced = []
        alone = False
        for character in chunk:
            category = unicodedata.category(character)
            if category[0] in "LN":
                after_alone, alone = alone, bool(self._unspaced.match(character))
                spaced.append(f" {character}" if alone or after_alone else character)
            elif category[0] == "M":
                spaced.append(character)
            elif category != "Cf":  # joiners and soft hyphens are invisible parts of a word
                spaced.append(" ")
        return "".join(spaced).split()


@lru_cache(maxsize=32)
def word_reader(lang: str, stemming: Stemming) -> WordReader:
    return WordReader(language_of(lang), stemming)


def _settings(layer: str) -> dict[str, Any]:
    path = BUILT_IN / "lexicons" / layer / "evaluation" / "rouge.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}


def _snowball(lang: str) -> Callable[[str], str]:
    import Stemmer

    try:
        stem: Callable[[str], str] = Stemmer.Stemmer(lang).stemWord
    except KeyError:
        raise NewsloomError(f"Snowball has no stemmer for {lang}. Use --stemming none.") from None
    return stem
