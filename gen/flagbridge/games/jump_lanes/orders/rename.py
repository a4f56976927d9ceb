"""The order `rename`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from flagbridge.chronicle.events import Renamed
from flagbridge.codes import DUPLICATE_NAME
from flagbridge.engine.faction import FactionState
from flagbridge.games.base.acts import Order
from flagbridge.games.base.offers import OTHER_ORDERS, choice, name_for, offer, ship_option, writes
from flagbridge.games.jump_lanes.forms import OFFICERS, fleet_offer, fleet_option, officer_option
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.rules import lookup, officers
from flagbridge.games.jump_lanes.rules.movement import jump_back_problem
from flagbridge.games.jump_lanes.rules.state import Fleet, State
from flagbridge.games.jump_lanes.rules.transit import transit_problem
from flagbridge.names import fold
from flagbridge.publish.forms.order_form import Offer
from flagbridge.source.fields import Name, one_of


class Rename(Order):
    """Gives it a new name. A one-ship fleet that is named after its ship is renamed with it. If two things
    have the old name, `kind` says which: `ship`, `fleet` or `officer`.
    """

    verb = "rename"
    sequence = 300
    rename: Name = Field(description="a ship, fleet or officer")
    to: Name
    kind: Annotated[str, one_of("ship", "fleet", "officer")] | None = None

    def creates(self) -> Sequence[str]:
        return (self.to,)

    def apply(self, state: State, faction: FactionState) -> None:
        old, new = self.rename, self.to
        fleets, serving = state.fleets.get(faction.id, {}), lookup.serving(state, faction)
        ship, fleet = state.ships.get(faction.ships.get(old.key, "")), fleets.get(old.key)
        namesake = fleet if ship and fleet and fleet.ships == [ship.id] else None
        found = {
            "ship": ship,
            "fleet": None if namesake and not self.kind else fleet,
            "officer": serving.get(old.key),
        }
        known = {
            "ship": [state.ships[each].name for each in faction.ships.values()],
            "fleet": [each.name for each in fleets.values()],
            "officer": [each.name for each in serving.values()],
        }
        kind = lookup.kind_meant(state, old, self.kind, found, known, faction)
        afloat = {"ship": state.fleet_of.get(ship.id) if ship else None, "fleet": fleet}.get(kind)
        state.audit.require(transit_problem(state, old, afloat, once_gone=True), old.span)
        if ship and kind == "ship":
            was, renamed = ship.name, state.rename_ship(ship, new).ref
            if namesake:
                _rename_fleet(state, namesake, new)
        elif fleet and kind == "fleet":
            if fleets.get(new.key, fleet) is not fleet:
                message = f"{faction.name} already has a fleet named {new}"
                raise state.audit.refuse(
                    DUPLICATE_NAME, new.span, message, "choose another name, or `merge` them"
                )
            was = fleet.name
            _rename_fleet(state, fleet, new)
            renamed = fleet.ref
        else:
            if new.key != old.key:
                officers.check_name_free(state, faction, new, new.span)
            was, renamed = (
                serving[old.key].name,
                state.put_officer(replace(serving[old.key], name=str(new))).ref,
            )
        state.journal.tell(Renamed(faction=faction.id, was=was, thing=renamed))

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        def renaming(kind: str, name: str) -> dict[str, Any]:
            # A lone ship and its fleet of the same name are renamed together, so one order claims both.
            claim = f"name of {'an officer' if kind == 'officer' else 'a force'}, {fold(name)}"
            new = name_for("to", f"{kind}s", " as {}")
            return {"writes": writes(rename=name, kind=kind), "takes": (claim,), "then": (new,)}

        fleets = [each for each in realm.fleets if not jump_back_problem(realm.state, each)]
        yield fleet_offer(
            cls.verb,
            (fleet_option(each, **renaming("fleet", each.name)) for each in fleets),
            id="rename-fleet",
        )
        ships = (
            ship_option(each, cls.verb, group="Ships", **renaming("ship", each.name))
            for each in (*realm.ships, *realm.hulls)
        )
        people = (
            officer_option(realm, each, group=OFFICERS, **renaming("officer", each.name))
            for each in realm.officers
        )
        yield offer(
            cls.verb,
            OTHER_ORDERS,
            choice("which", "Which", [*ships, *people]),
            label="Rename a ship or officer",
        )


def _rename_fleet(state: State, fleet: Fleet, name: str) -> None:
    old = fold(fleet.name)
    state.name_fleet(fleet, fleet.faction, name)
    for hull in state.hulls(state.factions[fleet.faction]):
        if fold(hull.into) == old:
            state.update(hull, into=fleet.name)
