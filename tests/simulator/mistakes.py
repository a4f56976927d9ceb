"""Illegal orders to put into a legal game. Each is illegal as the first order after the position given.

An order that would use a fleet up is given only to one that the turn's `text` does not mention, since a
later order to that fleet could fairly be called a second mistake.
"""

import json

import yaml

from simulator.paper import as_yaml

_SLOT = "THE-MISTAKE"


def insert(text, faction, order):
    """A turn with one more order, first in a faction's list, and the line that it is on."""
    turn = yaml.load(text, yaml.CSafeLoader)
    turn.setdefault("orders", {}).setdefault(faction, []).insert(0, _SLOT)
    text = as_yaml(turn)
    return text.replace(_SLOT, json.dumps(order)), text[: text.index(_SLOT)].count("\n") + 1


def of_jump_lanes(dice, position, faction, text):
    """Yields what is wrong, the code that it must get, and the order."""
    systems = list(position.systems.values())
    ships = [ship for ship in position.ships.values() if ship.faction == faction.id and ship.ended is None]
    own = [fleet for fleet in position.fleets if fleet.faction == faction.id]
    fleets = [fleet for fleet in own if not (fleet.jump_back or fleet.engaged)]
    held = [system for system in systems if system.controller == faction.id]
    if faction.eliminated:
        yield "playing on", "eliminated", {"spend": 1, "reason": "Old times"}
    # An alliance may end the quarrel.
    if "alliances:" not in text and not any(each.allies_to_be for each in position.players):
        for fleet in [each for each in own if each.engaged][:1]:
            yield (
                "leaving a battle",
                "engaged",
                {"move": fleet.name, "zone": "rim" if fleet.zone == "inner" else "inner"},
            )
    if not (fleets and held) or "owner:" in text:
        return
    fleet, yard = dice.choice(fleets), dice.choice(held).planets[0].name
    here, ship = position.systems[fleet.system], position.ships[dice.choice(fleet.ships)]
    lane = position.systems[dice.choice(list(position.lanes[here.id]))].name
    abroad = dice.choice([system for system in systems if system not in held]).planets[0].name
    build = {"build": "Folly", "design": "Harrison", "at": yard}

    yield "no such fleet", "unknown-name", {"move": "Nobody", "to": lane}
    yield "no such system", "unknown-name", {"move": fleet.name, "to": "Nowhere"}
    yield "no such design", "unknown-name", build | {"design": "Teapot"}
    yield "no such fitting", "bad-value", build | {"fit": "teapot"}
    yield "spending too much", "insufficient-funds", {"spend": 10**9, "reason": "Folly"}
    yield "no such ship", "unknown-name", {"scrap": "Nobody"}
    yield "no such officer", "unknown-name", {"promote": "Nobody"}
    yield "no such verb", "unknown-key", {"teleport": fleet.name}
    yield "no destination", "missing-key", {"move": fleet.name}
    yield "no such zone", "bad-value", {"move": fleet.name, "zone": "outer"}
    yield "merging with itself", "bad-value", {"merge": fleet.name, "into": fleet.name}
    yield "allying with itself", "bad-value", {"ally": faction.name}
    yield (
        "ceding another's",
        "not-controlled",
        {"cede": next(s.name for s in systems if s not in held), "to": "Neutral"},
    )
    yield "building abroad", "not-controlled", build | {"at": abroad}
    yield "a name in use", "duplicate-name", build | {"build": ship.name, "pay": 0}
    yield "paying too much", "overpaid", build | {"pay": 22}
    yield "funding a ship in service", "overpaid", {"fund": ship.name}
    if faction.treasury > 1000:
        yield "more than a planet makes", "planet-cap", build | {"design": "Victoria"}
    far = [system for system in systems if system is not here and system.id not in position.lanes[here.id]]
    if far and all(position.ships[each].ftl for each in fleet.ships):
        yield "no lane", "no-lane", {"move": fleet.name, "to": dice.choice(far).name}
    if fleet.name not in text and (apart := [other for other in fleets if other.system != fleet.system]):
        yield "merging from afar", "not-together", {"merge": fleet.name, "into": apart[0].name}
        yield "transferring from afar", "not-together", {"transfer": [ship.name], "into": apart[0].name}
    if elsewhere := [system.planets[0].name for system in held if system is not here]:
        yield "repair from afar", "not-together", {"repair": ship.name, "at": elsewhere[0], "pay": 0}
        yield "refit from afar", "not-together", {"refit": ship.name, "at": elsewhere[0], "fit": "ecm"}
    if not faction.posts["admiral"].vacant:
        yield "no vacancy", "no-vacancy", {"commission": "Upstart", "rank": "admiral"}
    for base in [each for each in ships if each.design.base and each.status == "active"][:1]:
        yield "moving a base", "base-immobile", {"move": base.name, "to": lane}
    for lame in [each for each in fleets if not all(position.ships[ship].ftl for ship in each.ships)][:1]:
        to = position.systems[next(iter(position.lanes[lame.system]))].name
        yield "no drive", "no-ftl", {"move": lame.name, "to": to}
    for owing in [each for each in own if each.jump_back][:1]:
        yield "diving when beaten", "must-jump-back", {"move": owing.name, "zone": "inner"}


def of_4000ad(dice, position, faction, text):
    """The same, for the first player, whose go starts from the position itself."""
    stars = list(position.systems.values())
    home = position.systems[faction.home]
    if faction.eliminated:
        yield "playing on", "eliminated", {"depart": "Folly", "from": home.name}
        return
    if faction.home_captured:
        # After an error the engine leaves this player's fate unsettled, and later goes may hang on it.
        return
    own = [fleet for fleet in position.fleets if fleet.faction == faction.id]
    far = next(star for star in stars if star.sector != home.sector)
    yield "no such warp", "unknown-name", {"arrive": "Nobody", "at": home.name}
    yield "no such star", "unknown-name", {"depart": "Folly", "from": "Nowhere"}
    yield "no star to leave", "missing-key", {"depart": "Folly"}
    yield "moving out of the sector", "not-same-sector", {"move": home.name, "to": far.name}
    reached = {home.id, *(fleet.system for fleet in own)}
    reached.update(star for fleet in own if fleet.warp for star in fleet.warp.exits)
    if empty := [star for star in stars if star.id not in reached]:
        yield "leaving an empty star", "not-together", {"depart": "Folly", "from": dice.choice(empty).name}
    if faction.treasury is None:
        yield "building counters", "bad-value", {"build": "Folly", "design": "Harrison"}
    elif position.turn % 2:
        yield "building off-season", "not-production-turn", {"build": "Folly", "design": "Harrison"}
    elif position.turn:
        yield "too dear", "insufficient-funds", {"build": "Folly", "design": "Foch", "count": 99}
    for fleet in [each for each in own if each.warp and not each.warp.retreat and each.name not in text][:1]:
        wrong = dice.choice([star for star in stars if star.id not in fleet.warp.exits])
        yield "arriving off the track", "wrong-distance", {"arrive": fleet.name, "at": wrong.name}
