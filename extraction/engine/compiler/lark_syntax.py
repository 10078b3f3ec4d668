"""Grammar files, read by Lark. The only module that touches Lark's private entry point.

Lark's own linker is of no use here: it renames imported terminals, loses line numbers, and merges
a literal with a class of the same spelling.
"""

import re
from typing import Any, NamedTuple

from lark import Token, Tree
from lark.exceptions import UnexpectedInput
from lark.load_grammar import _get_parser

from extraction.engine.compiler.problems import fault

DEEPEST = 100


class Syntax(NamedTuple):
    """`form` is name, literal, pattern, call, seq, alt or repeat (whose `value` is its bounds)."""

    form: str
    value: Any
    children: tuple["Syntax", ...]
    origin: str


class Alternative(NamedTuple):
    syntax: Syntax
    alias: str | None
    origin: str


class Statement(NamedTuple):
    verb: str  # define, extend or override
    name: str
    parameters: tuple[str, ...]
    priority: int | None
    alternatives: list[Alternative]
    origin: str


def parse_grammar(text: str, file: str) -> list[Statement]:
    try:
        tree = _get_parser().parse(text + "\n", "start")  # type: ignore[no-untyped-call]
    except UnexpectedInput as error:
        lines = text.split("\n")
        number = min(max(error.line, 1), len(lines))
        rest = lines[number - 1][error.column - 1 :].strip()
        cause = f"cannot read {rest[:30]!r} at column {error.column}" if rest else "the rule ends too early"
        raise fault(f"{file}:{number}", cause, _remedy(lines[number - 1], rest)) from error
    return [_statement(item, file) for item in tree.children]


def _remedy(line: str, rest: str) -> str:
    bare = re.sub(r'"[^"]*"', "", line)
    if re.search("[“”‘’']", bare):
        return 'Put literals in straight double quotes: "word".'
    if bare.count("(") != bare.count(")") or bare.count("{") != bare.count("}"):
        return "Close each bracket on its line, or end the line with a backslash."
    if re.search(r"\w\{", bare):
        return "A template's argument is one terminal, rule name or template: give a longer pattern a name."
    if ":" not in bare and not bare.lstrip().startswith("|"):
        return "A rule is `name: pattern`. A line that goes on with it starts with |."
    if rest.startswith(":"):
        return "Start each rule on its own line. To capture, write as{name, X}."
    return 'A rule is `name: CLASS "word" part? -> stage`, with names of rules in lower case.'


def _statement(item: Tree[Token], file: str) -> Statement:
    origin = _origin(item, file, f"{file}:1")
    verb, definition = "define", item
    if item.data in ("extend", "override"):
        verb, definition = str(item.data), _subtrees(item)[0]
    elif item.data not in ("rule", "term"):
        remedy = "All files of a language share their names. For %ignore, use the stage's `skip`."
        raise fault(origin, f"%{item.data} is not used here", remedy)
    name = next(child for child in definition.children if isinstance(child, Token))
    parts = {str(child.data): child for child in _subtrees(definition)}
    priority = parts["priority"].children if "priority" in parts else []
    alternatives = []
    for choice in _subtrees(parts["expansions"]):
        body, alias = (choice.children[0], _tokens(choice)[-1]) if choice.data == "alias" else (choice, None)
        line = _origin(choice, file, origin)
        alternatives.append(Alternative(_syntax(body, file, line, 0), alias and str(alias), line))
    parameters = tuple(map(str, parts["template_params"].children)) if "template_params" in parts else ()
    return Statement(
        verb, str(name), parameters, int(str(priority[0])) if priority else None, alternatives, origin
    )


def _syntax(tree: Any, file: str, origin: str, depth: int) -> Syntax:
    if depth > DEEPEST:
        raise fault(origin, "the rule is nested too deep", "Give its parts names.")
    children = tuple(_syntax(child, file, origin, depth + 1) for child in _subtrees(tree))
    tokens = [child for child in tree.children if isinstance(child, Token)]
    origin = f"{file}:{tokens[0].line}" if tokens else children[0].origin if children else origin
    match str(tree.data):
        case "value" | "expansion" | "expansions" if len(children) == 1:
            return children[0]
        case "expansion":
            return Syntax("seq", None, children, origin)
        case "expansions":
            return Syntax("alt", None, children, origin)
        case "maybe":
            return Syntax("repeat", (0, 1), children, origin)
        case "expr":
            return Syntax("repeat", _bounds(tokens, origin), children, origin)
        case "terminal" | "nonterminal":
            return Syntax("name", str(tokens[0]), (), origin)
        case "template_usage":
            return Syntax("call", children[0].value, children[1:], origin)
        case "literal" if tokens[0].type == "STRING":
            return Syntax("literal", tokens[0].removesuffix("i")[1:-1].replace('\\"', '"'), (), origin)
        case "literal":
            pattern, flags = tokens[0][1:].rsplit("/", 1)
            return Syntax("pattern", f"(?{flags}){pattern}" if flags else pattern, (), origin)
        case "alias":
            raise fault(origin, "an arrow stands inside brackets", "Put it at the end of the alternative.")
    raise fault(origin, "a range of characters is not used here", "Write a /pattern/.")


def _bounds(tokens: list[Token], origin: str) -> tuple[int, int | None]:
    if tokens[0] != "~":
        return (1 if tokens[0] == "+" else 0), (1 if tokens[0] == "?" else None)
    if not all(len(token) < 4 for token in tokens) or not 0 <= int(tokens[1]) <= int(tokens[-1]):
        raise fault(origin, "not a possible number of repeats", "Write X~2 or X~0..5, the smaller first.")
    return int(tokens[1]), int(tokens[-1])


def _subtrees(tree: Tree[Token]) -> list[Tree[Token]]:
    return [child for child in tree.children if isinstance(child, Tree)]


def _tokens(tree: Tree[Token]) -> list[Token]:
    found = [child for part in tree.iter_subtrees() for child in part.children if isinstance(child, Token)]
    return sorted(found, key=lambda token: token.start_pos or 0)


def _origin(tree: Tree[Token], file: str, otherwise: str) -> str:
    tokens = _tokens(tree)
    return f"{file}:{tokens[0].line}" if tokens else otherwise
