"""`state`: the position at the end of a turn."""

from typing import TYPE_CHECKING, Annotated

import typer

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE, As, Everything, Folder, Json, view_of

if TYPE_CHECKING:
    from flagbridge.chronicle.record import Chronicle


def state(
    folder: Folder = HERE,
    turn: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help="Default: the last. The one before the first is the set-up."),
    ] = None,
    as_json: Json = False,
    faction: As = None,
    gm: Everything = False,
) -> None:
    """Show the position at the end of a turn."""
    from flagbridge.workbench.opening import shown
    from flagbridge.workbench.state_document import state_json

    with report.failures(folder, as_json=as_json):
        chronicle = shown(folder, view_of(folder, turn, faction, gm))
    if as_json:
        output.print_json(state_json(chronicle))
    else:
        _summarise(chronicle)


def _summarise(chronicle: "Chronicle") -> None:
    from rich.cells import cell_len

    from flagbridge.workbench import summary

    for line in summary.headlines(chronicle):
        output.say(line, "bold")
    output.say()
    rows = summary.standings(chronicle)
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        name = row[0] + " " * (widths[0] - cell_len(row[0]))
        figures = (cell.rjust(width) for cell, width in zip(row[1:], widths[1:], strict=True))
        output.say("  ".join([name, *figures]), "bold" if row is rows[0] else "")
    for faction in chronicle.now.factions.values():
        if lines := summary.holdings(chronicle, faction):
            output.say()
            output.say(faction.name, "bold")
            for line in lines:
                output.say(f"  {line}")
