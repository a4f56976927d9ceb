"""The starting position."""

from collections.abc import Sequence
from itertools import accumulate

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.codes import BAD_VALUE, DUPLICATE_NAME
from flagbridge.engine import declarations
from flagbridge.games.jump_lanes import entries
from flagbridge.games.jump_lanes.codes import BASE_IMMOBILE, NO_VACANCY, OVER_BUDGET
from flagbridge.games.jump_lanes.numbers import RANKS
from flagbridge.games.jump_lanes.records import Officer, Ship
from flagbridge.games.jump_lanes.rules import (
    alliances,
    bases,
    blockade,
    clashes,
    exploration,
    lookup,
    officers,
    star_map,
    supply,
    under_way,
)
from flagbridge.games.jump_lanes.rules.state import Fleet, State
from flagbridge.names import counted, fold
from flagbridge.source.fields import Word


def set_up(setup: entries.Setup) -> State:
    state = State()
    declarations.declare_setup(state, setup, setup.house_rules, setup.factions)
    star_map.declare(state, setup.systems)
    clashes.check(state, setup.house_rules, setup.systems)
    state.carry_out(setup, alliances.set_alliances, setup.alliances)
    for fleet in setup.fleets:
        state.carry_out(fleet, under_way.place_survivors if fleet.faction.key == NEUTRAL else _starting_fleet)
    for base in setup.bases:
        state.carry_out(base, place_base)
    for officer in setup.officers:
        state.carry_out(officer, under_way.list_lost if officer.held_by or officer.killed else list_officer)
    under_way.resume(state, setup)
    if not state.audit.failed:
        _check_posts(state, setup)
        check_budgets(state, setup.fleets if not state.turn else ())
        supply.trace(state)
        if state.turn:
            blockade.impose(state)
    state.note_presence()
    exploration.chart(state)
    exploration.share(state)
    return state


def _starting_fleet(state: State, entry: entries.StartingFleet) -> None:
    fleet = place_fleet(state, entry.name, entry)
    if entry.entered_from:
        under_way.note_last_jump(state, fleet, entry.entered_from, must_return=entry.jump_back)
    if entry.arrives:
        under_way.resume_voyage(state, fleet, entry, entry.arrives)


def place_fleet(state: State, name: Word, entry: entries.Force) -> Fleet:
    system, faction = state.audit.both(
        lambda: lookup.system(state, entry.at_), lambda: state.find_player(entry.faction)
    )
    if name.key in state.fleets.get(faction.id, {}):
        message = f"{faction.name} already has a fleet named {name}"
        raise state.audit.refuse(DUPLICATE_NAME, name.span, message, "choose another name")
    if not entry.ships:
        raise state.audit.refuse(BAD_VALUE, entry.at("ships"), f"{name} has no ships", "list at least one")
    ships = declarations.put_in_service(state, faction, entry.ships, BASE_IMMOBILE)
    if entry.zone == "inner":
        state.note_arrival(faction.id, system, entry.at_.span)
    return state.new_fleet(faction.id, name, system, entry.zone, (ship.id for ship in ships))


def place_base(state: State, entry: entries.Base) -> Ship:
    faction, design = state.find_player(entry.faction), state.find_design(entry.design)
    planet = state.planets.get(entry.at_.key)
    system = (
        planet.system if planet and entry.at_.key not in state.systems else lookup.system(state, entry.at_)
    )
    if not design.base:
        hint = "give the design a `base` kind, or list the ship in a fleet"
        raise state.audit.refuse(BAD_VALUE, entry.design.span, f"{design.name} is not a base", hint)
    state.check_free(faction, [entry.name], entry.name.span)
    site = bases.site(state, design, system, entry)
    damage = declarations.plan_ship(state, entry.name, design, entry, entry.fit, entry.damage).damage
    base = state.update(
        state.lay_down(faction, entry.name, design, entry.fit), system=system.id, damage=damage, **site
    )
    system.bases.append(base.id)
    state.note_arrival(faction.id, system, entry.at_.span)
    return base


def list_officer(state: State, entry: entries.Officer) -> Officer:
    faction = state.find_player(entry.faction)
    ship = lookup.own_ship(state, faction, entry.ship) if entry.ship else None
    return officers.enlist(state, faction, entry.name, entry.rank, ship)


def _check_posts(state: State, setup: entries.Setup) -> None:
    for faction in state.players:
        posts = officers.posts(state, faction)
        for rank in RANKS:
            listed = [
                each
                for each in setup.officers
                if each.rank == rank
                and state.find_faction(each.faction) is faction
                and not (each.held_by or each.killed)
            ]
            if len(listed) > (allowed := posts[rank].posts):
                message = (
                    f"{faction.name} lists {counted(len(listed), rank)}, and has {counted(allowed, 'post')}"
                )
                hint = "they all serve; remove some if that was not meant"
                state.audit.warn(NO_VACANCY, listed[allowed].at("rank"), message, hint)


def check_budgets(state: State, starting: Sequence[entries.Fleet]) -> None:
    """For fleets that have been placed. The one that takes its faction over the budget is blamed."""
    if (most := state.house.starting_points) is None:
        return
    for faction in state.players:
        own = [entry for entry in starting if entry.faction.key == fold(faction.name)]
        fleets = (state.fleets[faction.id][entry.name.key] for entry in own)
        totals = list(accumulate(sum(ship.value for ship in state.ships_of(fleet)) for fleet in fleets))
        if over := next((entry for entry, total in zip(own, totals, strict=True) if total > most), None):
            message = (
                f"{faction.name} starts with ships worth {totals[-1]:,}, and `starting_points` is {most:,}"
            )
            hint = f"they all serve; take out {totals[-1] - most:,} or more if that was not meant"
            state.audit.warn(OVER_BUDGET, over.name.span, message, hint)
