"""Which things have a page in this view, and where."""

from collections.abc import Container
from functools import cached_property

from flagbridge.chronicle import addresses
from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.fleet_logs import FleetLog, fleet_logs
from flagbridge.chronicle.record import Chronicle

MAP_PICTURE = "maps/latest.png"


def map_file(turn: int, suffix: str) -> str:
    return f"maps/{turn:03}.{suffix}"


def spreadsheet_file(faction: str, name: str) -> str:
    return f"data/{faction}.{name}.csv"


class AddressBook:
    def __init__(self, chronicle: Chronicle) -> None:
        now = chronicle.now
        built = {ship.design.id for ship in chronicle.ships.values()}
        # As they now are: the campaign's own, and the stock designs that are in use.
        self.designs = {
            design.id: design
            for design in chronicle.now.designs.values()
            if design.id in built or (chronicle.game.named_ships and not design.navy)
        }
        self._chronicle = chronicle
        self._due = chronicle.briefed
        self._pages: dict[str, Container[str]] = {
            "faction": now.factions,
            "system": now.systems,
            "ship": chronicle.ships,
            "battle": chronicle.battles,
            "design": self.designs,
            **now.other_entities,
        }

    @cached_property
    def _logs(self) -> dict[str, FleetLog]:
        return fleet_logs(self._chronicle)

    @cached_property
    def fleets(self) -> dict[str, FleetLog]:
        """The fleets that ever had a name of their own. The rest share the page of their ship or place."""
        return {key: log for key, log in self._logs.items() if not log.namesake}

    def has_own_page(self, ref: Ref) -> bool:
        return ref.id in (self.fleets if ref.kind == "fleet" else self._pages.get(ref.kind, ()))

    def address(self, ref: Ref) -> str:
        """The address, from the root, of the page that shows a thing. Empty if this view has none."""
        if self.has_own_page(ref) or ref.kind == "article":
            return addresses.page(ref.kind, ref.id)
        if ref.kind == "battle" and ref.id in self._due:
            return addresses.page("briefing", ref.id)
        if ref.kind == "turn":
            return addresses.turn_page(int(ref.id))
        if ref.kind == "fleet" and (log := self._logs.get(ref.id)) and log.namesake:
            return self.address(log.namesake)
        return ""
