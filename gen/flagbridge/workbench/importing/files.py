"""Hands a file to the reader of its kind."""

import os
from pathlib import Path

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
)
from flagbridge.workbench.importing.csv_rows import decoded
from flagbridge.workbench.importing.surroundings import surroundings_of


def import_file(path: Path, folder: Path, fighters: str | None, faction: str, rules: str) -> Imported:
    """Converts a file. `folder` may hold the campaign that it is for, or part of that campaign's set-up."""
    if path.suffix.lower() not in (".json", ".csv", ".tsv"):
        raise CannotDo(
            f"{path.name} is neither a Ship Builder file (.json) nor a table (.csv); "
            'save a spreadsheet as "CSV UTF-8"'
        )
    try:
        data = path.read_bytes()
        if path.suffix.lower() == ".json":
            imported = designs.as_set_up(builder.read(data, fighters))
        elif readings := headings.readings(text := decoded(data)):
            imported = game_spreadsheet.as_set_up(text, readings, faction, rules, surroundings_of(folder))
        else:
            imported = designs.as_set_up(design_spreadsheet.read(text, fighters))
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


def _fits(data: bytes) -> bool:
    try:
        tree.parse(data, "")
    except ProblemError:
        return False
    return len(data) <= files.MOST_BYTES
