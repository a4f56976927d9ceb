"""Attempts to bring a fleet to battle."""

from flagbridge.chronicle.battles import Interception
from flagbridge.chronicle.things import Ship
from flagbridge.names import listing
from flagbridge.rules.jump_lanes import lookup
from flagbridge.rules.jump_lanes.state import Chase, Fleet, Theatre
from flagbridge.source import jump_lanes as source

FIGHTER_SPEED = {"standard": 3, "fast": 4}


def intercept(theatre: Theatre, entry: source.Intercept) -> None:
    audit = theatre.audit
    target, by = audit.both(
        lambda: lookup.any_fleet(theatre, entry.intercept), lambda: lookup.any_force(theatre, entry.by)
    )
    audit.depend("orders")
    ships = theatre.ships_of(by) if isinstance(by, Fleet) else [by]
    system, _ = theatre.whereabouts(ships[0])
    if not theatre.hostile(by.faction, target.faction):
        if audit.in_doubt(["alliances"]) and by.faction != target.faction:
            raise audit.echo()
        bond = "on the same side" if by.faction == target.faction else "allies"
        hint = "name an enemy fleet, or end the alliance under `alliances`"
        raise audit.refuse("not-hostile", entry.by.span, f"{by.name} and {target.name} are {bond}", hint)
    if system is not target.system:
        message = f"{by.name} is at {system.name}, and {target.name} is at {target.system.name}"
        raise audit.refuse(
            "not-together", entry.by.span, message, "name an interceptor in the target's system"
        )
    if jumped := [ship.name for ship in ships if ship.id in theatre.jumped]:
        message = f"{by.name} is not stationed at {system.name}: {listing(jumped)} jumped this turn"
        audit.breach(
            "not-stationed", entry.by.span, message, "intercept with a fleet of ships that were already there"
        )
    if entry.fighters:
        if not any(ship.fast_fighters if entry.fighters == "fast" else ship.fighters for ship in ships):
            message = f"{by.name} carries no {entry.fighters} fighters"
            raise audit.refuse(
                "no-fighters", entry.at("fighters"), message, "name the kind that it has, or another force"
            )
    elif isinstance(by, Ship):
        message = f"{by.name} is a base, and can intercept only with fighters"
        raise audit.refuse(
            "base-immobile", entry.by.span, message, "add `fighters: standard`, or name a fleet"
        )
    speed = FIGHTER_SPEED[entry.fighters] if entry.fighters else min(ship.thrust for ship in ships)
    thrust = min(ship.thrust for ship in theatre.ships_of(target))
    sums = Interception(
        target.ref, by.ref, entry.roll, speed, entry.evasion, thrust, entry.fighters or "", entry.endurance
    )
    caught = sums.chase >= sums.flight
    if caught:
        system.chases.append(
            Chase(target, by if isinstance(by, Fleet) else by.id, sums, entry.intercept.span)
        )
    else:
        system.escapes.append(sums)
    theatre.journal.tell(
        "intercept",
        by.faction,
        also=[target.faction],
        by=by.ref,
        fleet=target.ref,
        system=system.ref,
        caught=caught,
        fighters=sums.fighters,
        chase=sums.chase,
        flight=sums.flight,
    )
