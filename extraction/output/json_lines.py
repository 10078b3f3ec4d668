"""Records as JSON."""

from collections.abc import Callable, Mapping
from functools import partial

import orjson

from extraction.output.format import Format, Result

# Raised when a key goes or changes its meaning; new keys leave it alone.
RECORD_VERSION = 1

# JSON allows these raw, but terminals obey the controls, and some readers end a line at the last two.
_UNSAFE = {chr(code): f"\\u{code:04x}" for code in (*range(0x7F, 0xA0), 0x2028, 0x2029)}


def to_json(value: object) -> str:
    text = orjson.dumps(value, option=orjson.OPT_SERIALIZE_NUMPY).decode()
    for character in "\x7f" if text.isascii() else _UNSAFE:
        if character in text:
            text = text.replace(character, _UNSAFE[character])
    return text


def json_line(record: object) -> bytes:
    return f"{to_json(record)}\n".encode()


def json_formats(
    record_of: Callable[[Result], Mapping[str, object]],
) -> dict[str, Callable[[], Format[Result]]]:
    return {
        "jsonl": lambda: Format(partial(_render, record_of, "\n")),
        "json": lambda: Format(partial(_render, record_of, ""), "[\n", ",\n", "\n]\n"),
    }


def _render(record_of: Callable[[Result], Mapping[str, object]], end: str, result: Result) -> str:
    return to_json({**record_of(result), "version": RECORD_VERSION}) + end
