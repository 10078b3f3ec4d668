"""JSON Lines, and JSON that holds an article, a list of them, or an API's answer with such a list."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from extraction.articles import limits
from extraction.articles.columns import find_columns, missing_column
from extraction.articles.options import ReadOptions
from extraction.articles.rows import InputError, Row, Rows
from extraction.articles.source import Source

# Numbers stay as written, since an id may be one; NaN is how pandas writes a missing value.
_DECODER = json.JSONDecoder(strict=False, parse_int=str, parse_float=str, parse_constant=lambda _: None)
_BETWEEN_RECORDS = re.compile(r"[\s,\[\]]*")
_WRAPPING = 3  # how deep in an answer the list of articles may lie


def read(source: Source, options: ReadOptions) -> Rows:
    start = source.start(source.json_encoding).lstrip()
    if "\0" in start[:100]:
        raise InputError(f"{source.name}: not JSON, but binary data.")
    for where, value in _by_line(source) if _has_a_record_a_line(start) else _as_a_whole(source):
        if isinstance(value, InputError):
            yield value
        elif (records := _listed(value, options.columns, _WRAPPING)) is not None:
            shared = _of_cluster(value)
            for number, record in enumerate(records, 1):
                row = _row(f"{where}: record {number}", record, options.columns)
                yield row._replace(fields={**shared, **row.fields}) if isinstance(row, Row) else row
        else:
            yield _row(where, value, options.columns)


def _has_a_record_a_line(start: str) -> bool:
    first, *others = (line.rstrip() for line in start.split("\n", 20))
    if first.endswith(("[", "{")):
        return False
    if not any(others):
        return first.startswith("{")
    return any(line.startswith("{") and line.endswith("}") for line in (first, *others))


def _by_line(source: Source) -> Iterator[tuple[str, object]]:
    for number, line in source.lines(source.json_encoding):
        where = f"{source.name}:{number}"
        if isinstance(line, InputError):
            yield where, line
        elif line := line.strip():
            try:
                yield where, _DECODER.decode(line.removesuffix(","))
            except (json.JSONDecodeError, RecursionError) as error:
                yield where, _invalid(where, error)


def _as_a_whole(source: Source) -> Iterator[tuple[str, object]]:
    """Records are decoded one by one, so that each has its line and a fault keeps those before it."""
    text = source.text(limits.WHOLE_FILE, source.json_encoding)
    line, counted, end = 1, 0, 0
    while (gap := _BETWEEN_RECORDS.match(text, end)) and gap.end() < len(text):
        line, counted = line + text.count("\n", counted, gap.end()), gap.end()
        try:
            value, end = _DECODER.raw_decode(text, counted)
        except (json.JSONDecodeError, RecursionError) as error:
            where = f"{source.name}:{getattr(error, 'lineno', line)}"
            raise InputError(f"{_invalid(where, error)} The rest of the file was not read.") from None
        yield f"{source.name}:{line}", value


def _invalid(where: str, error: json.JSONDecodeError | RecursionError) -> InputError:
    if isinstance(error, RecursionError):
        return InputError(f"{where}: the JSON is nested too deeply.")
    return InputError(f"{where}: not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}.")


def _listed(value: object, chosen: Mapping[str, str], depth: int) -> list[Any] | None:
    """The articles in a value that is not itself one."""
    if isinstance(value, list):
        return value if value and isinstance(value[0], dict) and _fields(value[0], chosen) else None
    if not isinstance(value, dict) or not depth:
        return None
    own = _fields(value, chosen)
    if own and ("description" not in value or own["text"] is not value["description"]):  # a feed has one too
        return None
    return next(filter(None, (_listed(inner, chosen, depth - 1) for inner in value.values())), None)


def _of_cluster(value: object) -> dict[str, object]:
    """What a record such as {"id": ..., "lang": ..., "articles": [...]} says of all its articles."""
    if not isinstance(value, dict) or "articles" not in value:
        return {}
    return {"cluster": value.get("cluster", value.get("id")), "lang": value.get("lang")}


def _row(where: str, value: object, chosen: Mapping[str, str]) -> Row | InputError:
    if not isinstance(value, dict):
        return InputError(f'{where}: not an article. Write each as an object, such as {{"text": "..."}}.')
    if fields := _fields(value, chosen):
        return Row(where, fields)
    wanted = {"text": chosen["text"]} if "text" in chosen else {}
    return InputError(f"{where}: {missing_column(list(value), wanted)}")


def _fields(record: dict[str, Any], chosen: Mapping[str, str]) -> dict[str, object] | None:
    record = record | {
        path: inner for path in chosen.values() if (inner := _follow(record, path)) is not None
    }
    values = list(record.values())
    found = find_columns(list(record), chosen)
    return {field: values[position] for field, position in found.items()} if "text" in found else None


def _follow(value: object, path: str) -> object:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value
