"""Which things have a page in this view, and where."""

from collections.abc import Container

from flagbridge.chronicle import addresses
from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.record import Chronicle


def map_file(turn: int, suffix: str) -> str:
    return f"maps/{turn:03}.{suffix}"


def sheet_file(faction: str, name: str) -> str:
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
        self._now = now.turn
        self._fleets = {each.turn: {fleet.id: fleet for fleet in each.fleets} for each in chronicle.positions}
        self._last_turn = {fleet: turn for turn, fleets in self._fleets.items() for fleet in fleets}
        self._due = chronicle.briefed
        self._pages: dict[str, Container[str]] = {
            "faction": now.factions,
            "system": now.systems,
            "ship": chronicle.ships,
            "battle": chronicle.battles,
            "design": self.designs,
            **now.other_entities,
        }

    def has_own_page(self, ref: Ref) -> bool:
        return ref.id in self._pages.get(ref.kind, ())

    def address(self, ref: Ref, turn: int | None = None) -> str:
        """From the root; empty if no page of this view shows it. A fleet is shown as it was on `turn`."""
        if self.has_own_page(ref) or ref.kind == "article":
            return addresses.page(ref.kind, ref.id)
        if ref.kind == "battle" and ref.id in self._due:
            return addresses.page("briefing", ref.id)
        if ref.kind == "turn":
            return addresses.turn_page(int(ref.id))
        if ref.kind == "fleet" and ref.id and ref.id in self._last_turn:
            if turn is None or ref.id not in self._fleets.get(turn, ()):
                turn = self._last_turn[ref.id]
            if turn < self._now:
                return f"{addresses.turn_page(turn)}#fleet-{ref.id}"
            return f"{addresses.page('faction', self._fleets[turn][ref.id].faction)}#fleet-{ref.id}"
        return ""
