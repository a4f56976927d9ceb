"""A place in the GM's files and a problem found there, as values."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple


class Span(NamedTuple):
    """A place in a file, whose path is relative to the campaign. Lines and columns count from 1.

    Line 0 is a file whose lines must not be shown.
    """

    file: str
    line: int = 1
    column: int = 1
    width: int = 1


@dataclass(frozen=True, slots=True)
class Problem:
    code: str
    span: Span
    message: str
    hint: str
    notes: tuple[str, ...] = ()
    severity: Literal["error", "warning"] = "error"
    # Whether it is in the orders for a turn that is not yet played, and so stops nothing but `check`.
    unplayed: bool = False
    # In place of a hint that lists what only the GM may write.
    players_hint: str = ""

    def as_json(self) -> dict[str, object]:
        return {
            "severity": self.severity,
            "code": self.code,
            "file": self.span.file,
            "line": self.span.line or None,
            "column": self.span.column or None,
            "message": self.message,
            "hint": self.hint,
            "notes": list(self.notes),
        }


class ProblemError(ValueError):
    """Abandons the piece of work in hand. Whoever catches it collects the problem."""

    def __init__(self, code: str, span: Span, message: str, hint: str) -> None:
        super().__init__(code, span, message, hint)
        self.problem = Problem(code, span, message, hint)


class BuildError(Exception):
    """The work cannot be done, for a cause that is not at a line of the campaign."""


def has_errors(problems: Iterable[Problem]) -> bool:
    """Whether any is an error, leaving aside those in a turn that is not yet played."""
    return any(problem.severity == "error" and not problem.unplayed for problem in problems)
