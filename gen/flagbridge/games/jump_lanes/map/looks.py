"""What the map shows of each system on one turn."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from flagbridge.chronicle.record import Chronicle
from flagbridge.games.jump_lanes.records import BaseContact, Fleet, Position, System
from flagbridge.names import counted


class Force(NamedTuple):
    """A faction's ships in one zone."""

    zone: str
    faction: str
    # Whether it is only remembered.
    stale: bool
    ships: int
    # Whether any of them is out of supply.
    unsupplied: bool


class Look(NamedTuple):
    """All that a system's marker depends on."""

    system: System
    forces: tuple[Force, ...]
    # The faction of each.
    bases: tuple[str, ...]
    stale: bool
    # When the other factions' fleets and bases were seen, if they are only remembered.
    contacts_seen: int | None


def _forces(position: Position) -> dict[str, list[Force]]:
    ships = Counter[tuple[str, str, str, bool]]()
    for fleet in position.fleets:
        stale = fleet.seen not in (None, position.turn)
        ships[fleet.system, fleet.zone, fleet.faction, stale] += fleet.strength
    forces: dict[str, list[Force]] = {}
    short = {(each.system, each.zone, each.faction) for each in position.fleets if each.supplied is False}
    for (system, zone, faction, stale), count in sorted(ships.items()):
        forces.setdefault(system, []).append(
            Force(zone, faction, stale, count, (system, zone, faction) in short)
        )
    return forces


def _bases(position: Position) -> dict[str, list[str]]:
    bases: dict[str, list[str]] = {}
    for ship in position.ships.values():
        if ship.is_standing_base and ship.met is None:
            bases.setdefault(ship.system, []).append(ship.faction)
    for contact in position.base_contacts:
        bases.setdefault(contact.system, []).extend([contact.faction] * contact.bases)
    return bases


def looks(position: Position, *, fogged: bool) -> Iterator[Look]:
    forces, bases = _forces(position), _bases(position)
    contacts: list[Fleet | BaseContact] = [*position.fleets, *position.base_contacts]
    remembered = {each.system: each.seen for each in contacts if each.seen not in (None, position.turn)}
    for system in position.systems.values():
        yield Look(
            system,
            tuple(forces.get(system.id, ())),
            tuple(bases.get(system.id, ())),
            fogged and system.seen != position.turn,
            remembered.get(system.id),
        )


def _when(turn: int) -> str:
    return f"on turn {turn}" if turn else "at the set-up"


def _holder(look: Look, chronicle: Chronicle[Position]) -> str:
    system = look.system
    if system.unseen:
        return "not yet seen"
    if system.lost:
        return f"lost on turn {system.seen} to an enemy unseen"
    holder = chronicle.now.factions[system.controller].name if system.controller else "neutral"
    return f"{holder} when last seen {_when(system.seen or 0)}" if look.stale else holder


def facts(look: Look, chronicle: Chronicle[Position]) -> list[str]:
    """What a system's marker shows, in words."""
    system, factions = look.system, chronicle.now.factions
    # A faction does not know what bombardment has done to others' planets.
    figure = "output" if chronicle.viewer in ("", system.controller) else "production"
    seen = "" if look.contacts_seen is None else f", {_when(look.contacts_seen)}"
    found = ["unexplored" if system.unexplored else f"{_holder(look, chronicle)}, {figure} {system.output}"]
    found += [f"hex {system.hex}"] * bool(system.hex) + [f"scores {system.vp}"] * bool(system.vp)
    found += ["a yard"] * system.has_yard + ["blockaded"] * system.is_blockaded
    for zone, faction, stale, ships, unsupplied in look.forces:
        remarks = f"{seen * stale}{', out of supply' * unsupplied}"
        found.append(f"{factions[faction].name}: {counted(ships, 'ship')}, {zone}{remarks}")
    for faction in dict.fromkeys(look.bases):
        found.append(f"{factions[faction].name}: {counted(look.bases.count(faction), 'base')}{seen}")
    return found
