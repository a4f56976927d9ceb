"""The order `repair`."""

from collections.abc import Iterator
from functools import partial

from pydantic import Field

from flagbridge.chronicle.ledger import REPAIR
from flagbridge.engine.faction import FactionState
from flagbridge.games.base import repair
from flagbridge.games.base.lines import remark
from flagbridge.games.base.offers import SHIPYARDS, choice, offer, ship_option
from flagbridge.games.base.repair import boxes_to_mend
from flagbridge.games.base.reports import condition_of
from flagbridge.games.jump_lanes.forms import at_planet, in_dock, planet_option
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.records import Ship
from flagbridge.games.jump_lanes.rules.economy import cap_left, may_spend, most_payable, spend
from flagbridge.games.jump_lanes.rules.shipyards import dock, docks_for
from flagbridge.games.jump_lanes.rules.state import Planet, State
from flagbridge.publish.forms.order_form import Offer
from flagbridge.source.fields import Name


class Repair(repair.Repair):
    """Mends it at a planet: that many `boxes`, or everything. `pay` may be 0, and is needed unless the house
    rules price the repair.
    """

    at_: Name = Field(alias="at")

    def apply(self, state: State, faction: FactionState) -> None:
        ship, planet = dock(state, faction, self.repair, self.at_, "be repaired")
        price = self.price(state, ship, state.house)
        if may_spend(
            state,
            faction,
            planet,
            REPAIR,
            price,
            planet_span=self.at_.span,
            price_span=self.at("pay", "boxes", "repair"),
            smaller=partial(self.smaller, ship, state.house),
        ):
            spend(state, faction, planet, REPAIR, price, [ship.ref], self.at())
        self.mend(state, ship, state.house, planet.ref, price)

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        ships = []
        for ship in realm.ships:
            if docks := [
                planet_option(realm, planet, REPAIR, boxes)
                for planet, points in _budgets(realm, ship).items()
                if (boxes := boxes_to_mend(ship, realm.state.house, points)).options
            ]:
                ships.append(ship_option(ship, cls.verb, takes=(in_dock(ship),), then=(at_planet(docks),)))
        yield offer(cls.verb, SHIPYARDS, choice("ship", "Ship", ships), writes_pay=True)

    @classmethod
    def reminders(cls, realm: Realm) -> Iterator[str]:
        for ship in (each for each in realm.ships if each.damage):
            if budgets := _budgets(realm, ship):
                planet = max(budgets, key=lambda each: (budgets[each], cap_left(realm.state, each)))
                yield from cls.reminder(realm, ship, budgets[planet], at=planet.name)
            else:
                why = (
                    "must fight before it is repaired" if ship.engaged else "not in orbit of its own planets"
                )
                yield from remark(f"{ship.name}: {condition_of(ship)}, and {why}")


def _budgets(realm: Realm, ship: Ship) -> dict[Planet, int]:
    """The most that could be paid to mend it, at each planet where it can dock."""
    docks = docks_for(realm.state, realm.faction, ship) if ship.damage else []
    return {planet: most_payable(realm.state, realm.faction, planet, REPAIR) for planet in docks}
