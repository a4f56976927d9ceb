"""The outcome `retire`."""

from dataclasses import replace

from pydantic import Field

from flagbridge.chronicle.entities import NEUTRAL, Ref
from flagbridge.chronicle.events import HEADLINE, Event, Section, event
from flagbridge.chronicle.secrecy import Own, Seen
from flagbridge.codes import BAD_VALUE
from flagbridge.engine.faction import FactionState
from flagbridge.games.base.acts import Outcome
from flagbridge.games.jump_lanes.records import Officer, Ship
from flagbridge.games.jump_lanes.rules import alliances, control, lookup, making_way
from flagbridge.games.jump_lanes.rules.officers import pass_officer
from flagbridge.games.jump_lanes.rules.state import Retirement, State, System
from flagbridge.names import fold
from flagbridge.problems import Span
from flagbridge.source.common import Act
from flagbridge.source.fields import Name


@event
class Retired(Event):
    """Every faction knows, but not what became of its holdings."""

    kind = "retire"
    section = Section.ACTION
    weight = HEADLINE + 80

    who: Seen[Ref]
    reason: Seen[str]
    # The id of the faction that takes over, if one does.
    heir: str = ""

    def shows_notes_to(self, party: str) -> bool:
        return party in (self.who.id, self.heir)


@event
class StoodDown(Event):
    kind = "stood_down"
    section = Section.ACTION

    ships: Own[tuple[Ref, ...]]
    officers: Own[tuple[Ref, ...]]


class Retire(Outcome):
    """Its player leaves at the end of the turn. `to` is the faction that takes over all but its treasury."""

    verb = "retire"
    sequence = 80
    shape = "{retire: FACTION}"
    retire: Name = Field(description="a faction")
    to: Name | None = Field(None, description="The faction that takes over all but its treasury")

    def apply(self, state: State) -> None:
        audit = state.audit
        faction, heir = audit.both(lambda: state.find_player(self.retire), lambda: self._heir(state))
        if first := state.retiring.get(faction.id):
            message = f"{faction.name} already retires, on line {first.entry.at().line}"
            raise audit.refuse(BAD_VALUE, self.retire.span, message, "keep one of the two")
        if heir and (heir is faction or heir.id in state.retiring):
            hint = "name a faction that stays, or leave out `to`"
            raise audit.refuse(
                BAD_VALUE, self.at("to"), f"{heir.name} is retiring, and takes over nothing", hint
            )
        state.retiring[faction.id] = Retirement(self, heir.id if heir else "")

    def _heir(self, state: State) -> FactionState | None:
        return state.find_player(self.to) if self.to and self.to.key != NEUTRAL else None


def complete_retirements(state: State) -> None:
    """The step of the turn at which they take effect, once control is settled."""
    heirs = {faction: retirement.heir for faction, retirement in state.retiring.items()}
    for faction, (entry, heir) in state.retiring.items():
        state.carry_out(entry, _announce, state.factions[faction], heir)
    for system in state.systems.values() if heirs else ():
        _clear_orbit(state, system, heirs)
    for faction, (entry, heir) in state.retiring.items():
        _retire(state, state.factions[faction], heir, entry)


def _announce(state: State, faction: FactionState, heir: str, entry: Act) -> None:
    state.journal.announce(Retired(who=faction.ref, reason=entry.reason, heir=heir))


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
    making_way.before_retirements(
        state, system, lasting, holder, state.retiring[leaver].entry.at("to", "retire")
    )


def _last_owner(faction: str, heirs: dict[str, str]) -> str:
    """Who ends up with what this faction has, since an heir may retire in the same turn."""
    return _last_owner(heirs[faction], heirs) if heirs.get(faction) else faction


def _retire(state: State, faction: FactionState, heir: str, entry: Act) -> None:
    if heir:
        _hand_over(state, faction, state.factions[heir], entry.at("to"))
    else:
        _wind_up(state, faction, entry.at("retire"))
    faction.eliminated = True
    alliances.forget(state, faction.id)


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
        if into := fleets.get(fold(ship.into)):
            state.update(ship, into=into.name)
    for officer in (*lookup.serving(state, faction).values(), *_prisoners(state, faction)):
        pass_officer(state, officer, heir, officer.ship)


def _wind_up(state: State, faction: FactionState, span: Span) -> None:
    ships, officers = _ships(state, faction), list(lookup.serving(state, faction).values())
    if ships or officers:
        state.journal.tell(
            StoodDown(
                faction=faction.id,
                ships=tuple(ship.ref for ship in ships),
                officers=tuple(officer.ref for officer in officers),
            )
        )
    for ship in ships:
        state.lose(ship, "retired", state.whereabouts(ship)[0].id)
    for officer in officers:
        state.put_officer(replace(officer, status="retired", ship="", ended=state.turn))
    for prisoner in _prisoners(state, faction):
        if (home := state.factions[prisoner.faction]).eliminated:
            state.put_officer(replace(prisoner, status="retired", held_by="", ended=state.turn))
        else:
            pass_officer(state, prisoner, home)
    for system in _systems(state, faction):
        control.cede(state, system, _successor(state, faction, system), span)


def _successor(state: State, faction: FactionState, system: System) -> FactionState:
    present = (each for each in state.factions_in(system) if each not in state.retiring)
    allies = [each for each in present if not state.hostile(faction.id, each)]
    ships = [ship for fleet in system.fleets for ship in state.ships_of(fleet)]
    return control.heaviest(state, allies, ships) if allies else state.factions[NEUTRAL]
