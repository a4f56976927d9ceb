"""The dice and tabletop results of a simulated jump-lanes turn."""

from collections import Counter

from simulator.chart import NEUTRAL
from simulator.lanes_players import LEAVES_ON
from simulator.paper import given, writeup
from simulator.ships import STOCK, Ship, casualties


def interceptions(game):
    """The attempts, and the pairs of fleets that must now fight."""
    entries, chases = [], [system.chase for system in game.systems if system.chase]
    for system in game.dice.sample(game.systems, len(game.systems)):
        pairs = [
            (by, target)
            for by in system.fleets
            for target in system.fleets
            if target.jumped and target.zone == "rim" and not by.jumped and by.faction != NEUTRAL
            if game.hostile(by.faction, target.faction) and not by.engaged
        ]
        if pairs and not system.chase and len(chases) + len(game.fronts) < game.battles_a_turn:
            by, target = game.dice.choice(pairs)
            roll, evasion = game.dice.randint(1, 6), game.dice.randint(1, 6)
            entry = {"intercept": target.full_name, "by": by.full_name, "roll": roll, "evasion": evasion}
            speed = by.thrust
            if any(ship.design.fighters for ship in by.ships):
                entry |= {"fighters": "standard", "endurance": game.dice.randint(0, 2)}
                speed = 3 + entry["endurance"]
            entries.append(entry)
            if roll + 1 + speed >= evasion + target.thrust:
                chases.append((by, target))
    return entries, chases


def results(game, chases):
    entries = []
    for by, target in chases:
        system = target.system
        system.chase = (by, target) if game.turn != LEAVES_ON and game.whims.random() < 0.2 else ()
        if system.chase:
            system.put_off = game.contested(system)
            entries.append({"postpone": system.name, "reason": "A player is away"})
        else:
            entries.append(_battle(game, system, [by, target], target))
    for system in [each for each in game.systems if not each.chase]:
        if game.contested(system) and game.dice.random() < 0.15:
            system.put_off = True
            entries.append({"postpone": system.name, "reason": "A player is away"})
            continue
        if system.awaits_garrison and game.contested(system):
            entries.append(_garrison(game, system))
        while game.contested(system):
            entries.append(_battle(game, system, [fleet for fleet in system.fleets if fleet.zone == "inner"]))
        entries += _raid(game, system)
    return entries + list(_rulings(game))


def raise_neutrals(game, system, designs):
    ships = []
    for design in designs:
        system.numbers[design.name] += 1
        ships.append(Ship(f"{design.name} {system.numbers[design.name]}", NEUTRAL, design))
    neutrals, name = game.factions[NEUTRAL], f"{system.name} Home Defence"
    if name in neutrals.fleets:
        neutrals.fleets[name].ships += ships
    elif ships:
        neutrals.form(name, system, "inner", ships)


def _garrison(game, system):
    left, chosen = 10 * sum(planet.production for planet in system.planets), Counter()
    while left >= 60:
        design = game.dice.choice([each for each in STOCK if each.npv <= left and not each.fighters])
        chosen[design] += 1
        left -= design.npv
    system.awaits_garrison = False
    raise_neutrals(game, system, chosen.elements())
    return {"garrison": system.name, "ships": [{"design": d.name, "count": n} for d, n in chosen.items()]}


