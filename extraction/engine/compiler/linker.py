"""From the syntax of rules to patterns: names resolved, parts and templates written in."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

import re2

from extraction.engine.compiler.definitions import LABELLED, Definitions
from extraction.engine.compiler.features import FeatureTypes
from extraction.engine.compiler.lark_syntax import DEEPEST, Syntax
from extraction.engine.compiler.lexicons import LexiconBuilder
from extraction.engine.compiler.patterns import Patterns
from extraction.engine.compiler.problems import Problems, fault
from extraction.engine.program import EDGE_CLASSES, TOKEN_CLASSES
from extraction.errors import RuleError, suggest

LARGEST = 500_000
# The reserved templates, and how each is written.
RESERVED = {
    "set": 'set{"name=value"}',
    "is": 'is{X, "name=value"}',
    **{name: f"{name}{{X}}" for name in ("mute", "before", "following", "after", "ahead", "unless")},
    **{name: f"{name}{{name, X}}" for name in LABELLED},
}


class _Argument(NamedTuple):
    syntax: Syntax
    scope: Mapping[str, "_Argument"]  # the arguments in force where it was written


Scope = Mapping[str, _Argument]


class Linker:
    def __init__(
        self,
        definitions: Definitions,
        lexicon: LexiconBuilder,
        stages: Collection[str],
        types: FeatureTypes,
        problems: Problems,
    ) -> None:
        self.patterns = Patterns()
        self.classes = {*TOKEN_CLASSES, *EDGE_CLASSES, *lexicon.classes, *stages}
        self._rules = definitions.by_name
        self._lexicon, self._types, self._problems = lexicon, types, problems
        self._linked: dict[str, int] = {}
        self._open: list[str] = []  # rules being written in, to notice recursion
        self._steps = 0
        for name, rule in self._rules.items():
            with problems:
                if name in RESERVED or name in self.classes:
                    raise fault(
                        rule.origin, f"{name} is a class or a reserved template", "Choose another name."
                    )
                if not rule.parameters:
                    self.link(Syntax("name", name, (), rule.origin))

    def link(self, syntax: Syntax) -> int:
        self._steps = 0
        try:
            return self._link(syntax, {})
        except RecursionError:
            raise _too_large(syntax.origin) from None

    def _link(self, syntax: Syntax, scope: Scope) -> int:
        self._steps += 1
        node = self._node(syntax, scope)
        if max(self.patterns.sizes[node], self._steps) > LARGEST or self.patterns.depths[node] > DEEPEST:
            raise _too_large(syntax.origin)
        return node

    def _node(self, syntax: Syntax, scope: Scope) -> int:
        form, value, children, origin = syntax
        if form == "literal":
            return self.patterns.item(self._lexicon.add_literal(value, origin))
        if form == "pattern":
            _check_pattern(value, origin)
            return self.patterns.item(f"/{value}/")
        if form == "name" and value in scope:
            return self._argument(scope[value])
        if form == "name" and value in self.classes:
            return self.patterns.item(value)
        if form == "call" and value in RESERVED:
            return self._reserved(syntax, scope)
        if form in ("name", "call"):
            return self._rule(syntax, scope)
        parts = self._each(children, scope)
        return self.patterns.add(form, *parts, *(value or ()))

    def _each(self, parts: Collection[Syntax], scope: Scope) -> list[int]:
        """Link all the parts, so that a fault in one does not hide those in the others."""
        nodes, faults = [], []
        for part in parts:
            try:
                nodes.append(self._link(part, scope))
            except RuleError as error:
                if self._steps > LARGEST:
                    raise
                faults.append(error)
        if faults:
            raise RuleError(*dict.fromkeys(problem for error in faults for problem in error.problems))
        return nodes

    def _argument(self, argument: _Argument) -> int:
        # An argument belongs to the caller, so `pair{pair{X}}` is not recursion.
        opened = self._open
        self._open = opened[: len(opened) - 1]
        try:
            return self._link(*argument)
        finally:
            self._open = opened

    def _rule(self, syntax: Syntax, scope: Scope) -> int:
        _, name, arguments, origin = syntax
        if name in RESERVED:
            raise fault(origin, f"{name} is a template", f"Write {RESERVED[name]}.")
        if not (rule := self._rules.get(name)):
            what, where = ("class", "a lexicon or the cascade") if name.isupper() else ("rule", "a grammar")
            remedy = suggest(name, [*self._rules, *self.classes, *RESERVED], f"Define new names in {where}.")
            raise self._problems.unknown_name(origin, f"unknown {what} {name}", remedy)
        if len(arguments) != len(rule.parameters):
            cause = f"{name} takes {len(rule.parameters)} arguments, not {len(arguments)}"
            raise fault(origin, cause, f"See its definition at {rule.origin}.")
        if name in self._linked:
            return self._linked[name]
        if name in self._open:
            cause = f"{name} is recursive ({' > '.join([*self._open[self._open.index(name) :], name])})"
            raise fault(origin, cause, "Use + or *, or let a later stage read an earlier one.")
        inner = {key: _Argument(value, scope) for key, value in zip(rule.parameters, arguments, strict=True)}
        self._open.append(name)
        try:
            choices = self._each([choice.syntax for choice in rule.alternatives()], inner)
        finally:
            self._open.pop()
        node = choices[0] if len(choices) == 1 else self.patterns.add("alt", *choices)
        if not arguments:
            self._linked[name] = node
        return node

    def _reserved(self, syntax: Syntax, scope: Scope) -> int:
        _, template, arguments, origin = syntax
        misuse = fault(origin, f"{template} has the wrong arguments", f"Write {RESERVED[template]}.")
        if len(arguments) != RESERVED[template].count(",") + 1:
            raise misuse

        def written(argument: Syntax, form: str) -> str:
            where = scope
            while argument.form == "name" and argument.value in where:
                argument, where = where[argument.value]
            if argument.form != form:
                raise misuse
            return str(argument.value)

        add = self.patterns.add
        if template == "set":
            return add("set", tuple(self._types.constants(written(arguments[0], "literal"), origin).items()))
        if template == "is":
            tests = self._types.tests(written(arguments[1], "literal"), origin)
            return self.patterns.tested(self._link(arguments[0], scope), tests)
        body = self._link(arguments[-1], scope)
        if template in ("ahead", "unless"):
            return add("guard", template == "ahead", *sorted(set(self._terminals(body, origin))))
        name = written(arguments[0], "name") if len(arguments) == 2 else ""
        if template == "agree":
            values = self._types.values(name, origin)
            return add("alt", *(self.patterns.tested(body, ((name, "agrees", value),)) for value in values))
        if template in ("put", "sum", "product"):
            self._types.check_name(name, origin)
        return add("scope", template, name, body)

    def _terminals(self, index: int, origin: str) -> Iterator[int]:
        for node in self.patterns.reachable([index]):
            if node[0] == "item":
                yield node[1]
            elif node[0] not in ("alt", "scope"):
                cause = "ahead, unless and not take a terminal or a choice of terminals"
                raise fault(origin, cause, "For a sequence, use a phrase, an earlier stage or a veto.")


def _check_pattern(pattern: str, origin: str) -> None:
    options = re2.Options()
    options.log_errors = False
    try:
        re2.compile(pattern, options)
    except re2.error as error:
        cause = f"not a valid pattern: {error.args[0].decode(errors='replace')}"
        raise fault(origin, cause, "RE2 has no look-around or back-references.") from error


def _too_large(origin: str) -> RuleError:
    cause = f"written out, the rule has more than {LARGEST:,} items or is nested more than {DEEPEST} deep"
    return fault(origin, cause, "Move a large part into a stage of its own.")
