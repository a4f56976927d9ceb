"""Ship Builder files and spreadsheets, as set-up files. Start at `files.py`."""

from typing import NamedTuple


class Unreadable(Exception):
    """A file, or one design in it, cannot be imported. The message says where, and what to do."""


class Imported(NamedTuple):
    """The set-up YAML that a file gives. If there are errors, the text is empty."""

    text: str
    notes: list[str]
    errors: list[str]
