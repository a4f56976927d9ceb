"""What the GM's tools print, besides problems."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import typer
from rich.text import Text

from flagbridge.cli import report
from flagbridge.problems import BuildError, ProblemError
from flagbridge.workbench import CannotDo, HasErrors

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


def chat_text(lines: Iterable[str]) -> None:
    """Text for the GM to copy to a player, which must not be able to drive the terminal."""
    file_text("".join(f"{report.printable(line)}\n" for line in lines))


@contextmanager
def failures(folder: Path) -> Iterator[None]:
    """Reports whatever stops a command's work, and ends it with the status for that."""
    from flagbridge.chronicle.record import NoSuchView

    try:
        yield
    except (CannotDo, NoSuchView) as refusal:
        report.fail(str(refusal), 2)
    except BuildError as error:
        report.fail(str(error))
    except (HasErrors, ProblemError) as error:
        report.show(folder, error.problems if isinstance(error, HasErrors) else [error.problem])
        raise typer.Exit(1) from None
