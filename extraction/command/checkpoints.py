"""An output file that an interrupted run can take up again.

The draft lies beside the file, with a checkpoint that says how many items and bytes of it are
good. A checkpoint is written only after those bytes are on disk, so it holds even after a power cut.
"""

import json
import os
import sys
import time
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import BinaryIO, NamedTuple, TypeVar

from extraction.command.destination import beside, keep_private, publish
from extraction.command.exits import warn
from extraction.errors import NewsloomError

Item = TypeVar("Item")

INTERVAL = 1.0  # seconds
_VERSION = 1
_START_AGAIN = "Run without --resume to start again."


class Checkpoint(NamedTuple):
    settings: str
    signatures: dict[str, str]  # of the rules of each language so far
    items: int = 0
    checksum: int = 0  # of those items
    size: int = 0  # of their output
    faults: int = 0  # items that gave none
    version: int = _VERSION


class Draft:
    def __init__(self, stream: BinaryIO, path: Path, done: Checkpoint) -> None:
        self.done = done
        self._stream, self._path = stream, path
        self._checksums: deque[int] = deque()  # of the items that are being worked on
        self._saved_at = time.monotonic()

    def remaining(self, items: Iterable[Item]) -> Iterator[Item]:
        """The items that are not done yet, after checking that the others are the same as before."""
        items, checksum = iter(items), 0
        for item in islice(items, self.done.items):
            checksum = _checksum(item, checksum)
        if checksum != self.done.checksum:
            raise NewsloomError(
                f"cannot resume: the input is not what the interrupted run read. {_START_AGAIN}"
            )
        for item in items:
            checksum = _checksum(item, checksum)
            self._checksums.append(checksum)
            yield item

    def add(self, output: bytes, signatures: dict[str, str], fault: bool) -> None:
        """The output of the next item."""
        self._stream.write(output)
        done = self.done
        self.done = Checkpoint(
            done.settings, done.signatures | signatures, done.items + 1, self._checksums.popleft(),
            done.size + len(output), done.faults + fault,
        )  # fmt: skip
        if time.monotonic() - self._saved_at >= INTERVAL:
            self.save()

    def end(self, output: bytes) -> None:
        self._stream.write(output)

    def save(self) -> None:
        self._stream.flush()
        os.fsync(self._stream.fileno())
        fresh = self._path.with_name(f"{self._path.name}.new")
        fresh.unlink(missing_ok=True)
        with open(fresh, "x", encoding="ascii") as file:
            json.dump(self.done._asdict(), file)
        fresh.replace(self._path)
        self._saved_at = time.monotonic()


@contextmanager
def resumable(target: Path, settings: str, resume: bool, signature: Callable[[str], str]) -> Iterator[Draft]:
    """`settings` stands for all that decides the output, apart from the items and the rules."""
    partial, checkpoint = beside(target, "partial"), beside(target, "checkpoint")
    with open(partial, "ab", opener=_not_through_a_link) as stream:
        _lock(stream, target)
        keep_private(stream, target)
        if resume and checkpoint.exists():
            done = _load(checkpoint, settings, signature, partial.stat().st_size)
        else:
            checkpoint.unlink(missing_ok=True)
            done = Checkpoint(settings, {})
        stream.truncate(done.size)
        draft = Draft(stream, checkpoint, done)
        try:
            yield draft
            publish(stream, target)
            checkpoint.unlink(missing_ok=True)
        except BaseException:
            if not checkpoint.exists():
                partial.unlink(missing_ok=True)
            elif draft.done.items > done.items:
                warn(
                    f"{target.name} was not written. To go on from here, run the same command with --resume."
                )
            raise


def _load(path: Path, settings: str, signature: Callable[[str], str], size: int) -> Checkpoint:
    try:
        done = Checkpoint(**json.loads(path.read_bytes()))
    except (ValueError, TypeError):
        raise NewsloomError(f"cannot resume: {path} is damaged. {_START_AGAIN}") from None
    if (done.version, done.settings) != (_VERSION, settings):
        cause = "the interrupted run had other options, or another version of Newsloom"
    elif any(signature(lang) != known for lang, known in done.signatures.items()):
        cause = "the rules have changed since the interrupted run"
    elif size < done.size:
        cause = "the output of the interrupted run is gone"
    else:
        return done
    raise NewsloomError(f"cannot resume: {cause}. {_START_AGAIN}")


def _checksum(item: object, previous: int) -> int:
    return zlib.crc32(repr(item).encode(), previous)


def _not_through_a_link(path: str, flags: int) -> int:
    """The name is predictable, and the folder may be shared."""
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0), 0o666)


def _lock(stream: BinaryIO, target: Path) -> None:
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.lockf(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise NewsloomError(
                f"another run is writing {target}. Wait for it, or give -o another name."
            ) from None
