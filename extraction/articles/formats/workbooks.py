"""Excel workbooks: every visible sheet that has a header."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from extraction.articles.formats.tables import HEADER_WITHIN, find_header, no_header
from extraction.articles.options import ReadOptions
from extraction.articles.rows import InputError, Rows, require
from extraction.articles.source import Source, check_expansion


def read(source: Source, options: ReadOptions) -> Rows:
    tops: list[list[str]] = []
    found = False
    try:
        for title, rows in _sheets(source):
            first = list(islice(rows, HEADER_WITHIN))
            top = [["" if cell is None else str(cell) for cell in row] for row in first]
            tops += top
            if header := find_header(top, options.columns):
                found = True
                for number, cells in islice(enumerate(chain(first, rows), 1), header.position + 1, None):
                    if row := header.row(f"{source.name}[{title}]:{number}", cells):
                        yield row
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise InputError(f"{source.name}: not a sound xlsx workbook ({error}). Save it again.") from None
    if not found:
        raise no_header(source.name, tops, options.columns)


def _sheets(source: Source) -> Iterator[tuple[str, Iterator[list[Any]]]]:
    openpyxl = require("openpyxl", "xlsx", f"{source.name}: reading a workbook")
    content = source.content()
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        check_expansion(source.name, len(content), sum(part.file_size for part in archive.infolist()))
    with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
        workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    unescape = openpyxl.utils.escape.unescape
    for sheet in workbook.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs write wrong ones
            yield (
                sheet.title,
                (
                    [unescape(cell).replace("\r\n", "\n") if isinstance(cell, str) else cell for cell in row]
                    for row in sheet.values
                ),
            )
