"""Number words from the CLDR."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from extraction.articles.rows import require
from extraction.workbench.scaffold.cldr import Words

if TYPE_CHECKING:
    from babel import Locale

_CARDINALS = (*range(100), *range(100, 1000, 100))
_ORDINALS = range(1, 32)


def number_words(locale: "Locale") -> Words:
    words = Words()
    rbnf = require("unicode_rbnf", "cldr", "starting a language")
    if locale.language in rbnf.RbnfEngine.get_supported_languages():
        engine = rbnf.RbnfEngine.for_language(locale.language)
        for value in _CARDINALS:
            for word in _spellings(engine, value, "spellout-cardinal", "spellout-numbering"):
                words.add("NUMBER_WORD", word, value=value)
        for value in _ORDINALS:
            for word in _spellings(engine, value, "spellout-ordinal"):
                words.add("ORDINAL_WORD", word, value=value)
            for numeral in _spellings(engine, value, "digits-ordinal"):
                ending = numeral.removeprefix(str(value))
                if ending != numeral and any(map(str.isalpha, ending)):
                    words.add("ORDINAL_ENDING", ending)
        for word in _spellings(engine, 1000, "spellout-cardinal", "spellout-numbering"):
            if word.isalpha():
                words.add("MULTIPLIER", word, value=1000, stands_alone=True)
    for patterns in locale.compact_decimal_formats.get("long", {}).values():
        for size, pattern in patterns.items():
            if found := re.fullmatch(r"0\s+([^\d.']+)", pattern.pattern):
                words.add("MULTIPLIER", found[1], value=int(size))
    return words


def _spellings(engine: Any, value: int, *kinds: str) -> list[str]:
    """In each gender and case that the CLDR has."""
    spellings = []
    for name in engine.rulesets:
        if name.startswith(kinds) and not name.endswith("-year"):
            with suppress(Exception):  # the library fails in many ways on rules that it does not support
                spellings.append(engine.format_number(value, ruleset_names=[name]).text)
    return [word for word in spellings if "digits" in kinds[0] or not any(map(str.isdecimal, word))]
