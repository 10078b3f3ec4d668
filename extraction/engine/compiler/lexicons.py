"""Lexicon files and literals, expanded to the forms that text is searched for."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from extraction.engine.compiler.entries import WILDCARD, Form, expand
from extraction.engine.compiler.features import FeatureTypes
from extraction.engine.compiler.problems import Problems, fault
from extraction.engine.compiler.sources import Value, read_yaml
from extraction.engine.folders import RuleFile
from extraction.engine.lexicon import case_of
from extraction.engine.program import EDGE_CLASSES, LONGEST_MATCH, TOKEN_CLASSES, Features, Reading
from extraction.errors import suggest
from extraction.text.tokeniser import Tokeniser

MOST_FORMS = 2_000_000
# For each option: what an entry's token of each case demands of the text. See `lexicon.CASE_ACCEPTS`.
_DEMANDS = {
    None: str.maketrans("ltu", "-TU"),
    "any": str.maketrans("ltu", "---"),
    "lower": str.maketrans("ltu", "lll"),
    "exact": str.maketrans("ltu", "ltU"),
}
Entry = tuple[str, Features, str]  # as written, features, origin


class LexiconBuilder:
    def __init__(
        self, files: Sequence[RuleFile], tokeniser: Tokeniser, types: FeatureTypes, problems: Problems
    ) -> None:
        self.classes: dict[str, str] = {}
        self.forms_of: dict[str, dict[str, list[Reading]]] = defaultdict(dict)
        self._tokeniser, self._types, self._problems = tokeniser, types, problems
        self._paradigms: dict[str, list[Value]] = defaultdict(list)
        self._endings: dict[str, list[Form] | None] = {}
        self._size = 0
        parts: list[tuple[str, Value]] = []
        for file in files:
            content = None
            with problems:
                content = read_yaml(file)
            problems.unread_files |= content is None
            parts += (content or {}).items()
        for name, value in sorted(parts, key=lambda part: part[0] != "paradigms"):
            with problems:
                self._add_paradigms(value) if name == "paradigms" else self._add_class(name, value)

    def add_literal(self, text: str, origin: str) -> str:
        """Make a class of a grammar's literal, and give its name."""
        name = f'"{text}"'
        if name not in self.forms_of:
            self._add_entry(name, (text, {}, origin))
        return name

    def tables(self) -> tuple[list[Reading], dict[str, list[int]]]:
        readings: dict[str, tuple[int, Reading]] = {}
        forms: dict[str, list[int]] = defaultdict(list)
        for class_forms in self.forms_of.values():
            for form, found in class_forms.items():
                forms[form] += (readings.setdefault(repr(r), (len(readings), r))[0] for r in found)
        return [reading for _, reading in readings.values()], forms

    def _add_paradigms(self, value: Value) -> None:
        if not isinstance(value.content, dict):
            raise fault(value.origin, "paradigms is not a map", "Give each a name and a list of endings.")
        for name, endings in value.content.items():
            self._paradigms[name].append(endings)

    def _add_class(self, name: str, value: Value) -> None:
        if not re.fullmatch("[A-Z][A-Z0-9_]*", name):
            remedy = "Classes are in capitals, as in KILLED. Settings belong in a YAML file under grammars/."
            raise fault(value.origin, f"{name!r} is not a class name", remedy)
        if name in TOKEN_CLASSES + EDGE_CLASSES:
            raise fault(value.origin, f"{name} is a built-in class", "Choose another name.")
        self.classes.setdefault(name, value.origin)
        for entry in self._entries(value, {}):
            with self._problems:
                self._add_entry(name, entry)
            if self._size > MOST_FORMS:
                raise fault(entry[2], f"the lexicons have more than {MOST_FORMS:,} forms", "Use wildcards.")

    def _entries(self, members: Value, shared: Features) -> Iterator[Entry]:
        if not isinstance(members.content, list):
            raise fault(members.origin, "expected a list of entries", "Start each with `- `, or write [].")
        for member in members.content:
            with self._problems:
                if isinstance(member.content, str):
                    yield member.content, shared, member.origin
                elif isinstance(member.content, list):
                    yield from self._entries(member, shared)
                elif member.content.keys() == {"with", "words"}:
                    yield from self._entries(
                        member.content["words"], shared | self._features(member.content["with"])
                    )
                else:
                    for text, features in member.content.items():
                        yield text, shared | self._features(features), features.origin

    def _features(self, value: Value) -> Features:
        if not isinstance(value.content, dict):
            raise fault(value.origin, "expected features after the entry", "Write `word: {feature: value}`.")
        features: dict[str, Any] = value.plain()
        for name, setting in features.items():
            if name == "case" and setting in ("any", "lower", "exact"):
                continue
            if name != "remove":
                self._types.check(name, setting, value.origin)
        return features

    def _endings_of(self, paradigm: str, origin: str) -> list[Form]:
        if paradigm not in self._paradigms:
            remedy = suggest(paradigm, self._paradigms, "Declare it under `paradigms:` in a lexicon.")
            raise self._problems.unknown_name(origin, f"unknown paradigm <{paradigm}>", remedy)
        if paradigm not in self._endings:
            self._endings[paradigm] = None
            try:
                self._endings[paradigm] = [
                    (ending, inner | features)
                    for endings in self._paradigms[paradigm]
                    for text, features, line in self._entries(endings, {})
                    for ending, inner in expand(text, line, self._endings_of)
                ]
            finally:
                if self._endings[paradigm] is None:
                    del self._endings[paradigm]
        if (forms := self._endings[paradigm]) is None:
            raise fault(origin, f"the paradigm <{paradigm}> uses itself", "Write its endings out.")
        return forms

    def _add_entry(self, name: str, entry: Entry) -> None:
        text, features, origin = entry
        features = dict(features)
        remove = features.pop("remove", False)
        demands = _DEMANDS[features.pop("case") if features.get("case", "") in _DEMANDS else None]
        forms = self.forms_of[name]
        found = [(text.strip(), inflected) for text, inflected in expand(text, origin, self._endings_of)]
        if not any(text.strip(WILDCARD) for text, _ in found):
            raise fault(origin, "the entry is empty", "Write a word, or delete it.")
        self._size += len(found)
        for text, inflected in found:
            for form, cases in self._forms(text, origin):
                reading = (name, inflected | features, cases.translate(demands).rstrip("-"), origin)
                if remove:
                    forms.pop(form, None)
                elif all(reading[1:3] != other[1:3] for other in forms.setdefault(form, [])):
                    forms[form].insert(0, reading)  # the reading written last is preferred

    def _forms(self, text: str, origin: str) -> Iterator[tuple[str, str]]:
        """The folded form, and the case of each of its tokens."""
        bare = text.strip(WILDCARD)
        if WILDCARD in bare or bare != bare.strip():
            remedy = "A * may only touch the start or the end. Write \\* for the character itself."
            raise fault(origin, "a wildcard stands inside the entry", remedy)
        left, right = ("" if end == WILDCARD else " " for end in (text[:1], text[-1:]))
        for tokens in self._tokeniser.cut_entry(bare):
            if len(tokens) > LONGEST_MATCH:
                raise fault(origin, f"the entry has more than {LONGEST_MATCH} tokens", "Shorten it.")
            if tokens:
                words = " ".join(map(self._tokeniser.word, tokens))
                yield left + words + right, "".join(map(case_of, tokens))
