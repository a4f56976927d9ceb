"""A treasury's lines, and the kinds of line that every game has."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from flagbridge.chronicle.entities import Ref

# A faction's figures for a turn, as `expect` names them.
Figure = Literal["income", "upkeep", "spent"]


@dataclass(frozen=True, eq=False)
class LineKind:
    # As the CSV and messages give it.
    name: str
    # What a page groups such lines under.
    heading: str
    # It has no default, so that no new kind of payment is left out of `spent` by oversight.
    counts_as: Figure | None


class Line(NamedTuple):
    kind: LineKind
    points: int
    about: Ref | None = None
    remark: str = ""


GRANT = LineKind("grant", "Granted", counts_as=None)
BUILD = LineKind("build", "New hulls", counts_as="spent")
REPAIR = LineKind("repair", "Repairs", counts_as="spent")
