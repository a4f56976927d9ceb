"""What the GM's tools print, besides problems."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer
from rich.text import Text

from flagbridge.cli import report
from flagbridge.workbench import CannotDo

_COLOURS = {"note": "bold blue", "warning": "bold yellow", "error": "bold red"}


def say(line: str = "", style: str = "") -> None:
    report.console().print(Text(report.printable(line), style=style))


def aside(kind: str, message: str) -> None:
    """A note, warning or error, on standard error."""
    text = Text.assemble((kind, _COLOURS[kind]), f": {report.printable(message)}")
    report.console(stderr=True).print(text)


def file_text(text: str) -> None:
    """Text that is meant for a file, and so is UTF-8 whatever the console's encoding."""
    typer.echo(text.encode(), nl=False)


@contextmanager
def refusals() -> Iterator[None]:
    try:
        yield
    except CannotDo as refusal:
        report.fail(str(refusal), 2)
