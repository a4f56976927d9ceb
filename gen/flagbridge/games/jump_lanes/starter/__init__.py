"""The set-up files of a new campaign."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from flagbridge.games.base.starter import Start, Starter
from flagbridge.games.jump_lanes.starter import objectives, realms
from flagbridge.games.jump_lanes.starter.realms import World

# Every new campaign has these, so that the players need ask the GM nothing.
_SELF_SERVICE = {"repair_cost": 3, "system_repair_cost": 5, "cap_repairs": False, "guards_only": True}


def _start(
    generate: Callable[[Sequence[str], int], list[World]], about: str, factions: Sequence[str], seed: int
) -> Start:
    worlds = generate(factions, seed)
    homes = [next(world.name for world in worlds if world.owner == faction) for faction in factions]
    return Start(
        homes,
        {"worlds": worlds, "seed": seed, "about": about},
    )


def _wormholes(factions: Sequence[str], seed: int) -> list[World]:
    worlds, middle = realms.unsettled(factions, seed), realms.generate(factions, seed)[-1].name
    [hub] = (world for world in worlds if world.name == middle)
    for world in worlds:
        world.more = {"yard": {"rate": 200, "mass": 90}} if world.owner else {"defended": False}
    hub.more["yard"] = {"rate": 300, "mass": 200}
    return worlds


def _style(
    generate: Callable[[Sequence[str], int], list[World]],
    about: str,
    most_players: int = 12,
    **house_rules: object,
) -> Starter:
    return Starter(
        Path(__file__).parent, most_players, partial(_start, generate, about), _SELF_SERVICE | house_rules
    )


_STYLES = {
    "objectives": _style(
        objectives.generate,
        "A short war for objectives, with fixed forces. After the campaign in the Full Thrust rulebook.",
        most_players=6,
        jump_range=objectives.JUMP_RANGE,
        upkeep_percent=0,
        command_limits=False,
        yards=True,
        free_repair=4,
        last_turn=8,
    ),
    "frontier": _style(
        realms.unsettled,
        "A frontier that is scouted in the open. After the rules at fp-maxft2007.blogspot.com.",
        exploration="shared",
        neutral_multiplier=3,
        upkeep_percent=3,
        planet_cap=False,
        command_limits=False,
        last_turn=12,
    ),
    "wormholes": _style(
        _wormholes,
        "Lanes that are found in play. After the wormhole campaign on the Ground Zero Games mailing list.",
        exploration="private",
        hidden_lanes=True,
        yards=True,
        upkeep_percent=3,
        command_limits=False,
        last_turn=15,
    ),
}
STARTER = _style(realms.generate, "")._replace(styles=_STYLES)
