"""Fleets, bases and officers that the GM brings in after the set-up."""

from flagbridge.chronicle.events import FactionJoined
from flagbridge.games.jump_lanes import entries, events
from flagbridge.games.jump_lanes.rules import setup
from flagbridge.games.jump_lanes.rules.state import Fleet, State
from flagbridge.names import fold


def bring_in(state: State, changes: entries.Changes) -> None:
    for fleet in changes.fleets:
        state.carry_out(fleet, _add_fleet)
    for base in changes.bases:
        state.carry_out(base, _add_base)
    for officer in changes.officers:
        state.carry_out(officer, _add_officer)
    if not state.audit.failed:
        joined = {fold(each.who.name) for each in state.journal.events if isinstance(each, FactionJoined)}
        setup.check_budgets(state, [fleet for fleet in changes.fleets if fleet.faction.key in joined])


def _add_fleet(state: State, entry: entries.Fleet) -> None:
    report_fleet(state, setup.place_fleet(state, entry.name, entry))


def report_fleet(state: State, fleet: Fleet, reason: str = "") -> None:
    ships, system = state.refs(fleet.ships), fleet.system.ref
    state.journal.tell(
        events.Reinforced(
            faction=fleet.faction,
            fleet=fleet.ref,
            system=system,
            ships=ships,
            count=len(ships),
            reason=reason,
        )
    )


def _add_base(state: State, entry: entries.Base) -> None:
    base = setup.place_base(state, entry)
    system, _ = state.whereabouts(base)
    state.journal.tell(
        events.Reinforced(faction=base.faction, fleet=None, system=system.ref, ships=(base.ref,), count=1)
    )


def _add_officer(state: State, entry: entries.Officer) -> None:
    officer = setup.list_officer(state, entry)
    ship = state.ships[officer.ship].ref if officer.ship else None
    state.journal.tell(
        events.Commissioned(faction=officer.faction, officer=officer.ref, rank=officer.rank, ship=ship)
    )
