"""Declared features, and the constants and tests that rules write with them."""

import re
from collections.abc import Iterator
from typing import Any

from extraction.engine.compiler.problems import Problems, fault
from extraction.engine.compiler.settings import Settings
from extraction.engine.compiler.sources import scalar
from extraction.engine.program import Features, Test
from extraction.errors import suggest

_SCALARS: dict[str, tuple[type, ...]] = {"number": (int, float), "flag": (bool,), "text": (str, int, float)}
_CLAUSE = re.compile(r"(?P<negated>!)?(?P<name>\w+)(?:(?P<operator>!?=)(?P<operand>\S+))?")


class FeatureTypes:
    def __init__(self, settings: Settings, problems: Problems) -> None:
        self._problems = problems
        self._types: dict[str, str | list[Any] | None] = {"value": None}
        for name, declared in settings.values.get("features", {}).items():
            self._types[name] = None
            with problems:
                self._types[name] = _type_of(declared, settings, settings.origins[f"features/{name}"])

    def check_name(self, name: str, origin: str) -> None:
        if name not in self._types:
            remedy = suggest(name, self._types, "Declare new features in a `features:` section.")
            raise self._problems.unknown_name(origin, f"unknown feature {name!r}", remedy)

    def check(self, name: str, value: Any, origin: str) -> None:
        self.check_name(name, origin)
        declared = self._types[name]
        if isinstance(value, dict | list):
            raise fault(origin, f"{name} has more than one value", "Repeat the entry for each.")
        if isinstance(declared, str) and type(value) not in _SCALARS[declared]:
            raise fault(origin, f"{name} is declared as {declared}, but is given {value!r}", "Change either.")
        if isinstance(declared, list) and value not in declared:
            values = list(dict.fromkeys(map(str, declared)))
            remedy = suggest(str(value), values, f"Its values are {', '.join(values)}.")
            raise self._problems.unknown_name(origin, f"{name} cannot be {value!r}", remedy)

    def values(self, name: str, origin: str) -> list[Any]:
        self.check_name(name, origin)
        if isinstance(declared := self._types[name], list):
            return list(dict.fromkeys(declared))
        if declared == "flag":
            return [True, False]
        raise fault(
            origin, f"{name} has no list of values to agree in", "Declare its values under `features:`."
        )

    def constants(self, text: str, origin: str) -> Features:
        constants: Features = {}
        for clause in self._clauses(text, origin):
            if clause["operator"] == "!=" or (clause["negated"] and clause["operator"]):
                raise fault(origin, f"{clause[0]!r} is a test, not a constant", "Write name=value.")
            if clause["negated"] and self._types[clause["name"]] != "flag":
                constants[clause["name"]] = None
                continue
            value = scalar(clause["operand"]) if clause["operand"] else not clause["negated"]
            self.check(clause["name"], value, origin)
            constants[clause["name"]] = value
        return constants

    def tests(self, text: str, origin: str) -> tuple[Test, ...]:
        return tuple(self._test(clause, origin) for clause in self._clauses(text, origin))

    def _test(self, clause: re.Match[str], origin: str) -> Test:
        name, operand = clause["name"], clause["operand"]
        if not operand:
            return name, "set", not clause["negated"]
        if clause["negated"]:
            raise fault(origin, f"cannot read the test {clause[0]!r}", f"Write {name}!={operand}.")
        if ".." in operand:
            bounds = tuple(scalar(bound) if bound else None for bound in operand.split("..", 1))
            if clause["operator"] != "=" or any(isinstance(bound, str) for bound in bounds):
                raise fault(origin, f"cannot read the range {clause[0]!r}", f"Write {name}=1..31.")
            return name, "range", bounds
        values = tuple(map(scalar, operand.split("|")))
        for value in values:
            self.check(name, value, origin)
        return name, "in" if clause["operator"] == "=" else "out", values

    def _clauses(self, text: str, origin: str) -> Iterator[re.Match[str]]:
        for word in text.split():
            if not (clause := _CLAUSE.fullmatch(word)):
                raise fault(
                    origin, f"cannot read {word!r}", "Write name=value, with spaces only between pairs."
                )
            self.check_name(clause["name"], origin)
            yield clause


def _type_of(declared: Any, settings: Settings, origin: str) -> str | list[Any]:
    if isinstance(declared, list) or (isinstance(declared, str) and declared in _SCALARS):
        return declared
    if isinstance(declared, dict) and str(declared.get("keys_of")) in settings.values:
        return list(_keys(settings.values[declared["keys_of"]]))
    raise fault(origin, "not a type of feature", "Use number, text, flag, a list or {keys_of: SECTION}.")


def _keys(tree: Any) -> Iterator[Any]:
    """The keys of a tree of maps; the members of a list count as keys."""
    if isinstance(tree, dict):
        for key, branch in tree.items():
            yield key
            yield from _keys(branch)
    elif isinstance(tree, list):
        for member in tree:
            yield from _keys(member) if isinstance(member, dict | list) else [member]
