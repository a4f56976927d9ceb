"""Which outcomes of an open turn must wait for a battle or a garrison that is missing."""

from typing import NamedTuple

from flagbridge.games.base.acts import Outcome
from flagbridge.games.jump_lanes.codes import CONTESTED
from flagbridge.games.jump_lanes.rules import engagements, lookup
from flagbridge.games.jump_lanes.rules.state import State, System
from flagbridge.names import fold
from flagbridge.source.fields import Word


class Wait(NamedTuple):
    # Where the outcome happens, if that is known, and whether something that it needs is missing there.
    system: System | None
    is_needed: bool = False


class LocalOutcome(Outcome):
    """One that happens in a system. In an open turn it waits if an earlier outcome there is waiting."""

    def wait(self, state: State) -> Wait:
        raise NotImplementedError

    def wait_for_battle(self, state: State, system: System | None) -> Wait:
        """For an outcome that needs that system to be clear of any battle."""
        due = system is not None and engagements.is_due(state, system)
        return Wait(system, due and CONTESTED.name not in self.waive)


def system_of(state: State, name: Word) -> System | None:
    """Where a named force or officer is. A ship's name may stand for a prize that is yet to be taken."""
    if fleets := lookup.fleets_named(state, name):
        return fleets[0][1].system
    key = name.key.rpartition("/")[2].removesuffix(" (prize)")
    carrying = [officer.ship for officer in state.officers.values() if fold(officer.name) == key]
    for ship in state.ships.values():
        if ship.status == "active" and (fold(ship.name) == key or ship.id in carrying):
            return state.whereabouts(ship)[0]
    return lookup.unrecorded_defence(state, name)


def must_wait(state: State, outcome: Outcome, held: set[System]) -> bool:
    """`held` has the systems where something is already waiting, and so everything after it is."""
    system, is_needed = outcome.wait(state) if isinstance(outcome, LocalOutcome) else Wait(None)
    if system and is_needed:
        held.add(system)
    return system in held
