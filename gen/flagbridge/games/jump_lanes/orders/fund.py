"""The order `fund`."""

from collections.abc import Iterator
from functools import partial

from pydantic import Field

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Event, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import NO_EFFECT
from flagbridge.engine.faction import FactionState
from flagbridge.games.base.acts import Order
from flagbridge.games.base.lines import remark
from flagbridge.games.base.offers import SHIPYARDS, choice, offer, ship_option
from flagbridge.games.jump_lanes.codes import OVERPAID
from flagbridge.games.jump_lanes.forms import pay_now, purses
from flagbridge.games.jump_lanes.ledger import INSTALMENT
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.records import Ship
from flagbridge.games.jump_lanes.reports import hull_line
from flagbridge.games.jump_lanes.rules.economy import control_problem, may_spend, most_payable, spend
from flagbridge.games.jump_lanes.rules.shipyards import instalment_problem
from flagbridge.games.jump_lanes.rules.state import Planet, State
from flagbridge.names import fold
from flagbridge.publish.forms.order_form import Offer
from flagbridge.source.fields import Name, Payment


@event
class Funded(Event):
    kind = "fund"

    ship: Own[Ref]
    planet: Own[Ref]
    paid: Own[int]
    owed: Own[int]


class Fund(Order):
    """Pays an instalment. With no `pay`, or with `pay: max`, it pays as much of what is owed as the planet
    and the treasury allow.
    """

    verb = "fund"
    sequence = 10
    fund: Name = Field(description="a hull")
    pay: Payment = Field("max", description="By default as much as is owed and can be paid")

    def apply(self, state: State, faction: FactionState) -> None:
        hull = state.find_ship(faction, self.fund)
        owed = hull.owed
        if not owed:
            message = f"nothing is owed on {hull.name}"
            raise state.audit.refuse(OVERPAID, self.at("pay", "fund"), message, "remove this order")
        planet = state.planets[fold(hull.planet)]
        pay = min(owed, most_payable(state, faction, planet, INSTALMENT)) if self.pay == "max" else self.pay
        span = self.at("pay", "fund")
        if state.audit.allows(instalment_problem(state, hull.name, pay, owed), span) and may_spend(
            state,
            faction,
            planet,
            INSTALMENT,
            pay,
            planet_span=self.fund.span,
            price_span=span,
            smaller=partial(_smaller_instalment, state, hull),
        ):
            if not pay:
                self._warn_unfunded(state, faction, planet)
            spend(state, faction, planet, INSTALMENT, pay, [hull.ref], self.at())
            state.update(hull, paid=hull.paid + pay)
            state.journal.tell(
                Funded(faction=faction.id, ship=hull.ref, planet=planet.ref, paid=pay, owed=owed - pay)
            )

    def _warn_unfunded(self, state: State, faction: FactionState, planet: Planet) -> None:
        if self.pay == "max":
            cause = faction.name if faction.treasury <= 0 else planet.name
            message = f"this pays nothing on {self.fund}: {cause} has nothing left to spend this turn"
            hint = (
                "remove it, or put it before the orders that spend the points"
                if faction.total("spent")
                else "remove it"
            )
        else:
            message, hint = f"this pays nothing on {self.fund}", "leave out `pay`, or remove this order"
        state.audit.warn(NO_EFFECT, self.at("pay", "fund"), message, hint)

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        hulls = (
            ship_option(
                hull,
                cls.verb,
                note=f"{hull.owed:,} owed at {hull.planet}",
                price=hull.owed,
                pays_from=purses(realm, realm.state.planets[fold(hull.planet)], INSTALMENT),
                takes=(f"instalment on {hull.id}",),
            )
            for hull in realm.hulls
            if _most_for(realm, hull)
        )
        which, words = choice("hull", "Hull", hulls), {"label": "Pay for", "says": "Pay for"}
        yield offer(cls.verb, SHIPYARDS, which, *pay_now(realm), **words, ticked=True, writes_pay=True)

    @classmethod
    def reminders(cls, realm: Realm) -> Iterator[str]:
        for hull in realm.hulls:
            yield from remark(hull_line(hull))
            if (pay := _most_for(realm, hull)) and not instalment_problem(
                realm.state, hull.name, pay, hull.owed
            ):
                yield realm.example(cls, {"fund": hull.name, "pay": pay})


def _most_for(realm: Realm, hull: Ship) -> int:
    """The most that could now be paid on it."""
    state, faction, planet = realm.state, realm.faction, realm.state.planets[fold(hull.planet)]
    if control_problem(state, faction, planet):
        return 0
    return min(hull.owed, most_payable(state, faction, planet, INSTALMENT))


def _smaller_instalment(state: State, hull: Ship, most: int) -> str:
    if not state.house.instalments:
        return ""
    return (
        f"write `pay: {most}` here, and `fund: {hull.name}` in later turns"
        if most
        else "remove this order, and fund it in a later turn"
    )
