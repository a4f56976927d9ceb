"""Flag officers, in a roster's columns or in a spreadsheet of their own."""

from collections.abc import Sequence

from flagbridge.games.base.importing import Conversion, Row, SpreadsheetKind, bad_cell, parts
from flagbridge.names import counted, keyword
from flagbridge.source.tree import Scalar

_COLUMNS = {
    "officer": ("officer", "name"),
    "faction": ("faction", "owner"),
    "rank": ("rank",),
    "status": ("status",),
    "ship": ("ship", "flagship"),
    "held_by": ("held by",),
}


_STATUSES = {
    **dict.fromkeys(
        ("", "serving", "active", "in_service", "on_duty", "alive", "fit", "ok", "aboard", "ashore"),
        "serving",
    ),
    **dict.fromkeys(("killed", "dead", "deceased", "kia", "killed_in_action"), "killed"),
    **dict.fromkeys(("captured", "prisoner", "pow", "prisoner_of_war"), "captured"),
    "retired": "retired",
}


def add_by_status(row: Row, ship: Scalar | None, conversion: Conversion) -> None:
    """For a row whose `status` is its officer's."""
    cell = row.get("status")
    status = _STATUSES.get(keyword(cell.text.replace(".", "")) if cell else "")
    if cell and status is None:
        hint = "write `serving`, `killed` or `captured`, or remove the row"
        raise bad_cell(cell, f"`{cell.text}` does not say whether this officer serves", hint)
    if cell and status == "captured" and not row.get("held_by"):
        raise bad_cell(
            cell, "this does not say who holds the prisoner", "name that faction in a column `held by`"
        )
    if status == "retired":
        conversion.leave_out(row.number, "its officer has retired")
    else:
        add_officers(row, ship if status == "serving" else None, conversion, killed=status == "killed")


def add_officers(row: Row, ship: Scalar | None, conversion: Conversion, *, killed: bool = False) -> None:
    if not (row.get("officer") or row.get("rank")):
        return
    cell, ranks = row.need("officer", "name the officer who has this rank"), parts(row.need("rank"))
    # One rank means one officer, though the name be "Tan, Mei".
    names = parts(cell, "," if len(ranks) > 1 and ";" not in cell.text and not cell.lines else ";")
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
        if row.is_subheading:
            conversion.leave_out(row.number, "it has only one cell")
        else:
            with conversion.noting_errors():
                row.need("officer")
                add_by_status(row, row.get("ship"), conversion)


OFFICERS = SpreadsheetKind("a list of officers", _COLUMNS, ("officer", "rank", "faction"), _convert)
