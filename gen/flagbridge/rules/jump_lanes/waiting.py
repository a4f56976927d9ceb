"""Which outcomes of an open turn must wait for a battle or a garrison that is missing."""

from flagbridge.names import fold
from flagbridge.rules.jump_lanes import lookup, muster
from flagbridge.rules.jump_lanes.state import System, Theatre
from flagbridge.source import jump_lanes as source
from flagbridge.source.common import Act
from flagbridge.source.fields import Word


def _system_of(theatre: Theatre, name: Word) -> System | None:
    """Where a named force or officer is. A ship's name may stand for a prize that is yet to be taken."""
    if fleets := lookup.fleets_named(theatre, name):
        return fleets[0][1].system
    key = name.key.rpartition("/")[2].removesuffix(" (prize)")
    carrying = [officer.ship for officer in theatre.officers.values() if fold(officer.name) == key]
    for ship in theatre.ships.values():
        if ship.status == "active" and (fold(ship.name) == key or ship.id in carrying):
            return theatre.whereabouts(ship)[0]
    return lookup.unmustered_defence(theatre, name)


def must_wait(theatre: Theatre, entry: Act, held: set[System]) -> bool:
    """`held` has the systems where something is already waiting, and so everything after it is."""
    system: System | None = None
    waits = False
    if isinstance(entry, source.Battle):
        system = theatre.systems.get(entry.battle.key)
        if system and not system.chases and entry.zone != "rim":
            waits = system.unmustered and theatre.contested(system)
        if system and any(lookup.unmustered_defence(theatre, name) is system for name in entry.joined):
            waits = True
            theatre.awaited.setdefault(system, [fleet for fleet in system.fleets if fleet.zone == "rim"])
    elif isinstance(entry, source.Intercept):
        system = _system_of(theatre, entry.intercept)
        for name, other in ((entry.intercept, entry.by), (entry.by, entry.intercept)):
            if home := lookup.unmustered_defence(theatre, name):
                fleets = [fleet for _, fleet in lookup.fleets_named(theatre, other) if fleet.system is home]
                if fleets:
                    system, waits = home, True
                    theatre.awaited.setdefault(home, fleets)
    elif isinstance(entry, source.Bombard | source.Withdraw | source.Give):
        name = getattr(entry, "by" if isinstance(entry, source.Bombard) else entry.verb)
        gift = theatre.systems.get(name.key) if isinstance(entry, source.Give) else None
        system = gift or _system_of(theatre, name)
        waits = system is not None and muster.is_due(theatre, system) and "contested" not in entry.waive
    if system and waits:
        held.add(system)
    return system in held
