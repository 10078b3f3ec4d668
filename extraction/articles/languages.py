"""An article's language: as its file names it, or as its words show."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib import import_module

from extraction.articles.columns import plain
from extraction.articles.rows import InputError, require
from extraction.resources import BUILT_IN

UNDETERMINED = "und"
_CODE = re.compile(r"([a-z]{2,3})((?:[-_][a-z0-9]{2,8})*)", re.I | re.A)
_SAMPLE = 1000  # characters
# Log odds in favour of languages that have rules. It settles a few words, and is nothing beside a sentence.
_PRIOR = 4.0


@lru_cache(maxsize=256)
def language_code(name: str) -> str:
    """`EN_gb` is en-GB; `eng`, `English` and `Deutsch` are understood too."""
    found = _CODE.fullmatch(unicodedata.normalize("NFKC", name).rstrip("."))
    if not found:
        if code := _codes_by_name().get(plain(name.partition("(")[0])):
            return code
        raise InputError(f"{name!r} is not a language. Use a code such as en or pt-BR.")
    language = found[1].lower()
    if len(language) == 3 and language != UNDETERMINED:
        language = _shortest(language)
    return language + found[2].upper().replace("_", "-")


def detect_language(text: str, title: str = "") -> str:
    """The code of the likeliest language, or `und` for a text without letters."""
    sample = f"{title[:_SAMPLE]}\n{text.lstrip()[:_SAMPLE]}".encode(errors="replace").decode()
    if not any(map(str.isalpha, sample)):
        return UNDETERMINED
    import py3langid

    # Longer codes are mostly dialects and creoles, which draw short texts away from their standard language.
    scores = {code: score for code, score in py3langid.rank(sample) if len(code) == 2}
    if min(scores.values()) == max(scores.values()):
        return UNDETERMINED
    return str(max(scores, key=lambda code: scores[code] + _PRIOR * (code in _with_rules())))


@cache
def _with_rules() -> frozenset[str]:
    return frozenset(folder.name for folder in (BUILT_IN / "lexicons").iterdir())


def _shortest(code: str) -> str:
    babel = require("babel", "cldr", f"reading the language code {code!r}")
    return str(babel.core.get_global("language_aliases").get(code, code).partition("_")[0])


@cache
def _codes_by_name() -> dict[str, str]:
    """Each language under its name in the languages that have rules, and under its own."""
    babel = require("babel", "cldr", "reading a language's name")
    codes = [code for code in import_module("babel.localedata").locale_identifiers() if len(code) == 2]
    own = {plain(babel.Locale(code).language_name or code): code for code in sorted(codes)}
    return own | {
        plain(name): code
        for speaker in sorted(_with_rules().intersection(codes))
        for code, name in babel.Locale(speaker).languages.items()
        if code in codes
    }
