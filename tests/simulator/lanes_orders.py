"""What a simulated jump-lanes player orders. Each order is carried out as it is chosen."""

from collections import Counter

from simulator import lanes_diplomacy
from simulator.chart import Officer
from simulator.paper import given
from simulator.ships import FITTINGS, names

RANKS = ("commodore", "rear admiral", "admiral")


def orders(game, faction):
    steps = (_reorganise, _dock, _appoint, _move, _guard, _bombard, _spend, _build, lanes_diplomacy.orders)
    return [order for step in steps for order in step(game, faction)]


def _free_fleets(faction):
    return [fleet for fleet in faction.fleets.values() if not (fleet.owes_jump or fleet.voyage)]


def _reorganise(game, faction):
    dice = game.dice
    for fleet in [each for each in _free_fleets(faction) if not each.engaged]:
        fellows = [
            each for each in _free_fleets(faction) if each.system is fleet.system and each is not fleet
        ]
        crippled = [ship for ship in fleet.ships if not ship.ftl]
        if crippled and fleet.system.owner != faction.name and dice.random() < 0.5:
            yield {"scrap": crippled[0].name}
            faction.detach(fleet, crippled[:1])
            for officer in faction.officers:
                officer.ship = None if officer.ship is crippled[0] else officer.ship
        elif len(fleet.ships) > 12 or (len(fleet.ships) > 3 and dice.random() < 0.04):
            ships = fleet.ships[::2]
            new = faction.form(faction.squadron_name(), fleet.system, fleet.zone, ships, fleet.entered_from)
            faction.detach(fleet, ships)
            yield {"transfer": names(ships), "into": new.name}
        elif len(fleet.ships) < 5 and fellows:
            yield {"merge": fleet.name, "into": fellows[0].name}
            fellows[0].ships += fleet.ships
            faction.detach(fleet, fleet.ships)
        elif len(fleet.ships) > 1 and dice.random() < 0.01:
            ship, name = fleet.ships[-1], game.namer.new("ship")
            yield {"rename": ship.name, "to": name, "kind": "ship"}
            ship.name = name


def _room(faction, planet):
    """With no planet there is no cap."""
    return min(planet.cap, faction.treasury) if planet else faction.treasury


def _pay(faction, planet, points):
    """Pays if it can."""
    if points > _room(faction, planet):
        return False
    if planet:
        planet.cap -= points
    faction.treasury -= points
    faction.spent += points
    return True


def _docked(faction):
    return [f for f in faction.fleets.values() if f.zone == "inner" and f.system.owner == faction.name]


def _dock(game, faction):
    for fleet in [
        each for each in _docked(faction) if not each.engaged and game.club.works(each.system.planets[0])
    ]:
        planet = fleet.system.planets[0]
        capped = planet if game.caps_repairs else None
        for ship in fleet.ships:
            # Now and then a player is thrifty, and mends only a little.
            order, price = ship.mend(min(_room(faction, capped), game.dice.choice([10, 1000, 1000])))
            if order:
                _pay(faction, capped, price)
                yield order | {"at": planet.name}
        ship, fitting = game.dice.choice(fleet.ships), game.dice.choice(list(FITTINGS))
        if not ship.fit and game.dice.random() < 0.1 and _pay(faction, capped, 2 * FITTINGS[fitting][1]):
            ship.fit.append(fitting)
            yield {"refit": ship.name, "fit": [fitting], "at": planet.name}


