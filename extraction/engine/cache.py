"""Results that are slow to make, kept on disk as JSON."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar, cast

import orjson
from platformdirs import user_cache_path

from extraction.engine.folders import digest

T = TypeVar("T")

MOST_FILES = 64


@cache
def _maker() -> bytes:
    """Stands for the code that makes cached results, so that an upgrade never reads stale ones."""
    package = Path(__file__).parent.parent
    sources = [*sorted(package.glob("engine/**/*.py")), *sorted(package.glob("text/*.py"))]
    if (spacy := find_spec("spacy")) and spacy.origin:
        sources += Path(spacy.origin).parent.glob("about.py")
    return digest(path.read_bytes() for path in sources).encode()


def cached(key: str, make: Callable[[], T]) -> T:
    folder = Path(os.environ.get("NEWSLOOM_CACHE") or user_cache_path("newsloom"))
    path = folder / f"rules-{digest([_maker(), key.encode()])}.json"
    with suppress(OSError, ValueError):
        return cast(T, orjson.loads(path.read_bytes()))
    content = orjson.dumps(make())
    with suppress(OSError):  # a read-only disk only costs time
        folder.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{path.name}.{os.urandom(8).hex()}")
        draft.write_bytes(content)
        draft.replace(path)
        for old in sorted(folder.glob("rules-*.json*"), key=os.path.getmtime)[:-MOST_FILES]:
            old.unlink()
    return cast(T, orjson.loads(content))  # the same types as on a later start
