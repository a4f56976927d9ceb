"""The interceptions that the players could still try in an open turn."""

from collections.abc import Iterator

from flagbridge.chronicle.entities import NEUTRAL, Ref
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.records import Chance
from flagbridge.games.jump_lanes.rules.state import State, System


def still_open(state: State) -> tuple[Chance, ...]:
    """Leaves out what has been tried, and fleets that have fought, are caught or must fight anyway."""
    attempts = [event for event in state.journal.events if isinstance(event, events.Intercepted)]
    tried = {(attempt.by.id, attempt.fleet.id) for attempt in attempts}
    forces = (force for battle in state.battles for side in battle.sides for force in side.forces)
    settled = {force.fleet.id for force in forces if force.fleet}
    settled |= {attempt.fleet.id for attempt in attempts if attempt.caught}
    return tuple(
        Chance(
            by=by,
            system=system.ref,
            enemy=target.faction,
            zone=target.zone,
            strength=len(target.ships),
            target=target.ref,
            fighters=fighters,
        )
        for system in state.systems.values()
        for by, zone, fighters in _stationed(state, system)
        # The order in which the enemy's fleets came is its own affair.
        for target in sorted(system.fleets, key=lambda each: (each.faction, each.zone, len(each.ships)))
        if NEUTRAL not in (by.faction, target.faction)
        and state.hostile(by.faction, target.faction)
        and "rim" in (zone, target.zone)
        and target.id not in settled
        and not state.is_engaged(target)
        and (by.id, target.id) not in tried
    )


def _stationed(state: State, system: System) -> Iterator[tuple[Ref, str, str]]:
    """Each force that can intercept, with its zone, and for a base the fighters that it would send."""
    for fleet in system.fleets:
        if state.jumped.isdisjoint(fleet.ships) and not state.is_engaged(fleet):
            yield fleet.ref, fleet.zone, ""
    for base in (state.ships[each] for each in system.bases):
        if (base.fighters or base.fast_fighters) and not base.engaged:
            yield base.ref, "inner", "fast" if base.fast_fighters else "standard"
