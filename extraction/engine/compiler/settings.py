"""The YAML files among the grammars, merged into sections."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from extraction.engine.compiler.problems import Problems, fault
from extraction.engine.compiler.sources import Value, read_yaml
from extraction.engine.folders import RuleFile
from extraction.errors import suggest


def _is_words(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(word, str) and word for word in value)


def _is_fold(value: Any) -> bool:
    return isinstance(value, dict) and all(
        len(old) == 1 and isinstance(new, str) for old, new in value.items()
    )


def _is_contractions(value: Any) -> bool:
    return isinstance(value, dict) and all(
        isinstance(both, str) and len(both.split()) == 2 and written.startswith(both.split()[0])
        for written, both in value.items()
    )


Shape = tuple[Callable[[Any], object], str]
_WORDS: Shape = (_is_words, "a list of words")
_MARKS: Shape = (lambda value: isinstance(value, str), 'marks in quotes, such as ".,"')
_MAP: Shape = (lambda value: isinstance(value, dict), "a map")
_SECTIONS: dict[str, Shape] = {
    "cascade": _MAP,
    "features": _MAP,
    "text": _MAP,
    "frequent": _WORDS,
    "inherits": (
        lambda v: _is_words(v) and all(re.fullmatch(r"[\w-]+", n) for n in v),
        "a list of folder names",
    ),
}
_TEXT: dict[str, Shape] = {
    "apostrophe": (lambda value: value in ("next", "previous"), "next or previous"),
    "fold": (_is_fold, "a map from single characters to text"),
    "contractions": (
        _is_contractions,
        "a map from what is written to a prefix, a space and the start of a word",
    ),
    **dict.fromkeys(("thousands", "decimal"), _MARKS),
    **dict.fromkeys(("whole", "prefixes", "suffixes", "compounds", "ignored_in_cutting"), _WORDS),
}
_STAGE: dict[str, Shape] = {"skip": _WORDS, "whole": _WORDS}


class Settings:
    def __init__(self, files: Sequence[RuleFile], problems: Problems) -> None:
        self.values: dict[str, Any] = {}
        self.origins: dict[str, str] = {}
        for file in files:
            sections = None
            with problems:
                sections = read_yaml(file)
            problems.unread_files |= sections is None
            for name, section in (sections or {}).items():
                with problems:
                    self._check(name, section, file)
                    self._merge(self.values, name, section, name)

    def _check(self, name: str, section: Value, file: RuleFile) -> None:
        # The sections that layers read are those that the built-in files have.
        if not file.built_in and name not in (known := {*_SECTIONS, *self.values}):
            remedy = suggest(name, known, f"The sections are {', '.join(sorted(known))}.")
            raise fault(section.origin, f"unknown section {name!r}", remedy)
        if name in _SECTIONS:
            _check_keys({name: section}, _SECTIONS)
        if name == "text":
            _check_keys(section.content, _TEXT)
        if name == "cascade":
            for label, stage in section.content.items():
                if not re.fullmatch("[A-Z][A-Z0-9_]*", label) or not isinstance(stage.content, dict):
                    raise fault(stage.origin, "a stage is an upper-case name and a map", "Write `NAME: {}`.")
                _check_keys(stage.content, _STAGE)

    def _merge(self, target: dict[str, Any], key: str, value: Value, path: str) -> None:
        old, new = target.get(key), value.content
        if isinstance(old, dict | list) and type(old) is not type(new):
            if new == "":
                return
            cause = f"{key!r} is a {'map' if isinstance(old, dict) else 'list'} at {self.origins[path]}"
            raise fault(value.origin, cause, "Give it the same form here.")
        self.origins[path] = value.origin
        if isinstance(new, dict):
            inner = target[key] = old if isinstance(old, dict) else {}
            for inner_key, inner_value in new.items():
                self._merge(inner, inner_key, inner_value, f"{path}/{inner_key}")
        else:
            target[key] = old + value.plain() if isinstance(old, list) else value.plain()


def _check_keys(values: dict[str, Value], shapes: dict[str, Shape]) -> None:
    for key, value in values.items():
        if key not in shapes:
            raise fault(
                value.origin, f"unknown key {key!r}", suggest(key, shapes, f"Use {', '.join(shapes)}.")
            )
        fits, description = shapes[key]
        if not fits(value.plain()):
            raise fault(value.origin, f"{key!r} has the wrong form", f"It should be {description}.")
