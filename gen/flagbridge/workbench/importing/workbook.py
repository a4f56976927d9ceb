"""An Excel or OpenDocument workbook, as the CSV that each of its sheets would be saved as."""

import csv
import io
from collections.abc import Iterable

from python_calamine import CalamineError, CalamineWorkbook, CellError

from flagbridge.workbench.importing import Unreadable

ENDINGS = (".xlsx", ".xlsm", ".xls", ".ods")


def sheets(data: bytes) -> dict[str, str]:
    """By name, those that are not empty. Raises `Unreadable`."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        found = {name: book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names}
        # Empty rows at the top are kept, so that a message's row is the spreadsheet's.
        rows = {
            name: each.to_python(skip_empty_area=False, preserve_errors=True) for name, each in found.items()
        }
    except CalamineError as error:
        raise Unreadable(f"this workbook cannot be read ({error}); save it again, with no password") from None
    return {name: _as_csv(each) for name, each in rows.items() if each}


def _as_csv(rows: Iterable[Iterable[object]]) -> str:
    stream = io.StringIO()
    csv.writer(stream, quoting=csv.QUOTE_ALL).writerows(map(_as_typed, row) for row in rows)
    return stream.getvalue()


def _as_typed(value: object) -> str:
    if isinstance(value, CellError):
        return value.value
    # A workbook keeps every number as a fraction, to 15 figures.
    return f"{value:.15g}" if isinstance(value, float) else str(value)
