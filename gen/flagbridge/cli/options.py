"""Arguments and options that several commands take."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from flagbridge import games
from flagbridge.cli import output

if TYPE_CHECKING:
    from flagbridge.chronicle.views import View

Folder = Annotated[
    Path, typer.Argument(metavar="[DIR]", help="The campaign's folder.", exists=True, file_okay=False)
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON document, and nothing else.")]
Through = Annotated[int | None, typer.Option(min=0, metavar="N", help="The archive as it stood on turn N.")]
As = Annotated[str | None, typer.Option("--as", metavar="FACTION", help="Only what this faction knows.")]
Gm = Annotated[bool, typer.Option("--gm", help="Everything, with the GM's notes and no delay.")]
Everything = Annotated[bool, typer.Option("--gm", help="If you play too, show the others' secrets as well.")]
HERE = Path()
Rules = StrEnum("Rules", {name: name for name in games.PACKAGES})  # type: ignore[misc]


def view_of(folder: Path, through: int | None, faction: str | None, gm: bool) -> "View":
    """For a GM who plays, --gm is also their leave to see another faction's view."""
    from flagbridge import pipeline
    from flagbridge.chronicle.views import View

    if faction is not None and gm and not pipeline.new_reader().read(folder).gm_plays:
        output.fail("--as and --gm are different views: give one of them", 2)
    return View(through, faction, gm)
