"""`next`: the next turn's file, the battles to record, or a faction's order sheet."""

from typing import Annotated

import typer

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE, Everything, Folder


def next_turn(
    folder: Folder = HERE,
    faction: Annotated[
        str | None,
        typer.Option("--as", metavar="FACTION", help="Print this faction's order sheet, and write nothing."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Go on though nobody has handed in, or a player may still act.")
    ] = False,
    postpone: Annotated[
        bool, typer.Option("--postpone", help="Put off the battles with no result, and close the turn.")
    ] = False,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why they are put off.")] = "",
    if_ready: Annotated[
        bool, typer.Option("--if-ready", help="Do nothing while anyone's orders or results are awaited.")
    ] = False,
    gm: Everything = False,
) -> None:
    """Play the next turn, or close the one that is open."""
    from flagbridge.workbench import advancing, drafting

    if reason and not postpone:
        output.fail("--reason says why battles are put off, so it needs --postpone", 2)
    with report.failures(folder):
        if faction is not None:
            output.chat_text(drafting.order_sheet_text(folder, faction, gm=gm))
            return
        step = advancing.advance(folder, advancing.Wishes(force, postpone, reason, if_ready), gm=gm)
    for line in step.done:
        output.say(line)
    output.file_text(step.entries)
    for note in step.notes:
        output.aside("note", note)
    for warning in step.warnings:
        output.aside("warning", warning)
