"""Flag officers, in a roster's columns or in a spreadsheet of their own."""

from collections.abc import Sequence

from flagbridge.games.base.importing import Conversion, Row, SpreadsheetKind, bad_cell, parts
from flagbridge.names import counted
from flagbridge.source.tree import Scalar

_COLUMNS = {
    "officer": ("officer", "name"),
    "faction": ("faction", "owner"),
    "rank": ("rank",),
    "status": ("status",),
    "ship": ("ship", "flagship"),
    "held_by": ("held by",),
}


def add_officers(row: Row, ship: Scalar | None, conversion: Conversion, *, killed: bool = False) -> None:
    if not (row.get("officer") or row.get("rank")):
        return
    cell, ranks = row.need("officer", "name the officer who has this rank"), parts(row.need("rank"))
    # One rank means one officer, though the name be "Tan, Mei".
    names = parts(cell, "," if len(ranks) > 1 and ";" not in cell.text else ";")
    if len(names) != len(ranks):
        message = f"this row has {counted(len(names), 'officer')} and {counted(len(ranks), 'rank')}"
        raise bad_cell(cell, message, "give each officer a rank, with semicolons between them")
    for name, rank in zip(names, ranks, strict=True):
        # A serving officer may have the name of one who was lost.
        if not (killed or row.get("held_by")):
            conversion.claim(name, "officer", row.folded("faction"))
        keys = {"name": name, "faction": row.need("faction"), "rank": rank, "ship": ship}
        conversion.add("officers", keys | {"held_by": row.get("held_by"), "killed": killed or None})


def _convert(rows: Sequence[Row], conversion: Conversion) -> None:
    for row in rows:
        if row.folded("status") == "captured" and not row.get("held_by"):
            conversion.leave_out(row.number, "its officer was captured, and no column `held by` says by whom")
        elif row.is_subheading:
            conversion.leave_out(row.number, "it has only one cell")
        else:
            with conversion.noting_errors():
                row.need("officer")
                add_officers(
                    row, row.get("ship"), conversion, killed=row.folded("status") in ("killed", "dead")
                )


OFFICERS = SpreadsheetKind("a list of officers", _COLUMNS, ("officer", "rank", "faction"), _convert)