def _appoint(game, faction):
    serving = Counter(officer.rank for officer in faction.officers)
    mass = sum(ship.mass for ship in faction.ships())
    posts = [3 + max(0, mass - 2250) // 400, *(max(1, serving[rank] // 3) for rank in RANKS[:2])]
    vacant = [rank for rank, count in zip(RANKS, posts, strict=True) if serving[rank] < count]
    carrying = [officer.ship for officer in faction.officers]
    leaderless = [f for f in _docked(faction) if not any(ship in carrying for ship in f.ships)]
    flagship = max(leaderless[0].ships, key=lambda ship: ship.mass) if leaderless else None
    ashore = [officer for officer in faction.officers if not officer.ship]
    juniors = [o for o in faction.officers if vacant and RANKS.index(o.rank) + 1 == RANKS.index(vacant[-1])]
    if ashore and flagship:
        ashore[0].ship = flagship
        yield {"assign": ashore[0].name, "ship": flagship.name}
    elif juniors:
        juniors[0].rank = vacant[-1]
        yield {"promote": juniors[0].name}
    elif vacant:
        officer = Officer(game.namer.new("officer"), vacant[0], flagship)
        faction.officers.append(officer)
        yield given(commission=officer.name, rank=officer.rank, ship=flagship and flagship.name)


def _jump(fleet, to, zone):
    fleet.system.fleets.remove(fleet)
    to.fleets.append(fleet)
    fleet.entered_from, fleet.system, fleet.zone, fleet.jumped = fleet.system, to, zone, True
    fleet.guard = None


def jump_back(game, faction, fleet, zone):
    here, to, left = fleet.system, fleet.entered_from, fleet.zone
    stuck = [ship for ship in fleet.ships if not ship.ftl]
    fleet.owes_jump = False
    faction.detach(fleet, stuck)
    if fleet.ships and game.club.turns(here, to) > 1:
        game.club.set_out(fleet, to, zone)
    elif fleet.ships:
        _jump(fleet, to, zone)
    for ship in stuck:
        faction.form(ship.name, here, left, [ship], to)


def _move(game, faction):
    dice = game.dice
    held = Counter(system.owner for system in game.systems)

    def defended(system):
        return any(game.hostile(faction.name, other) for other in system.inner_factions())

    def fair_game(system):
        # Sparing the weak keeps every player in a long game.
        return (
            system.owner in ("", faction.name)
            or held[system.owner] * len(game.players) > len(game.systems) * 0.6
        )

    for fleet in list(faction.fleets.values()):
        here = fleet.system
        if fleet.owes_jump:
            if dice.random() < 0.5:
                yield {"move": fleet.name, "to": fleet.entered_from.name, "zone": "rim"}
                jump_back(game, faction, fleet, "rim")
            continue
        if (here in game.fronts and fleet.zone == "inner") or fleet in here.chase or fleet.voyage:
            continue
        if far := game.club.long_way(fleet):
            zone = "inner" if far.owner == faction.name else "rim"
            yield {"move": fleet.name, "to": far.name, "zone": zone}
            game.club.set_out(fleet, far, zone)
            continue
        reach = (
            [here, *here.lanes, *game.club.also_near(here)]
            if all(ship.ftl for ship in fleet.ships)
            else [here]
        )
        targets = [each for each in reach if defended(each) and fair_game(each)]
        # Interceptions make up the rest of the turn's battles.
        room = len(game.fronts) < game.battles_a_turn - game.turn % 2
        if targets and room and len(fleet.ships) > 2:
            to, zone = dice.choice(targets), "inner"
            game.fronts.add(to)
        elif targets and dice.random() < 0.3:
            to, zone = dice.choice(targets), "rim"
        else:
            homeward = [each for each in reach if each.owner == faction.name and dice.random() < 0.5]
            to = here if dice.random() < 0.3 else dice.choice(homeward or reach)
            zone = "inner" if fair_game(to) and (to in game.fronts or not defended(to)) else "rim"
        if to is not here:
            usual = "inner" if to.owner == faction.name else "rim"
            aside = f"Sealed order {faction.name}-{game.turn}" if dice.random() < 0.02 else None
            yield given(move=fleet.name, to=to.name, zone=zone if zone != usual else None, gm_note=aside)
            _jump(fleet, to, zone)
        elif zone != fleet.zone:
            fleet.zone = zone
            yield {"move": fleet.name, "zone": zone}


def _guard(game, faction):
    whims = game.whims
    for fleet in _free_fleets(faction):
        if fleet.guard and whims.random() < 0.3:
            fleet.guard = None
            yield {"stand_down": fleet.name}
        elif whims.random() < 0.15:
            fleet.guard = given(guard=fleet.name, up_to=whims.choice([None, 2, 6]))
            yield dict(fleet.guard)


def spare_the_dice(game, faction):
    """A guard that has enemies in sight stands down, so that the game can ration its battles."""
    for fleet in faction.fleets.values():
        if fleet.guard and any(game.hostile(each.faction, faction.name) for each in fleet.system.fleets):
            fleet.guard = None
            yield {"stand_down": fleet.name}


def _bombard(game, faction):
    for fleet in _free_fleets(faction):
        system = fleet.system
        if fleet.zone == "inner" and system.owner != faction.name and game.whims.random() < 0.15:
            planet, withdraws = game.whims.choice(system.planets), game.whims.random() < 0.5
            game.raids.append((fleet, planet, withdraws))
            yield given(bombard=planet.name, by=fleet.name, withdraw=withdraws or None)


def _spend(game, faction):
    points = game.dice.randint(1, 60)
    if game.dice.random() < 0.15 and _pay(faction, None, points):
        yield {"spend": points, "reason": "Research"}


def _build(game, faction):
    dice = game.dice
    yards = [
        (system, planet)
        for system in game.realm(faction.name)
        for planet in system.planets
        if game.club.works(planet)
    ]
    wanted = game.navy_size * 1.02 - len(faction.ships()) - sum(len(planet.hulls) for _, planet in yards)
    for system, planet in dice.sample(yards, len(yards)):
        for hull in planet.hulls:
            if (pay := min(hull.owed, planet.cap, faction.treasury)) > 0:
                _pay(faction, planet, pay)
                hull.owed -= pay
                yield given(fund=hull.name, pay=dice.choice([pay, None]))
        if wanted < 1 or (most := min(planet.cap, faction.treasury)) < 20:
            continue
        wanted -= 1
        is_base = not system.bases and dice.random() < 0.04
        hull = game.new_ship(faction, game.base_design if is_base else None)
        if not game.club.works(planet, hull.design):
            continue
        hull.fit = [dice.choice(list(FITTINGS))] if dice.random() < 0.1 else []
        if not is_base:
            there = [fleet.name for fleet in system.fleets if fleet.faction == faction.name]
            hull.into = there[0] if there else faction.squadron_name()
        pay = min(most, hull.value)
        _pay(faction, planet, pay)
        hull.owed = hull.value - pay
        planet.hulls.append(hull)
        written = dice.choice(["max", pay if hull.owed else None])
        yield hull.entry("build") | given(at=planet.name, pay=written, into=hull.into)
