"""Arguments and options that several commands take."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from flagbridge import games

Folder = Annotated[
    Path, typer.Argument(metavar="[DIR]", help="The campaign's folder.", exists=True, file_okay=False)
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON document, and nothing else.")]
HERE = Path()


Rules = StrEnum("Rules", {name: name for name in games.PACKAGES})  # type: ignore[misc]
