"""Hands a file to the reader of its kind."""

import os
from pathlib import Path
from typing import NamedTuple

from flagbridge.problems import ProblemError
from flagbridge.source import files, tree
from flagbridge.workbench import CannotDo, saving
from flagbridge.workbench.importing import builder, designs, headings, sheets, table
from flagbridge.workbench.importing.found import Imported
from flagbridge.workbench.importing.records import Unreadable, decoded
from flagbridge.workbench.importing.surroundings import surroundings_of


class Options(NamedTuple):
    fighters: str | None
    faction: str
    rules: str


def import_file(path: Path, options: Options, folder: Path) -> Imported:
    """`folder` may hold the campaign that the file is for, or as much of its set-up as is written."""
    if path.suffix.lower() not in (".json", ".csv", ".tsv"):
        raise CannotDo(
            f"{path.name} is neither a Ship Builder file (.json) nor a table (.csv); "
            'save a spreadsheet as "CSV UTF-8"'
        )
    try:
        data = path.read_bytes()
        if path.suffix.lower() == ".json":
            imported = designs.as_set_up(builder.read(data, options.fighters))
        else:
            imported = _import_table(decoded(data), options, folder)
    except OSError as error:
        raise CannotDo(f"cannot read {path}: {error.strerror}") from None
    except Unreadable as error:
        return Imported("", [], [str(error)])
    if not _fits(imported.text.encode()):
        return Imported("", [], ["this is more than one set-up file may hold; split the file"])
    return imported


def save(text: str, out: Path, *, force: bool) -> None:
    if os.path.lexists(out) and not force:
        raise CannotDo(f"{out} is there already: give --out a new name, or add --force to replace that file")
    saving.save(out.parent, {out.name: text.encode()})


def _import_table(text: str, options: Options, folder: Path) -> Imported:
    if readings := headings.readings(text):
        surroundings = surroundings_of(folder)
        reading, notes = headings.choose(readings, options.rules, surroundings.rules)
        imported = sheets.as_set_up(text, reading, options.faction, surroundings)
        return imported._replace(notes=notes + imported.notes)
    return designs.as_set_up(table.read(text, options.fighters))


def _fits(data: bytes) -> bool:
    try:
        tree.parse(data, "")
    except ProblemError:
        return False
    return len(data) <= files.MOST_BYTES
