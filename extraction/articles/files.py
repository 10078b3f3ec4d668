"""The files that a list of inputs stands for."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from extraction.articles.rows import InputError

STANDARD_INPUT = "-"
_SYSTEM_FILES = frozenset({"thumbs.db", "desktop.ini", "__macosx"})


def input_files(inputs: Iterable[str | Path]) -> Iterator[str | InputError]:
    for name in map(str, inputs):
        if name != STANDARD_INPUT and os.path.isdir(name):
            yield from _walk(Path(name))
        else:
            yield name


def _walk(folder: Path) -> Iterator[str | InputError]:
    """In order of name at each level. Links to folders are not followed, as they may form a loop."""
    pending = [folder]
    while pending:
        path = pending.pop()
        try:
            if path.is_dir() and (path is folder or not path.is_symlink()):
                names = set(os.listdir(path))
                pending += [
                    path / name for name in sorted(names, reverse=True) if not _is_clutter(name, names)
                ]
            elif path.is_file() or not path.exists():
                yield f"./{path}" if str(path) == STANDARD_INPUT else path.as_posix()
        except OSError as error:
            yield InputError(f"{path}: {error.strerror}.")


def _is_clutter(name: str, beside: set[str]) -> bool:
    """Hidden files, a README, Office's lock files, and the pictures and scripts saved with a web page."""
    page = name.removesuffix("_files")
    return (
        name.startswith((".", "~$"))
        or name.lower() in _SYSTEM_FILES
        or name.lower().partition(".")[0] == "readme"
        or (page != name and not beside.isdisjoint((f"{page}.html", f"{page}.htm")))
    )
