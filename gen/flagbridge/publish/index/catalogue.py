"""Everything that has a name, for the index and for search."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from flagbridge.chronicle import addresses
from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Renamed
from flagbridge.chronicle.record import Position
from flagbridge.names import unaccented

if TYPE_CHECKING:
    from flagbridge.publish.archive import Archive
    from flagbridge.publish.prose.library import Piece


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
    text = " ".join(f"{piece.title} {_words(piece)}".strip() for piece in archive.library.about(ref))
    return Listing(ref.name, about, archive.addresses.address(ref), text)


def catalogue(archive: "Archive") -> list[Listing]:
    found = [listing(archive, ref, about) for ref, about in _things(archive)]
    found += [*archive.game.listings(archive), *_players(archive), *_turns(archive), *_articles(archive)]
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
    for fleet in archive.addresses.fleets.values():
        until = "" if fleet.ended is None else f", until turn {fleet.ended}"
        yield fleet.ref, f"{now.factions[fleet.ref.faction].name} fleet{until}"
    for battle in (*chronicle.battles.values(), *now.due):
        yield battle.ref, f"battle{' due' * battle.due}, turn {battle.turn}"
    for design in archive.addresses.designs.values():
        yield design.ref, design.type.lower() or "design"


def _players(archive: "Archive") -> Iterator[Listing]:
    positions = archive.chronicle.positions
    seats = {
        (each.player, each.id): None for position in positions for each in position.players if each.player
    }
    for player, faction_id in seats:
        faction = archive.now.factions[faction_id]
        plays = "plays" if faction.player == player else "played"
        yield Listing(player, f"{plays} {faction.name}", archive.addresses.address(faction.ref))


def _notes(archive: "Archive", position: Position) -> Iterator[str]:
    """What people wrote on a turn's page."""
    for each in position.notes, position.gm_note:
        if each:
            yield archive.library.notes[position.turn, each].plain
    for event in position.events:
        for each in event.note, event.gm_note:
            if each:
                yield archive.library.notes[position.turn, each].plain
        if reason := getattr(event, "reason", ""):
            yield reason
        if event.ruling:
            yield event.ruling.reason


def _turns(archive: "Archive") -> Iterator[Listing]:
    for position in archive.chronicle.positions:
        turn = position.turn
        notes = " ".join(dict.fromkeys(_notes(archive, position)))
        if position.title or notes:
            yield Listing(position.title or f"Turn {turn}", f"turn {turn}", addresses.turn_page(turn), notes)
        for event in position.events:
            if isinstance(event, Renamed) and (address := archive.addresses.address(event.thing)):
                yield Listing(event.was, f"renamed {event.thing.name}", address)


def _words(piece: "Piece") -> str:
    author = piece.article.author
    return f"By {author}. {piece.text.plain}" if author else piece.text.plain


def _articles(archive: "Archive") -> Iterator[Listing]:
    for piece in archive.library.pages:
        yield Listing(piece.title, "page", piece.address, _words(piece))
    if introduction := archive.library.introduction:
        yield Listing(archive.chronicle.title, "introduction", "index.html", introduction.text.plain)
