"""The outcome `intercept`."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import Field

from flagbridge.chronicle.entities import NEUTRAL, Ref
from flagbridge.chronicle.events import Event, Section, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import NOT_TOGETHER, UNLIKELY
from flagbridge.games.jump_lanes.codes import BASE_IMMOBILE, NOT_HOSTILE, NOT_STATIONED
from flagbridge.games.jump_lanes.entries import Chasing
from flagbridge.games.jump_lanes.numbers import FIGHTER_SPEED
from flagbridge.games.jump_lanes.records import Attempt, Chance, Interception, Ship
from flagbridge.games.jump_lanes.rules import guards, lookup, postponement
from flagbridge.games.jump_lanes.rules.state import Chase, Fleet, State, System
from flagbridge.games.jump_lanes.rules.waiting import LocalOutcome, Wait, system_of
from flagbridge.names import listing
from flagbridge.problems import Span
from flagbridge.source.fields import Name, within

Die = Annotated[int, within(1, 6)]


@event
class Intercepted(Event):
    kind = "intercept"
    section = Section.ACTION

    by: Own[Ref]
    fleet: Own[Ref]
    system: Own[Ref]
    caught: Own[bool]
    # Not their kind, which would give away their speed.
    fighters: Own[bool]
    # No faction knows the totals, which would give away the other side's thrust.
    chase: int | None = None
    flight: int | None = None


class Intercept(Chasing, LocalOutcome):
    """An attempt by a fleet or base. `roll` is its die and `evasion` the target's, 1 to 6. To chase with
    fighters alone, set `fighters` to `standard` or `fast`. They may spend 0 to 9 `endurance`.
    """

    verb = "intercept"
    sequence = 20
    shape = "{intercept: FLEET, by: FLEET, roll: DIE, evasion: DIE}"
    intercept: Name = Field(description="the target fleet")
    by: Name
    roll: Die
    evasion: Die

    def apply(self, state: State) -> None:
        audit = state.audit
        target, by = audit.both(
            lambda: lookup.any_fleet(state, self.intercept), lambda: lookup.interceptor(state, self.by)
        )
        ships = guards.ships_in(state, by)
        system, _ = state.whereabouts(ships[0])
        if not state.hostile(by.faction, target.faction):
            bond = "on the same side" if by.faction == target.faction else "allies"
            hint = "name an enemy fleet, or end the alliance under `alliances`"
            raise audit.refuse(NOT_HOSTILE, self.by.span, f"{by.name} and {target.name} are {bond}", hint)
        if system is not target.system:
            message = f"{by.name} is at {system.name}, and {target.name} is at {target.system.name}"
            raise audit.refuse(
                NOT_TOGETHER, self.by.span, message, "name an interceptor in the target's system"
            )
        postponement.check_free(state, by.name, ships, self.by.span, "intercept")
        postponement.check_free(
            state, target.name, state.ships_of(target), self.intercept.span, "be intercepted"
        )
        if jumped := [ship.name for ship in ships if ship.id in state.jumped]:
            message = f"{by.name} is not stationed at {system.name}: {listing(jumped)} jumped this turn"
            audit.breach(
                NOT_STATIONED,
                self.by.span,
                message,
                "intercept with a fleet of ships that were already there",
            )
        if self.fighters:
            audit.require(guards.fighters_problem(by.name, ships, self.fighters), self.at("fighters"))
        elif isinstance(by, Ship):
            message = f"{by.name} is a base, and can intercept only with fighters"
            raise audit.refuse(
                BASE_IMMOBILE, self.by.span, message, "add `fighters: standard`, or name a fleet"
            )
        if state.house.guards_only and not by.guard and by.faction != NEUTRAL:
            message = f"{by.name} is not on guard, and under `guards_only` only guards intercept"
            audit.warn(UNLIKELY, self.by.span, message, "the attempt counts: remove it, or order `guard`")
        speed = FIGHTER_SPEED[self.fighters] if self.fighters else min(ship.thrust for ship in ships)
        thrust = min(ship.thrust for ship in state.ships_of(target))
        attempt = Interception(
            target=target.ref,
            by=by.ref,
            roll=self.roll,
            speed=speed,
            evasion=self.evasion,
            thrust=thrust,
            fighters=self.fighters or "",
            endurance=self.endurance,
        )
        first = state.rolled.setdefault((by.ref, target.ref, attempt.fighters), self.intercept.span)
        if first is not self.intercept.span:
            message = (
                f"{by.name} has already rolled to intercept {target.name} this turn, on line {first.line}"
            )
            audit.warn(
                UNLIKELY, self.intercept.span, message, "both rolls count: remove one, or check the names"
            )
        caught = attempt.chase >= attempt.flight
        if caught:
            system.chases.append(
                Chase(target, by if isinstance(by, Fleet) else by.id, attempt, self.intercept.span)
            )
        else:
            system.escapes.append(attempt)
        state.journal.tell(
            Intercepted(
                faction=by.faction,
                by=by.ref,
                fleet=target.ref,
                system=system.ref,
                caught=caught,
                fighters=bool(attempt.fighters),
                chase=attempt.chase,
                flight=attempt.flight,
            ),
            also=[target.faction],
        )

    def wait(self, state: State) -> Wait:
        for name, other in ((self.intercept, self.by), (self.by, self.intercept)):
            home = lookup.unrecorded_defence(state, name)
            if home and (
                fleets := [each for _, each in lookup.fleets_named(state, other) if each.system is home]
            ):
                state.awaiting_garrison.setdefault(home, fleets)
                return Wait(home, is_needed=True)
        return Wait(system_of(state, self.intercept))


def chances(state: State) -> tuple[Chance, ...]:
    """The interceptions that the players could still try in an open turn."""
    return tuple(
        Chance(
            by=by.ref,
            system=target.system.ref,
            enemy=target.faction,
            zone=target.zone,
            strength=len(target.ships),
            target=target.ref,
            fighters="" if isinstance(by, Fleet) else guards.fighter_kinds([by])[-1],
        )
        for by, target in (() if state.house.guards_only else _untried(state))
    )


def attempts(state: State) -> tuple[Attempt, ...]:
    """The interceptions that the guards have still to roll for."""
    fleets = (fleet for own in state.fleets.values() for fleet in own.values())
    bases = (state.ships[base] for system in state.systems.values() for base in system.bases)
    if not (any(fleet.guard for fleet in fleets) or any(base.guard for base in bases)):
        return ()
    return tuple(
        Attempt(by.ref, target.ref, guard)
        for by, target in _untried(state)
        if (guard := guards.goes_after(state, by, target))
    )


def warn_of_unrolled(state: State, unrolled: Iterable[Attempt], turn: Span) -> None:
    for by, target, _ in unrolled:
        message = f"{by.name} is on guard, and has not tried to intercept {target.name}"
        state.audit.warn(
            UNLIKELY, turn, message, "put `open: true` in this turn, and run `flagbridge next` to roll"
        )


def _untried(state: State) -> Iterator[tuple[Fleet | Ship, Fleet]]:
    """Each force with each fleet that it could intercept.

    It leaves out what has been tried, and fleets that have fought, are caught or must fight anyway.
    """
    rolled = [event for event in state.journal.events if isinstance(event, Intercepted)]
    tried = {(attempt.by.id, attempt.fleet.id) for attempt in rolled}
    forces = (force for battle in state.battles for side in battle.sides for force in side.forces)
    settled = {force.fleet.id for force in forces if force.fleet}
    settled |= {attempt.fleet.id for attempt in rolled if attempt.caught}
    return (
        (by, target)
        for system in state.systems.values()
        for by, zone in _stationed(state, system)
        # The order in which the enemy's fleets came is its own affair.
        for target in sorted(system.fleets, key=lambda each: (each.faction, each.zone, len(each.ships)))
        if NEUTRAL not in (by.faction, target.faction)
        and state.hostile(by.faction, target.faction)
        and "rim" in (zone, target.zone)
        and target.id not in settled
        and not state.is_engaged(target)
        and (by.id, target.id) not in tried
    )


def _stationed(state: State, system: System) -> Iterator[tuple[Fleet | Ship, str]]:
    """Each force that can intercept, with its zone."""
    for fleet in system.fleets:
        if state.jumped.isdisjoint(fleet.ships) and not state.is_engaged(fleet):
            yield fleet, fleet.zone
    for base in (state.ships[each] for each in system.bases):
        if guards.fighter_kinds([base]) and not base.engaged:
            yield base, "inner"
