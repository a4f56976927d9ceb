"""How a GM silences a warning: with a comment on the line that it points at."""

import re
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path

from flagbridge.problems import Problem
from flagbridge.source.files import lines_of

# A reason may follow a colon.
_COMMENT = re.compile(r"(?:^|\s)#\s*meant\s*(?::|$)|<!--\s*meant\s*(?::|-->)", re.IGNORECASE)


def is_meant(line: str) -> bool:
    return bool(_COMMENT.search(line))


def unsilenced(root: Path, problems: Iterable[Problem]) -> list[Problem]:
    lines = cache(partial(lines_of, root))

    # One long line may have thousands of warnings.
    @cache
    def is_marked(file: str, number: int) -> bool:
        return any(map(is_meant, lines(file)[number - 1 : number]))

    def is_silenced(problem: Problem) -> bool:
        return problem.severity == "warning" and is_marked(problem.span.file, problem.span.line)

    return [problem for problem in problems if not is_silenced(problem)]
