"""What each command does. These functions return values, and print nothing."""

from collections.abc import Sequence

from flagbridge.problems import Problem


class CannotDo(Exception):
    """What was asked cannot be done, though the campaign may be sound. The message says what to do."""


class HasErrors(Exception):
    """The command needs a sound campaign, and this one has errors."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__()
        self.problems = problems
