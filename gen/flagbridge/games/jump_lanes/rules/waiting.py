"""Which outcomes of an open turn must wait for a battle or a garrison that is missing."""

from flagbridge.games.jump_lanes import entries
from flagbridge.games.jump_lanes.codes import CONTESTED
from flagbridge.games.jump_lanes.rules import engagements, lookup
from flagbridge.games.jump_lanes.rules.state import State, System
from flagbridge.names import fold
from flagbridge.source.common import Act, Harm
from flagbridge.source.fields import Word


def _system_of(state: State, name: Word) -> System | None:
    """Where a named force or officer is. A ship's name may stand for a prize that is yet to be taken."""
    if fleets := lookup.fleets_named(state, name):
        return fleets[0][1].system
    key = name.key.rpartition("/")[2].removesuffix(" (prize)")
    carrying = [officer.ship for officer in state.officers.values() if fold(officer.name) == key]
    for ship in state.ships.values():
        if ship.status == "active" and (fold(ship.name) == key or ship.id in carrying):
            return state.whereabouts(ship)[0]
    return lookup.unrecorded_defence(state, name)


def must_wait(state: State, entry: Act, held: set[System]) -> bool:
    """`held` has the systems where something is already waiting, and so everything after it is."""
    system: System | None = None
    waits = False
    if isinstance(entry, entries.Battle):
        system = state.systems.get(entry.battle.key)
        if system and not system.chases and entry.zone != "rim":
            waits = system.awaits_garrison and state.contested(system)
        if system and any(lookup.unrecorded_defence(state, name) is system for name in entry.joined):
            waits = True
            state.awaiting_garrison.setdefault(
                system, [fleet for fleet in system.fleets if fleet.zone == "rim"]
            )
    elif isinstance(entry, entries.Intercept):
        system = _system_of(state, entry.intercept)
        for name, other in ((entry.intercept, entry.by), (entry.by, entry.intercept)):
            if home := lookup.unrecorded_defence(state, name):
                fleets = [fleet for _, fleet in lookup.fleets_named(state, other) if fleet.system is home]
                if fleets:
                    system, waits = home, True
                    state.awaiting_garrison.setdefault(home, fleets)
    elif isinstance(entry, Harm):
        system = _system_of(state, entry.damage)
    elif isinstance(entry, entries.Bombard | entries.Withdraw | entries.Give):
        name = getattr(entry, "by" if isinstance(entry, entries.Bombard) else entry.verb)
        gift = state.systems.get(name.key) if isinstance(entry, entries.Give) else None
        system = gift or _system_of(state, name)
        waits = system is not None and engagements.is_due(state, system) and CONTESTED.name not in entry.waive
    if system and waits:
        held.add(system)
    return system in held
