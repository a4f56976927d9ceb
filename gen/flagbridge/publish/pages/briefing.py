"""The briefing for a battle that is due."""

import json
from typing import NamedTuple

from flagbridge.chronicle.battles import Battle
from flagbridge.publish.archive import Archive

_SHIP_LOSSES = ("destroyed: []", "captured: []", "damaged: {}    # {SHIP: hull boxes lost}")


class BriefingPage(NamedTuple):
    # YAML for the GM to fill in.
    blank_result: str


def yaml_text(name: str) -> str:
    """A name as it can be pasted into a turn file."""
    bare = name[0].isalnum() and all(letter.isalnum() or letter in " -./'()" for letter in name)
    return name if bare else json.dumps(name, ensure_ascii=False)


def briefing_page(archive: Archive, battle: Battle) -> BriefingPage:
    names = [yaml_text(archive.now.factions[side.faction].name) for side in battle.sides]
    lines = [
        *archive.game.outcomes_before(battle),
        f"- battle: {yaml_text(battle.system.name)}",
        f"  winner:            # {', '.join(names)} or draw",
        "  losses:",
    ]
    for name, side in zip(names, battle.sides, strict=True):
        lines.append(f"    {name}:")
        lines += [f"      {line}" for line in (*_SHIP_LOSSES, *archive.game.blank_losses(side))]
    return BriefingPage("".join(f"{line}\n" for line in lines))
