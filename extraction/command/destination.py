"""Where results go. A file is replaced only once its successor is whole."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from extraction.errors import NewsloomError


@contextmanager
def open_output(path: str | Path | None, inputs: Iterable[str | Path] = ()) -> Iterator[BinaryIO]:
    """Standard output, or a file that appears when the block ends well and is none of the inputs."""
    if path is None or path == "-":
        yield sys.stdout.buffer
        return
    if Path(path).exists() and not Path(path).is_file():  # a device or a pipe cannot be replaced
        with open(path, "wb") as stream:
            yield stream
        return
    target = checked_target(path, inputs)
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with open(draft, "wb") as stream:
            yield stream
            publish(stream, target)
    finally:
        draft.unlink(missing_ok=True)


def checked_target(path: str | Path, inputs: Iterable[str | Path]) -> Path:
    target = Path(path).resolve()
    if not target.parent.is_dir():
        raise NewsloomError(f"cannot write {path}: its folder does not exist.")
    if target.exists() and any(_holds(name, target) for name in inputs):
        raise NewsloomError(f"{path} is one of the inputs, so it was not overwritten. Give -o another name.")
    return target


def publish(draft: BinaryIO, target: Path) -> None:
    draft.flush()
    os.fsync(draft.fileno())
    draft.close()
    if target.exists():
        shutil.copymode(target, draft.name)
    os.replace(draft.name, target)


def _holds(name: str | Path, target: Path) -> bool:
    if name == "-":
        return os.path.samestat(os.fstat(0), target.stat())
    return Path(name).exists() and target.samefile(name)
