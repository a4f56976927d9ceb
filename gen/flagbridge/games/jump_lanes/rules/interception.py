"""Attempts to bring a fleet to battle."""

from flagbridge.codes import NOT_TOGETHER, UNLIKELY
from flagbridge.games.jump_lanes import entries, events
from flagbridge.games.jump_lanes.codes import BASE_IMMOBILE, NO_FIGHTERS, NOT_HOSTILE, NOT_STATIONED
from flagbridge.games.jump_lanes.numbers import FIGHTER_SPEED
from flagbridge.games.jump_lanes.records import Interception, Ship
from flagbridge.games.jump_lanes.rules import lookup, postponement
from flagbridge.games.jump_lanes.rules.state import Chase, Fleet, State
from flagbridge.names import listing


def intercept(state: State, entry: entries.Intercept) -> None:
    audit = state.audit
    target, by = audit.both(
        lambda: lookup.any_fleet(state, entry.intercept), lambda: lookup.interceptor(state, entry.by)
    )
    ships = state.ships_of(by) if isinstance(by, Fleet) else [by]
    system, _ = state.whereabouts(ships[0])
    if not state.hostile(by.faction, target.faction):
        bond = "on the same side" if by.faction == target.faction else "allies"
        hint = "name an enemy fleet, or end the alliance under `alliances`"
        raise audit.refuse(NOT_HOSTILE, entry.by.span, f"{by.name} and {target.name} are {bond}", hint)
    if system is not target.system:
        message = f"{by.name} is at {system.name}, and {target.name} is at {target.system.name}"
        raise audit.refuse(NOT_TOGETHER, entry.by.span, message, "name an interceptor in the target's system")
    postponement.check_free(state, by.name, ships, entry.by.span, "intercept")
    postponement.check_free(
        state, target.name, state.ships_of(target), entry.intercept.span, "be intercepted"
    )
    if jumped := [ship.name for ship in ships if ship.id in state.jumped]:
        message = f"{by.name} is not stationed at {system.name}: {listing(jumped)} jumped this turn"
        audit.breach(
            NOT_STATIONED, entry.by.span, message, "intercept with a fleet of ships that were already there"
        )
    if entry.fighters:
        if not any(ship.fast_fighters if entry.fighters == "fast" else ship.fighters for ship in ships):
            message = f"{by.name} carries no {entry.fighters} fighters"
            raise audit.refuse(
                NO_FIGHTERS, entry.at("fighters"), message, "name the kind that it has, or another force"
            )
    elif isinstance(by, Ship):
        message = f"{by.name} is a base, and can intercept only with fighters"
        raise audit.refuse(BASE_IMMOBILE, entry.by.span, message, "add `fighters: standard`, or name a fleet")
    speed = FIGHTER_SPEED[entry.fighters] if entry.fighters else min(ship.thrust for ship in ships)
    thrust = min(ship.thrust for ship in state.ships_of(target))
    attempt = Interception(
        target=target.ref,
        by=by.ref,
        roll=entry.roll,
        speed=speed,
        evasion=entry.evasion,
        thrust=thrust,
        fighters=entry.fighters or "",
        endurance=entry.endurance,
    )
    first = state.rolled.setdefault((by.ref, target.ref, attempt.fighters), entry.intercept.span)
    if first is not entry.intercept.span:
        message = f"{by.name} has already rolled to intercept {target.name} this turn, on line {first.line}"
        audit.warn(
            UNLIKELY, entry.intercept.span, message, "both rolls count: remove one, or check the names"
        )
    caught = attempt.chase >= attempt.flight
    if caught:
        system.chases.append(
            Chase(target, by if isinstance(by, Fleet) else by.id, attempt, entry.intercept.span)
        )
    else:
        system.escapes.append(attempt)
    state.journal.tell(
        events.Intercepted(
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
