"""The file in which `receive` remembers the messages that it has seen, and what it had to say of them."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from flagbridge.names import fold
from flagbridge.problems import Problem, ProblemError
from flagbridge.source import files, tree
from flagbridge.source.fields import is_nothing
from flagbridge.source.writing import inline

FILE = "replies.yaml"
_HEADING = """\
# Each faction's latest messages, and the replies that its own pages show. `flagbridge receive` rewrites this
# file. Commit it with the turns. You need never open it.
"""


class Exchange(NamedTuple):
    """A faction's latest message about one thing."""

    faction: str
    turn: int
    # As a sealed message gives it.
    stage: str
    # When the latest message was made, and the latest that was stored, in milliseconds since 1970.
    made: int
    taken: int
    # Empty if there is nothing that the player must know.
    reply: str

    @property
    def topic(self) -> tuple[str, int, str]:
        return fold(self.faction), self.turn, self.stage

    @property
    def is_refused(self) -> bool:
        return self.taken < self.made


def read(root: Path) -> tuple[list[Exchange], list[Problem]]:
    """A damaged file gives only a warning, since no order depends on it."""
    if not os.path.lexists(root / FILE):
        return [], []
    try:
        node = tree.parse(files.read(root, FILE), FILE)
        rows = node.nodes if isinstance(node, tree.Items) else [] if is_nothing(node) else [node]
        return [_exchange(row) for row in rows], []
    except ProblemError as error:
        hint = (
            "restore it from git, or delete it: the players' pages then show no replies until they next send"
        )
        return [], [
            Problem("bad-value", error.problem.span, f"{FILE} cannot be read", hint, severity="warning")
        ]


def _exchange(row: tree.Node) -> Exchange:
    pairs = row.pairs if isinstance(row, tree.Pairs) else ()
    given = {key.text: value.text for key, value in pairs if isinstance(value, tree.Scalar)}
    try:
        turn, made, taken = (int(given[key]) for key in ("turn", "made", "taken"))
        return Exchange(given["faction"], turn, given["stage"], made, taken, given["reply"])
    except (KeyError, ValueError):
        raise ProblemError("bad-value", row.span, "", "") from None


def text(exchanges: Iterable[Exchange]) -> str:
    return _HEADING + "".join(f"- {inline(each._asdict())}\n" for each in exchanges)
