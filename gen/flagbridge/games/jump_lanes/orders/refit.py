"""The order `refit`."""

from collections.abc import Iterable, Iterator

from pydantic import Field

from flagbridge.chronicle import entities
from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Event, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import BAD_VALUE
from flagbridge.engine import slips
from flagbridge.engine.faction import FactionState
from flagbridge.games.base.acts import Order
from flagbridge.games.base.offers import SHIPYARDS, choice, offer, ship_option
from flagbridge.games.jump_lanes.forms import at_planet, effect, fittings, in_dock, planet_option
from flagbridge.games.jump_lanes.ledger import REFIT
from flagbridge.games.jump_lanes.numbers import REFIT_MULTIPLE
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.rules.economy import may_spend, spend
from flagbridge.games.jump_lanes.rules.shipyards import dock, docks_for
from flagbridge.games.jump_lanes.rules.state import State
from flagbridge.publish.forms.order_form import Offer
from flagbridge.source.fields import Name, Some
from flagbridge.source.ship_entries import Fitting


@event
class Refitted(Event):
    kind = "refit"

    ship: Own[Ref]
    place: Own[Ref]
    fit: Own[tuple[str, ...]]
    paid: Own[int]


class Refit(Order):
    """Adds fittings at a planet."""

    verb = "refit"
    sequence = 40
    shape = "{refit: SHIP, fit: [ecm], at: PLANET}"
    refit: Name = Field(description="a ship")
    fit: Some[Fitting]
    at_: Name = Field(alias="at")

    def apply(self, state: State, faction: FactionState) -> None:
        if not self.fit:
            raise state.audit.refuse(
                BAD_VALUE, self.at("fit"), "this refit adds nothing", "list the fittings"
            )
        ship, planet = dock(state, faction, self.refit, self.at_, "be refitted")
        fittings = state.find_fittings(self.fit)
        cost, fit = refit_cost(fittings), tuple(fitting.name for fitting in fittings)
        if may_spend(
            state, faction, planet, REFIT, cost, planet_span=self.at_.span, price_span=self.refit.span
        ):
            spend(state, faction, planet, REFIT, cost, [ship.ref], self.at())
        slips.check_fittings(state.audit, ship, fit, self.at("fit"))
        state.update(ship, damage=ship.damage.after_refit(fit))
        state.fitted(ship, (*ship.fit, *fit))
        state.journal.tell(Refitted(faction=faction.id, ship=ship.ref, place=planet.ref, fit=fit, paid=cost))

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        ships = (
            ship_option(
                ship,
                cls.verb,
                group=docks[0].system.name,
                takes=(in_dock(ship),),
                effect=effect(ship.id),
                then=(
                    fittings(realm, ship, lambda fitting: refit_cost([fitting])),
                    at_planet(planet_option(realm, planet, REFIT) for planet in docks),
                ),
            )
            for ship in realm.ships
            if realm.funds and (docks := docks_for(realm.state, realm.faction, ship))
        )
        yield offer(cls.verb, SHIPYARDS, choice("ship", "Ship", ships))


def refit_cost(fit: Iterable[entities.Fitting]) -> int:
    return REFIT_MULTIPLE * sum(fitting.points for fitting in fit)
