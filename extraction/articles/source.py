"""One open file or pipe: unpacked, decoded, and with its start at hand for telling its format."""

import gzip
import io
import json
import zlib
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import PurePath
from typing import TYPE_CHECKING

from extraction.articles import limits
from extraction.articles.rows import InputError

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

_HEAD = 200_000
READ_ERRORS = (OSError, EOFError, UnicodeError, zlib.error)


class _Lookahead(io.RawIOBase):
    """A stream whose first bytes can be seen before they are read."""

    def __init__(self, stream: io.BufferedIOBase, on_read: Callable[[int], object] | None = None) -> None:
        self._stream, self._on_read = stream, on_read
        self._failure: Exception | None = None
        self.position = 0
        head = bytearray()
        try:
            while len(head) < _HEAD and (chunk := stream.read1(_HEAD - len(head))):
                head += chunk
        except READ_ERRORS as error:
            if not head:
                raise
            self._failure = error  # kept for later: what precedes the damage is still good
        self.head = bytes(head)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view = memoryview(buffer)
        if self.position < len(self.head):
            chunk = self.head[self.position : self.position + len(view)]
        elif self._failure:
            raise self._failure
        else:  # a short head ended the stream, and a terminal would wait for a second end
            chunk = self._stream.read1(len(view)) if len(self.head) == _HEAD else b""
        view[: len(chunk)] = chunk
        self.position += len(chunk)
        if self._on_read:
            self._on_read(len(chunk))
        return len(chunk)


class _Unpacked(_Lookahead):
    def __init__(self, packed: _Lookahead, name: str) -> None:
        super().__init__(gzip.GzipFile(fileobj=packed))
        self._packed, self._name = packed, name

    def readinto(self, buffer: "WriteableBuffer") -> int:
        check_expansion(self._name, self._packed.position, self.position)
        return super().readinto(buffer)


def check_expansion(name: str, packed: int, unpacked: int) -> None:
    if unpacked > max(limits.FREE_EXPANSION, limits.EXPANSION * packed):
        raise InputError(
            f"{name}: unpacks to more than {limits.EXPANSION} times its size, which news does not."
        )


class Source:
    def __init__(
        self,
        name: str,
        stream: io.BufferedIOBase,
        encoding: str | None,
        on_read: Callable[[int], object] | None,
    ) -> None:
        self.name = name
        self.ending = PurePath(name.lower().removesuffix(".gz")).suffix
        self._stream = _Lookahead(stream, on_read)
        if self._stream.head.startswith(b"\x1f\x8b"):
            self._stream = _Unpacked(self._stream, name)
        self.head = self._stream.head
        self._given = encoding

    @cached_property
    def encoding(self) -> str:
        if self._given:
            return self._given
        import chardet

        found = chardet.detect(self.head, compat_names=False, exclude_encodings=["utf-7"])
        if found["encoding"] is None:
            raise InputError(
                f"{self.name}: not text, but {found['mime_type']}. "
                "Save it as text, or if it is text, name its --encoding."
            )
        # Only the head was seen, and the rest of a file that starts in ASCII need not be ASCII.
        return "utf-8" if found["encoding"] == "ascii" else found["encoding"]

    @property
    def json_encoding(self) -> str:
        """JSON is Unicode by its standard, so one damaged record cannot change how the others are read."""
        return self._given or json.detect_encoding(self.head)

    @property
    def is_empty(self) -> bool:
        return len(self.head) < _HEAD and not self.start(self.json_encoding).strip()

    def start(self, encoding: str | None = None) -> str:
        """The head as text."""
        with io.TextIOWrapper(io.BytesIO(self.head), encoding or self.encoding, "replace") as text:
            return text.read().lstrip("\ufeff")

    def lines(self, encoding: str | None = None) -> Iterator[tuple[int, str | InputError]]:
        text = self._open(encoding)
        number = 0
        while line := text.readline(limits.RECORD):
            number += 1
            if len(line) == limits.RECORD and line[-1] != "\n":
                yield number, too_long(f"{self.name}:{number}", "line", limits.RECORD)
                while line and line[-1] != "\n":
                    line = text.readline(limits.RECORD)
            else:
                yield number, line.lstrip("\ufeff")  # joined files have a mark at each join

    def text(self, limit: int, encoding: str | None = None) -> str:
        text = self._open(encoding).read(limit + 1)
        if len(text) > limit:
            raise too_long(self.name, "file", limit)
        return text.lstrip("\ufeff")

    def content(self) -> bytes:
        content = io.BufferedReader(self._stream).read(limits.WHOLE_FILE + 1)
        if len(content) > limits.WHOLE_FILE:
            raise too_long(self.name, "file", limits.WHOLE_FILE)
        return content

    def _open(self, encoding: str | None) -> io.TextIOWrapper:
        # Undecodable bytes are kept, to be reported with the record that holds them.
        return io.TextIOWrapper(io.BufferedReader(self._stream), encoding or self.encoding, "surrogateescape")


def too_long(where: str, what: str, limit: int) -> InputError:
    return InputError(f"{where}: the {what} is longer than the limit of {limit:,} characters. Split it.")
