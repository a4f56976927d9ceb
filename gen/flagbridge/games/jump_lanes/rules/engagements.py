"""Who fights in a battle, and which battles are still due."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.codes import BATTLE_MISSING
from flagbridge.games.jump_lanes.records import Battle, Force, Ship, Side
from flagbridge.games.jump_lanes.rules import neutrals, sensors, supply
from flagbridge.games.jump_lanes.rules.command import command_of
from flagbridge.games.jump_lanes.rules.state import Arrival, Chase, Fleet, Postponement, State, System
from flagbridge.names import listing


@dataclass
class Engagement:
    system: System
    kind: str
    fleets: list[Fleet]
    bases: list[str] = field(default_factory=list)
    chases: list[Chase] = field(default_factory=list)
    # Whether the home defence takes part, in a battle that is not for the inner system.
    sortie: bool = False

    @property
    def ships(self) -> list[str]:
        """Bases too."""
        return [ship for fleet in self.fleets for ship in fleet.ships] + self.bases

    @property
    def needs_garrison(self) -> bool:
        return (self.kind == "inner" or self.sortie) and self.system.awaits_garrison


def in_zone(system: System, zone: str) -> Engagement:
    fleets = [fleet for fleet in system.fleets if fleet.zone == zone]
    return Engagement(system, zone, fleets, list(system.bases) if zone == "inner" else [])


def intercepted(system: System) -> Engagement:
    forces = dict.fromkeys(force for chase in system.chases for force in (chase.by, chase.target))
    fleets = [force for force in forces if isinstance(force, Fleet) and force.ships]
    bases = [force for force in forces if isinstance(force, str)]
    return Engagement(system, "intercept", fleets, bases, list(system.chases))


def sides_of(state: State, engagement: Engagement) -> list[Side]:
    forces: dict[str, list[Force]] = {NEUTRAL: []} if engagement.needs_garrison else {}
    targets = [chase.target for chase in engagement.chases]
    for fleet in engagement.fleets:
        ships = state.ships_of(fleet)
        command = command_of(ships, state.aboard(fleet.ships), state.house)
        forces.setdefault(fleet.faction, []).append(
            Force(
                fleet=fleet.ref,
                ships=tuple(ships),
                strength=len(ships),
                command=command,
                caught=fleet in targets,
                supplied=supply.is_supplied(state, fleet),
            )
        )
    bases = [state.ships[base] for base in engagement.bases]
    for faction in dict.fromkeys(base.faction for base in bases):
        own = tuple(base for base in bases if base.faction == faction)
        forces.setdefault(faction, []).append(Force(ships=own, strength=len(own)))
    present: dict[str, list[Ship]] = {
        each.id: [state.ships[ship.id] for force in forces[each.id] for ship in force.ships]
        for each in (*state.players, state.factions[NEUTRAL])
        if each.id in forces
    }
    sides = []
    for faction, ships in present.items():
        enemies = tuple(other for other in present if state.hostile(faction, other))
        own_sensors = sensors.best_sensors(ships)
        shared = sensors.best_sensors(
            ship for other in present if other not in enemies for ship in present[other]
        )
        sides.append(
            Side(
                faction=faction,
                forces=tuple(forces[faction]),
                officers=tuple(state.aboard(ship.id for ship in ships)),
                enemies=enemies,
                sensors=own_sensors,
                shared_sensors=shared if shared != own_sensors else None,
                disguises=sensors.disguises(ships),
                budget=neutrals.budget(state, engagement.system) if faction == NEUTRAL else None,
                awaits_garrison=faction == NEUTRAL and engagement.needs_garrison,
                caught=any(force.caught for force in forces[faction]),
            )
        )
    return sides


def _postponement_of(engagement: Engagement) -> Postponement | None:
    system = engagement.system
    return {"inner": system.postponement, "intercept": system.chase_postponement}.get(engagement.kind)


def record(state: State, engagement: Engagement, sides: list[Side], *, due: bool = False) -> Battle:
    system = engagement.system
    earlier = _postponement_of(engagement)
    return Battle(
        id=earlier.battle if earlier else state.ids.mint("battle", system.name, turn=state.turn),
        turn=state.turn,
        system=system.ref,
        kind=engagement.kind,
        sides=tuple(sides),
        interceptions=tuple(chase.interception for chase in engagement.chases),
        due=due,
    )


def _needs_inner_battle(state: State, system: System) -> bool:
    return system not in state.put_off and state.contested(system)


def _needs_intercept_battle(state: State, system: System) -> bool:
    return bool(system.chases) and system not in state.chases_put_off


def is_due(state: State, system: System) -> bool:
    return _needs_intercept_battle(state, system) or _needs_inner_battle(state, system)


def due_at(state: State, system: System) -> list[Engagement]:
    """The battles there that are neither fought nor put off, in the order in which they are fought."""
    due = [intercepted(system)] if _needs_intercept_battle(state, system) else []
    return [*due, in_zone(system, "inner")] if _needs_inner_battle(state, system) else due


def account_for_battles_due(state: State) -> None:
    """In an open turn they are briefed. In any other, each is an error."""
    for system in state.audit.independently(state.systems.values()):
        engagements = due_at(state, system)
        if not engagements and system in state.awaiting_garrison:
            engagements.append(Engagement(system, "intercept", state.awaiting_garrison[system], sortie=True))
        if state.open:
            state.due += [record(state, each, sides_of(state, each), due=True) for each in engagements]
        elif engagements:
            _report_missing(state, engagements[0])
        system.escapes = []


def _report_missing(state: State, engagement: Engagement) -> None:
    system = engagement.system
    hint = f"add `battle: {system.name}` to the outcomes, or `open: true` if it is still to be fought"
    if engagement.chases:
        chase = engagement.chases[0]
        span = state.causes[system] if system.chase_postponement else chase.span
        message = (
            f"{chase.interception.by.name} caught {chase.target.name} at {system.name}, and no battle follows"
        )
    else:
        present = state.factions_in(system, "inner")
        span = state.causes.get(system) or _latest_arrival(state, system, present).span
        names = listing(
            "its home defence" if each == NEUTRAL else state.factions[each].name for each in reversed(present)
        )
        message = f"{names} end turn {state.turn} in {system.name}'s inner system with no battle for it"
        if engagement.needs_garrison:
            hint = hint.replace("add ", f"add `garrison: {system.name}` and then ")
    hint += f"; `postpone: {system.name}` puts it off to the next turn"
    notes = []
    if _postponement_of(engagement):
        notes.append(f"it was put off on turn {state.turn - 1}, and is due again")
    if fought := [battle for battle in state.battles if battle.system.id == system.id]:
        hint = hint.replace("`battle:", "another `battle:")
        notes.append(_why_not_enough(state, engagement, fought[-1]))
    state.audit.error(BATTLE_MISSING, span, message, hint, *notes)


def _latest_arrival(state: State, system: System, present: list[str]) -> Arrival:
    """The one most to blame for a battle. Within a turn that is an attacker's before a defender's."""
    latest_first = [faction for faction in reversed(system.arrivals) if faction in present]
    blamed = max(
        latest_first, key=lambda each: (system.arrivals[each].turn, state.hostile(each, system.controller))
    )
    return system.arrivals[blamed]


def _why_not_enough(state: State, due: Engagement, fought: Battle) -> str:
    """For a GM who has recorded a battle at the system, and is told that one is missing."""
    recorded = f"the battle recorded at {due.system.name}"
    if due.chases:
        return f"{recorded} stands before this entry, and outcomes apply as written"
    if fought.kind == "intercept":
        return f"{recorded} is the intercept battle, which never counts as the inner one"
    if fought.kind == "rim":
        return f"{recorded} was fought at the rim"
    bases = [state.ships[base] for base in due.bases]
    if stranded := [base.name for base in bases if state.hostile(base.faction, due.system.controller)]:
        return f"{recorded} left {listing(stranded)} standing, and a base cannot fall back"
    return f"hostile forces are still there after {recorded}"


def driven_out(kind: str, sides: Iterable[Side], winner: str | None) -> list[Side]:
    return [side for side in sides if kind == "inner" and winner in side.enemies]
