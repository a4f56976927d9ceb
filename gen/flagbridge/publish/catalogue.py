"""Everything that has a name, for the index and for search."""

import re
from typing import NamedTuple

from flagbridge.chronicle import addresses
from flagbridge.chronicle.record import Chronicle
from flagbridge.names import unaccented
from flagbridge.publish.library import Library
from flagbridge.publish.links import Links


class Listing(NamedTuple):
    name: str
    about: str
    address: str
    text: str = ""

    @property
    def letter(self) -> str:
        first = unaccented(self.name)[:1].upper()
        return first if first.isalpha() else "#"


def natural(name: str) -> list[str]:
    """A sort key that puts `Z 2` before `Z 10`."""
    return [part.zfill(10) if part.isdigit() else part for part in re.split(r"(\d+)", unaccented(name))]


def catalogue(chronicle: Chronicle, links: Links, library: Library) -> list[Listing]:
    now, found = chronicle.now, []

    def add(thing: object, about: str, name: str = "") -> None:
        ref = thing.ref  # type: ignore[attr-defined]
        prose = " ".join(
            f"{piece.title} {piece.text.plain}".strip() for piece in library.about.get(ref[:2], ())
        )
        found.append(Listing(name or ref.name, about, links.address(ref), "" if name else prose))

    for faction in now.factions.values():
        add(faction, faction.title or "faction")
    for system in now.systems.values():
        add(system, chronicle.game.words["system"])
        for planet in system.planets:
            if planet.name != system.name:
                add(system, f"planet of {system.name}", planet.name)
    for ship in chronicle.ships.values():
        add(
            ship,
            f"{now.factions[ship.faction].name} {ship.design.name}"
            + f", {ship.status}" * (ship.status != "active"),
        )
    for officer in now.officers.values():
        add(
            officer,
            f"{now.factions[officer.faction].name} {officer.rank}"
            + f", {officer.status}" * (officer.status != "serving"),
        )
    for fleet in now.fleets:
        if (
            fleet.id
            and (fleet.strength > 1 or fleet.warp)
            and not (fleet.system and chronicle.game.open_board)
        ):
            add(fleet, f"{now.factions[fleet.faction].name} fleet")
    for battle in (*chronicle.battles.values(), *now.due):
        add(battle, f"battle{' due' * battle.due}, turn {battle.turn}")
    for design in links.designs.values():
        add(design, design.type.lower() or "design")
    for position in chronicle.positions:
        notes = library.notes[position.turn, position.notes].plain if position.notes else ""
        if position.title or notes:
            found.append(
                Listing(
                    position.title or f"Turn {position.turn}",
                    f"turn {position.turn}",
                    addresses.turn_page(position.turn),
                    notes,
                )
            )
        for event in position.events:
            if event.kind == "rename" and (address := links.address(event.facts["thing"])):
                found.append(Listing(event.facts["was"], f"renamed {event.facts['thing'].name}", address))
    found += [Listing(piece.title, "page", piece.address, piece.text.plain) for piece in library.pages]
    if library.introduction:
        found.append(Listing(chronicle.title, "introduction", "index.html", library.introduction.text.plain))
    return sorted(found, key=lambda each: (each.letter, natural(each.name), each.address))
