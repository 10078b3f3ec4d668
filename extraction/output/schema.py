"""JSON Schemas, derived from the records' own type declarations so that the two cannot differ."""

import inspect
import json
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    TypedDict,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from extraction.output.json_lines import RECORD_VERSION

Schema = dict[str, Any]
_PLAIN = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}


def json_schema(record: type) -> str:
    """The schema of a TypedDict as the commands write it."""
    definitions: dict[str, Schema] = {}
    root = _object(record, definitions)
    root["properties"]["version"] = {"const": RECORD_VERSION}
    heading = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": record.__name__}
    return json.dumps(heading | root | {"$defs": dict(sorted(definitions.items()))}, indent=2) + "\n"


def article_schema() -> str:
    from extraction.entities import Entity
    from extraction.events import Event
    from extraction.time import Period, Timex

    SentenceSpan = TypedDict("SentenceSpan", {"start": int, "end": int, "in": NotRequired[Literal["title"]]})

    class ArticleRecord(TypedDict):
        """What was found in one article. Offsets count Unicode code points into its text, or its title."""

        id: str
        lang: str
        date: str | None
        notes: NotRequired[list[str]]
        sentences: NotRequired[list[SentenceSpan]]
        timexes: NotRequired[list[Timex]]
        periods: NotRequired[list[Period]]
        entities: NotRequired[list[Entity]]
        events: NotRequired[list[Event]]
        totals: NotRequired[dict[str, int]]

    return json_schema(ArticleRecord)


def _object(record: Any, definitions: dict[str, Schema]) -> Schema:
    hints = get_type_hints(record)
    return ({"description": inspect.cleandoc(record.__doc__)} if record.__doc__ else {}) | {
        "type": "object",
        "properties": {key: _schema(hint, definitions) for key, hint in hints.items()},
        "required": [key for key in hints if key in record.__required_keys__],
    }


def _schema(hint: Any, definitions: dict[str, Schema]) -> Schema:
    origin, arguments = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        if hint.__name__ not in definitions:
            definitions[hint.__name__] = {}  # it may contain itself
            definitions[hint.__name__] = _object(hint, definitions)
        return {"$ref": f"#/$defs/{hint.__name__}"}
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin in (Union, UnionType):
        return {"anyOf": [_schema(argument, definitions) for argument in arguments]}
    if origin is list:
        return {"type": "array", "items": _schema(arguments[0], definitions)}
    if origin is dict:
        return {"type": "object", "additionalProperties": _schema(arguments[1], definitions)}
    return {} if hint in (Any, object) else {"type": _PLAIN[hint]}
