"""The common options at work."""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from contextlib import AbstractContextManager
from pathlib import Path
from typing import BinaryIO, TypeVar

from extraction.articles import Article, InputError, read_articles
from extraction.command.destination import open_output
from extraction.command.exits import SKIPPED, warn
from extraction.command.options import read_options
from extraction.command.progress import progress, total_bytes
from extraction.errors import NewsloomError
from extraction.output import Format, Terminal
from extraction.parallel import ordered_map

Item = TypeVar("Item")
Result = TypeVar("Result")

NO_DATE = "Where an article has no date, times that depend on it stay open (XXXX-03-18). Give --date."
_OTHER_ENDINGS = {"htm": "html", "ndjson": "jsonl", "tml": "timeml", "sgml": "timex2"}
# Text under one of these names would be a file that its program cannot open.
_MISLEADING = {
    "csv",
    "docx",
    "geojson",
    "gz",
    "html",
    "json",
    "jsonl",
    "pdf",
    "timeml",
    "tsv",
    "xls",
    "xlsx",
    "xml",
    "zip",
}


class Run:
    """One run of a command whose parser was given `add_common_options`.

    `also_read` are inputs named by other options, which -o must not overwrite either.
    """

    def __init__(self, args: argparse.Namespace, also_read: Sequence[str] = ()) -> None:
        if not args.inputs and sys.stdin.isatty():
            raise NewsloomError("no input. Name a file or a folder, or - to type the text; --help says more.")
        self.args = args
        self.inputs: list[str] = args.inputs or ["-"]
        self.all_inputs = [*self.inputs, *also_read, *args.rules]
        self.format: str = args.format or format_by_ending(args.output, args.formats)
        self.status = 0
        to_file = args.output not in (None, "-")
        self.terminal = Terminal() if to_file else Terminal.of(sys.stdout)
        # A bar would be torn by results that scroll past it, and they show the progress themselves.
        self._bars = sys.stderr.isatty() and (to_file or not sys.stdout.isatty())

    def articles(self, inputs: Sequence[str] | None = None) -> Iterator[Article]:
        """The articles of INPUT, or of other inputs. What cannot be read is reported and skipped."""
        names = self.inputs if inputs is None else inputs
        found = False
        with progress(self._bars, total_bytes(names) if self._bars else None, "B") as advance:
            for article in read_articles(
                *names, options=read_options(self.args), on_error=self.skip, on_read=advance
            ):
                found = True
                yield article
        if not found and (inputs is None or self.status):
            shown = ", ".join("standard input" if name == "-" else name for name in names[:3])
            raise NewsloomError(f"no article {'could be read from' if self.status else 'is in'} {shown}.")

    def dated_articles(self) -> Iterator[Article]:
        """The articles of INPUT, for work that rests on their dates. Says so once if one has none."""
        said = False
        for article in self.articles():
            if not (said or article.date):
                warn(NO_DATE)
                said = True
            yield article

    def skip(self, problem: InputError | str) -> None:
        """Report something that was left out, and have the exit status say so."""
        warn(str(problem))
        self.status = SKIPPED

    def map(
        self,
        function: Callable[[list[Item]], Iterable[Result]],
        items: Iterable[Item],
        size: Callable[[Item], int],
    ) -> Iterator[Result]:
        """`ordered_map`, where the options say. A list gets a progress bar; a stream has its reader's."""
        args = self.args
        total = len(items) if isinstance(items, Sized) else None
        with progress(self._bars and bool(total), total, "") as advance:
            for result in ordered_map(function, items, size, args.jobs, args.scheduler, args.rules):
                advance(1)
                yield result

    def output(self) -> AbstractContextManager[BinaryIO]:
        return open_output(self.args.output, self.all_inputs)

    def write(self, format: Format[Result], results: Iterable[Result]) -> None:
        with self.output() as output:
            for piece in format.join(map(format.render, results)):
                output.write(piece.encode())


def format_by_ending(output: str | None, formats: Sequence[str]) -> str:
    ending = Path(output or "").suffix[1:].lower()
    name = _OTHER_ENDINGS.get(ending, ending)
    if name in _MISLEADING and name not in formats:
        raise NewsloomError(f"cannot write a .{ending} file. Choose a --format: {', '.join(formats)}.")
    return name if name in formats else formats[0]
