"""Where the problems of one reading gather, so that it can go on past the first."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple, NoReturn

from pydantic import ValidationInfo

from flagbridge.codes import Code
from flagbridge.problems import Problem, ProblemError, Span

MOST_PROBLEMS = 1000
MOST_COUNTED = 20_000


class AbortReading(Exception):
    """Ends a reading. It is no `ValueError`, so pydantic lets it through."""


class Vocabulary(NamedTuple):
    """The words of the format that the games supply."""

    games: tuple[str, ...] = ()
    # Every game's, so that waiving another game's code is only a needless waiver. Asking loads them all.
    codes: Callable[[], Mapping[str, Code]] = dict

    @property
    def waivable(self) -> tuple[str, ...]:
        return tuple(code.name for code in self.codes().values() if code.waivable)


class Findings:
    """The context that pydantic hands to each validator."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.problems: list[Problem] = []
        # Those of the list of orders or outcomes that was last entered.
        self.verbs: Collection[str] = ()
        self._counted = 0

    def add(self, problem: Problem) -> None:
        if len(self.problems) == MOST_PROBLEMS:
            message = f"reading stopped here, after {MOST_PROBLEMS:,} problems"
            self._stop(problem.span, message, "mend those, and check again")
        self.problems.append(problem)

    def count(self, ships: int, span: Span) -> None:
        """Each `count` is within its limit, but a page of them could still ask for millions of ships."""
        self._counted += ships
        if self._counted > MOST_COUNTED:
            self._stop(span, f"the counts so far add up to over {MOST_COUNTED:,} ships", "use smaller ones")

    def _stop(self, span: Span, message: str, hint: str) -> NoReturn:
        self.problems.append(Problem("too-large", span, message, hint))
        raise AbortReading

    def refuse(self, error: ProblemError) -> ValueError:
        """Notes the problem, and gives what makes pydantic pass on to the next value."""
        self.add(error.problem)
        return ValueError(error.problem.code)


def findings_of(info: ValidationInfo) -> Findings:
    findings: Findings = info.context  # type: ignore[assignment]
    return findings


def noting(read: Callable[[Any], object]) -> Callable[[Any, ValidationInfo], object]:
    """Makes a pydantic validator of a function, and notes any `ProblemError` that it raises."""

    def validate(node: Any, info: ValidationInfo) -> object:
        try:
            return read(node)
        except ProblemError as error:
            raise findings_of(info).refuse(error) from None

    return validate
