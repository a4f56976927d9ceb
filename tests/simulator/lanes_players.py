"""A simulated jump-lanes player who joins late, and one who leaves."""

from simulator.chart import Faction, Officer
from simulator.paper import given

JOINS_ON, LEAVES_ON = 14, 20


def newcomer(game):
    """The turn's `changes`, if someone joins."""
    empty = [system for system in game.systems if not (system.fleets or system.bases)]
    if game.turn != JOINS_ON or not empty:
        return None
    faction, home = Faction("Indigo", treasury=200), game.dice.choice(empty)
    game.players.append(faction)
    game.factions[faction.name] = faction
    game.hand_over(home, faction.name)
    fleet = faction.form(faction.squadron_name(), home, "inner", [game.new_ship(faction)])
    base, officer = (
        game.new_ship(faction, game.base_design),
        Officer(game.namer.new("officer"), "commodore", fleet.ships[0]),
    )
    home.bases.append(base)
    faction.officers.append(officer)
    whose, where = {"faction": faction.name}, {"at": home.name}
    return {
        "house_rules": {"starting_points": fleet.ships[0].value},
        "factions": [{"name": faction.name, "treasury": faction.treasury}],
        "systems": [{"name": home.name, "owner": faction.name}],
        "fleets": [{"name": fleet.name, **whose, **where, "ships": [fleet.ships[0].entry()]}],
        "bases": [base.entry() | whose | where],
        "officers": [{"name": officer.name, **whose, "rank": officer.rank, "ship": officer.ship.name}],
    }


def retirement(game):
    """Once control is settled."""
    if game.turn != LEAVES_ON or len(game.players) < 3:
        return []
    faction, heir = game.dice.sample(game.players, 2)
    heir = heir if game.dice.random() < 0.5 else None
    if heir:
        _bequeath(game, faction, heir)
    else:
        _wind_up(game, faction)
    for officer, home in faction.prisoners:
        if heir in (None, home):
            home.officers.append(officer)
        else:
            heir.prisoners.append((officer, home))
    game.players.remove(faction)
    game.allies = [] if faction.name in game.allies else game.allies
    return [given(retire=faction.name, to=heir and heir.name)]


def _bequeath(game, faction, heir):
    for system in game.systems:
        _make_way(game, system, faction.name, heir.name)
        afloat = [ship for fleet in system.fleets for ship in fleet.ships]
        hulls = [hull for planet in system.planets for hull in planet.hulls]
        for thing in (*system.fleets, *afloat, *system.bases, *hulls):
            thing.faction = heir.name if thing.faction == faction.name else thing.faction
        system.owner = heir.name if system.owner == faction.name else system.owner
    for fleet in faction.fleets.values():
        fleet.guard = None
        for thing in (fleet, *fleet.ships):
            thing.faction = heir.name
    heir.fleets |= faction.fleets
    heir.officers += faction.officers
    faction.fleets = {}


def _make_way(game, system, leaver, heir):
    """Only a system's owner has bases here, so whoever is the guest goes to the rim."""
    inner = [fleet for fleet in system.fleets if fleet.zone == "inner"]
    if leaver not in system.inner_factions() or game.contested(system):
        return
    for fleet in inner:
        if system.owner == leaver:
            unwelcome = fleet.faction != leaver and game.hostile(fleet.faction, heir)
        else:
            unwelcome = fleet.faction == leaver and game.hostile(system.owner, heir)
        fleet.zone = "rim" if unwelcome else "inner"


def _wind_up(game, faction):
    for fleet in list(faction.fleets.values()):
        faction.detach(fleet, fleet.ships)
    for system in game.systems:
        system.bases = [base for base in system.bases if base.faction != faction.name]
    for system in game.realm(faction.name):
        present = (each.faction for each in (*system.fleets, *system.bases))
        game.hand_over(system, next((each for each in present if not game.hostile(each, faction.name)), ""))
