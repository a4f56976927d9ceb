"""The order `assign`."""

from collections.abc import Iterator
from dataclasses import replace

from pydantic import Field

from flagbridge.engine.faction import FactionState
from flagbridge.games.base.acts import Order
from flagbridge.games.base.offers import choice, offer, writes
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.forms import OFFICERS, officer_option, postings
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.rules import lookup
from flagbridge.games.jump_lanes.rules.officers import boarding_problem
from flagbridge.games.jump_lanes.rules.state import State
from flagbridge.games.jump_lanes.rules.transit import transit_problem
from flagbridge.publish.forms.order_form import Offer
from flagbridge.source.fields import Name


class Assign(Order):
    """Moves them to that ship or base, or with no `ship` ashore."""

    verb = "assign"
    sequence = 70
    shape = "{assign: OFFICER, ship: SHIP}"
    assign: Name = Field(description="an officer")
    ship: Name | None = None

    def apply(self, state: State, faction: FactionState) -> None:
        officer, ship = state.audit.both(
            lambda: lookup.own_officer(state, faction, self.assign),
            lambda: lookup.own_ship(state, faction, self.ship) if self.ship else None,
        )
        state.audit.require(
            transit_problem(state, officer.name, state.fleet_of.get(officer.ship)), self.assign.span
        )
        if ship:
            state.audit.allows(boarding_problem(state, officer.name, officer.ship, ship), self.at("ship"))
        state.put_officer(replace(officer, ship=ship.id if ship else ""))
        state.journal.tell(
            events.Assigned(faction=faction.id, officer=officer.ref, ship=ship.ref if ship else None)
        )

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        options = (
            officer_option(
                realm, each, writes=writes(assign=each.name), takes=(f"posting of {each.id}",), then=(posts,)
            )
            for each in realm.officers
            if not transit_problem(realm.state, each.name, realm.state.fleet_of.get(each.ship))
            and (posts := postings(realm, each.ship, " to {}", ashore=bool(each.ship))).options
        )
        yield offer(cls.verb, OFFICERS, choice("officer", "Officer", options))
