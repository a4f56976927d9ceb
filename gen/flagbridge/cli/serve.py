"""`serve`: a preview that follows each save."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE, As, Folder, Gm, Through, view_of

if TYPE_CHECKING:
    from flagbridge.workbench.serving.preview import Update


def serve(
    folder: Folder = HERE,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = 8000,
    through: Through = None,
    faction: As = None,
    gm: Gm = False,
) -> None:
    """Preview the site on this machine, and reload the browser on each save."""
    from flagbridge.workbench.serving.preview import Preview

    view = view_of(folder, through, faction, gm)
    with report.failures(folder), suppress(KeyboardInterrupt):
        preview = Preview(folder, view, port, lambda root, problems: report.described(root, problems).plain)
        with preview.server:
            _tell(preview.root, preview.start())
            output.say(f"Previewing at {preview.server.address} (Ctrl-C stops it)")
            if preview.leaves_out_links:
                output.aside(
                    "note", "private links are not previewed; `flagbridge serve --as FACTION` shows one"
                )
            while True:
                _tell(preview.root, preview.after_next_save())
                if not preview.server.fault:
                    output.say("Updated.")


def _tell(root: Path, update: "Update") -> None:
    if update.failure:
        output.aside("error", update.failure)
    report.show(root, update.problems)
    if update.delay:
        output.aside("note", update.delay)
