"""Every way in which a command prints."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer
from rich.console import Console
from rich.text import Text

from flagbridge.cli import collector

COLOURS = {"note": "bold blue", "warning": "bold yellow", "error": "bold red"}
# A file's own text must not be able to drive the terminal.
_UNPRINTABLE = dict.fromkeys([*range(32), *range(127, 160)], " ")


def printable(text: str) -> str:
    return text.translate(_UNPRINTABLE)


def console(*, stderr: bool = False) -> Console:
    # By itself Rich would still send bold under NO_COLOR.
    plain = bool(os.environ.get("NO_COLOR"))
    return Console(stderr=stderr, soft_wrap=True, color_system=None if plain else "auto")


def say(line: str = "", style: str = "") -> None:
    console().print(Text(printable(line), style=style))


def aside(kind: str, message: str) -> None:
    """Prints a note, warning or error on standard error."""
    text = Text.assemble((kind, COLOURS[kind]), f": {printable(message)}")
    console(stderr=True).print(text)


def file_text(text: str) -> None:
    """Prints text that is meant for a file, and so is UTF-8 whatever the console's encoding."""
    typer.echo(text.encode(), nl=False)


def chat_text(lines: Iterable[str]) -> None:
    """Prints text for the GM to copy to a player, which must not be able to drive the terminal."""
    file_text("".join(f"{printable(line)}\n" for line in lines))


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def fail(message: str, status: int = 1) -> NoReturn:
    lines = "\n".join(map(printable, message.split("\n")))
    console(stderr=True).print(Text.assemble(("error", COLOURS["error"]), f": {lines}"))
    raise typer.Exit(status)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Shows how far rendering has got, if standard error is a terminal."""
    collector.resume()
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    from rich.markup import escape
    from rich.progress import Progress

    # Redrawn from this thread, since rendering may fork.
    with Progress(console=console(stderr=True), transient=True, auto_refresh=False) as progress:
        task = progress.add_task(escape(printable(label)))
        yield lambda done, total: progress.update(task, completed=done, total=total, refresh=True)
