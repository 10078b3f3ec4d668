"""An output format, cut so that each result can be rendered apart, in any process, and streamed."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from extraction.errors import NewsloomError, suggest

Result = TypeVar("Result")


@dataclass(frozen=True)
class Format(Generic[Result]):
    render: Callable[[Result], str]
    head: str = ""
    separator: str = ""
    tail: str = ""

    def join(self, pieces: Iterable[str]) -> Iterator[str]:
        """The whole output, from rendered results. The head waits for the first, in case that fails."""
        started = False
        for piece in filter(None, pieces):
            yield self.continued(piece, started)
            started = True
        yield self.ending(started)

    def continued(self, piece: str, started: bool) -> str:
        return (self.separator if started else self.head) + piece if piece else ""

    def ending(self, started: bool) -> str:
        return self.tail if started else self.head + self.tail

    def text(self, results: Iterable[Result]) -> str:
        return "".join(self.join(map(self.render, results)))


def pick(name: str, formats: Mapping[str, Callable[[], Format[Result]]]) -> Format[Result]:
    if name not in formats:
        raise NewsloomError(
            f"no format {name!r} here. " + suggest(name, formats, f"Use {', '.join(formats)}.")
        )
    return formats[name]()
