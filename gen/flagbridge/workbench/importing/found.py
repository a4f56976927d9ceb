"""What a file was found to hold."""

from dataclasses import dataclass, field
from typing import NamedTuple

from flagbridge.source.common import Design

# The keys of a design that only its record sheet reads.
SHEET_KEYS = ("systems", "hull_rows", "notes")


@dataclass
class Candidate:
    design: Design
    # Where it is in its file, such as `line 4` or `ship 2`.
    place: str
    # False if the name is one that the importer made up.
    named: bool = True


@dataclass
class Found:
    candidates: list[Candidate] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


class Imported(NamedTuple):
    """With errors there is no text."""

    text: str
    notes: list[str]
    errors: list[str]
