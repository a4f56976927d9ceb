"""`import`: designs, a map or a roster, as set-up YAML."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE, Rules

_MOST_ERRORS = 50


class Fighters(StrEnum):
    INCLUDED = "included"
    EXCLUDED = "excluded"


def import_file(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="Ship Builder JSON, a workbook, or CSV.", exists=True, dir_okay=False
        ),
    ],
    fighters: Annotated[
        Fighters | None,
        typer.Option(
            case_sensitive=False, help="`included` or `excluded`: whether the file's points count fighters."
        ),
    ] = None,
    faction: Annotated[
        str, typer.Option(metavar="NAME", help="Whose ships a roster lists, where it does not say.")
    ] = "",
    rules: Annotated[
        Rules | None,
        typer.Option(case_sensitive=False, help="The game. Default: that of the campaign in this folder."),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write this YAML file instead of printing."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Let --out replace a file that is there.")] = False,
) -> None:
    """Print a file of designs, a map or a roster as set-up YAML."""
    from flagbridge.workbench.importing import files

    if out and out.suffix.lower() not in (".yaml", ".yml"):
        output.fail(f"{out} is not a YAML file; give --out a name such as content/{file.stem}.yaml", 2)
    with report.failures(HERE):
        text, notes, errors = files.import_file(file, HERE, fighters, faction, rules or "")
    for note in notes:
        output.aside("note", note)
    for error in errors[:_MOST_ERRORS]:
        output.aside("error", f"{file}: {error}")
    if len(errors) > _MOST_ERRORS:
        output.aside("note", f"{_MOST_ERRORS} of {len(errors):,} errors are shown")
    if errors:
        raise typer.Exit(1)
    if out is None:
        output.file_text(text)
        return
    with report.failures(HERE):
        files.save(text, out, force=force)
    output.say(f"Wrote {out}")
