"""Faults that let rules load, but make them useless or untested."""

import re
from collections.abc import Iterator, Sequence

from extraction.engine import RuleSet
from extraction.engine.compiler import inherited_layers
from extraction.engine.compiler.definitions import OWN, Definitions
from extraction.engine.compiler.lark_syntax import Syntax
from extraction.engine.compiler.problems import Problems
from extraction.engine.folders import language_layers, rule_files
from extraction.engine.program import Rule
from extraction.errors import Problem, suggest
from extraction.workbench.liveness import Liveness
from extraction.workbench.scope import Scope, is_language


def lint(languages: Sequence[RuleSet], scope: Scope) -> Iterator[Problem]:
    """A file that languages share is at fault only if it is so in all of them: each fills a part of it."""
    found = {
        rules.lang: {_kind(problem): problem for problem in _problems(rules, scope)} for rules in languages
    }
    for problems in found.values():
        for kind, problem in problems.items():
            layer = scope.layer_of(problem.origin)
            # The built-in `common` has its examples in the languages.
            if layer and (scope.overlays or layer != "common"):
                readers = [rules.lang for rules in languages if layer in _layers(rules)]
                if found[readers[0]] is problems and all(kind in found[lang] for lang in readers):
                    yield problem


def _problems(rules: RuleSet, scope: Scope) -> Iterator[Problem]:
    yield from _dead_rules(rules, scope)
    yield from _unused_classes(rules)
    yield from _unused_parts(rules, scope)
    yield from _rules_without_example(rules, scope)


def _kind(problem: Problem) -> tuple[str, str]:
    return problem.origin, problem.cause.partition(":")[0]


def _layers(rules: RuleSet) -> list[str]:
    return list(dict.fromkeys(["common", *rules.settings.get("inherits", []), *language_layers(rules.lang)]))


def misplaced_files(scope: Scope) -> Iterator[Problem]:
    """Rule files that no language reads."""
    for folder in scope.folders() if scope.overlays else ():
        for path in sorted(folder.rglob("*")):
            if path.suffix.lower() not in (".lark", ".yaml", ".yml") or path.name.startswith("."):
                continue
            layer = path.relative_to(folder).parts[0]
            if path.parent == folder:
                remedy = f"Move it into a language's folder, such as {folder / 'en'}."
            elif folder.name == "lexicons" and path.suffix.lower() == ".lark":
                remedy = "Move it under grammars/."
            elif layer != "common" and not is_language(layer) and not _is_inherited(layer, scope):
                remedy = f"Name its folder by a language code, such as en or en-GB, not {layer}."
            else:
                continue
            yield Problem(f"{path}:1", "the file is never read", remedy)


def _is_inherited(layer: str, scope: Scope) -> bool:
    return layer in inherited_layers(rule_files(scope.languages(), scope.overlays))


def _dead_rules(rules: RuleSet, scope: Scope) -> Iterator[Problem]:
    liveness = Liveness(rules.program)
    for stage, rule in scope.rules(rules):
        twins = [other for other in rules.program["stages"][stage]["rules"] if other["node"] == rule["node"]]
        strongest = max(reversed(twins), key=lambda twin: (twin["priority"], twin["veto"]))
        if obstacle := liveness.obstacle(rule["node"]):
            cause = f"{rule['name']} can never match: {obstacle}"
            yield Problem(rule["origin"], cause, "Add what it needs, or delete it.")
        elif strongest is not rule:
            cause = f"{rule['name']} can never win: {_named(strongest)} has the same pattern"
            yield Problem(rule["origin"], cause, "Delete one, or give this one a higher priority.")


def _named(rule: Rule) -> str:
    return f"{rule['name']} at {rule['origin']}"


def _unused_classes(rules: RuleSet) -> Iterator[Problem]:
    program = rules.program
    used = {name for name, _ in program["terminals"]} | set(re.findall(r"\w+", repr(rules.settings)))
    for name, origin in program["classes"].items():
        if name not in used:
            remedy = suggest(name, used & program["classes"].keys(), "Use it in a rule, or delete it.")
            yield Problem(origin, f"no rule or setting uses the class {name}", remedy)


def _unused_parts(rules: RuleSet, scope: Scope) -> Iterator[Problem]:
    files = rule_files(_layers(rules), scope.overlays)
    definitions = Definitions([file for file in files if file.name.lower().endswith(".lark")], Problems())
    choices = [choice for statement in definitions.statements for choice in statement.alternatives]
    used = {name for choice in choices for name in _names(choice.syntax)}
    for name, definition in definitions.by_name.items():
        if name not in used and not definition.alternatives()[0].alias:
            remedy = "End it with `-> stage` to make matches, use it in another rule, or delete it."
            if name.endswith(OWN):
                name = name.removesuffix(OWN)
                remedy = f"To change the built-in {name}, start the line with %extend or %override."
            yield Problem(definition.origin, f"{name} has no arrow, and no rule uses it", remedy)


def _names(syntax: Syntax) -> Iterator[str]:
    if syntax.form in ("name", "call"):
        yield syntax.value
    for child in syntax.children:
        yield from _names(child)


def _rules_without_example(rules: RuleSet, scope: Scope) -> Iterator[Problem]:
    covered = {origin for example in rules.program["examples"] for origin in example["rules"]}
    for _, rule in scope.rules(rules):
        if rule["origin"] not in covered:
            mark = "//! a text that it vetoes" if rule["veto"] else "//: a text that it matches"
            yield Problem(rule["origin"], f"{rule['name']} has no example", f"Write `{mark}` above it.")
