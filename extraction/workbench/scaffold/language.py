"""A rule folder for a new language, in which plain dates and numbers work at once."""

import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from extraction.resources import BUILT_IN
from extraction.workbench.rule_text import entry
from extraction.workbench.scaffold.calendar import calendar_words
from extraction.workbench.scaffold.cldr import Words, locale_of
from extraction.workbench.scaffold.dates import date_grammar, has_month_first
from extraction.workbench.scaffold.numbers import number_words

if TYPE_CHECKING:
    from babel import Locale

_CREDIT = "# Started from the Unicode CLDR. Check it, and add the forms that news uses.\n"
_TO_FILL = (
    "# The other classes that the shared time rules read. Fill those that the language has words for.\n"
)
_TIME_CLASSES = BUILT_IN / "lexicons" / "common" / "time" / "classes.yaml"


def language_files(lang: str) -> dict[str, str]:
    """Each file's path in the folder, and its text."""
    locale = locale_of(lang)
    calendar = calendar_words(locale)
    return {
        f"grammars/{lang}/settings.yaml": _settings(lang, locale),
        f"grammars/{lang}/dates.lark": date_grammar(locale, calendar),
        f"lexicons/{lang}/calendar.yaml": _lexicon(calendar),
        f"lexicons/{lang}/numbers.yaml": _lexicon(number_words(locale)),
        f"lexicons/{lang}/time_words.yaml": _TO_FILL + "".join(_unfilled(calendar)),
    }


def _settings(lang: str, locale: "Locale") -> str:
    symbols = locale.number_symbols["latn"]
    marks = {"thousands": symbols["group"].strip().replace("’", "'"), "decimal": symbols["decimal"]}
    text = "text:\n" + "".join(
        f"  {key}: {json.dumps(mark, ensure_ascii=False)}\n" for key, mark in marks.items()
    )
    return text + f"time:\n  month_first: [{lang}]\n" * has_month_first(locale)


def _lexicon(words: Words) -> str:
    lines = []
    for name, members in words.classes.items():
        by_meaning: dict[tuple[tuple[str, object], ...], list[str]] = {}
        for word, features in members.items():
            by_meaning.setdefault(tuple(features.items()), []).append(word)
        lines += [f"{name}:", *(entry(synonyms, dict(meaning)) for meaning, synonyms in by_meaning.items())]
    return _CREDIT + "".join(f"{line}\n" for line in lines)


def _unfilled(words: Words) -> Iterator[str]:
    for name, note in re.findall(r"^(\w+): \[\] *(.*)$", _TIME_CLASSES.read_text("utf-8"), re.MULTILINE):
        if name not in words.classes:
            yield f"{name}: []  {note}".rstrip() + "\n"
