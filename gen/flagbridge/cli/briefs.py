"""`briefs`: each faction's view, as a zip file."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE, Folder, Through


def briefs(
    folder: Folder = HERE,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Default: the campaign's briefs/.")] = None,
    through: Through = None,
) -> None:
    """Build each faction's own view, as a zip file to send to its player."""
    from flagbridge.workbench import building

    with report.failures(folder):
        written = building.briefs(
            folder, through, out, partial(report.show_and_annotate, folder), output.progress_bar
        )
    for name, path in written.items():
        output.say(f"{name}: {path}")
    output.say("Send each player their own. They unzip it, and open index.html.")
