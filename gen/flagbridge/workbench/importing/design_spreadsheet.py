"""A spreadsheet of designs, saved as CSV. Its columns are named as a design's keys are."""

import difflib
import re
from collections.abc import Iterator

from flagbridge.engine.designs import FAST_GROUP, STANDARD_GROUP
from flagbridge.names import keyword, listing
from flagbridge.source.fields import shown
from flagbridge.source.ship_entries import Design
from flagbridge.workbench.importing import Unreadable
from flagbridge.workbench.importing.csv_rows import DELIMITERS, OVERFLOWS, SAVE, TOTALS, csv_rows
from flagbridge.workbench.importing.designs import RECORD_SHEET_KEYS, Candidate, Found

COLUMNS = [key for key in Design.model_fields if key not in ("places", *RECORD_SHEET_KEYS)]
NEEDED = [key for key in COLUMNS if Design.model_fields[key].is_required()]
# One to some spreadsheets, and a thousand to others.
_AMBIGUOUS_NUMBER = re.compile(r"[1-9]\d{0,2}\.000")
# No beam's class has two digits, but a spreadsheet turns `3/2/2` into `3/2/2002`.
_RUN_TOGETHER = re.compile(r"(?<![\d.])0*[1-9]\d")


def read(text: str, fighters: str | None) -> Found:
    found = Found()
    with found.noting_errors():
        rows = ((each.line, each.cells) for each in csv_rows(text, _delimiter(text)))
        columns = _columns(rows, found)
        for line, cells in rows:
            if [keyword(cell) for cell in cells[: len(columns)]] != columns:
                with found.noting_errors():
                    _convert(columns, cells, f"line {line}", fighters, found)
    return found


def _is_heading(cells: list[str]) -> bool:
    return len({keyword(cell) for cell in cells}.intersection(COLUMNS)) >= 2


def has_heading(text: str) -> bool:
    """For CSV with commas."""
    return any(_is_heading(each.cells) for each in csv_rows(text, ",", strict=False))


def _delimiter(text: str) -> str:
    """Finds the delimiter that splits some row into a design's column names."""
    for delimiter in DELIMITERS:
        if any(_is_heading(each.cells) for each in csv_rows(text, delimiter, strict=False)):
            return delimiter
    raise Unreadable(
        f"no row names the columns; add one with {listing(NEEDED)} for designs, or with those of a map or "
        "a roster, separated by commas or semicolons"
    )


def _columns(rows: Iterator[tuple[int, list[str]]], found: Found) -> list[str]:
    """Reads rows down to the heading, and returns the key of each of its columns."""
    for line, cells in rows:
        if not _is_heading(cells):
            found.notes.append(f"line {line} is left out: it is above the column names")
            continue
        columns = [keyword(cell) for cell in cells]
        if missing := [f"`{key}`" for key in NEEDED if key not in columns]:
            raise Unreadable(f"line {line}: there is no column {listing(missing, 'or')}; add or rename one")
        for written, key in zip(cells, columns, strict=True):
            unused = [each for each in COLUMNS if each not in columns]
            if key in COLUMNS and columns.count(key) > 1:
                raise Unreadable(f"line {line}: there are two columns named `{key}`; remove one")
            if key and key not in COLUMNS:
                if close := difflib.get_close_matches(key, unused, n=1, cutoff=0.8):
                    raise Unreadable(f"line {line}: a design has no `{written}`; did you mean `{close[0]}`?")
                found.notes.append(f"the column `{written}` is left out: a design has no such key")
        return columns
    raise Unreadable(f"the column names cannot be read; check their quotes, or {SAVE}")


def _overflows(columns: list[str], cells: list[str]) -> bool:
    """Spare empty cells are harmless, unless an unquoted `2,1` under `beams` may have pushed them there."""
    spare = cells[len(columns) :]
    if spare and "beams" in columns:
        at = columns.index("beams")
        if all(re.fullmatch("[1-9]", cell) for cell in cells[at : at + 2]):
            return True
    return any(spare)


def _why_left_out(cells: list[str], given: dict[str, str]) -> str:
    if not given:
        return "it has nothing in a design's columns"
    if sum(map(bool, cells)) == 1:
        return f"it has only {shown(max(cells))}"
    return "it is a row of totals" if keyword(given.get("name", "").rstrip(":")) in TOTALS else ""


def _convert(columns: list[str], cells: list[str], place: str, fighters: str | None, found: Found) -> None:
    if _overflows(columns, cells):
        raise Unreadable(f"{place} {OVERFLOWS}")
    given = {key: cell for key, cell in zip(columns, cells, strict=False) if cell and key in COLUMNS}
    if why := _why_left_out(cells, given):
        found.notes.append(f"{place} is left out: {why}")
        return
    for key, cell in given.items():
        if key not in ("name", "type") and _AMBIGUOUS_NUMBER.fullmatch(cell):
            raise Unreadable(f"{place}, {key}: `{cell}` could be read in two ways; write digits alone")
    values: dict[str, object] = {"name": given.get("type", "Unnamed")[:190], **given}
    if "beams" in given:
        values["beams"] = re.findall(r"[^\s,;/\[\]]+", given["beams"])
        if _RUN_TOGETHER.search(given["beams"]):
            raise Unreadable(
                f"{place}, beams: {shown(given['beams'])} looks like a date, or classes run together; "
                "write each battery's class with spaces between, as in `3 2 2`"
            )
    design = found.read_design(values, place)
    if design and fighters == "included":
        npv = design.npv - design.fighters * STANDARD_GROUP - design.fast_fighters * FAST_GROUP
        design = found.read_design(values | {"npv": npv}, f"{place}, less its fighters")
    if design:
        found.candidates.append(Candidate(design, place, named="name" in given))
