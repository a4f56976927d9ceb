"""A player who leaves the campaign, and what becomes of all that they held."""

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.codes import BAD_VALUE, ELIMINATED
from flagbridge.engine.faction import FactionState
from flagbridge.games.jump_lanes import entries, events
from flagbridge.games.jump_lanes.records import Officer, Ship
from flagbridge.games.jump_lanes.rules import control, giving, lookup, making_way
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
    heirs: dict[str, str] = {}
    for faction, entry in state.retiring.items():
        heirs[faction] = heir.id if (heir := _heir(state, entry)) else ""
        state.carry_out(entry, _announce, state.factions[faction], heirs[faction])
    for system in state.systems.values() if heirs else ():
        _clear_orbit(state, system, heirs)
    for faction, entry in state.retiring.items():
        _retire(state, state.factions[faction], heirs[faction], entry)


def _announce(state: State, faction: FactionState, heir: str, entry: entries.Retire) -> None:
    state.journal.announce(events.Retired(who=faction.ref, reason=entry.reason, heir=heir))


def _clear_orbit(state: State, system: System, heirs: dict[str, str]) -> None:
    """A battle that is put off is left for the heir to fight."""
    leaver = next((each for each in state.factions_in(system, "inner") if each in heirs), None)
    if not leaver or state.is_put_off(system):
        return
    holder = _last_owner(system.controller or NEUTRAL, heirs)
    if holder in heirs:
        holder = _successor(state, state.factions[holder], system).id
    last = {each: _last_owner(each, heirs) for each in heirs}
    lasting = {each: "" if owner in heirs else owner for each, owner in last.items()}
    making_way.before_retirements(state, system, lasting, holder, state.retiring[leaver].at("to", "retire"))


def _last_owner(faction: str, heirs: dict[str, str]) -> str:
    """Who ends up with what this faction has, since an heir may retire in the same turn."""
    return _last_owner(heirs[faction], heirs) if heirs.get(faction) else faction


def _retire(state: State, faction: FactionState, heir: str, entry: entries.Retire) -> None:
    if heir:
        _hand_over(state, faction, state.factions[heir], entry.at("to"))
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
