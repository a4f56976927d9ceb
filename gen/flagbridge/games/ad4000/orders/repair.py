"""The order `repair`."""

from collections.abc import Iterator

from flagbridge.chronicle.entities import Ship
from flagbridge.chronicle.ledger import REPAIR
from flagbridge.codes import NOT_TOGETHER
from flagbridge.engine.audit import Obstacle
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000.realm import Realm
from flagbridge.games.ad4000.rules.production import affords
from flagbridge.games.ad4000.rules.state import State
from flagbridge.games.base import repair
from flagbridge.games.base.offers import FUNDS, SHIPYARDS, choice, offer, ship_option
from flagbridge.games.base.repair import boxes_to_mend
from flagbridge.publish.forms.order_form import Offer


class Repair(repair.Repair):
    """Mends it at the home star: that many `boxes`, or everything. `pay` is needed unless the house rules
    price the repair.
    """

    def apply(self, state: State, faction: FactionState) -> None:
        ship = state.find_ship(faction, self.repair)
        if not state.audit.allows(away_problem(state, ship), self.repair.span):
            return
        price, star = self.price(state, ship, state.house), state.star_of(ship)
        hint = self.smaller(ship, state.house, max(0, faction.treasury))
        if affords(state, faction, price, self.at("pay", "boxes", "repair"), hint):
            faction.book(REPAIR, -price, ship.ref)
        self.mend(state, ship, state.house, star.ref if star else None, price)

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        ships = (
            ship_option(ship, cls.verb, takes=(f"repair of {ship.id}",), pays_from=(FUNDS,), then=(boxes,))
            for ship in realm.ships
            if not away_problem(realm.state, ship)
            and (boxes := boxes_to_mend(ship, realm.state.house, realm.funds)).options
        )
        yield offer(cls.verb, SHIPYARDS, choice("ship", "Ship", ships), writes_pay=True)

    @classmethod
    def reminders(cls, realm: Realm) -> Iterator[str]:
        for ship in (each for each in realm.ships if each.damage):
            if not away_problem(realm.state, ship):
                yield from cls.reminder(realm, ship, realm.funds)


def away_problem(state: State, ship: Ship) -> Obstacle | None:
    star, home = state.star_of(ship), state.homes[ship.faction]
    if star is home:
        return None
    where = f"at {star.name}" if star else "in hyperspace"
    return Obstacle(
        NOT_TOGETHER, f"{ship.name} is {where}, and repairs are made at {home.name}", "bring it home first"
    )
