"""The common options at work."""

import argparse
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import BinaryIO, TypeVar

from extraction.articles import Article, InputError, ReadOptions, read_articles
from extraction.command.destination import open_output
from extraction.command.exits import SKIPPED, warn
from extraction.parallel import ordered_map

Item = TypeVar("Item")
Result = TypeVar("Result")


class Run:
    """One run of a command whose parser was given `add_common_options`.

    `also_read` are inputs named by other options, which -o must not overwrite either.
    """

    def __init__(self, args: argparse.Namespace, also_read: Sequence[str] = ()) -> None:
        self.args = args
        self.inputs: list[str] = args.inputs or ["-"]
        ending = Path(args.output or "").suffix[1:].lower()
        self.format: str = args.format or (ending if ending in args.formats else args.formats[0])
        self.status = 0
        self._also_read = also_read

    def articles(self, inputs: Sequence[str] | None = None) -> Iterator[Article]:
        """The articles of INPUT, or of other inputs. What cannot be read is reported and skipped."""
        options = ReadOptions(self.args.lang, self.args.date)
        return read_articles(*(inputs or self.inputs), options=options, on_error=self.skip)

    def skip(self, problem: InputError | str) -> None:
        """Report something that was left out, and have the exit status say so."""
        warn(str(problem))
        self.status = SKIPPED

    def map(
        self, function: Callable[[Item], Result], items: Iterable[Item], size: Callable[[Item], int]
    ) -> Iterator[Result]:
        """`ordered_map`, where the options say."""
        return ordered_map(function, items, size, self.args.jobs)

    def output(self) -> AbstractContextManager[BinaryIO]:
        return open_output(self.args.output, [*self.inputs, *self._also_read])
