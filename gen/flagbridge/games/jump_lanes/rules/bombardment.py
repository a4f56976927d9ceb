"""Firing on planets, and leaving afterwards."""

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.codes import BAD_VALUE, NOT_TOGETHER, UNLIKELY
from flagbridge.games.jump_lanes import entries, events
from flagbridge.games.jump_lanes.codes import ALREADY_FIRED, BOMBARD_EXCESS, CONTESTED, NOT_IN_ORBIT
from flagbridge.games.jump_lanes.numbers import ORTILLERY
from flagbridge.games.jump_lanes.records import Ship
from flagbridge.games.jump_lanes.rules import lookup, postponement
from flagbridge.games.jump_lanes.rules.state import Fleet, State
from flagbridge.names import fold, listing
from flagbridge.problems import Span
from flagbridge.source.fields import Word


def _check_clear(state: State, fleet: Fleet, span: Span, deed: str) -> None:
    system = fleet.system
    if enemies := [each for each in state.factions_in(system, "inner") if state.hostile(fleet.faction, each)]:
        who = listing(
            "its home defence" if each == NEUTRAL else state.factions[each].name for each in enemies
        )
        message = f"{fleet.name} cannot {deed} while the inner system of {system.name} is held by {who}"
        hint = f"record `battle: {system.name}` before this entry"
        if system in state.put_off:
            hint = "that battle is put off, so this must wait for the turn in which it is fought"
        state.audit.breach(CONTESTED, span, message, hint)
    else:
        # An ally of both sides has no enemy there, and is still in their battle.
        postponement.check_free(state, fleet.name, state.ships_of(fleet), span, deed)


def _gunner(state: State, fleet: Fleet, name: Word) -> Ship:
    for ship in state.ships_of(fleet):
        if fold(ship.name) == name.key:
            return ship
    ship = lookup.own_ship(state, state.factions[fleet.faction], name)
    hint = f"its ships are {listing(each.name for each in state.ships_of(fleet))}"
    raise state.audit.refuse(NOT_TOGETHER, name.span, f"{ship.name} is not in {fleet.name}", hint)


def bombard(state: State, entry: entries.Bombard) -> None:
    audit = state.audit
    planet, fleet = audit.both(
        lambda: lookup.planet(state, entry.bombard), lambda: lookup.any_fleet(state, entry.by)
    )
    if (fleet.system, fleet.zone) != (planet.system, "inner"):
        where = f"the rim of {fleet.system.name}" if fleet.system is planet.system else fleet.system.name
        hint = f"move it to {planet.system.name} with `zone: inner`"
        audit.breach(
            NOT_IN_ORBIT, entry.by.span, f"{fleet.name} is at {where}, not in orbit of {planet.name}", hint
        )
    else:
        _check_clear(state, fleet, entry.by.span, "bombard")
    named = audit.every(lambda name: _gunner(state, fleet, name), entry.ships)
    ships = list(dict.fromkeys(named)) or state.ships_of(fleet)
    if spent := [ship.name for ship in ships if ship.id in state.fired]:
        hint = "divide the fleet's ships between the entries with `ships`"
        raise audit.refuse(
            ALREADY_FIRED, entry.at("ships", "by"), f"{listing(spent)} already fired this turn", hint
        )
    weight = {ship.name: sum(ship.beams) + ORTILLERY * ship.ortillery for ship in ships}
    most = sum(weight.values())
    points = most if entry.points is None else entry.points
    if points > most:
        working = listing(f"{name} {each}" for name, each in weight.items())
        message = f"these ships can take {most:,} off {planet.name}, not {points:,}"
        audit.breach(
            BOMBARD_EXCESS, entry.at("points"), message, f"write `points: {most}`, or leave it out", working
        )
    if not state.hostile(fleet.faction, holder := planet.system.controller):
        whose = (
            "its own faction's" if holder == fleet.faction else f"its ally {state.factions[holder].name}'s"
        )
        message = f"{fleet.name} fires on {planet.name}, which is {whose}"
        audit.warn(UNLIKELY, entry.bombard.span, message, "check the names of the planet and the fleet")
    state.fired.update(ship.id for ship in ships)
    planet.bombarded += points
    refs = tuple(ship.ref for ship in ships)
    state.journal.tell(
        events.Bombarded(faction=fleet.faction, fleet=fleet.ref, planet=planet.ref, points=points, ships=refs)
    )


def withdraw(state: State, entry: entries.Withdraw) -> None:
    fleet = lookup.any_fleet(state, entry.withdraw)
    if fleet.faction == NEUTRAL:
        message = "neutrals never leave the inner system"
        raise state.audit.refuse(BAD_VALUE, entry.withdraw.span, message, "remove this entry")
    if fleet.zone == "inner":
        _check_clear(state, fleet, entry.withdraw.span, "withdraw")
    fleet.zone = "rim"
    state.journal.tell(events.Withdrew(faction=fleet.faction, fleet=fleet.ref, system=fleet.system.ref))
