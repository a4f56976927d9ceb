"""A turn's page."""

from collections.abc import Iterator
from typing import NamedTuple

from flagbridge.chronicle.calls import ORDERS
from flagbridge.chronicle.entities import NEUTRAL, Fleet, Ref
from flagbridge.chronicle.events import Event, Section
from flagbridge.chronicle.faction import Faction
from flagbridge.chronicle.position import Position
from flagbridge.publish.archive import Archive
from flagbridge.publish.index.address_book import spreadsheet_file
from flagbridge.publish.pages.fleets import Lineup, lineups
from flagbridge.publish.pages.standings import standings

# With more ships than this in a turn, the lists of them would be most of its page.
MOST_SHIPS = 200


class FactionPart(NamedTuple):
    faction: Faction
    # None if the reader cannot tell that it gave none.
    orders: list[Event] | None
    lineups: list[Lineup]
    other_contacts: list[object]
    # In a large turn: the fleets that are only named, and the download that has the ledger's items.
    named_fleets: list[Fleet]
    ledger_file: str


class TurnPage:
    def __init__(self, archive: Archive, position: Position) -> None:
        self.map = archive.map.drawing(position)
        self.standings = standings(archive.chronicle, position)
        self.backlinks = archive.library.backlinks(Ref("turn", str(position.turn), ""))
        self.rulings = [event for event in position.events if event.ruling]
        self.intelligence: list[Event] = []
        self.action: list[Event] = []
        self.changes: list[Event] = []
        orders: dict[str, list[Event]] = {faction: [] for faction in position.factions}
        for event in position.events:
            if event.sighting:
                self.intelligence.append(event)
            elif event.section is Section.ACTION:
                self.action.append(event)
            else:
                orders.get(event.faction, self.changes).append(event)
        self.factions = [] if position.sealed else list(_parts(archive, position, orders))


def _parts(archive: Archive, position: Position, orders: dict[str, list[Event]]) -> Iterator[FactionPart]:
    large = sum(len(fleet.ships) for fleet in position.fleets) > MOST_SHIPS
    call = archive.chronicle.call
    # A faction that is joining sees the start of a turn whose orders are still to be played.
    is_unplayed = call is not None and call.turn == position.turn and call.stage is ORDERS
    for faction in position.factions.values():
        given = orders[faction.id]
        fleets = [each for each in position.fleets if each.faction == faction.id]
        is_own = not (faction.foreign or faction.id == NEUTRAL)
        others = archive.game.other_contacts(position, faction)
        in_brief = large and is_own
        if fleets or others or given or faction.treasury is not None:
            yield FactionPart(
                faction,
                orders=given if not position.is_setup and (given or (is_own and not is_unplayed)) else None,
                lineups=[] if in_brief else lineups(archive, position, fleets),
                other_contacts=others,
                named_fleets=[each for each in fleets if in_brief and each.id in archive.addresses.fleets],
                ledger_file=spreadsheet_file(faction.id, "ledger") if in_brief else "",
            )
