"""The options that both commands have."""

import argparse
import datetime
from collections.abc import Sequence


def add_common_options(parser: argparse.ArgumentParser, formats: Sequence[str]) -> None:
    """INPUT and the options that `Run` reads. The first format is the default."""
    parser.set_defaults(formats=tuple(formats))
    parser.add_argument(
        "inputs", nargs="*", metavar="INPUT", help="a file, a folder, or - for standard input"
    )
    parser.add_argument("--lang", metavar="CODE", help="language of articles that name none")
    parser.add_argument(
        "--date", metavar="DAY", type=datetime.date.fromisoformat, help="date of articles without one"
    )
    parser.add_argument(
        "--rules", metavar="DIR", action="append", default=[], help="a folder of your own rules"
    )
    parser.add_argument("--format", choices=formats, help="default: by the ending of -o, or text")
    parser.add_argument("-o", "--output", metavar="FILE", help="write to this file")
    parser.add_argument("--jobs", metavar="N", type=positive, help="processes (default: all cores)")


def positive(text: str) -> int:
    """An argparse type."""
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)
