"""Everything that has a name, for the index and for search."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from flagbridge.chronicle import addresses
from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Renamed
from flagbridge.chronicle.position import Position
from flagbridge.names import unaccented

if TYPE_CHECKING:
    from flagbridge.publish.prose.library import Library, Writeup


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


def listing_of(library: "Library", ref: Ref, about: str) -> Listing:
    """A thing's listing, with the words of the writeups on its page for search to find."""
    text = " ".join(f"{writeup.title} {_words(writeup)}".strip() for writeup in library.about(ref))
    return Listing(ref.name, about, library.addresses.address(ref), text)


def catalogue(library: "Library", games_own: Iterable[Listing]) -> list[Listing]:
    found = [listing_of(library, ref, about) for ref, about in _things(library)]
    found += [*games_own, *_players(library), *_turns(library), *_articles(library)]
    return sorted(found, key=lambda each: (each.letter, natural(each.name), each.address))


def _things(library: "Library") -> Iterator[tuple[Ref, str]]:
    chronicle, now = library.chronicle, library.chronicle.now
    for faction in now.factions.values():
        yield faction.ref, faction.title or "faction"
    for system in now.systems.values():
        yield system.ref, chronicle.game.words["system"]
    for ship in chronicle.ships.values():
        status = "" if ship.status == "active" else f", {ship.status}"
        yield ship.ref, f"{now.factions[ship.faction].name} {ship.design.name}{status}"
    for fleet in library.addresses.fleets.values():
        until = "" if fleet.ended is None else f", until turn {fleet.ended}"
        yield fleet.ref, f"{now.factions[fleet.ref.faction].name} fleet{until}"
    for battle in (*chronicle.battles.values(), *now.due):
        yield battle.ref, f"battle{' due' * battle.due}, turn {battle.turn}"
    for design in library.addresses.designs.values():
        yield design.ref, design.type.lower() or "design"


def _players(library: "Library") -> Iterator[Listing]:
    positions = library.chronicle.positions
    seats = {
        (each.player, each.id): None for position in positions for each in position.players if each.player
    }
    for player, faction_id in seats:
        faction = library.chronicle.now.factions[faction_id]
        plays = "plays" if faction.player == player else "played"
        yield Listing(player, f"{plays} {faction.name}", library.addresses.address(faction.ref))


def _notes(library: "Library", position: Position) -> Iterator[str]:
    """What people wrote on a turn's page."""
    for each in position.notes, position.gm_note:
        if each:
            yield library.notes[position.turn, each].plain
    for event in position.events:
        for each in event.note, event.gm_note:
            if each:
                yield library.notes[position.turn, each].plain
        if reason := getattr(event, "reason", ""):
            yield reason
        if event.ruling:
            yield event.ruling.reason


def _turns(library: "Library") -> Iterator[Listing]:
    for position in library.chronicle.positions:
        turn = position.turn
        notes = " ".join(dict.fromkeys(_notes(library, position)))
        if position.title or notes:
            yield Listing(position.title or f"Turn {turn}", f"turn {turn}", addresses.turn_page(turn), notes)
        for event in position.events:
            if isinstance(event, Renamed) and (address := library.addresses.address(event.thing)):
                yield Listing(event.was, f"renamed {event.thing.name}", address)


def _words(writeup: "Writeup") -> str:
    author = writeup.article.author
    return f"By {author}. {writeup.text.plain}" if author else writeup.text.plain


def _articles(library: "Library") -> Iterator[Listing]:
    for writeup in library.pages:
        yield Listing(writeup.title, "page", writeup.address, _words(writeup))
    if introduction := library.introduction:
        yield Listing(library.chronicle.title, "introduction", "index.html", introduction.text.plain)
