"""The outcome `give`."""

from typing import Annotated

from pydantic import Field

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.codes import BAD_VALUE
from flagbridge.engine.faction import FactionState
from flagbridge.games.jump_lanes.records import Officer
from flagbridge.games.jump_lanes.rules import control, lookup, officers
from flagbridge.games.jump_lanes.rules.state import Fleet, State, System
from flagbridge.games.jump_lanes.rules.transit import transit_problem
from flagbridge.games.jump_lanes.rules.waiting import LocalOutcome, Wait, system_of
from flagbridge.names import fold
from flagbridge.source.fields import Name, Word, one_of


class Give(LocalOutcome):
    """A handover to that faction. A system may go to `Neutral`. If two things have the name, `kind` says
    which: `system`, `fleet` or `officer`.
    """

    verb = "give"
    sequence = 70
    shape = "{give: NAME, to: FACTION}"
    give: Name = Field(description="a system, fleet or officer")
    to: Name
    kind: Annotated[str, one_of("system", "fleet", "officer")] | None = None

    def apply(self, state: State) -> None:
        name, taker = self.give, state.find_player(self.to, or_neutral=True)
        gift = self._find_gift(state)
        if _holder(gift) == taker.id:
            message = f"{taker.name} already has {gift.name}"
            raise state.audit.refuse(BAD_VALUE, self.to.span, message, "name the faction that receives it")
        if taker.id == NEUTRAL and not isinstance(gift, System):
            message = f"only a system can go to Neutral, and {gift.name} is not one"
            raise state.audit.refuse(BAD_VALUE, self.to.span, message, "name a player's faction")
        if isinstance(gift, System):
            control.cede(state, gift, taker, name.span)
        elif isinstance(gift, Fleet):
            _give_fleet(state, gift, taker, name)
        else:
            _give_officer(state, gift, taker, name)

    def wait(self, state: State) -> Wait:
        return self.wait_for_battle(state, state.systems.get(self.give.key) or system_of(state, self.give))

    def _find_gift(self, state: State) -> System | Fleet | Officer:
        name = self.give
        living = [officer for officer in state.officers.values() if officer.status in ("serving", "captured")]

        def officer_of(faction: FactionState, key: str) -> Officer | None:
            # A prisoner comes first: a namesake may have been commissioned since.
            own = [
                officer for officer in living if officer.faction == faction.id and fold(officer.name) == key
            ]
            return min(own, key=lambda officer: officer.status != "captured", default=None)

        fleets, namesakes = (
            lookup.fleets_named(state, name),
            lookup.find_in_any_faction(state, name, officer_of),
        )
        found = {"system": state.systems.get(name.key), "fleet": fleets, "officer": namesakes}
        known = {
            "system": [system.name for system in state.systems.values()],
            "fleet": [fleet.name for fleet in state.all_fleets()],
            "officer": [officer.name for officer in living],
        }
        kind = lookup.kind_meant(state, name, self.kind, found, known)
        if kind == "system":
            return state.systems[name.key]
        if kind == "fleet":
            return lookup.only(state, name, fleets)
        return lookup.only(state, name, namesakes)


def _holder(gift: System | Fleet | Officer) -> str:
    if isinstance(gift, System):
        return gift.controller or NEUTRAL
    return gift.faction if isinstance(gift, Fleet) else gift.held_by or gift.faction


def _give_fleet(state: State, fleet: Fleet, taker: FactionState, name: Word) -> None:
    state.audit.require(transit_problem(state, fleet.name, fleet), name.span)
    if fleet.faction == NEUTRAL:
        hint = "`give` the system, or bring in ships with `reinforce`"
        raise state.audit.refuse(BAD_VALUE, name.span, "a home defence cannot be given away", hint)
    control.pass_ships(state, state.ships_of(fleet), taker, name.span, fleet)
    state.put_ashore(fleet.ships)


def _give_officer(state: State, officer: Officer, taker: FactionState, name: Word) -> None:
    if officers.will_serve(officer, taker):
        officers.check_name_free(state, taker, officer.name, name.span)
    officers.pass_officer(state, officer, taker)
