"""Problems as GitHub Actions workflow commands, which mark the offending lines of a pull request."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from flagbridge.cli.output import printable
from flagbridge.problems import Problem

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def _command(problem: Problem, folder: Path) -> str:
    file, line, column, width = problem.span
    place = {"line": line, "col": column, "endColumn": column + width - 1} if line else {}
    properties = {"file": (folder / file).as_posix(), **place, "title": problem.code}
    where = ",".join(f"{key}={str(value).translate(_IN_PROPERTY)}" for key, value in properties.items())
    message = "\n".join(map(printable, [problem.message, *problem.notes, f"hint: {problem.hint}"]))
    return f"::{problem.severity} {where}::{message.translate(_IN_MESSAGE)}"


def annotate(root: Path, problems: Sequence[Problem], *, as_json: bool) -> None:
    if os.environ.get("GITHUB_ACTIONS") != "true":
        return
    workspace, folder = Path(os.environ.get("GITHUB_WORKSPACE", "")).resolve(), root.resolve()
    if folder.is_relative_to(workspace):
        folder = folder.relative_to(workspace)
    for problem in problems:
        # The runner reads both streams, and with --json standard output is spoken for.
        print(_command(problem, folder), file=sys.stderr if as_json else sys.stdout)
