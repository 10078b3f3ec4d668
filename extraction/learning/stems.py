"""Stems, where Snowball has the language."""

from collections.abc import Callable
from functools import cache

import Stemmer


def stemmer(lang: str) -> Callable[[str], str]:
    try:
        return cache(Stemmer.Stemmer(lang.partition("-")[0]).stemWord)
    except KeyError:
        return str
