"""The galaxy, frozen into the chronicle's records."""

from dataclasses import replace

from flagbridge.chronicle.record import Position
from flagbridge.chronicle.things import Faction, Fleet, Ref, System, Warp
from flagbridge.rules.ad4000 import hyperspace
from flagbridge.rules.ad4000.state import Galaxy, Ships, Voyage
from flagbridge.rules.power import Power


def position_of(galaxy: Galaxy) -> Position:
    stars = galaxy.stars.values()
    owners = {star: faction for faction, star in galaxy.homes.items()}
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
        _fleet(galaxy, galaxy.fleet_ref(faction, star), ships, star.id)
        for star in stars
        for faction, ships in star.fleets.items()
    ]
    fleets += [_fleet(galaxy, each.ref, each.ships, "", _warp(galaxy, each)) for each in galaxy.voyages]
    return Position(
        galaxy.turn,
        galaxy.house,
        {power.id: _faction(galaxy, power, fleets) for power in galaxy.players},
        {system.id: system for system in galaxy.shared(systems)},
        tuple(galaxy.shared(fleets)),
        dict(galaxy.ships),
        {},
        galaxy.designs,
    )


def _warp(galaxy: Galaxy, voyage: Voyage) -> Warp:
    exits = tuple(star.id for star in hyperspace.exits(galaxy, voyage, voyage.space))
    last_chance = not voyage.bound_for and voyage.space >= hyperspace.farthest(galaxy, voyage.origin)
    return Warp(voyage.origin.id, voyage.space, exits, last_chance, retreat=voyage.bound_for is not None)


def _fleet(galaxy: Galaxy, ref: Ref, ships: Ships, star: str, warp: Warp | None = None) -> Fleet:
    fleet = Fleet(ref.id, ref.name, ref.faction, star, len(ships), tuple(ships.named), warp=warp)
    if galaxy.classic:
        return fleet
    named = galaxy.ships_of(ships)
    return replace(fleet, mass=sum(ship.mass for ship in named), value=sum(ship.value for ship in named))


def _faction(galaxy: Galaxy, power: Power, fleets: list[Fleet]) -> Faction:
    own = [fleet for fleet in fleets if fleet.faction == power.id]
    home = galaxy.homes.get(power.id)
    faction = replace(
        power.record(),
        systems=sum(bool(fleet.system) for fleet in own),
        strength=sum(fleet.strength for fleet in own),
        home=home.id if home else "",
        home_captured=power.id in galaxy.captured,
    )
    if galaxy.classic:
        return replace(
            faction, opening=None, treasury=None, spent=None, income=galaxy.new_ships.get(power.id, 0)
        )
    return replace(faction, value=sum(fleet.value or 0 for fleet in own))
