"""The set-up files of a new campaign."""

from collections.abc import Sequence
from pathlib import Path

from flagbridge.games.ad4000.rules.board import CORNER_HOMES
from flagbridge.games.base.starter import Start, Starter


def _start(factions: Sequence[str], seed: int) -> Start:
    return Start(CORNER_HOMES[: len(factions)])


STARTER = Starter(
    Path(__file__).parent,
    most_players=len(CORNER_HOMES),
    start=_start,
    house_rules={"repair_cost": 3, "system_repair_cost": 5},
)
