"""The order `scrap`."""

from collections.abc import Iterator

from pydantic import Field

from flagbridge.chronicle.events import Scrapped
from flagbridge.engine.faction import FactionState
from flagbridge.games.base.acts import Order
from flagbridge.games.base.offers import in_service, scrap_offer, ship_option
from flagbridge.games.jump_lanes.forms import effect
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.rules import postponement
from flagbridge.games.jump_lanes.rules.state import State
from flagbridge.games.jump_lanes.rules.transit import transit_problem
from flagbridge.publish.forms.order_form import Offer
from flagbridge.source.fields import Name


class Scrap(Order):
    """Breaks it up, for no refund."""

    verb = "scrap"
    sequence = 400
    shape = "{scrap: SHIP}"

    scrap: Name = Field(description="a ship, base or hull")

    def apply(self, state: State, faction: FactionState) -> None:
        ship = state.find_ship(faction, self.scrap)
        postponement.check_free(state, ship.name, [ship], self.scrap.span, "be scrapped")
        state.audit.require(
            transit_problem(state, ship.name, state.fleet_of.get(ship.id), once_gone=True), self.scrap.span
        )
        system, _ = state.whereabouts(ship)
        state.journal.tell(Scrapped(faction=faction.id, ship=ship.ref, system=system.ref))
        state.put_ashore([ship.id])
        state.lose(ship, "scrapped", system.id)

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        yield scrap_offer(
            ship_option(ship, cls.verb, takes=(in_service(ship),), effect=effect(ship.id, fleet=""))
            for ship in (*realm.ships, *realm.hulls)
            if not postponement.engaged_problem(realm.state, ship.name, [ship], "be scrapped")
        )
