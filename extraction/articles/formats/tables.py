"""CSV and TSV, and what they share with workbooks: finding the header."""

import csv
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from extraction.articles import limits
from extraction.articles.columns import find_columns, missing_column, plain
from extraction.articles.options import ReadOptions
from extraction.articles.rows import InputError, Row, Rows
from extraction.articles.source import Source, too_long

HEADER_WITHIN = 30  # rows
_DELIMITERS = ",;\t|"


class Header(NamedTuple):
    position: int
    names: Sequence[str]
    columns: Mapping[str, int]

    def row(self, where: str, cells: Sequence[object]) -> Row | None:
        """None for an empty row, and for the header again, as where exports were joined."""
        if all(cell is None or not str(cell).strip() for cell in cells):
            return None
        fields = {field: cells[n] for field, n in self.columns.items() if n < len(cells)}
        if all(_same(fields.get(field), self.names[n]) for field, n in self.columns.items()):
            return None
        return Row(where, {field: cell for field, cell in fields.items() if cell != ""})


def _same(cell: object, name: str) -> bool:
    return isinstance(cell, str) and len(cell) < 200 and plain(cell) == plain(name)


def find_header(rows: Sequence[Sequence[str]], chosen: Mapping[str, str]) -> Header | None:
    """The first of the rows that names the most fields."""
    headers = [
        Header(position, names, columns)
        for position, names in enumerate(rows)
        if (columns := find_columns(names, chosen)).keys() >= {"text", *chosen}
    ]
    return max(headers, key=lambda header: len(header.columns), default=None)


def no_header(name: str, rows: Sequence[Sequence[str]], chosen: Mapping[str, str]) -> InputError:
    likeliest = max(rows, key=lambda names: (len(find_columns(names, chosen)), len(names)), default=[])
    return InputError(f"{name}: the table needs a header row, and has {missing_column(likeliest, chosen)}")


def looks_like_table(start: str, options: ReadOptions) -> bool:
    found = _layout(start, options.columns)
    return found is not None and (len(found[1].columns) > 1 or bool(options.columns))


def read(source: Source, options: ReadOptions) -> Rows:
    start = source.start()
    found = _layout(start, options.columns, "\t" if source.ending in (".tsv", ".tab") else ",")
    if not found:
        rows = [row for delimiter in _DELIMITERS for row in _first_rows(start, delimiter)]
        raise no_header(source.name, rows, options.columns)
    delimiter, header = found
    lines = _Lines(source)
    for _ in range(header.position + 1):
        next(lines)
    csv.field_size_limit(max(csv.field_size_limit(), limits.RECORD))
    reader = csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=True)
    width, astray = len(header.names), False
    while True:
        lines.begin_row()
        try:
            cells = next(reader)
        except StopIteration:
            return
        except InputError as error:
            yield error
            continue
        except csv.Error:
            cells = lines.keep_first().split(delimiter)
            if delimiter != "\t" or len(cells) != width:  # TSV is often written with no quoting at all
                astray = True
                yield InputError(f'{lines.where}: a quoted cell is not closed. Inside one, write " as "".')
                continue
        # After a broken row, a short one is more likely a piece of its text than an article.
        if any(map(str.strip, cells[width:])) or (astray and 0 < len(cells) < width):
            yield InputError(
                f"{lines.where}: the row has {len(cells)} cells and the header {width}. "
                f"Put a cell that holds {delimiter!r} or a line break in quotes."
            )
        elif row := header.row(lines.where, cells):
            astray = False
            yield row


def _layout(start: str, chosen: Mapping[str, str], usual: str = ",") -> tuple[str, Header] | None:
    found = [
        (delimiter, header)
        for delimiter in dict.fromkeys(usual + _DELIMITERS)
        if (header := find_header(_first_rows(start, delimiter), chosen))
    ]
    return max(found, key=lambda pair: (len(pair[1].columns), len(pair[1].names)), default=None)


def _first_rows(start: str, delimiter: str) -> list[list[str]]:
    rows = []
    for line in start.split("\n", HEADER_WITHIN)[:HEADER_WITHIN]:
        cells = []
        with suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        rows.append(cells)
    return rows


class _Lines(Iterator[str]):
    """Lines for the CSV reader, which can be asked to go back after an unclosed quote."""

    def __init__(self, source: Source) -> None:
        self._name = source.name
        self._fresh = source.lines()
        self._again: deque[tuple[int, str]] = deque()
        self.begin_row()

    def begin_row(self) -> None:
        self._taken: list[tuple[int, str]] = []
        self._size = 0
        self._repeated = 0

    @property
    def where(self) -> str:
        return f"{self._name}:{self._taken[0][0]}"

    def __next__(self) -> str:
        self._repeated += bool(self._again)
        number, line = self._again.popleft() if self._again else next(self._fresh)
        if isinstance(line, InputError):
            raise line
        self._taken.append((number, line))
        self._size += len(line)
        if self._size > limits.RECORD:
            raise too_long(self.where, "row", limits.RECORD)
        return line

    def keep_first(self) -> str:
        """The row's first line. The others will be read again, unless that would take quadratic time."""
        if self._repeated <= 100:
            self._again.extendleft(reversed(self._taken[1:]))
        return self._taken[0][1].removesuffix("\n")
