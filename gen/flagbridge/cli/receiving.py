"""`receive`: the command that takes a player's message."""

from collections.abc import Sequence
from typing import Annotated

import typer

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE, Folder

_MOST_REASONS = 10


def receive(
    message: Annotated[
        typer.FileBinaryRead, typer.Argument(metavar="FILE", help="The message, or - for standard input.")
    ],
    sender: Annotated[str, typer.Option("--from", metavar="FACTION", help="Whose message it is.")],
    folder: Folder = HERE,
    force: Annotated[
        bool, typer.Option("--force", help="Replace orders that are in, or change a turn that is played.")
    ] = False,
) -> None:
    """Check a player's orders, store them, and print a reply to send back."""
    from flagbridge import pipeline
    from flagbridge.workbench import intake, receiving, summary

    reader = pipeline.new_reader()
    chronicle, problems = pipeline.play(folder, reader=reader)
    report.stop_on_errors(folder, problems)
    assert chronicle
    with output.refusals():
        inbox = receiving.Inbox(reader.read(folder), chronicle, sender, force=force)
        try:
            receipt = inbox.receive(message.read(intake.MOST_BYTES + 1))
        except intake.Refused as refusal:
            _refuse(inbox.name, refusal.args)
            raise typer.Exit(1) from None
        except receiving.Held as held:
            _refuse(inbox.name, held.args)
            report.fail(held.remedy, 2)
    _reply(receipt.reply)

    # These lines may be copied along with the reply, so they quote nothing.
    chronicle, problems = pipeline.play(folder, reader=reader)
    output.aside("note", f"stored in {folder / receipt.file}")
    if any(problem.severity == "error" for problem in problems):
        output.aside("warning", "the campaign has errors that only you may see: run `flagbridge check`")
    elif chronicle and chronicle.coming:
        output.aside("note", summary.progress(chronicle.coming))


def _refuse(faction: str, reasons: Sequence[str]) -> None:
    more = ["There are more faults after these."] if len(reasons) > _MOST_REASONS else []
    _reply("\n\n".join([f"This message from {faction} was not accepted.", *reasons[:_MOST_REASONS], *more]))


def _reply(text: str) -> None:
    output.file_text("".join(f"{report.printable(line)}\n" for line in text.split("\n")))
