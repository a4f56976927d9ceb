"""The order `move`."""

from collections.abc import Iterator
from dataclasses import replace

from pydantic import Field

from flagbridge.chronicle.events import SMALL_NEWS, event
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000.codes import NOT_SAME_SECTOR
from flagbridge.games.ad4000.events import Crossing
from flagbridge.games.ad4000.forms import DEPARTURE, free_to_leave, party, star_in_brief, star_option
from flagbridge.games.ad4000.realm import Realm
from flagbridge.games.ad4000.records import Fleet
from flagbridge.games.ad4000.reports import REPORTS
from flagbridge.games.ad4000.rules import homes
from flagbridge.games.ad4000.rules.leaving import Leaving
from flagbridge.games.ad4000.rules.state import State
from flagbridge.games.base.lines import remark
from flagbridge.games.base.offers import choice, offer, writes
from flagbridge.publish.forms.order_form import Offer
from flagbridge.source.fields import Name
from flagbridge.source.writing import inline


@event
class Hopped(Crossing):
    kind = "hop"
    weight = SMALL_NEWS + 20


class Move(Leaving):
    """Sends ships to the other star of the sector."""

    verb = "move"
    sequence = 250
    shape = "{move: STAR, to: STAR, ships: SHIPS}   within a sector; it counts as the departure"
    move: Name = Field(description="a star")
    to: Name

    def apply(self, state: State, faction: FactionState) -> None:
        star = state.find_star(self.move)
        twin = state.twin(star)
        if (to := state.find_star(self.to)) is not twin:
            hint = f"it can `move` to {twin.name}; any other star is reached by `depart` and `arrive`"
            raise state.audit.refuse(
                NOT_SAME_SECTOR,
                self.to.span,
                f"{to.name} is not the other star of {star.name}'s sector",
                hint,
            )
        ships = self.leave(state, faction, star, self.move.span)
        state.put(to, faction.id, ships)
        to.last_arrival = self.to.span
        state.show(Hopped(faction=faction.id, origin=star.ref, system=to.ref), ships)
        homes.accept_surrenders(state, to)

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        fleets = (
            replace(
                option,
                writes=writes(move=star.name),
                takes=(DEPARTURE,),
                then=(
                    choice("to", "To", [star_option(realm, realm.state.twin(star), "to")], " to {}"),
                    party(realm, fleet),
                ),
            )
            for fleet, star, option in free_to_leave(realm)
        )
        yield offer(cls.verb, "", choice("fleet", "Fleet", fleets), says="Move from", on_map=True)


def reminder(realm: Realm, fleet: Fleet) -> list[str]:
    star, ships = realm.stars[fleet.system], ", ".join(inline(ship.name) for ship in realm.ships_of(fleet))
    moves = (
        f". Can move to {star_in_brief(realm, realm.state.twin(star))}"
        if realm.can_leave(fleet, star)
        else ""
    )
    return remark(f"{REPORTS.fleet_line(realm.start, fleet)}{f': {ships}' if ships else ''}{moves}")
