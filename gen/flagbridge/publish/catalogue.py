"""Everything that has a name, for the index and for search."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from flagbridge.chronicle import addresses
from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Renamed
from flagbridge.names import unaccented

if TYPE_CHECKING:
    from flagbridge.publish.archive import Archive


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


def listing(archive: "Archive", ref: Ref, about: str) -> Listing:
    """With the words of the writeups on its page."""
    text = " ".join(f"{piece.title} {piece.text.plain}".strip() for piece in archive.library.about(ref))
    return Listing(ref.name, about, archive.addresses.address(ref), text)


def catalogue(archive: "Archive") -> list[Listing]:
    found = [listing(archive, ref, about) for ref, about in _things(archive)]
    found += [*archive.game.listings(archive), *_turns(archive), *_articles(archive)]
    return sorted(found, key=lambda each: (each.letter, natural(each.name), each.address))


def _things(archive: "Archive") -> Iterator[tuple[Ref, str]]:
    chronicle, now = archive.chronicle, archive.now
    for faction in now.factions.values():
        yield faction.ref, faction.title or "faction"
    for system in now.systems.values():
        yield system.ref, chronicle.game.words["system"]
    for ship in chronicle.ships.values():
        status = "" if ship.status == "active" else f", {ship.status}"
        yield ship.ref, f"{now.factions[ship.faction].name} {ship.design.name}{status}"
    for fleet in now.fleets:
        # A lone ship in a system is found by its own name.
        if fleet.id and fleet.has_own_name and (fleet.strength > 1 or not fleet.system):
            yield fleet.ref, f"{now.factions[fleet.faction].name} fleet"
    for battle in (*chronicle.battles.values(), *now.due):
        yield battle.ref, f"battle{' due' * battle.due}, turn {battle.turn}"
    for design in archive.addresses.designs.values():
        yield design.ref, design.type.lower() or "design"


def _turns(archive: "Archive") -> Iterator[Listing]:
    for position in archive.chronicle.positions:
        turn = position.turn
        notes = archive.library.notes[turn, position.notes].plain if position.notes else ""
        if position.title or notes:
            yield Listing(position.title or f"Turn {turn}", f"turn {turn}", addresses.turn_page(turn), notes)
        for event in position.events:
            if isinstance(event, Renamed) and (address := archive.addresses.address(event.thing)):
                yield Listing(event.was, f"renamed {event.thing.name}", address)


def _articles(archive: "Archive") -> Iterator[Listing]:
    for piece in archive.library.pages:
        yield Listing(piece.title, "page", piece.address, piece.text.plain)
    if introduction := archive.library.introduction:
        yield Listing(archive.chronicle.title, "introduction", "index.html", introduction.text.plain)
