"""A position in plain words and as JSON, for `state`, `diff` and drafts."""

from collections.abc import Iterator
from typing import Any, Generic, NamedTuple, TypeVar

from flagbridge.chronicle.entities import Ship
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.record import Chronicle
from flagbridge.names import counted

P = TypeVar("P", bound=Position)


class Fact(NamedTuple):
    """How one thing stands, for `diff` to compare."""

    kind: str
    id: str
    name: str
    standing: int | str


def condition_of(ship: Ship) -> str:
    """Empty for a ship that is whole."""
    lost, hull, armour = ship.damage.hull_lost, ship.design.hull, ship.damage.armour_lost
    parts = []
    if lost:
        parts.append(f"{lost} of {hull} hull boxes lost" if hull else f"hull boxes lost: {lost}")
    if armour:
        parts.append(f"{armour} of {ship.design.armour} armour lost")
    return ", ".join(parts) or ("systems damaged" if ship.damage else "")


class Reports(Generic[P]):
    """As it stands, it tells what every game has. A `fleet`, `faction` or `ship` is the game's own kind."""

    # The figures between income and treasury in the standings.
    outgoings: tuple[str, ...] = ("spent",)

    def place_of(self, now: P, fleet: Any) -> str:
        return f"at {now.systems[fleet.system].name}"

    def fleet_line(self, now: P, fleet: Any) -> str:
        ships = f"{counted(fleet.strength, 'ship')} {self.place_of(now, fleet)}"
        return f"{fleet.name}: {ships}" if fleet.name and fleet.has_own_name else ships

    def next_move(self, now: P, fleet: Any) -> str:
        """What the rules have settled about the fleet's next turn, if anything."""
        return ""

    def standing(self, now: P, faction: Any) -> list[str]:
        """The lines above a faction's fleets."""
        held = [system.name for system in now.systems.values() if system.controller == faction.id]
        return ["Eliminated"] * faction.eliminated + [f"Holds {', '.join(held)}"] * bool(held)

    def other_holdings(self, now: P, faction: Any) -> list[str]:
        """The lines below them."""
        return []

    def ship_standing(self, now: P, ship: Any) -> str:
        if ship.ended is not None:
            return f"{ship.status} on turn {ship.ended}"
        parts = [f"in service with {now.factions[ship.faction].name}", f"worth {ship.value:,}"]
        return ", ".join(filter(None, [*parts, condition_of(ship)]))

    def other_facts(self, now: P) -> Iterator[Fact]:
        return iter(())

    # Each of these gives the keys that the game adds to `state --json`.

    def faction_json(self, now: P, faction: Any) -> dict[str, object]:
        return {}

    def fleet_json(self, now: P, fleet: Any) -> dict[str, object]:
        return {}

    def other_json(self, chronicle: Chronicle[P]) -> dict[str, object]:
        return {}
