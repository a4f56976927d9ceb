"""The set-up files of a new campaign."""

from collections.abc import Sequence
from pathlib import Path

from flagbridge.games.base.starter import Start, Starter
from flagbridge.games.jump_lanes.starter import realms


def _start(factions: Sequence[str], seed: int) -> Start:
    worlds = realms.generate(factions, seed)
    homes = [next(world.name for world in worlds if world.owner == faction) for faction in factions]
    return Start(homes, {"worlds": worlds, "seed": seed})


STARTER = Starter(
    Path(__file__).parent,
    most_players=12,
    start=_start,
    house_rules={"repair_cost": 3, "system_repair_cost": 5, "cap_repairs": False, "guards_only": True},
)