def _battle(game, system, fleets, target=None):
    """With a `target` it is an intercept battle, and otherwise an inner one."""
    dice = game.dice
    sides = {}
    for ship in [ship for fleet in fleets for ship in fleet.ships] + ([] if target else system.bases):
        sides.setdefault(ship.faction, []).append(ship)
    winner = dice.choices(list(sides), [sum(ship.value for ship in ships) for ships in sides.values()])[0]
    winner = None if dice.random() < 0.1 else winner
    losses, prizes, standing = {}, [], {}
    for side, ships in sides.items():
        beaten = winner is not None and game.hostile(side, winner)
        lost = min(len(ships), dice.randint(3, 7)) if beaten else min(len(ships) - 1, dice.randint(1, 3))
        takes_prizes = beaten and NEUTRAL not in (side, winner)
        entry, destroyed, captured = casualties(dice, ships, lost, prizes=takes_prizes)
        for base in [
            ship for ship in ships if beaten and ship.design.base and ship not in destroyed + captured
        ]:
            entry.get("damaged", {}).pop(base.name, None)
            entry.setdefault("destroyed", []).append(base.name)
            destroyed.append(base)
        gone = ships if beaten and side == NEUTRAL else destroyed + captured
        standing[side] = [ship for ship in ships if ship not in gone]
        faction = game.factions[side]
        aboard_prizes = [officer for officer in faction.officers if officer.ship in captured]
        rescued = _rescue(game, faction, gone, standing[side])
        for officer in [each for each in aboard_prizes if each.name not in rescued]:
            officer.ship = None
            game.factions[winner].prisoners.append((officer, faction))
        losses[side] = given(**entry, rescued=rescued)
        for fleet in [fleet for fleet in fleets if fleet.faction == side]:
            faction.detach(fleet, gone)
        system.bases = [base for base in system.bases if base not in gone]
        if side == NEUTRAL:
            system.replacements += [(game.turn + 2, ship.design) for ship in gone]
        prizes += captured

    for fleet in fleets:
        if fleet.faction == NEUTRAL or (winner and not game.hostile(fleet.faction, winner)):
            continue
        if winner or fleet is target or (not target and game.hostile(fleet.faction, system.owner)):
            fleet.zone, fleet.owes_jump = "rim", fleet is target
    for prize in prizes:
        prize.faction = winner
        if prize.design.base:
            system.bases.append(prize)
        else:
            game.factions[winner].form(prize.name, system, "rim" if target else "inner", [prize])

    path = None
    if winner not in (None, NEUTRAL) and dice.random() < 0.3:
        path = f"battles/{system.name.lower()}-{game.turn}{'-chase' if target else ''}.md"
        game.writeups[path] = writeup(system.name, winner, standing[winner][0].name, losses)
    return given(battle=system.name, winner=winner or "draw", writeup=path, losses=given(**losses))


def _rescue(game, faction, gone, standing):
    rescued = {}
    for officer in [officer for officer in faction.officers if officer.ship in gone]:
        if standing and game.dice.random() < 0.6:
            officer.ship = standing[0]
            rescued[officer.name] = officer.ship.name
        else:
            faction.officers.remove(officer)
    return rescued


def _raid(game, system):
    raiders = [f for f in system.fleets if f.zone == "inner" and game.hostile(f.faction, system.owner)]
    ordered = [fleet for fleet, _, _ in game.raids]
    if system.owner and raiders and game.dice.random() < 0.3 and raiders[0] not in ordered:
        fleet, planet = raiders[0], system.planets[0]
        planet.bombarded += sum(sum(ship.design.beams) for ship in fleet.ships)
        yield {"bombard": planet.name, "by": fleet.full_name}
        if game.dice.random() < 0.7:
            fleet.zone = "rim"
            yield {"withdraw": fleet.full_name}


def ordered_raids(game):
    """Once the battles are over."""
    for fleet, planet, withdraws in game.raids:
        system = fleet.system
        holds = fleet.ships and fleet.zone == "inner" and not game.undecided(system)
        if holds and game.hostile(fleet.faction, system.owner):
            planet.bombarded += sum(sum(ship.design.beams) for ship in fleet.ships)
            fleet.zone = "rim" if withdraws else "inner"


def _rulings(game):
    dice = game.dice
    faction = dice.choice(game.players)
    realm = game.realm(faction.name)
    quiet = [system for system in realm if not system.inner_factions()]
    if dice.random() < 0.1:
        faction.treasury += 25
        yield {"adjust": faction.name, "points": 25, "reason": "Best painted fleet"}
    if faction.ships() and dice.random() < 0.1:
        ship = dice.choice(faction.ships())
        if hit := ship.harm(dice):
            yield {"damage": f"{faction.name}/{ship.name}", **hit, "reason": "A mine"}
    if len(quiet) > 2 and dice.random() < 0.1:
        game.hand_over(quiet[0], "")
        yield {"give": quiet[0].name, "to": NEUTRAL}
    elif faction.name in game.allies and len(quiet) > 1 and dice.random() < 0.5:
        (ally,) = set(game.allies) - {faction.name}
        game.hand_over(quiet[0], ally)
        yield {"give": quiet[0].name, "to": ally}
    elif quiet and dice.random() < 0.05:
        fleet = faction.form(faction.squadron_name(), quiet[0], "inner", [game.new_ship(faction)])
        ships = [ship.entry() for ship in fleet.ships]
        yield given(
            reinforce=fleet.name, faction=faction.name, at=quiet[0].name, ships=ships, reason="Scenario"
        )
