"""The state, frozen into the chronicle's records."""

from dataclasses import replace

from flagbridge.chronicle.entities import Faction, Fleet, Ref, System, Warp
from flagbridge.chronicle.record import Position
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000.rules import hyperspace
from flagbridge.games.ad4000.rules.state import Ships, State, Voyage


def position_of(state: State) -> Position:
    stars = state.stars.values()
    owners = {star: faction for faction, star in state.homes.items()}
    systems = [
        System(
            s.id,
            s.name,
            next(iter(s.fleets), ""),
            sector=s.sector,
            resources=s.resources,
            home_of=owners.get(s, ""),
        )
        for s in stars
    ]
    fleets = [
        _fleet(state, state.fleet_ref(faction, star), ships, star.id)
        for star in stars
        for faction, ships in star.fleets.items()
    ]
    fleets += [_fleet(state, each.ref, each.ships, "", _warp(state, each)) for each in state.voyages]
    return Position(
        state.turn,
        state.house,
        {faction.id: _faction(state, faction, fleets) for faction in state.players},
        {system.id: system for system in state.shared(systems)},
        tuple(state.shared(fleets)),
        dict(state.ships),
        {},
        state.designs,
    )


def _warp(state: State, voyage: Voyage) -> Warp:
    exits = tuple(star.id for star in hyperspace.exits(state, voyage, voyage.space))
    last_chance = not voyage.bound_for and voyage.space >= hyperspace.farthest(state, voyage.origin)
    return Warp(voyage.origin.id, voyage.space, exits, last_chance, retreat=voyage.bound_for is not None)


def _fleet(state: State, ref: Ref, ships: Ships, star: str, warp: Warp | None = None) -> Fleet:
    fleet = Fleet(ref.id, ref.name, ref.faction, star, len(ships), tuple(ships.named), warp=warp)
    if state.classic:
        return fleet
    named = state.ships_of(ships)
    return replace(fleet, mass=sum(ship.mass for ship in named), value=sum(ship.value for ship in named))


def _faction(state: State, faction: FactionState, fleets: list[Fleet]) -> Faction:
    own = [fleet for fleet in fleets if fleet.faction == faction.id]
    home = state.homes.get(faction.id)
    record = replace(
        faction.record(),
        systems=sum(bool(fleet.system) for fleet in own),
        strength=sum(fleet.strength for fleet in own),
        home=home.id if home else "",
        home_captured=faction.id in state.captured,
    )
    if state.classic:
        return replace(
            record, opening=None, treasury=None, spent=None, income=state.new_ships.get(faction.id, 0)
        )
    return replace(record, value=sum(fleet.value or 0 for fleet in own))
