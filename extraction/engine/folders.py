"""Finding the files of a language's rules."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from extraction.errors import NewsloomError, Problem, RuleError
from extraction.resources import BUILT_IN

LARGEST_FILE = 8_000_000
_HALVES = {"lexicons": (".yaml", ".yml"), "grammars": (".yaml", ".yml", ".lark")}


class RuleFile(NamedTuple):
    name: str  # as messages show it
    half: str  # "lexicons" or "grammars"
    layer: str  # "common", "en", ...
    built_in: bool
    content: bytes


def language_layers(code: str) -> list[str]:
    """`en_gb` is the layers `en` and `en-GB`."""
    found = re.fullmatch(r"([A-Za-z]{2,3})((?:[-_][A-Za-z0-9]{2,8})*)", code)
    if not found:
        raise NewsloomError(f"{code!r} is not a language code. Use one such as en, fr or en-GB.")
    language = found[1].lower()
    return [language, language + found[2].upper().replace("_", "-")] if found[2] else [language]


def rule_files(layers: Sequence[str], overlays: Sequence[Path]) -> list[RuleFile]:
    """All files of the layers, in the order in which they apply."""
    for overlay in overlays:
        if not any((overlay / half).is_dir() for half in _HALVES):
            raise NewsloomError(
                f"{overlay}: not a rule folder. It should hold lexicons/<language>/ or grammars/<language>/."
            )
    return [
        _read(path, root, half, layer)
        for root in (BUILT_IN, *overlays)
        for layer in layers
        for half, endings in _HALVES.items()
        for path in sorted((root / half / layer).rglob("*"))
        if path.suffix.lower() in endings and not path.name.startswith(".") and path.is_file()
    ]


def _read(path: Path, root: Path, half: str, layer: str) -> RuleFile:
    name = path.relative_to(root).as_posix() if root is BUILT_IN else str(path)
    try:
        if path.stat().st_size > LARGEST_FILE:
            cause = f"the file is larger than {LARGEST_FILE:,} bytes"
            raise RuleError(Problem(f"{name}:1", cause, "Split it."))
        return RuleFile(name, half, layer, root is BUILT_IN, path.read_bytes())
    except OSError as error:
        raise RuleError(
            Problem(f"{name}:1", f"cannot be read: {error.strerror}", "Check its permissions.")
        ) from error


def digest(parts: Iterable[bytes]) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(b"%d:%b" % (len(part), part))
    return total.hexdigest()[:24]
