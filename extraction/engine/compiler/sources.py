"""Reading rule files: their text, and YAML with line numbers and without surprises."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import chardet
import yaml

from extraction.engine.compiler.problems import fault
from extraction.engine.folders import RuleFile

DEEPEST = 32
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?")


class Value(NamedTuple):
    """A YAML value. `content` is text, a list of values or a dict of values."""

    content: Any
    origin: str
    quoted: bool = False

    def plain(self) -> Any:
        if isinstance(self.content, dict):
            return {key: value.plain() for key, value in self.content.items()}
        if isinstance(self.content, list):
            return [value.plain() for value in self.content]
        return self.content if self.quoted else scalar(self.content)


def scalar(text: str) -> str | float | bool:
    if number := _NUMBER.fullmatch(text):
        return float(text) if number[2] else int(text)
    return {"true": True, "false": False}.get(text, text)


def text_of(file: RuleFile) -> str:
    encoding = (
        "utf-8"
        if file.built_in
        else chardet.detect(file.content, max_bytes=len(file.content) or 1)["encoding"]
    )
    try:
        return "\n".join(re.split("\r\n?", file.content.decode(encoding or "utf-8")))
    except UnicodeError as error:
        raise fault(
            f"{file.name}:1", "the file is not text in a known encoding", "Save it as UTF-8."
        ) from error


def read_yaml(file: RuleFile) -> dict[str, Value]:
    """The map that a file holds. The origin of a value in a map is the line of its key."""
    try:
        events = yaml.parse(text_of(file), Loader=_LOADER)
        documents = [_value(e, events, file.name, 0) for e in events if isinstance(e, yaml.NodeEvent)]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or getattr(error, "reason", "unreadable")
        remedy = "Indent with spaces, and quote text that holds ': ' or ' #' or starts with punctuation."
        raise fault(
            f"{file.name}:{mark.line + 1 if mark else 1}", f"not valid YAML: {cause}", remedy
        ) from error
    documents = [document for document in documents if document.content != ""]
    if not documents:
        return {}
    if len(documents) > 1 or not isinstance(documents[0].content, dict):
        raise fault(documents[-1].origin, "a rule file holds one map", "Start each part with `NAME:`.")
    return documents[0].content


def _value(event: Any, events: Iterator[Any], file: str, depth: int) -> Value:
    origin = f"{file}:{event.start_mark.line + 1}"
    if isinstance(event, yaml.ScalarEvent):
        return Value(event.value, origin, quoted=bool(event.style))
    if isinstance(event, yaml.AliasEvent):
        raise fault(
            origin, "YAML aliases are not allowed", "If the * is a wildcard, put the entry in quotes."
        )
    if depth >= DEEPEST:
        raise fault(origin, f"nested more than {DEEPEST} deep", "Flatten it.")
    members = []
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        members.append(_value(inner, events, file, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return Value(members, origin)
    pairs: dict[str, Value] = {}
    for key, value in zip(members[::2], members[1::2], strict=True):
        if not isinstance(key.content, str):
            raise fault(key.origin, "a key must be text", "Put it in quotes.")
        if key.content in pairs:
            cause = f"duplicate key {key.content!r}, first at {pairs[key.content].origin}"
            raise fault(key.origin, cause, "Merge the two.")
        pairs[key.content] = value._replace(origin=key.origin)
    return Value(pairs, origin)
