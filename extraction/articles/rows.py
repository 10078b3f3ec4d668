"""What the reader of a format hands on."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from extraction.errors import NewsloomError


class InputError(NewsloomError):
    """A file or a record that cannot be read. The message starts with its place."""


class Row(NamedTuple):
    """An article's fields as the file has them, still unchecked."""

    where: str  # file:line
    fields: Mapping[str, object]


# A reader yields the error of one record and goes on; it raises one that ends the file.
Rows = Iterator[Row | InputError]


def require(module: str, extra: str, purpose: str) -> ModuleType:
    """A module that comes with an optional extra."""
    try:
        return import_module(module)
    except ImportError:
        raise InputError(
            f"{purpose} needs {module}. Install it with: pip install 'newsloom[{extra}]'"
        ) from None
