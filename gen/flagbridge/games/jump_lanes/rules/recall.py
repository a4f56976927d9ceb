"""A state that holds only one faction's affairs, made from a position in which it gives orders."""

from flagbridge.games.jump_lanes.records import Position
from flagbridge.games.jump_lanes.rules import transit
from flagbridge.games.jump_lanes.rules.state import Fleet, JumpBack, Planet, State, System
from flagbridge.names import fold


def recall(start: Position, viewer: str) -> State:
    state = State()
    faction = state.recall(start, viewer)
    books = start.factions[viewer]
    faction.designs_had = set(books.designs_had)
    state.alliances = {pair for ally in books.allies for pair in ((viewer, ally), (ally, viewer))}
    state.offers = {(viewer, other) for other in books.offers_to}
    state.lanes = start.lanes
    for known in start.systems.values():
        # What it remembers of others' systems may be out of date, so no rule is told of it.
        system = System(known.id, known.name, viewer if known.controller == viewer else "", defended=False)
        system.planets = [
            Planet(each.name, system, each.production, each.cut, yard=each.yard) for each in known.planets
        ]
        system.hex, system.halt = known.hex, next((each.halt for each in known.planets), "")
        system.known_to = set() if known.unexplored else None
        state.systems[fold(system.name)] = state.system_by_id[system.id] = system
        state.planets |= {fold(planet.name): planet for planet in system.planets}
    for record in (each for each in start.fleets if each.faction == viewer):
        fleet = Fleet(record.id, record.name, viewer, state.system_by_id[record.last_system], record.zone)
        fleet.guard = record.guard
        if record.jump_back:
            fleet.jump_back = JumpBack(state.system_by_id[record.jump_back], start.turn)
        state.fleets.setdefault(viewer, {})[fold(fleet.name)] = fleet
        fleet.system.fleets.append(fleet)
        state.join(fleet, record.ships)
        if record.voyage:
            transit.put_in_transit(state, fleet, record.voyage)
    for base in (ship for ship in state.ships.values() if ship.is_standing_base):
        state.system_by_id[base.system].bases.append(base.id)
    state.officers = {key: each for key, each in start.officers.items() if each.faction == viewer}
    return state
