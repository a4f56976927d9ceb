"""`receive`: the command that takes the players' messages."""

from pathlib import Path
from typing import Annotated

import typer

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE, Everything, Folder


def receive(
    message: Annotated[
        typer.FileBinaryRead,
        typer.Argument(metavar="FILE", help="A chat or a message, or - for standard input."),
    ],
    folder: Folder = HERE,
    sender: Annotated[
        str | None,
        typer.Option("--from", metavar="FACTION", help="Whose it is, for a message in plain text."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace typed orders, or change a turn that is played.")
    ] = False,
    gm: Everything = False,
) -> None:
    """Check the players' orders and results, store them, and print what to send back."""
    from flagbridge.source.sealed import has_sealed
    from flagbridge.workbench import intake

    # It is read before the campaign is locked, since the GM may be slow to paste it.
    try:
        text = intake.text_of(message.read())
    except intake.Refused as refusal:
        output.chat_text(["This message was not accepted.", "", *"\n".join(refusal.args).split("\n")])
        raise typer.Exit(1) from None
    with report.failures(folder):
        if sender is None or (has_sealed(text) and "orders:" not in text.lower()):
            _sealed(folder, text, force=force, gm=gm)
        else:
            _typed(folder, text, sender, force=force, gm=gm)


def _sealed(folder: Path, text: str, *, force: bool, gm: bool) -> None:
    from flagbridge.workbench import chat

    digest = chat.receive(folder, text, force=force, gm=gm)
    if not digest.lines:
        output.fail(
            "there is no sealed message in this. For one in plain text, say whose it is with --from", 2
        )
    output.chat_text(digest.lines)
    for remedy in digest.remedies:
        output.aside("warning", remedy)
    _tell_progress(digest.progress)
    if digest.has_failures:
        raise typer.Exit(1)


def _typed(folder: Path, text: str, sender: str, *, force: bool, gm: bool) -> None:
    from flagbridge.workbench import receiving

    receipt = receiving.receive(folder, text, sender, force=force, gm=gm)
    output.chat_text(receipt.reply.split("\n"))
    if receipt.remedy:
        output.fail(receipt.remedy, 2)
    if not receipt.file:
        raise typer.Exit(1)
    output.aside("note", f"stored in {folder / receipt.file}")
    _tell_progress(receipt.progress)


def _tell_progress(progress: str) -> None:
    """This line may be copied along with the reply, so it quotes nothing."""
    if progress:
        output.aside("note", progress)
    else:
        output.aside("warning", "the campaign has errors that only you may see: run `flagbridge check`")
