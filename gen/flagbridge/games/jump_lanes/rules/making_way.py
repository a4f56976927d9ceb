"""Keeps enemies out of one inner system at the end of a turn, when it is too late for a battle."""

from collections.abc import Mapping

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.codes import UNLIKELY
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.rules import control
from flagbridge.games.jump_lanes.rules.state import Fleet, Parting, State, System
from flagbridge.names import listing
from flagbridge.problems import Span


def before_retirements(
    state: State, system: System, heirs: Mapping[str, str], holder: str, span: Span
) -> None:
    """Clears the inner system of forces that would be enemies there once those who retire have left.

    `heirs` has each faction that retires, with its heir or with "". `holder` will then hold the system.
    """
    with_bases = {state.ships[base].faction for base in system.bases}

    def precedence(faction: str) -> int:
        if faction in heirs:
            return 1 if faction == system.controller else 3
        return 0 if faction in with_bases else 2

    staying: list[str] = []
    leaving: list[str] = []
    for faction in sorted(state.factions_in(system, "inner"), key=precedence):
        if owner := heirs.get(faction, faction):
            rivals = [*staying, holder] if faction in heirs else staying
            if any(state.hostile(owner, rival) for rival in rivals):
                leaving.append(faction)
            else:
                staying.append(owner)
    keeper = staying[0] if any(state.hostile(holder, each) for each in staying) else holder
    for faction in leaving:
        for fleet in system.fleets:
            if (fleet.faction, fleet.zone) == (faction, "inner"):
                send_to_rim(state, fleet)
                state.journal.tell(events.Withdrew(faction=faction, fleet=fleet.ref, system=system.ref))
        for base in [state.ships[each] for each in system.bases if state.ships[each].faction == faction]:
            control.leave_base(state, base, state.factions[keeper], span)
            if keeper != NEUTRAL:
                _parting(state, system).bases[base.id] = heirs[faction]


def send_to_rim(state: State, fleet: Fleet) -> None:
    fleet.zone = "rim"
    _parting(state, fleet.system).fleets.append(fleet)


def _parting(state: State, system: System) -> Parting:
    if system.parting is None or system.parting.turn != state.turn:
        system.parting = Parting(state.turn, [], {})
    return system.parting


def undo_for_battle(state: State, system: System, span: Span) -> None:
    """Puts back last turn's forces if a battle is recorded there that would otherwise have no sides.

    Stored campaigns have such battles, from when these forces stayed in orbit and had to fight.
    """
    parting = system.parting
    if not parting or parting.turn != state.turn - 1 or state.contested(system):
        return
    system.parting = None
    fleets = [fleet for fleet in parting.fleets if fleet in system.fleets and fleet.zone == "rim"]
    bases = [state.ships[base] for base in parting.bases if base in system.bases and not state.aboard([base])]
    for fleet in fleets:
        fleet.zone = "inner"
        state.note_arrival(fleet.faction, system, span)
    for base in bases:
        # With no event of its own, which would take the battle's notes.
        state.hand_over(base, state.factions[parting.bases[base.id]], prize=False)
    if state.contested(system):
        names = listing([*(fleet.name for fleet in fleets), *(base.name for base in bases)])
        message = f"{names} made way at {system.name} on turn {parting.turn}, and this battle undoes that"
        state.audit.warn(UNLIKELY, span, message, "give each fleet that attacks a `move` with `zone: inner`")
