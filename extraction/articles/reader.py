"""From files, folders and standard input to a stream of articles."""

import datetime
import gzip
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import orjson

from extraction.articles.article import Article
from extraction.articles.options import ReadOptions
from extraction.errors import NewsloomError


class InputError(NewsloomError):
    """A file or a record that cannot be read."""


def _raise(error: InputError) -> None:
    raise error


def read_articles(
    *inputs: str | Path, options: ReadOptions | None = None, on_error: Callable[[InputError], None] = _raise
) -> Iterator[Article]:
    options = options or ReadOptions()
    for name in _files(inputs):
        try:
            stream = (
                sys.stdin.buffer if name == "-" else (gzip.open if name.endswith(".gz") else open)(name, "rb")
            )
            with stream:
                if ".jsonl" in name or stream.peek(1)[:1] == b"{":
                    for number, line in enumerate(stream, 1):
                        try:
                            if line.strip():
                                yield _article({"id": f"{name}:{number}"} | orjson.loads(line), options)
                        except (ValueError, KeyError, TypeError) as error:
                            on_error(InputError(f"{name}:{number}: not an article: {error}"))
                else:
                    yield _article({"id": name, "text": stream.read().decode()}, options)
        except (OSError, ValueError) as error:
            on_error(InputError(f"{name}: {error}"))


def _files(inputs: Iterable[str | Path]) -> Iterator[str]:
    for name in inputs:
        if Path(name).is_dir():
            yield from sorted(str(path) for path in Path(name).rglob("[!.]*") if path.is_file())
        else:
            yield str(name)


def _article(fields: dict[str, str], options: ReadOptions) -> Article:
    lang = fields.get("lang") or options.lang
    if not lang:
        import py3langid

        lang = py3langid.classify(fields["text"][:1000])[0]
    date = datetime.date.fromisoformat(fields["date"][:10]) if fields.get("date") else options.date
    return Article(
        fields["text"], str(fields["id"]), fields.get("title") or "", date, lang, fields.get("cluster")
    )
