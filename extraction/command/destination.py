"""Where results go. A file is replaced only once its successor is whole."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from extraction.articles import input_files
from extraction.errors import NewsloomError


@contextmanager
def open_output(path: str | Path | None, inputs: Iterable[str | Path] = ()) -> Iterator[BinaryIO]:
    """Standard output, or a file that appears when the block ends well and is none of the inputs."""
    if path is None or path == "-":
        yield sys.stdout.buffer
    elif not is_replaceable(path):
        with open(path, "wb") as stream:
            yield stream
    else:
        target = checked_target(path, inputs)
        draft = beside(target, f"{os.urandom(4).hex()}.tmp")
        try:
            with open(draft, "xb") as stream:
                keep_private(stream, target)
                yield stream
                publish(stream, target)
        finally:
            draft.unlink(missing_ok=True)


def is_replaceable(path: str | Path | None) -> bool:
    """False for standard output, a device or a pipe."""
    if path is None or path == "-" or str(path).startswith(("/dev/std", "/dev/fd/")):
        return False
    return os.path.isfile(path) or not os.path.exists(path)


def checked_target(path: str | Path, inputs: Iterable[str | Path]) -> Path:
    target = Path(os.path.realpath(path))
    if not target.parent.is_dir():
        raise NewsloomError(f"cannot write {path}: its folder does not exist.")
    if not os.access(target.parent, os.W_OK) or (target.exists() and not os.access(target, os.W_OK)):
        raise NewsloomError(f"cannot write {path}: it or its folder is read-only.")
    if target.exists() and any(
        _is_same(name, target) for name in input_files(inputs) if isinstance(name, str)
    ):
        raise NewsloomError(f"{path} is among the inputs, so it was not overwritten. Give -o another name.")
    return target


def beside(target: Path, ending: str) -> Path:
    """Hidden, so that it is not read if its folder is an input."""
    return target.with_name(f".{target.name}.{ending}")


def keep_private(draft: BinaryIO, target: Path) -> None:
    """Nobody may read the draft who may not read the file that it replaces."""
    if target.exists():
        shutil.copymode(target, draft.name)


def publish(draft: BinaryIO, target: Path) -> None:
    draft.flush()
    os.fsync(draft.fileno())
    draft.close()
    os.replace(draft.name, target)


def _is_same(name: str, target: Path) -> bool:
    if name == "-":
        return os.path.samestat(os.fstat(0), target.stat())
    return os.path.exists(name) and target.samefile(name)
