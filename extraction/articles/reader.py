"""From files, folders and standard input to a stream of articles."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import cast

from extraction.articles.article import Article
from extraction.articles.dating import Undated, with_dates
from extraction.articles.fields import article_of
from extraction.articles.files import STANDARD_INPUT, input_files
from extraction.articles.formats import read_rows
from extraction.articles.options import ReadOptions
from extraction.articles.rows import InputError
from extraction.articles.source import READ_ERRORS, Source


def _raise(error: InputError) -> None:
    raise error


def read_articles(
    *inputs: str | Path,
    options: ReadOptions | None = None,
    on_error: Callable[[InputError], None] = _raise,
    on_read: Callable[[int], object] | None = None,
) -> Iterator[Article]:
    """The articles of files and folders in any supported format, each with an id and a language.

    What cannot be read is raised; or, given `on_error`, is passed to that while the rest is read.
    `on_read` is told of each number of bytes read, for showing progress.
    """
    options = options or ReadOptions()
    for path in input_files(inputs):
        for item in (
            [path] if isinstance(path, InputError) else with_dates(_read(path, options, on_read), options)
        ):
            if isinstance(item, InputError):
                on_error(item)
            else:
                yield item


def _read(
    path: str, options: ReadOptions, on_read: Callable[[int], object] | None
) -> Iterator[Undated | InputError]:
    name = "stdin" if path == STANDARD_INPUT else os.fsencode(path).decode(errors="backslashreplace")
    try:
        with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else open(path, "rb") as stream:
            source = Source(name, cast(io.BufferedIOBase, stream), options.encoding, on_read)
            if source.is_empty:
                return
            for number, row in enumerate(read_rows(source, options), 1):
                if isinstance(row, InputError):
                    yield row
                else:
                    yield from article_of(row, f"{name}#{number}", options)
    except InputError as error:
        yield error
    except READ_ERRORS as error:
        cause = getattr(error, "strerror", None) or f"damaged or cut short ({error})"
        hint = " Files are read from disk: save the page first." if "://" in path else ""
        yield InputError(f"{name}: {cause}.{hint}")
