"""The options that both commands have."""

import argparse
import datetime
import io
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from extraction.articles import FIELDS, INPUT_FORMATS, InputError, ReadOptions, language_code, parse_day

_SHELLS = ("bash", "zsh", "tcsh")
# What shtab would put in `complete`, without its import on every run.
_FILES = {"bash": "_shtab_compgen_files", "zsh": "_files", "tcsh": "f"}
_FOLDERS = {"bash": "_shtab_compgen_dirs", "zsh": "_files -/", "tcsh": "d"}


def add_rules_option(add: Callable[..., argparse.Action]) -> argparse.Action:
    said = "a folder of your own rules; may be repeated"
    return add("--rules", metavar="DIR", type=Path, action="append", default=[], help=said)


def add_common_options(parser: argparse.ArgumentParser, formats: Sequence[str]) -> None:
    """INPUT and the options that `Run` reads. The first format is the default."""
    parser.set_defaults(formats=tuple(formats))
    inputs = parser.add_argument(
        "inputs", nargs="*", metavar="INPUT", help="a file, a folder, or - for standard input (the default)"
    )
    add = parser.add_argument_group("input").add_argument
    add(
        "--lang",
        metavar="CODE",
        type=_language,
        help="language of articles that name none (default: detect it)",
    )
    add("--date", metavar="DAY", type=_day, help="date of articles that have none, such as 2024-03-19")
    rules = add_rules_option(add)
    add(
        "--column",
        metavar="FIELD=NAME",
        type=_column,
        action="append",
        default=[],
        help=f"the column or key that holds a field: {', '.join(FIELDS)}",
    )
    add("--date-order", choices=("dmy", "mdy", "ymd"), help="how to read a date such as 01/02/2024")
    add("--input-format", choices=INPUT_FORMATS, help="default: by a file's ending or content")
    add("--encoding", metavar="NAME", type=_encoding, help="of the input (default: detect it)")
    add = parser.add_argument_group("output").add_argument
    add("--format", choices=formats, help=f"default: by the ending of -o, or else {formats[0]}")
    output = add("-o", "--output", metavar="FILE", help="write to this file, once the output is whole")
    add = parser.add_argument_group("running").add_argument
    add("--jobs", metavar="N", type=positive, help="processes (default: one a core, if the input is large)")
    add("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")
    add(
        "--version",
        action=Print,
        const=lambda _: f"newsloom {installed_version()}\n",
        help="show the version",
    )
    add(
        "--completion",
        action=Print,
        const=lambda shell: _completion(parser, shell),
        choices=_SHELLS,
        help="print a script for tab completion",
    )
    for action, completion in ((inputs, _FILES), (output, _FILES), (rules, _FOLDERS)):
        vars(action)["complete"] = completion


def read_options(args: argparse.Namespace) -> ReadOptions:
    return ReadOptions(
        args.lang, args.date, args.input_format, args.encoding, dict(args.column), args.date_order
    )


class Print(argparse.Action):
    """Prints what `const` makes of the option's value, if it has `choices`, and ends the command."""

    const: Callable[[Any], str]

    def __init__(self, option_strings: Sequence[str], dest: str, **settings: Any) -> None:
        nargs = None if "choices" in settings else 0
        super().__init__(option_strings, dest, nargs, default=argparse.SUPPRESS, **settings)

    def __call__(
        self, parser: argparse.ArgumentParser, _: object, values: object, option: object = None
    ) -> None:
        sys.stdout.write(self.const(values))
        sys.stdout.flush()
        parser.exit()


def installed_version() -> str:
    from importlib.metadata import version

    return version("newsloom")


def _completion(parser: argparse.ArgumentParser, shell: str) -> str:
    import shtab

    for action in parser._actions:  # parsing intermixed arguments has switched INPUT off for now
        if action.nargs == argparse.SUPPRESS:
            action.nargs = "*"
    return shtab.complete(parser, shell) + "\n"


def positive(text: str) -> int:
    """An argparse type."""
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def _language(text: str) -> str:
    try:
        return language_code(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _day(text: str) -> datetime.date:
    try:
        return parse_day(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _column(text: str) -> tuple[str, str]:
    field, _, name = text.partition("=")
    if field not in FIELDS or not name:
        raise argparse.ArgumentTypeError(f"write it like text=Body. The fields are {', '.join(FIELDS)}")
    return field, name


def _encoding(name: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except LookupError:
        raise argparse.ArgumentTypeError(
            f"{name!r} is not an encoding. Use one such as utf-8 or cp1252"
        ) from None
    return name
