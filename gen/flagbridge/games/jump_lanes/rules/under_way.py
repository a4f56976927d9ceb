"""What earlier turns have left in the set-up of a campaign that is already under way."""

from dataclasses import replace
from functools import partial

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.codes import BAD_VALUE, NOT_TOGETHER, UNLIKELY
from flagbridge.engine import declarations
from flagbridge.engine.faction import FactionState
from flagbridge.games.jump_lanes import entries
from flagbridge.games.jump_lanes.codes import (
    GARRISON_DESIGN,
    NOT_CONTROLLED,
    NOT_HOSTILE,
    OVERPAID,
    RULES_CLASH,
)
from flagbridge.games.jump_lanes.records import Interception, Voyage
from flagbridge.games.jump_lanes.rules import (
    alliances,
    bases,
    guards,
    lookup,
    movement,
    neutrals,
    officers,
    postponement,
    shipyards,
    transit,
    victory,
)
from flagbridge.games.jump_lanes.rules.state import Chase, Defence, Fleet, JumpBack, Replacement, State
from flagbridge.source.fields import Word


def resume(state: State, setup: entries.Setup) -> None:
    """Once the ships in service are placed, since a hull's price depends on the designs that are had."""
    for faction in setup.factions:
        state.carry_out(faction, _recall_designs)
        state.carry_out(faction, declarations.resume_numbering)
        state.carry_out(faction, _recall_offers)
        state.carry_out(faction, victory.resume)
    for name in setup.idle:
        state.carry_out(setup, _recall_idleness, name)
    for guard in setup.guards:
        state.carry_out(guard, _recall_guard)
    for hull in setup.hulls:
        state.carry_out(hull, _place_hull)
    for garrison in setup.garrisons:
        state.carry_out(garrison, _recall_garrison)
    for planet in setup.bombarded:
        state.carry_out(setup, _recall_bombardment, planet)
    for fleet in setup.fleets:
        if fleet.caught_by and not state.audit.failed:
            state.carry_out(fleet, _recall_chases)
    for name in setup.postponed:
        state.audit.attempt(setup, partial(postponement.put_off, state, name))
    if not state.audit.failed:
        state.chases_put_off |= {each: each.chases[0].span for each in state.systems.values() if each.chases}
        postponement.review(state)


def note_last_jump(state: State, fleet: Fleet, name: Word, *, must_return: bool) -> None:
    origin = fleet.entered_from = lookup.system(state, name)
    if origin is fleet.system:
        message, hint = f"{fleet.name} is at {origin.name}", "name the system that it came from"
        raise state.audit.refuse(BAD_VALUE, name.span, message, hint)
    if transit.turns_between(state, origin, fleet.system) is None:
        message = f"{fleet.name} is at {fleet.system.name}, which has no lane to {origin.name}"
        state.audit.warn(UNLIKELY, name.span, message, "check `at` and `entered_from`")
    if must_return:
        fleet.jump_back = JumpBack(origin, state.turn + 1)


def resume_voyage(state: State, fleet: Fleet, entry: entries.StartingFleet, arrives: int) -> None:
    origin, to = fleet.entered_from, fleet.system
    assert origin
    if not state.house.jump_range:
        hint = "remove `arrives`, or add that house rule"
        raise state.audit.refuse(
            RULES_CLASH, entry.at("arrives"), "only under `jump_range` is a fleet in transit", hint
        )
    if arrives <= state.turn:
        message = f"{fleet.name} arrives on turn {arrives}, and the first turn is {state.turn + 1}"
        raise state.audit.refuse(
            BAD_VALUE, entry.at("arrives"), message, "if it has arrived, remove `arrives`"
        )
    left = min(state.turn, arrives + 1 - (transit.turns_between(state, origin, to) or 1))
    zone = entry.zone if entry.gives("zone") else ""
    transit.put_in_transit(state, fleet, Voyage(origin.id, to.id, zone, left, arrives, state.turn - left + 1))


def place_survivors(state: State, entry: entries.StartingFleet) -> None:
    system, neutral = neutrals.defended_system(state, entry.at_), state.factions[NEUTRAL]
    if entry.zone == "rim" or entry.entered_from:
        key = "entered_from" if entry.entered_from else "zone"
        message = "neutrals never leave the inner system"
        raise state.audit.refuse(BAD_VALUE, entry.at(key), message, f"remove `{key}`")
    defence = system.defence = system.defence or Defence()
    # Each home defence names and numbers its own ships.
    register, earlier = FactionState(NEUTRAL, system.name), neutrals.home_defence(state, system)
    for ship in state.ships_of(earlier) if earlier else ():
        register.enrol(ship.name, ship.id)
    for plan in declarations.plan_ships(state, register, entry.ships, GARRISON_DESIGN):
        ship = state.lay_down(neutral, plan.name, plan.design, plan.fit, system.name)
        state.update(ship, damage=plan.damage)
        neutrals.join_defence(state, system, [ship.id])
    for stem, last in register.past_names.numbers.items():
        if design := state.designs.get(stem):
            defence.numbers[design.id] = last


