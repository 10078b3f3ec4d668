"""What the Unicode CLDR knows of a language."""

import json
from typing import TYPE_CHECKING

from extraction.articles.rows import require
from extraction.errors import NewsloomError
from extraction.resources import BUILT_IN

if TYPE_CHECKING:
    from babel import Locale

RELATIVE_WORDS = BUILT_IN / "lexicons" / "common" / "scaffold" / "relative_words.json"
# The CLDR's own keys.
UNITS = ("second", "minute", "hour", "day", "week", "month", "quarter", "year", "decade", "century")
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

Features = dict[str, object]


class Words:
    """A lexicon being gathered: for each class, its words with their features."""

    def __init__(self) -> None:
        self.classes: dict[str, dict[str, Features]] = {}

    def add(self, name: str, word: str, **features: object) -> None:
        """A word keeps the first meaning that it is given in a class."""
        if word := " ".join(word.replace("\xad", "").replace("\u200b", "").split()):
            self.classes.setdefault(name, {}).setdefault(word, features)

    def of(self, name: str) -> dict[str, Features]:
        return self.classes.get(name, {})

    def first(self, name: str, **features: object) -> str | None:
        """A feature given as None must be absent."""
        found = (
            word for word, its in self.of(name).items() if all(its.get(k) == features[k] for k in features)
        )
        return next(found, None)


def locale_of(lang: str) -> "Locale":
    babel = require("babel", "cldr", "starting a language")
    try:
        locale: Locale = babel.Locale.parse(lang, sep="-")
    except (babel.UnknownLocaleError, ValueError):
        raise NewsloomError(f"the CLDR does not know the language {lang}. Check its code.") from None
    return locale


def relative_words(locale: "Locale") -> dict[str, dict[str, str]]:
    """For each unit and weekday, the phrases for "-1", "0", "1" and so on."""
    return dict(json.loads(RELATIVE_WORDS.read_bytes()).get(locale.language, {}))
