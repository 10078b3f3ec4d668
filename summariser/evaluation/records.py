"""JSON Lines, or a JSON array, whose faults are reported by file, line and field."""

import datetime
import json
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NoReturn

import orjson

from extraction import NewsloomError
from extraction.articles import parse_day
from summariser.evaluation.words import language_of

_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]+)?")


def plain_name(name: str) -> str:
    """Names that look alike are alike, whichever system composed their accents."""
    return unicodedata.normalize("NFC", name.strip())


def check_spelling(unknown: Iterable[tuple[str, str]], missing: Iterable[str]) -> None:
    """Refuse an id, given with its origin, that is all but a missing one: that cluster would score zero."""
    meant = {_letters(name): name for name in missing}
    for name, origin in unknown:
        if right := meant.get(_letters(name)):
            raise NewsloomError(f"{origin}: there is no cluster {name!r}. Did you mean {right!r}?")


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


def _unquoted(value: Any) -> Any:
    """Spreadsheet exports put numbers in quotes."""
    return float(value) if isinstance(value, str) and _NUMBER.fullmatch(value.strip()) else value


class Record:
    def __init__(self, fields: object, origin: str) -> None:
        self.origin = origin
        if not isinstance(fields, dict):
            self.refuse("expected a JSON object, in braces")
        self._fields: dict[str, Any] = fields

    def refuse(self, cause: str) -> NoReturn:
        raise NewsloomError(f"{self.origin}: {cause.removesuffix('.')}.")

    def get(self, key: str) -> Any:
        return self._fields.get(key)

    def text(self, key: str) -> str:
        value = self.get(key)
        if not isinstance(value, str):
            self.refuse(f'"{key}" is missing or is not text')
        return value

    def name(self, key: str, default: str | None = None) -> str:
        """An identifier. Some programs write those as numbers."""
        value = self.get(key)
        if value in (None, "") and default is not None:
            return default
        name = str(value) if type(value) is int else self.text(key)
        return plain_name(name) or self.refuse(f'"{key}" is empty')

    def lang(self, default: str | None) -> str | None:
        code = self.name("lang", default or "")
        try:
            return language_of(code) if code else None
        except NewsloomError as error:
            self.refuse(str(error))

    def count(self, key: str, least: int = 1) -> int | None:
        value = _unquoted(self.get(key))
        if value is not None and (type(value) not in (int, float) or value < least or value % 1):
            self.refuse(f'"{key}" must be a whole number of {least} or more, not {self.get(key)!r}')
        return None if value is None else int(value)

    def texts(self, key: str) -> list[str]:
        value = self.get(key)
        values = [] if value is None else [value] if isinstance(value, str) else value
        if not isinstance(values, list) or not all(isinstance(text, str) and text.strip() for text in values):
            self.refuse(f'"{key}" must be a list of texts, none of them empty')
        return values

    def numbers(self, key: str) -> dict[str, float]:
        values = self.get(key) or {}
        if not isinstance(values, dict):
            self.refuse(f'"{key}" must be an object whose values are numbers')
        numbers = {name: _unquoted(value) for name, value in values.items() if value is not None}
        for name, value in numbers.items():
            if type(value) not in (int, float):
                self.refuse(f'"{key}": {name!r} must be a number or null, not {value!r}')
        return numbers

    def day(self, key: str) -> datetime.date | None:
        try:
            return parse_day(str(self.get(key))) if self.get(key) else None
        except NewsloomError as error:
            self.refuse(str(error))

    def parts(self, key: str) -> list["Record"]:
        values = self.get(key)
        if not isinstance(values, list):
            self.refuse(f'"{key}" is missing or is not a list')
        return [Record(value, f"{self.origin}: {key}[{index}]") for index, value in enumerate(values)]


def read_records(path: str | Path) -> Iterator[Record]:
    content = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise NewsloomError(f"{path}:{line}: not UTF-8 text. Save the file as UTF-8.") from error
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.lstrip().startswith("["):
        for number, fields in enumerate(_parsed(text, path, 1), 1):
            yield Record(fields, f"{path}: item {number}")
        return
    for number, row in enumerate(text.split("\n"), 1):
        if row := row.strip().removeprefix("\ufeff"):  # joined files keep their byte order marks
            yield Record(_parsed(row, path, number), f"{path}:{number}")


def _parsed(text: str, path: str | Path, first_line: int) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise NewsloomError(
            f"{path}:{first_line + error.lineno - 1}: not JSON at column {error.colno}: {error.msg}. "
            "The file should have one whole object a line, or one array of them."
        ) from error
