"""Hands a file to the reader of its kind."""

import os
import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from flagbridge.games.base.importing import Surroundings
from flagbridge.problems import ProblemError
from flagbridge.source import files, tree
from flagbridge.workbench import CannotDo, saving
from flagbridge.workbench.importing import (
    Imported,
    Unreadable,
    builder,
    design_spreadsheet,
    designs,
    game_spreadsheet,
    headings,
    workbook,
)
from flagbridge.workbench.importing.csv_rows import decoded
from flagbridge.workbench.importing.surroundings import surroundings_of, with_part


def import_file(path: Path, folder: Path, fighters: str | None, faction: str, rules: str) -> Imported:
    """Converts a file. `folder` may hold the campaign that it is for, or part of that campaign's set-up."""
    ending = path.suffix.lower()
    if ending not in (".json", ".csv", ".tsv", *workbook.ENDINGS):
        raise CannotDo(
            f"{path.name} is neither a Ship Builder file (.json) nor a spreadsheet (.xlsx, .ods or .csv); "
            "save it as one of those"
        )
    table = partial(_table, fighters=fighters, faction=faction, rules=rules)
    try:
        data = path.read_bytes()
        if ending == ".json":
            imported = designs.as_set_up(builder.read(data, fighters))
        elif ending in workbook.ENDINGS:
            imported = _every_sheet(workbook.sheets(data), table, surroundings_of(folder))
        else:
            imported = table(decoded(data), surroundings_of(folder))
    except OSError as error:
        raise CannotDo(f"cannot read {path}: {error.strerror}") from None
    except Unreadable as error:
        return Imported("", [], [str(error)])
    if not _fits(imported.text.encode()):
        return Imported("", [], ["this is more than one set-up file may hold; split the file"])
    return imported


def _table(text: str, around: Surroundings, *, fighters: str | None, faction: str, rules: str) -> Imported:
    try:
        if readings := headings.readings(text):
            return game_spreadsheet.as_set_up(text, readings, faction, rules, around)
        return designs.as_set_up(design_spreadsheet.read(text, fighters))
    except Unreadable as error:
        return Imported("", [], [str(error)])


def _every_sheet(
    sheets: Mapping[str, str], table: Callable[[str, Surroundings], Imported], around: Surroundings
) -> Imported:
    """Designs are read first, since a roster needs to know which of them are bases."""
    lists: dict[str, list[str]] = {}
    notes: list[str] = []
    errors: list[str] = []
    kinds = {name: headings.readings(text) for name, text in sheets.items()}
    for name in sorted(sheets, key=lambda name: bool(kinds[name])):
        if not (kinds[name] or design_spreadsheet.has_heading(sheets[name])):
            notes.append(
                f"sheet {name} is left out: no row of it names the columns of designs, a map or a roster"
            )
            continue
        imported = table(sheets[name], around)
        notes += (f"sheet {name}: {each}" for each in imported.notes)
        errors += (f"sheet {name}, {each}" for each in imported.errors)
        for key, entries in re.findall(r"^(\w+):.*\n((?: .*\n)*)", imported.text, re.MULTILINE):
            lists.setdefault(key, []).append(entries)
        around = with_part(around, tree.parse(imported.text.encode(), name))
    if not (lists or errors):
        errors.append("no sheet of this workbook has designs, a map or a roster")
    text = "".join(f"{key}:\n{''.join(entries)}" for key, entries in lists.items())
    return Imported("" if errors else text, notes, errors)


def save(text: str, out: Path, *, force: bool) -> None:
    if os.path.lexists(out) and not force:
        raise CannotDo(f"{out} is there already: give --out a new name, or add --force to replace that file")
    saving.save(out.parent, {out.name: text.encode()})


def _fits(data: bytes) -> bool:
    try:
        tree.parse(data, "")
    except ProblemError:
        return False
    return len(data) <= files.MOST_BYTES
