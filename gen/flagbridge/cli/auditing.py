"""`check` and `state`: the commands that only read."""

from typing import TYPE_CHECKING, Annotated

import typer

from flagbridge.cli import github, output, report
from flagbridge.cli.options import HERE, Folder, Json
from flagbridge.names import as_sentence, counted

if TYPE_CHECKING:
    from flagbridge.chronicle.record import Chronicle


def check(
    folder: Folder = HERE,
    as_json: Json = False,
    strict: Annotated[bool, typer.Option("--strict", help="Make warnings fail too.")] = False,
    public_repository: Annotated[
        bool, typer.Option("--public-repository", help="Make any secret in the files an error.")
    ] = False,
) -> None:
    """Replay every turn and report what is wrong. Writes nothing."""
    from flagbridge.workbench import checking
    from flagbridge.workbench.summary import progress

    chronicle, problems = checking.check(folder, public_repository=public_repository)
    report.show(folder, problems, as_json=as_json)
    github.annotate(folder, problems, as_json=as_json)
    if any(strict or problem.severity == "error" for problem in problems):
        raise typer.Exit(1)
    if chronicle and not (problems or as_json):
        now = chronicle.now
        still = f" Turn {now.turn} is open: `flagbridge next` prints what it needs." if now.open else ""
        if not now.open and chronicle.coming and chronicle.coming.handed_in:
            still = f" {as_sentence(progress(chronicle))}"
        played = "the set-up" if now.is_setup else counted(now.turn - chronicle.setup.turn, "turn")
        print(f"No problems in {played}.{still}")


def state(
    folder: Folder = HERE,
    turn: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help="Default: the last. The one before the first is the set-up."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Show the position at the end of a turn."""
    from flagbridge import pipeline
    from flagbridge.chronicle.record import NoSuchView
    from flagbridge.workbench.state_document import state_json

    chronicle, problems = pipeline.play(folder, turn)
    report.stop_on_errors(folder, problems, as_json=as_json)
    assert chronicle
    try:
        chronicle.at(chronicle.now.turn if turn is None else turn)
    except NoSuchView as error:
        report.fail(str(error), 2)
    if as_json:
        report.print_json(state_json(chronicle))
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
