"""`check` and `state`: the commands that only read."""

from typing import Annotated

import typer

from flagbridge.cli import report
from flagbridge.cli.options import HERE, Folder, Json
from flagbridge.names import counted
from flagbridge.problems import has_errors


def check(
    folder: Folder = HERE,
    as_json: Json = False,
    strict: Annotated[bool, typer.Option("--strict", help="Make warnings fail too.")] = False,
) -> None:
    """Replay every turn and report what is wrong. Writes nothing."""
    from flagbridge import pipeline

    chronicle, problems = pipeline.check(folder)
    report.show(folder, problems, as_json=as_json)
    if has_errors(problems) or (strict and problems):
        raise typer.Exit(1)
    if chronicle and not (problems or as_json):
        print(f"No problems in {counted(chronicle.now.turn, 'turn')}.")


def state(
    folder: Folder = HERE,
    turn: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Default: the last. 0 is the set-up.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Show the position at the end of a turn."""
    from flagbridge import pipeline
    from flagbridge.chronicle.state import state_json

    chronicle, problems = pipeline.play(folder, turn)
    report.stop_on_errors(folder, problems, as_json=as_json)
    assert chronicle
    if turn is not None and turn > chronicle.now.turn:
        report.fail(f"there is no turn {turn}: the last is {chronicle.now.turn}", 2)
    report.print_json(state_json(chronicle))
