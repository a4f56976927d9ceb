"""The alliances that simulated jump-lanes players make for themselves, and the systems that they cede."""

from simulator.chart import NEUTRAL
from simulator.lanes_players import LEAVES_ON

# Of every eight turns, an alliance lasts from the third to the sixth. The GM lists the first.
GM_LISTS_UNTIL = 8
OFFERED, ACCEPTED, BEGINS, RENOUNCED, ENDS = 1, 2, 3, 6, 7


def follow_orders(game):
    """At the start of a turn."""
    step = game.turn % 8
    if step == OFFERED and len(game.players) > 2:
        game.courting = [each.name for each in game.whims.sample(game.players, 2)]
    elif step in (BEGINS, ENDS):
        game.allies, game.courting = game.courting, []


def orders(game, faction):
    step = game.turn % 8
    if game.courting and faction.name == game.courting[step == ACCEPTED]:
        yield {"ally": game.courting[step == OFFERED]}
    if game.turn > GM_LISTS_UNTIL and step == RENOUNCED and game.allies[:1] == [faction.name]:
        yield {"renounce": game.allies[1]}
    realm = game.realm(faction.name)
    if len(realm) > 3 and game.turn != LEAVES_ON and game.whims.random() < 0.05:
        system = game.whims.choice(realm)
        taker = game.whims.choice([NEUTRAL, *(each.name for each in game.players if each is not faction)])
        game.cessions.append((faction, system, taker))
        yield {"cede": system.name, "to": taker}


def complete_cessions(game):
    for giver, system, taker in game.cessions:
        guests = set(system.inner_factions()) - {giver.name, taker}
        if system.owner != giver.name or game.undecided(system) or guests:
            continue
        game.hand_over(system, "" if taker == NEUTRAL else taker)
        for officer in giver.officers:
            officer.ship = None if officer.ship in system.bases else officer.ship
        for base in system.bases:
            base.faction = taker
        system.bases = [] if taker == NEUTRAL else system.bases
        for fleet in system.fleets:
            if fleet.faction == giver.name and game.hostile(giver.name, taker):
                fleet.zone = "rim"
