"""A spreadsheet that was saved as CSV, as rows of cells."""

import csv
import io
from collections.abc import Iterator
from typing import NamedTuple

from flagbridge.workbench.importing import Unreadable
from flagbridge.workbench.importing.values import tidy

DELIMITERS = ",;\t"
TOTALS = ("total", "totals", "subtotal", "grand_total")
SAVE = 'save it from the spreadsheet as "CSV UTF-8"'
OVERFLOWS = (
    "has more cells than columns; put quotes round a cell that has a separator in it, "
    "or remove the spare separators"
)


class CsvRow(NamedTuple):
    # Where it starts in the file, and its number in the spreadsheet. A cell of several lines parts the two.
    line: int
    row: int
    # Each on one line, and as it was written.
    cells: list[str]
    written: list[str]


def decoded(data: bytes) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unreadable(f"line {line}: this file is not UTF-8; {SAVE}") from None
    if "\0" in text:
        raise Unreadable(f"this file is not UTF-8 text; {SAVE}")
    return text


def csv_rows(text: str, delimiter: str, *, strict: bool = True) -> Iterator[CsvRow]:
    """Yields each row that is not empty. Raises `Unreadable`."""
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for row, written in enumerate(reader, 1):
            if any(cells := [tidy(cell) for cell in written]):
                yield CsvRow(line, row, cells, written)
            line = reader.line_num + 1
    except csv.Error as error:
        raise Unreadable(f"line {line}: this is not CSV ({error}); check its quotes, or {SAVE}") from None
