"""`next`: the next turn's file, the battles to record, or a faction's order sheet."""

from typing import Annotated

import typer

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE, Folder


def next_turn(
    folder: Folder = HERE,
    faction: Annotated[
        str | None,
        typer.Option("--as", metavar="FACTION", help="Print this faction's order sheet, and write nothing."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Write the turn though nobody has handed in.")
    ] = False,
) -> None:
    """Write the next turn's file, or print the battles to record."""
    from flagbridge.workbench import drafting

    with report.failures(folder):
        if faction is not None:
            output.chat_text(drafting.order_sheet_text(folder, faction))
            return
        done = drafting.next_turn(folder, force=force)
    if isinstance(done, drafting.Reminder):
        output.file_text(done.entries)
        for note in done.notes:
            output.aside("note", note)
    else:
        output.say(f"Wrote {folder / done.file}")
        for warning in done.warnings:
            output.aside("warning", warning)
