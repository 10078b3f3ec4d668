"""The rules of all grammar files in one namespace, with their examples."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from extraction.engine.compiler.lark_syntax import Alternative, Statement, Syntax, parse_grammar
from extraction.engine.compiler.problems import Problems, fault
from extraction.engine.compiler.sources import text_of
from extraction.engine.folders import RuleFile
from extraction.engine.program import Example
from extraction.errors import suggest

OWN = "'"  # after the name of an overlay's rule that hides a built-in one
LABELLED = ("as", "mark", "put", "sum", "product", "agree")  # their first argument names no rule


@dataclass
class Definition:
    parameters: tuple[str, ...]
    origin: str
    statements: list[Statement]  # the definition, then its extensions

    def alternatives(self) -> list[Alternative]:
        """In order of preference, which as in Lark puts extensions first."""
        return [choice for statement in reversed(self.statements) for choice in statement.alternatives]


def stage_of(alias: str) -> str:
    return alias.removeprefix("not_").upper()


class Definitions:
    def __init__(self, files: Sequence[RuleFile], problems: Problems) -> None:
        self.by_name: dict[str, Definition] = {}
        self._problems = problems
        written: list[Statement] = []
        examples: list[tuple[Example, Statement | None]] = []
        built_in: set[str] = set()
        hiding: set[str] = set()
        parsed: list[tuple[RuleFile, str, list[Statement]]] = []
        for file in files:
            statements = None
            with problems:
                text = text_of(file).replace("\xa0", " ")
                statements = parse_grammar(text, file.name)
                parsed.append((file, text, statements))
                defined = {statement.name for statement in statements if statement.verb == "define"}
                (built_in if file.built_in else hiding).update(defined)
            problems.unread_files |= statements is None
        for file, text, statements in parsed:
            if not file.built_in:
                statements = [_with_own_names(statement, hiding & built_in) for statement in statements]
            written += statements
            examples += _examples(text, file.name, statements)
        for statement in sorted(written, key=lambda statement: statement.verb != "define"):
            with problems:
                self._apply(statement)
        live = {id(statement) for rule in self.by_name.values() for statement in rule.statements}
        self.statements = [statement for statement in written if id(statement) in live]
        self.examples = [example for example, rule in examples if rule is None or id(rule) in live]

    def _apply(self, statement: Statement) -> None:
        name, known = statement.name, self.by_name.get(statement.name)
        if statement.verb == "define" and known:
            cause = f"{name} is already defined at {known.origin}"
            raise fault(statement.origin, cause, "Rename it, or start the line with %extend or %override.")
        if statement.verb != "define" and not known:
            remedy = suggest(name, self.by_name, f"Leave out %{statement.verb} to define it.")
            raise self._problems.unknown_name(statement.origin, f"there is no rule {name}", remedy)
        if known and statement.verb == "extend":
            if statement.parameters != known.parameters:
                raise fault(
                    statement.origin, f"{name} has other parameters at {known.origin}", "Use the same."
                )
            known.statements.append(statement)
        else:
            self.by_name[name] = Definition(statement.parameters, statement.origin, [statement])
        choices = self.by_name[name].alternatives()
        if any(choice.alias for choice in choices):
            if statement.parameters:
                raise fault(
                    statement.origin, "a template has an arrow", "Put it on a rule that uses the template."
                )
            if bare := next((choice for choice in choices if not choice.alias), None):
                remedy = "An arrow belongs to one alternative: give each its own, or put them in brackets."
                raise fault(bare.origin, f"only some alternatives of {name} have an arrow", remedy)


def _with_own_names(statement: Statement, names: set[str]) -> Statement:
    """Keeps an overlay's rules apart from built-in ones of the same name, which any release may bring."""

    def renamed(syntax: Syntax) -> Syntax:
        is_own = (
            syntax.form in ("name", "call")
            and syntax.value in names
            and syntax.value not in statement.parameters
        )
        children = list(map(renamed, syntax.children))
        if syntax.form == "call" and syntax.value in LABELLED:
            children[:1] = syntax.children[:1]
        return syntax._replace(value=syntax.value + OWN if is_own else syntax.value, children=tuple(children))

    return statement._replace(
        name=statement.name + OWN * (statement.name in names),
        alternatives=[choice._replace(syntax=renamed(choice.syntax)) for choice in statement.alternatives],
    )


def _examples(
    text: str, file: str, statements: list[Statement]
) -> Iterator[tuple[Example, Statement | None]]:
    below = {
        choice.origin: (statement, [choice]) for statement in statements for choice in statement.alternatives
    }
    below |= {statement.origin: (statement, statement.alternatives) for statement in statements}
    waiting: list[tuple[str, str]] = []
    for number, line in enumerate([*map(str.strip, text.split("\n")), ""], 1):
        if line.startswith(("//:", "//!")):
            waiting.append((f"{file}:{number}", line))
        elif not line.startswith(("//", "#")):
            statement, choices = below.get(f"{file}:{number}", (None, []))
            aliases = [choice.alias for choice in choices if choice.alias]
            for origin, comment in waiting:
                example: Example = {
                    "origin": origin,
                    "line": comment[3:].strip(),
                    "negative": comment[2] == "!",
                    "stage": stage_of(aliases[0]) if aliases else None,
                    "rules": [choice.origin for choice in choices if choice.alias],
                }
                yield example, statement
            waiting.clear()
