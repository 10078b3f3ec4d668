"""A suffix stripper of Porter's kind. Its steps are data: see a language's evaluation/rouge.toml."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple


class _Rule(NamedTuple):
    endings: dict[str, str]
    measure: int = 0
    shape: str = ""
    base: str = ""
    shorten: bool = False


class SuffixStemmer:
    def __init__(self, table: Mapping[str, Any], folder: Path) -> None:
        self._shortest: int = table["shortest"]
        self._vowels: str = table["vowels"]
        self._semivowels: str = table["semivowels"]
        lines = (folder / table["irregular"]).read_text("utf-8").splitlines()
        self._irregular: dict[str, str] = dict(line.split("\t") for line in lines if line[0] != "#")
        steps = [[_Rule(**rule) for rule in step] for step in table["steps"].values()]
        self._steps = [(tuple(ending for rule in step for ending in rule.endings), step) for step in steps]

    def __call__(self, word: str) -> str:
        if len(word) < self._shortest:
            return word
        if word in self._irregular:
            return self._irregular[word]
        for endings, rules in self._steps:
            if word.endswith(endings):
                word = self._rewrite(word, rules)
        return word

    def _rewrite(self, word: str, rules: list[_Rule]) -> str:
        for rule in rules:
            if endings := [ending for ending in rule.endings if word.endswith(ending)]:
                ending = max(endings, key=len)
                base = word[: -len(ending)]
                if self._allows(rule, base):
                    return (base[:-1] if rule.shorten else base) + rule.endings[ending]
        return word

    def _allows(self, rule: _Rule, base: str) -> bool:
        if rule.base and not re.search(rule.base, base):
            return False
        if not rule.measure and not rule.shape:
            return True
        shape = kind = ""
        for letter in base:
            kind = "v" if letter in self._vowels or (kind == "c" and letter in self._semivowels) else "c"
            shape += kind
        return shape.count("vc") >= rule.measure and (not rule.shape or bool(re.search(rule.shape, shape)))
