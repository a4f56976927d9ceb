"""The state, frozen into the chronicle's records."""

from dataclasses import replace

from flagbridge.chronicle.entities import Ref
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000.records import Faction, Fleet, Position, System, Warp
from flagbridge.games.ad4000.rules import hyperspace
from flagbridge.games.ad4000.rules.state import Ships, State, Voyage


def position_of(state: State) -> Position:
    stars = state.stars.values()
    owners = {star: faction for faction, star in state.homes.items()}
    systems = [
        System(
            id=s.id,
            name=s.name,
            controller=next(iter(s.fleets), ""),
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
        turn=state.turn,
        house_rules=state.house,
        board=state.board,
        to_go=state.to_go,
        factions={player.id: _faction(state, player, fleets) for player in state.players},
        systems={system.id: system for system in state.shared(systems)},
        fleets=tuple(state.shared(fleets)),
        ships=dict(state.ships),
        designs=state.designs,
        fittings=tuple(state.fittings.values()),
    )


def _warp(state: State, voyage: Voyage) -> Warp:
    exits = tuple(star.id for star in hyperspace.exits(state, voyage, voyage.space))
    warp = Warp(
        origin=voyage.origin.id,
        departed=voyage.left,
        space=voyage.space,
        before_go=voyage.space == state.turn - voyage.left,
    )
    if voyage.bound_for:
        return replace(warp, retreat=True, bound_for=voyage.bound_for.id, refuge=exits[0] if exits else "")
    return replace(warp, choices=exits, last_chance=voyage.space >= hyperspace.farthest(state, voyage.origin))


def _fleet(state: State, ref: Ref, ships: Ships, star: str, warp: Warp | None = None) -> Fleet:
    fleet = Fleet(
        id=ref.id,
        name=ref.name,
        faction=ref.faction,
        system=star,
        strength=len(ships),
        ships=tuple(ships.named),
        warp=warp,
    )
    if state.classic:
        return fleet
    named = state.ships_of(ships)
    return replace(fleet, mass=sum(ship.mass for ship in named), value=sum(ship.value for ship in named))


def _faction(state: State, faction: FactionState, fleets: list[Fleet]) -> Faction:
    own = [fleet for fleet in fleets if fleet.faction == faction.id]
    home = state.homes.get(faction.id)
    record = replace(
        faction.record(Faction),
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
