"""A ledger's lines, grouped under the totals that open into them."""

from collections.abc import Iterable
from typing import NamedTuple

from flagbridge.chronicle.ledger import Line


class Heading(NamedTuple):
    kind: str
    total: int
    lines: list[Line]


def headings(lines: Iterable[Line]) -> list[Heading]:
    kinds: dict[str, list[Line]] = {}
    for line in lines:
        kinds.setdefault(line.kind.name, []).append(line)
    return [Heading(kind, sum(line.points for line in own), own) for kind, own in kinds.items()]
