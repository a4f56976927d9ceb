"""A ledger's lines, grouped under the totals that open into them."""

from collections.abc import Iterable
from typing import NamedTuple

from flagbridge.chronicle.ledger import Line, LineKind


class Heading(NamedTuple):
    title: str
    total: int
    lines: list[Line]

    @property
    def itemised(self) -> bool:
        """Whether its lines say more than its total does."""
        return len(self.lines) > 1 or bool(self.lines[0].about or self.lines[0].remark)


def headings(lines: Iterable[Line]) -> list[Heading]:
    kinds: dict[LineKind, list[Line]] = {}
    for line in lines:
        kinds.setdefault(line.kind, []).append(line)
    return [Heading(kind.heading, sum(line.points for line in own), own) for kind, own in kinds.items()]
