"""A player who leaves the campaign, and what becomes of all that they held."""

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.codes import BAD_VALUE, ELIMINATED
from flagbridge.engine.faction import FactionState
from flagbridge.games.jump_lanes import entries, events
from flagbridge.games.jump_lanes.records import Officer, Ship
from flagbridge.games.jump_lanes.rules import control, giving, lookup
from flagbridge.games.jump_lanes.rules.state import State, System
from flagbridge.names import fold
from flagbridge.problems import Span
from flagbridge.source.common import Act


def note_retirement(state: State, entry: entries.Retire) -> None:
    """It takes effect when the turn closes."""
    audit = state.audit
    faction, heir = audit.both(lambda: state.find_player(entry.retire), lambda: _heir(state, entry))
    if first := state.retiring.get(faction.id):
        message = f"{faction.name} already retires, on line {first.at().line}"
        raise audit.refuse(BAD_VALUE, entry.retire.span, message, "keep one of the two")
    if heir and (heir is faction or heir.id in state.retiring):
        hint = "name a faction that stays, or leave out `to`"
        raise audit.refuse(
            BAD_VALUE, entry.at("to"), f"{heir.name} is retiring, and takes over nothing", hint
        )
    state.retiring[faction.id] = entry


def _heir(state: State, entry: entries.Retire) -> FactionState | None:
    return state.find_player(entry.to) if entry.to and entry.to.key != NEUTRAL else None


def refuse_orders(state: State, faction: FactionState, order: Act) -> None:
    message = f"{faction.name} has retired, and gives no orders"
    state.audit.error(ELIMINATED, order.at(order.verb), message, "remove all its orders")


def see_off(state: State) -> None:
    for faction, entry in state.retiring.items():
        state.carry_out(entry, _retire, state.factions[faction])


def _retire(state: State, faction: FactionState, entry: entries.Retire) -> None:
    state.journal.announce(events.Retired(who=faction.ref, reason=entry.reason))
    if heir := _heir(state, entry):
        _hand_over(state, faction, heir, entry.at("to"))
    else:
        _wind_up(state, faction, entry.retire.span)
    faction.eliminated = True
    state.alliances = {pair for pair in state.alliances if faction.id not in pair}


def _systems(state: State, faction: FactionState) -> list[System]:
    return [system for system in state.systems.values() if system.controller == faction.id]


def _ships(state: State, faction: FactionState) -> list[Ship]:
    """Bases and hulls too."""
    return [state.ships[ship] for ship in faction.ships.values()]


def _prisoners(state: State, faction: FactionState) -> list[Officer]:
    return [officer for officer in state.officers.values() if officer.held_by == faction.id]


def _hand_over(state: State, faction: FactionState, heir: FactionState, span: Span) -> None:
    for system in _systems(state, faction):
        control.pass_system(state, system, heir)
    fleets = dict(state.fleets.get(faction.id, {}))
    for fleet in fleets.values():
        control.pass_ships(state, state.ships_of(fleet), heir, span, fleet)
    for ship in _ships(state, faction):
        control.pass_ships(state, [ship], heir, span)
        # Its fleet may have had to take another name.
        if into := fleets.get(fold(state.fleet_to_join.get(ship.id, ""))):
            state.fleet_to_join[ship.id] = into.name
    for officer in (*lookup.serving(state, faction).values(), *_prisoners(state, faction)):
        giving.pass_officer(state, officer, heir, officer.ship)


def _wind_up(state: State, faction: FactionState, span: Span) -> None:
    ships, officers = _ships(state, faction), list(lookup.serving(state, faction).values())
    if ships or officers:
        state.journal.tell(
            events.StoodDown(
                faction=faction.id,
                ships=tuple(ship.ref for ship in ships),
                officers=tuple(officer.ref for officer in officers),
            )
        )
    for ship in ships:
        state.lose(ship, "retired", state.whereabouts(ship)[0].id)
    for officer in officers:
        state.update_officer(officer, status="retired", ship="", ended=state.turn)
    for prisoner in _prisoners(state, faction):
        if (home := state.factions[prisoner.faction]).eliminated:
            state.update_officer(prisoner, status="retired", held_by="", ended=state.turn)
        else:
            giving.pass_officer(state, prisoner, home)
    for system in _systems(state, faction):
        control.cede(state, system, _successor(state, faction, system), span)


def _successor(state: State, faction: FactionState, system: System) -> FactionState:
    present = (each for each in state.factions_in(system) if each not in state.retiring)
    allies = [each for each in present if not state.hostile(faction.id, each)]
    ships = [ship for fleet in system.fleets for ship in state.ships_of(fleet)]
    return control.heaviest(state, allies, ships) if allies else state.factions[NEUTRAL]
