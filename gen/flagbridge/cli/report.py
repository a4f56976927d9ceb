"""Problems, as the GM reads them or as JSON, and the exit status that each kind of failure gets."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import typer
from rich.cells import cell_len
from rich.text import Text

from flagbridge.cli import github
from flagbridge.cli.output import COLOURS, console, fail, print_json, printable
from flagbridge.names import counted
from flagbridge.problems import BuildError, Problem, ProblemError, has_errors
from flagbridge.workbench import CannotDo, HasErrors

_WIDEST = 120
_MOST_SHOWN = 100
_SILENCING = "To silence a warning, end its line with `# meant` (in prose, `<!-- meant -->`)."


def _describe(problem: Problem, lines: Sequence[str]) -> Text:
    file, number, column, width = problem.span
    colour = COLOURS[problem.severity]
    margin = " " * len(str(number))
    text = Text.assemble(
        (f"{problem.severity}[{problem.code}]", colour),
        (f": {printable(problem.message)}\n", "bold"),
        (f"{margin}--> ", "blue"),
        f"{printable(file)}:{number}:{column}\n" if number else f"{printable(file)}\n",
    )
    if 0 < number <= len(lines):
        start = max(0, column - _WIDEST // 2) if len(lines[number - 1]) > _WIDEST else 0
        line = printable(lines[number - 1][start : start + _WIDEST])
        before = column - 1 - start
        carets = "^" * max(1, cell_len(line[before : before + width]))
        text.append(f"{margin} |\n{number} | ", "blue").append(f"{line.rstrip()}\n")
        text.append(f"{margin} | ", "blue").append(f"{' ' * cell_len(line[:before])}{carets}\n", colour)
    for note in (*problem.notes, f"hint: {problem.hint}"):
        text.append(f"{margin} = ", "blue").append(f"{printable(note)}\n")
    return text


def described(root: Path, problems: Sequence[Problem]) -> Text:
    """Quotes the line of each problem, with the errors last, and ends with a tally."""
    from flagbridge.source.files import lines_of

    shown = sorted(problems, key=lambda problem: problem.severity == "error")[-_MOST_SHOWN:]
    lines = {file: lines_of(root, file) for file in {problem.span.file for problem in shown}}
    errors = sum(problem.severity == "error" for problem in problems)
    tally = [counted(n, kind) for n, kind in ((errors, "error"), (len(problems) - errors, "warning")) if n]
    hidden = f" ({len(shown)} shown; --json lists all)" if len(shown) < len(problems) else ""
    parts = [_describe(problem, lines[problem.span.file]) for problem in shown]
    advice = f". {_SILENCING}" if errors < len(problems) else ""
    if errors and not has_errors(problems):
        advice = f". Orders that are not yet played do not stop a build{advice or '.'}"
    return Text("\n").join([*parts, Text(" and ".join(tally) + hidden + advice)])


def show(root: Path, problems: Sequence[Problem], *, as_json: bool = False) -> None:
    if as_json:
        print_json({"problems": [problem.as_json() for problem in problems]})
    elif problems:
        console(stderr=True).print(described(root, problems))


def show_and_annotate(root: Path, problems: Sequence[Problem], *, as_json: bool = False) -> None:
    """Also marks their lines in a pull request, for the commands that GitHub Actions runs."""
    show(root, problems, as_json=as_json)
    github.annotate(root, problems, as_json=as_json)


@contextmanager
def failures(folder: Path, *, as_json: bool = False) -> Iterator[None]:
    """Reports whatever stops a command's work, and ends it with the status for that."""
    from flagbridge.chronicle.record import NoSuchView

    try:
        yield
    except (CannotDo, NoSuchView) as refusal:
        fail(str(refusal), 2)
    except BuildError as error:
        fail(str(error))
    except (HasErrors, ProblemError) as error:
        show(folder, error.problems if isinstance(error, HasErrors) else [error.problem], as_json=as_json)
        raise typer.Exit(1) from None
