"""`check`: what is wrong with a campaign."""

from typing import Annotated

import typer

from flagbridge.cli import report
from flagbridge.cli.options import HERE, Everything, Folder, Json


def check(
    folder: Folder = HERE,
    as_json: Json = False,
    strict: Annotated[bool, typer.Option("--strict", help="Make warnings fail too.")] = False,
    public_repository: Annotated[
        bool, typer.Option("--public-repository", help="Make any secret in the files an error.")
    ] = False,
    gm: Everything = False,
) -> None:
    """Replay every turn and report what is wrong. Writes nothing."""
    from flagbridge.workbench import checking

    problems, verdict = checking.check(folder, public_repository=public_repository, gm=gm)
    report.show_and_annotate(folder, problems, as_json=as_json)
    if any(strict or problem.severity == "error" for problem in problems):
        raise typer.Exit(1)
    if not (problems or as_json):
        print(verdict)
