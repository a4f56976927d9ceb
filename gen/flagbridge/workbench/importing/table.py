"""A spreadsheet of designs, saved as CSV. Its columns are named as a design's keys are."""

import csv
import difflib
import io
import re
from collections.abc import Iterator

from flagbridge.engine.designs import FAST_GROUP, STANDARD_GROUP
from flagbridge.names import keyword, listing
from flagbridge.source.common import Design
from flagbridge.source.fields import shown
from flagbridge.workbench.importing.checking import checked, tidy
from flagbridge.workbench.importing.found import SHEET_KEYS, Candidate, Found

_COLUMNS = [key for key in Design.model_fields if key not in ("places", *SHEET_KEYS)]
_NEEDED = [key for key in _COLUMNS if Design.model_fields[key].is_required()]
# One to some spreadsheets, and a thousand to others.
_AMBIGUOUS_NUMBER = re.compile(r"[1-9]\d{0,2}\.000")
# No beam's class has two digits, but a spreadsheet turns `3/2/2` into `3/2/2002`.
_RUN_TOGETHER = re.compile(r"(?<![\d.])0*[1-9]\d")
_TOTALS = ("total", "totals", "subtotal", "grand_total")
_SAVE = 'save it from the spreadsheet as "CSV UTF-8"'


class _Unreadable(Exception):
    pass


def read(data: bytes, fighters: str | None) -> Found:
    found = Found()
    try:
        text = data.decode("utf-8-sig")
        if "\0" in text:
            raise _Unreadable(f"this file is not UTF-8 text; {_SAVE}")
        rows = _rows(text, _delimiter(text))
        columns = _columns(rows, found)
        for line, cells in rows:
            if [keyword(cell) for cell in cells[: len(columns)]] != columns:
                _convert(columns, cells, f"line {line}", fighters, found)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        found.errors.append(f"line {line}: this file is not UTF-8; {_SAVE}")
    except _Unreadable as error:
        found.errors.append(str(error))
    return found


def _rows(text: str, delimiter: str, *, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with the line on which it starts."""
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for row in reader:
            if any(cells := [tidy(cell) for cell in row]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise _Unreadable(f"line {line}: this is not CSV ({error}); check its quotes, or {_SAVE}") from None


def _is_heading(cells: list[str]) -> bool:
    return len({keyword(cell) for cell in cells}.intersection(_COLUMNS)) >= 2


def _delimiter(text: str) -> str:
    """The one that splits some row into our column names."""
    for delimiter in ",;\t":
        if any(_is_heading(cells) for _, cells in _rows(text, delimiter, strict=False)):
            return delimiter
    raise _Unreadable(
        f"no row names the columns; add one with {listing(_NEEDED)}, separated by commas or semicolons"
    )


def _columns(rows: Iterator[tuple[int, list[str]]], found: Found) -> list[str]:
    """Reads down to the heading."""
    for line, cells in rows:
        if not _is_heading(cells):
            found.notes.append(f"line {line} is left out: it is above the column names")
            continue
        columns = [keyword(cell) for cell in cells]
        if missing := [f"`{key}`" for key in _NEEDED if key not in columns]:
            raise _Unreadable(f"line {line}: there is no column {listing(missing, 'or')}; add or rename one")
        for written, key in zip(cells, columns, strict=True):
            unused = [each for each in _COLUMNS if each not in columns]
            if key in _COLUMNS and columns.count(key) > 1:
                raise _Unreadable(f"line {line}: there are two columns named `{key}`; remove one")
            if key and key not in _COLUMNS:
                if close := difflib.get_close_matches(key, unused, n=1, cutoff=0.8):
                    raise _Unreadable(f"line {line}: a design has no `{written}`; did you mean `{close[0]}`?")
                found.notes.append(f"the column `{written}` is left out: a design has no such key")
        return columns
    raise _Unreadable(f"the column names cannot be read; check their quotes, or {_SAVE}")


def _overflows(columns: list[str], cells: list[str]) -> bool:
    """Spare empty cells are harmless, unless an unquoted `2,1` under `beams` may have pushed them there."""
    spare = cells[len(columns) :]
    if spare and "beams" in columns:
        at = columns.index("beams")
        if all(re.fullmatch("[1-9]", cell) for cell in cells[at : at + 2]):
            return True
    return any(spare)


def _convert(columns: list[str], cells: list[str], place: str, fighters: str | None, found: Found) -> None:
    if _overflows(columns, cells):
        found.errors.append(
            f"{place} has more cells than columns; put quotes round a cell that has a separator in it, "
            "or remove the spare separators"
        )
        return
    given = {key: cell for key, cell in zip(columns, cells, strict=False) if cell and key in _COLUMNS}
    if not given:
        found.notes.append(f"{place} is left out: it has nothing in a design's columns")
        return
    if sum(map(bool, cells)) == 1:
        found.notes.append(f"{place} is left out: it has only {shown(max(cells))}")
        return
    if keyword(given.get("name", "").rstrip(":")) in _TOTALS:
        found.notes.append(f"{place} is left out: it is a row of totals")
        return
    for key, cell in given.items():
        if key not in ("name", "type") and _AMBIGUOUS_NUMBER.fullmatch(cell):
            found.errors.append(f"{place}, {key}: `{cell}` could be read in two ways; write digits alone")
            return
    values: dict[str, object] = {"name": given.get("type", "Unnamed")[:190], **given}
    if "beams" in given:
        values["beams"] = re.findall(r"[^\s,;/\[\]]+", given["beams"])
        if _RUN_TOGETHER.search(given["beams"]):
            found.errors.append(
                f"{place}, beams: {shown(given['beams'])} looks like a date, or classes run together; "
                "write each battery's class with spaces between, as in `3 2 2`"
            )
            return
    design = checked(values, place, found)
    if design and fighters == "included":
        npv = design.npv - design.fighters * STANDARD_GROUP - design.fast_fighters * FAST_GROUP
        design = checked(values | {"npv": npv}, f"{place}, less its fighters", found)
    if design:
        found.candidates.append(Candidate(design, place, named="name" in given))
