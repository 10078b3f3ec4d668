"""Which of a file's columns or keys hold an article's fields."""

import tomllib
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

from extraction.errors import suggest

FIELDS = ("text", "title", "date", "lang", "id", "cluster")


def plain(name: str) -> str:
    """A name without its case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.upper().casefold())))


@cache
def _usual_names() -> dict[str, list[str]]:
    listed = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {field: list(map(plain, names)) for field, names in listed.items()}


def find_columns(names: Sequence[str], chosen: Mapping[str, str]) -> Mapping[str, int]:
    """The position among `names` of each field that is there. `chosen` are the user's own names."""
    return _find(tuple(names), tuple(chosen.items()))


@lru_cache(maxsize=32)
def _find(names: tuple[str, ...], chosen: tuple[tuple[str, str], ...]) -> dict[str, int]:
    positions = {plain(name): n for n, name in reversed(list(enumerate(names))) if len(name) < 200}
    found = {field: positions.pop(plain(name), None) for field, name in chosen}
    for field, usual in _usual_names().items():
        if field not in found:
            found[field] = next((positions[name] for name in usual if name in positions), None)
    return {field: position for field, position in found.items() if position is not None}


def missing_column(names: Sequence[str], chosen: Mapping[str, str]) -> str | None:
    """Why these names will not do, if they will not."""
    found = find_columns(names, chosen)
    for field in (*chosen, "text"):
        if field not in found:
            seen = [name[:30] for name in names[:12] if name]
            wanted = chosen.get(field, field)
            remedy = suggest(wanted, seen, f"Name the right one with --column {field}=NAME.")
            return f"no field {wanted!r} among: {', '.join(seen) or '(none)'}. {remedy}"
    return None
