"""Results as JSON Lines or as tables."""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path

from extraction.command import format_by_ending, open_output
from extraction.output import json_line, printable

FORMATS = ("text", "jsonl")


def add_output_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=FORMATS, help="default: by the ending of -o, or text")
    parser.add_argument("-o", "--output", metavar="FILE", help="write to this file")


def report(
    args: argparse.Namespace, inputs: Sequence[str], records: Iterable[object], lines: Iterable[str]
) -> None:
    """Write the records or the lines, as the options say."""
    chosen = args.format or format_by_ending(args.output, FORMATS)
    with open_output(args.output, files_in(inputs)) as out:
        if chosen == "jsonl":
            out.writelines(map(json_line, records))
        else:
            out.writelines(f"{printable(line)}\n".encode() for line in lines)


def files_in(inputs: Sequence[str]) -> list[str | Path]:
    return [file for name in inputs for file in (Path(name).rglob("*") if Path(name).is_dir() else [name])]


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> list[str]:
    cells = [list(head), *([_cell(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


def p_value(p: float | None) -> str:
    return "" if p is None else "<0.0001" if p < 0.0001 else f"{p:.4f}"


def _cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_cell, value))}]"
    return f"{value:.4f}" if isinstance(value, float) else " ".join(str(value).split())
