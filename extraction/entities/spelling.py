"""What the `names` settings say about the ways in which one name is written."""

from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from extraction.engine import RuleSet
from extraction.entities.keys import name_key
from extraction.errors import Problem, RuleError, suggest

SHORTEST_STEM = 3
MOST_PLAIN_FORMS = 48


def _are_words(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(word, str) for word in value)


def _is_word_map(value: Any) -> bool:
    return isinstance(value, dict) and _are_words([*value, *value.values()])


def _is_list_map(value: Any) -> bool:
    return isinstance(value, dict) and _are_words([*value]) and all(map(_are_words, value.values()))


_SHAPES = {
    "home": (_are_words, "[FR, BE]"),
    "endings": (_is_list_map, '{s: [""]}'),
    "respellings": (_is_word_map, "{st: saint}"),
}


def name_settings(rules: RuleSet) -> dict[str, Any]:
    settings = rules.settings["names"]
    if not isinstance(settings, dict):
        raise RuleError(
            Problem(rules.where("names"), "`names` is not a map", "Write it as `names: {home: [FR]}`.")
        )
    for key, value in settings.items():
        where = rules.where("names", key)
        if key not in _SHAPES:
            remedy = suggest(str(key), _SHAPES, f"Use {', '.join(_SHAPES)}.")
            raise RuleError(Problem(where, f"unknown setting `{key}`", remedy))
        fits, example = _SHAPES[key]
        if not fits(value):
            raise RuleError(
                Problem(where, f"`{key}` has the wrong form", f"Write it like `{key}: {example}`.")
            )
    return settings


class Spelling:
    """All words given to its methods are those of a `name_key`."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self._endings: dict[str, list[str]] = {}
        for ending, plain in settings["endings"].items():
            self._endings.setdefault(name_key(ending), []).extend(map(name_key, plain))
        self._lengths = sorted({len(ending) for ending in self._endings if ending}, reverse=True)
        self._respellings = {
            name_key(word): name_key(other) for word, other in settings["respellings"].items()
        }

    def stems(self, words: list[str]) -> list[str]:
        """The words, each without its longest case ending."""
        if not self._lengths:
            return words
        return [next((word[:-length] for length in self._ending_lengths(word)), word) for word in words]

    def plain_forms(self, words: list[str]) -> list[str]:
        """The keys under which the gazetteer may have a name, the words as they stand first."""
        if not self._lengths and self._respellings.keys().isdisjoint(words):
            return [" ".join(words)]
        forms = product(*map(self._plain_words, words))
        return list(dict.fromkeys(map(" ".join, islice(forms, MOST_PLAIN_FORMS))))

    def _ending_lengths(self, word: str) -> Iterator[int]:
        return (n for n in self._lengths if len(word) - n >= SHORTEST_STEM and word[-n:] in self._endings)

    def _plain_words(self, word: str) -> list[str]:
        plain = [
            word[:-n] + ending for n in self._ending_lengths(word) for ending in self._endings[word[-n:]]
        ]
        return list(dict.fromkeys([word, self._respellings.get(word, word), *plain]))
