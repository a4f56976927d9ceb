"""`receive`: the command that takes a player's message."""

from typing import Annotated

import typer

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE, Folder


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
    from flagbridge.workbench import intake, receiving

    # It is read before the campaign is locked, since the GM may be slow to paste it.
    text = message.read(intake.MOST_BYTES + 1)
    with report.failures(folder):
        receipt = receiving.receive(folder, text, sender, force=force)
    output.chat_text(receipt.reply.split("\n"))
    if receipt.remedy:
        output.fail(receipt.remedy, 2)
    if not receipt.file:
        raise typer.Exit(1)
    # These lines may be copied along with the reply, so they quote nothing.
    output.aside("note", f"stored in {folder / receipt.file}")
    if receipt.progress:
        output.aside("note", receipt.progress)
    else:
        output.aside("warning", "the campaign has errors that only you may see: run `flagbridge check`")
