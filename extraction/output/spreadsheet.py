"""CSV that a spreadsheet opens as it is, and in which no cell becomes a formula."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from extraction.output.format import Format, Result
from extraction.output.terminal import single_line

Rows = Callable[[Result], Iterable[Mapping[str, object]]]

# Where lists are separated by semicolons, a spreadsheet starts a cell after each of those too.
_FORMULA = re.compile(r'(?:^|(?<=;))(?=[ "]{0,9}[=+\-@＝＋－＠])')
_LONGEST_CELL = 32_000


def csv_format(columns: Sequence[str], rows: Rows[Result]) -> Format[Result]:
    # Without the byte-order mark, Excel takes the file for a local code page.
    return Format(partial(_render, columns, rows), head="\ufeff" + ",".join(columns) + "\r\n")


def _render(columns: Sequence[str], rows: Rows[Result], result: Result) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([_cell(row.get(column)) for column in columns] for row in rows(result))
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, str):
        return value
    text = _FORMULA.sub("'", single_line(value))
    return text if len(text) <= _LONGEST_CELL else text[:_LONGEST_CELL] + "…"
