"""One faction's holdings, as its next orders find them."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from flagbridge.chronicle.entities import Design
from flagbridge.chronicle.position import Position
from flagbridge.engine.state import CommonState
from flagbridge.games.base import lines
from flagbridge.games.base.acts import Order
from flagbridge.games.base.prices import usual_navy
from flagbridge.source.entry import entry_from


class Realm:
    """What the order form, the order sheet and the GM's draft are made from.

    Its `state` has only that faction's affairs, and can be asked whatever the rules ask.
    """

    def __init__(self, start: Position, viewer: str, state: CommonState) -> None:
        self.start, self.faction = start, state.factions[viewer]
        self.state: Any = state
        # Bases are among the ships.
        self.ships = [ship for ship in state.ships.values() if ship.status == "active"]

    @property
    def funds(self) -> int:
        return max(0, self.faction.treasury)

    @cached_property
    def navies(self) -> dict[str, list[Design]]:
        """The designs, by heading. The faction's usual navy comes first, and then the campaign's own."""
        usual = usual_navy(self.start, self.start.factions[self.faction.id])
        navies: dict[str, list[Design]] = {}
        for each in sorted(
            self.designs(), key=lambda each: (each.navy != usual, each.navy, bool(each.base), each.npv)
        ):
            navies.setdefault(f"{each.navy or 'This campaign’s'} designs", []).append(each)
        return navies

    def designs(self) -> Iterable[Design]:
        """Those that can be built."""
        return self.start.designs.values()

    def example(self, kind: type[Order], keys: Mapping[str, object]) -> str:
        """An order for the GM's draft. It is carried out here, so that later examples can be paid for too."""
        order = entry_from(kind, keys)
        assert order
        order.carry_out(self.state, self.faction)
        return lines.example(keys)
