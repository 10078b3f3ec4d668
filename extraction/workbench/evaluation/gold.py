"""Reading labelled articles."""

import io
import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from typing import Any, NamedTuple, cast

from extraction.articles import Article, InputError, ReadOptions, input_files
from extraction.articles.dating import with_dates
from extraction.articles.fields import article_of
from extraction.articles.rows import Row
from extraction.articles.source import READ_ERRORS, Source
from extraction.workbench.evaluation.labels import LABELS, Labels, checked_labels


class Labelled(NamedTuple):
    article: Article
    labels: Labels


def read_gold(
    inputs: Sequence[str], options: ReadOptions, skip: Callable[[InputError], None]
) -> Iterator[Labelled]:
    """A faulty record is passed to `skip` and left out whole: half of one would give false scores."""
    numbers: Counter[str] = Counter()
    for path in input_files(inputs):
        if isinstance(path, InputError):
            skip(path)
            continue
        for where, line in _lines(path, options):
            try:
                if isinstance(line, InputError):
                    raise line
                numbers[path] += 1
                yield _labelled(where, line, f"{path}#{numbers[path]}", options)
            except InputError as error:
                skip(error)


def _lines(path: str, options: ReadOptions) -> Iterator[tuple[str, str | InputError]]:
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as stream:
            source = Source(path, cast(io.BufferedIOBase, stream), options.encoding, None)
            for number, line in () if source.is_empty else source.lines(source.json_encoding):
                if isinstance(line, InputError) or line.strip():
                    yield f"{path}:{number}", line
    except InputError as error:
        yield path, error
    except READ_ERRORS as error:
        yield path, InputError(f"{path}: {getattr(error, 'strerror', None) or 'damaged or cut short'}.")


def _labelled(where: str, line: str, default_id: str, options: ReadOptions) -> Labelled:
    try:
        record: Any = json.loads(line.strip().lstrip("\ufeff"), strict=False)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "too long or too deep")
        raise InputError(f"{where}: not valid JSON ({cause}). Write one article on each line.") from None
    if not isinstance(record, dict) or all(record.get(key) is None for key in LABELS):
        raise InputError(f"{where}: the record has no labels. Give it any of {', '.join(LABELS)}.")
    found = list(with_dates(article_of(Row(where, record), default_id, options), options))
    if fault := next((item for item in found if isinstance(item, InputError)), None):
        raise InputError(f"{fault} It was not scored.")
    article = cast(Article, found[0])
    return Labelled(article, checked_labels(record, article, where))
