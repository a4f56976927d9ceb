"""The order `scrap`."""

from collections.abc import Iterator

from pydantic import Field

from flagbridge.chronicle.events import Scrapped
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000.realm import Realm
from flagbridge.games.ad4000.rules.state import State
from flagbridge.games.base.acts import Order
from flagbridge.games.base.offers import in_service, scrap_offer, ship_option
from flagbridge.publish.forms.order_form import Offer
from flagbridge.source.fields import Name


class Scrap(Order):
    """Breaks it up, for no refund."""

    verb = "scrap"
    sequence = 400
    shape = "{scrap: SHIP}"

    scrap: Name = Field(description="a ship")

    def apply(self, state: State, faction: FactionState) -> None:
        ship = state.find_ship(faction, self.scrap)
        if star := state.star_of(ship):
            state.take(star, faction.id, [ship.id])
        for voyage in state.voyages_of(faction).values():
            voyage.ships.named = [each for each in voyage.ships.named if each != ship.id]
            if not voyage.ships:
                state.end_voyage(voyage, "had its last ship scrapped")
        state.lose(ship, "scrapped", star.id if star else "")
        state.journal.tell(Scrapped(faction=faction.id, ship=ship.ref, system=star.ref if star else None))

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        yield scrap_offer(ship_option(ship, cls.verb, takes=(in_service(ship),)) for ship in realm.ships)
