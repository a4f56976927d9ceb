"""`schema`: the format, for an editor."""

from enum import StrEnum
from typing import Annotated

import typer

from flagbridge.cli import output
from flagbridge.cli.options import Rules


class Kind(StrEnum):
    SETUP = "setup"
    TURN = "turn"


def schema(
    kind: Annotated[
        Kind | None,
        typer.Argument(metavar="[setup|turn]", case_sensitive=False, help="Default: both, under these keys."),
    ] = None,
    rules: Annotated[Rules | None, typer.Option(case_sensitive=False, help="Default: either game.")] = None,
) -> None:
    """Print the JSON Schema of set-up or turn files, for an editor."""
    from flagbridge.workbench import reference

    schemas = reference.schemas(rules)
    output.print_json(schemas[kind] if kind else schemas)
