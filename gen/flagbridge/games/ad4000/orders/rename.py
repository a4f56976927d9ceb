"""The order `rename`."""

from collections.abc import Iterator, Sequence

from pydantic import Field

from flagbridge.chronicle.events import Renamed
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000.realm import Realm
from flagbridge.games.ad4000.rules.state import State
from flagbridge.games.base.acts import Order
from flagbridge.games.base.offers import OTHER_ORDERS, choice, name_for, offer, ship_option
from flagbridge.publish.forms.order_form import Offer
from flagbridge.source.fields import Name


class Rename(Order):
    """Gives it a new name."""

    verb = "rename"
    sequence = 300
    rename: Name = Field(description="a ship")
    to: Name

    def creates(self) -> Sequence[str]:
        return (self.to,)

    def apply(self, state: State, faction: FactionState) -> None:
        ship = state.find_ship(faction, self.rename)
        state.journal.tell(
            Renamed(faction=faction.id, was=ship.name, thing=state.rename_ship(ship, self.to).ref)
        )

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        name = name_for("to", "ships", " as {}")
        ships = (
            ship_option(ship, cls.verb, takes=(f"name of {ship.id}",), then=(name,)) for ship in realm.ships
        )
        yield offer(cls.verb, OTHER_ORDERS, choice("which", "Which", ships), label="Rename a ship")