def _recall_garrison(state: State, entry: entries.StartingGarrison) -> None:
    system = neutrals.defended_system(state, entry.at_)
    defence = system.defence = system.defence or Defence()
    for name, last in entry.numbered.items():
        design = state.find_design(name)
        defence.numbers[design.id] = max(defence.numbers[design.id], last)
    state.check_room(sum(line.count for line in entry.replacements), entry.at("replacements"))
    for line in entry.replacements:
        design = state.find_design(line.design)
        neutrals.refuse_base(state, design, line.design)
        if line.turn <= state.turn:
            message = f"this {design.name} comes on turn {line.turn}, and the first turn is {state.turn + 1}"
            hint = "if it has come, list it in the fleet that has `faction: Neutral`"
            raise state.audit.refuse(BAD_VALUE, line.at("turn"), message, hint)
        defence.replacements += [Replacement(line.turn, design)] * line.count


def list_lost(state: State, entry: entries.StartingOfficer) -> None:
    """A prisoner, or one who was killed. A serving officer may have their name."""
    faction = state.find_faction(entry.faction)
    captor = state.find_faction(entry.held_by, or_neutral=True) if entry.held_by else None
    if captor is faction:
        message = f"{entry.name} cannot be a prisoner of {faction.name}, their own side"
        raise state.audit.refuse(BAD_VALUE, entry.at("held_by"), message, "name the faction that holds them")
    state.put_officer(
        replace(
            officers.new_officer(state, faction, entry.name, entry.rank, None),
            status="captured" if captor else "killed",
            held_by=captor.id if captor else "",
            commissioned=None,
            ended=state.turn,
        )
    )


def _recall_designs(state: State, entry: entries.StartingFaction) -> None:
    for design in state.audit.every(state.find_design, entry.prototyped):
        state.find_faction(entry.name).designs_had.add(design.id)


def _recall_offers(state: State, entry: entries.StartingFaction) -> None:
    for name in entry.offers_to:
        faction = state.find_player(entry.name)
        other = alliances.other_player(state, faction, name)
        if state.hostile(faction.id, other.id):
            state.offers.add((faction.id, other.id))


def _recall_guard(state: State, entry: entries.StartingGuard) -> None:
    guards.post(state, state.find_player(entry.faction), entry)


def _recall_chases(state: State, entry: entries.StartingFleet) -> None:
    """The dice are not asked for, since only their result still matters."""
    if entry.faction.key == NEUTRAL:
        message = "a home defence cannot start as an interception's target"
        raise state.audit.refuse(BAD_VALUE, entry.at("caught_by"), message, "remove `caught_by`")
    target = lookup.own_fleet(state, state.find_player(entry.faction), entry.name)
    for name in entry.caught_by:
        by = lookup.interceptor(state, name)
        if not state.hostile(by.faction, target.faction):
            message = f"{by.name} and {target.name} are not enemies"
            raise state.audit.refuse(NOT_HOSTILE, name.span, message, "name the enemy force that caught it")
        if state.whereabouts(guards.ships_in(state, by)[0])[0] is not target.system:
            message = f"{by.name} is not at {target.system.name}, where {target.name} is"
            raise state.audit.refuse(NOT_TOGETHER, name.span, message, "name a force in that system")
        interception = Interception(target=target.ref, by=by.ref)
        target.system.chases.append(
            Chase(target, by if isinstance(by, Fleet) else by.id, interception, name.span)
        )


def _place_hull(state: State, entry: entries.Hull) -> None:
    audit, faction = state.audit, state.find_faction(entry.faction)
    design, planet = audit.both(
        lambda: state.find_design(entry.design), lambda: lookup.planet(state, entry.at_)
    )
    if planet.system.controller != faction.id:
        message = f"{faction.name} does not control {planet.name}, so it has no hull there"
        raise audit.refuse(NOT_CONTROLLED, entry.at_.span, message, "check `at`, and the system's `owner`")
    state.check_free(faction, [entry.name], entry.name.span)
    site = bases.site(state, design, planet.system, entry)
    shipyards.check_into(state, design, entry.into)
    declarations.plan_ship(state, entry.name, design, entry, entry.fit)
    [usual] = shipyards.prices_of(state, faction, design, entry.fit, 1)
    price = usual if entry.price is None else entry.price
    if entry.paid > price:
        message = f"{entry.name} costs {price:,}, and this has paid {entry.paid:,}"
        hint = "check `paid`; if it was laid down at another price, add `price`"
        raise audit.refuse(OVERPAID, entry.at("paid"), message, hint)
    if entry.into:
        movement.check_fleet_name(state, faction, entry.into)
    hull = shipyards.lay_hull(state, faction, entry.name, design, planet, entry.fit, entry.into)
    state.update(hull, price=price, paid=entry.paid, **site)


def _recall_bombardment(state: State, planet: Word, setup: entries.Setup) -> None:
    lookup.planet(state, planet).bombarded = setup.bombarded[planet]


def _recall_idleness(state: State, system: Word, setup: entries.Setup) -> None:
    lookup.system(state, system).idle_until = setup.idle[system]
