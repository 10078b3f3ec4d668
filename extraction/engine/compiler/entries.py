"""The notation of lexicon entries and literals: choices, paradigms and wildcards."""

import re
from collections.abc import Callable

from extraction.engine.compiler.problems import fault
from extraction.engine.program import Features

Form = tuple[str, Features]

WILDCARD = "\0"  # stands for * in a form, where * itself is a character
MOST_FORMS = 50_000
DEEPEST = 16
_PIECE = re.compile(
    r"\\(?P<escaped>.)|<(?P<paradigm>\w+)>|(?P<sign>[()|*])|(?P<text>[^\\()|*<]+|.)", re.DOTALL
)
# Between words, `al(-| )Qaeda` means a space as well as nothing.
_BLANK_CHOICE = re.compile(r"(?<=\|) +(?=\)\w)|(?<=\w\() +(?=\|[^|()]*\)\w)")


def expand(entry: str, origin: str, endings: Callable[[str, str], list[Form]]) -> list[Form]:
    """Every form of an entry, with the features that its paradigms give it."""
    if len(entry) == 1:
        return [(entry, {})]
    spaced = _BLANK_CHOICE.sub(r"\\ |", entry)
    # For each open bracket: its finished alternatives, and the forms of the current one.
    groups: list[tuple[list[list[Form]], list[Form]]] = [([], [("", {})])]
    for piece in _PIECE.finditer(re.sub(r"(?<!\\)\s*(?<!\\)\|\s*|(?<=\s)\|\s*", "|", spaced)):
        sign = piece["sign"]
        if sign == "(":
            groups.append(([], [("", {})]))
            if len(groups) > DEEPEST:
                raise fault(origin, "the entry's brackets are nested too deep", "Write several entries.")
            continue
        finished, current = groups.pop()
        if sign == "|":
            groups.append(([*finished, current], [("", {})]))
            _check_size(sum(map(len, finished)), origin)
            continue
        if sign == ")":
            if not groups:
                raise fault(origin, f"a ) has no ( in {entry!r}", "Write \\) for the character itself.")
            following = [form for forms in (*finished, current) for form in forms]
            following += [] if finished else [("", {})]
            finished, current = groups.pop()
        elif piece["paradigm"]:
            following = endings(piece["paradigm"], origin)
        else:
            following = [(WILDCARD if sign else piece["escaped"] or piece["text"], {})]
        groups.append((finished, _joined(current, following, origin)))
    if len(groups) > 1:
        raise fault(origin, f"a ( is not closed in {entry!r}", "Write \\( for the character itself.")
    finished, current = groups[0]
    return [form for forms in (*finished, current) for form in forms]


def _joined(left: list[Form], right: list[Form], origin: str) -> list[Form]:
    _check_size(len(left) * len(right), origin)
    return [
        (text + ending, features | more)
        for text, features in left
        for ending, more in right
        if not features or all(features.get(name, value) == value for name, value in more.items())
    ]


def _check_size(forms: int, origin: str) -> None:
    if forms > MOST_FORMS:
        raise fault(origin, f"the entry has more than {MOST_FORMS:,} forms", "Move its choices into a rule.")
