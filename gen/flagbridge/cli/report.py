"""Problems, as the GM reads them or as JSON."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

import typer
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from flagbridge.names import counted
from flagbridge.problems import Problem, has_errors

_WIDEST = 120
_MOST_SHOWN = 100
_SILENCING = "To silence a warning, end its line with `# meant` (in prose, `<!-- meant -->`)."
# A file's own text must not be able to drive the terminal.
_UNPRINTABLE = dict.fromkeys([*range(32), *range(127, 160)], " ")


def printable(text: str) -> str:
    return text.translate(_UNPRINTABLE)


def console(*, stderr: bool = False) -> Console:
    # By itself Rich would still send bold under NO_COLOR.
    plain = bool(os.environ.get("NO_COLOR"))
    return Console(stderr=stderr, soft_wrap=True, color_system=None if plain else "auto")


def describe(problem: Problem, lines: Sequence[str]) -> Text:
    file, number, column, width = problem.span
    colour = "bold red" if problem.severity == "error" else "bold yellow"
    margin = " " * len(str(number))
    text = Text.assemble(
        (f"{problem.severity}[{problem.code}]", colour),
        (f": {problem.message.translate(_UNPRINTABLE)}\n", "bold"),
        (f"{margin}--> ", "blue"),
        f"{file.translate(_UNPRINTABLE)}:{number}:{column}\n",
    )
    if 0 < number <= len(lines):
        start = max(0, column - _WIDEST // 2) if len(lines[number - 1]) > _WIDEST else 0
        line = lines[number - 1][start : start + _WIDEST].translate(_UNPRINTABLE)
        before = column - 1 - start
        carets = "^" * max(1, cell_len(line[before : before + width]))
        text.append(f"{margin} |\n{number} | ", "blue").append(f"{line.rstrip()}\n")
        text.append(f"{margin} | ", "blue").append(f"{' ' * cell_len(line[:before])}{carets}\n", colour)
    for note in (*problem.notes, f"hint: {problem.hint}"):
        text.append(f"{margin} = ", "blue").append(f"{note.translate(_UNPRINTABLE)}\n")
    return text


def described(root: Path, problems: Sequence[Problem]) -> Text:
    from flagbridge.source.files import lines_of

    shown = sorted(problems, key=lambda problem: problem.severity == "error")[-_MOST_SHOWN:]
    lines = {file: lines_of(root, file) for file in {problem.span.file for problem in shown}}
    errors = sum(problem.severity == "error" for problem in problems)
    tally = [counted(n, kind) for n, kind in ((errors, "error"), (len(problems) - errors, "warning")) if n]
    hidden = f" ({len(shown)} shown; --json lists all)" if len(shown) < len(problems) else ""
    parts = [describe(problem, lines[problem.span.file]) for problem in shown]
    advice = f". {_SILENCING}" if errors < len(problems) else ""
    if errors and not has_errors(problems):
        advice = f". Orders that are not yet played do not stop a build{advice or '.'}"
    return Text("\n").join([*parts, Text(" and ".join(tally) + hidden + advice)])


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def show(root: Path, problems: Sequence[Problem], *, as_json: bool = False) -> None:
    if as_json:
        print_json({"problems": [problem.as_json() for problem in problems]})
    elif problems:
        console(stderr=True).print(described(root, problems))


def stop_on_errors(root: Path, problems: Sequence[Problem], *, as_json: bool = False) -> None:
    if has_errors(problems):
        show(root, problems, as_json=as_json)
        raise typer.Exit(1)


def fail(message: str, status: int = 1) -> NoReturn:
    lines = "\n".join(map(printable, message.split("\n")))
    console(stderr=True).print(Text.assemble(("error", "bold red"), f": {lines}"))
    raise typer.Exit(status)
