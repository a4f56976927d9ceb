"""The position, for reading in a terminal."""

from flagbridge import games
from flagbridge.chronicle.coming import Coming, Stage
from flagbridge.chronicle.entities import Faction
from flagbridge.chronicle.record import Chronicle
from flagbridge.games.base.reports import condition_of
from flagbridge.names import listing


def headlines(chronicle: Chronicle) -> list[str]:
    now = chronicle.now
    when = f"turn {now.turn}, still open" if now.open else f"the end of turn {now.turn}"
    if now.is_setup:
        when = f"the set-up, at {when}" if now.turn > 0 else "the set-up"
    lines = [f"{chronicle.title}: {when}"]
    if now.over:
        winners = listing(now.factions[winner].name for winner in now.winners)
        lines.append(f"The campaign is over, won by {winners or 'nobody'}.")
    for battle in now.due:
        sides = listing(now.factions[side.faction].name for side in battle.sides)
        later = f" It is put off to turn {now.turn + 1}." if battle.postponed else ""
        lines.append(f"A battle is due at {battle.system.name}, between {sides}.{later}")
    return lines


def standings(chronicle: Chronicle) -> list[list[str]]:
    """A heading row and a row a player, without the figures that this game lacks."""
    game, players = chronicle.game, chronicle.now.players
    heads = {"systems": game.words["systems"], "strength": "ships", "treasury": game.words["treasury"]}
    figures = (
        "systems",
        "strength",
        "value",
        "income",
        *games.load(game.rules).reports.outgoings,
        "treasury",
    )
    kept = [key for key in figures if all(getattr(player, key) is not None for player in players)]
    return [
        ["Faction", *(heads.get(key, key).capitalize() for key in kept)],
        *([player.name, *(f"{getattr(player, key):,}" for key in kept)] for player in players),
    ]


def holdings(chronicle: Chronicle, faction: Faction) -> list[str]:
    now, reports = chronicle.now, games.load(chronicle.game.rules).reports
    lines = reports.standing(now, faction)
    for fleet in now.fleets:
        if fleet.faction == faction.id:
            lines.append(
                "; ".join(filter(None, [reports.fleet_line(now, fleet), reports.next_move(now, fleet)]))
            )
            ships = (now.ships[ship] for ship in fleet.ships)
            lines += [f"  {ship.name}: {condition_of(ship)}" for ship in ships if ship.damage]
    return lines + reports.other_holdings(now, faction)


def progress(coming: Coming) -> str:
    """For the GM: what the campaign now waits for."""
    awaited = listing((coming.names[faction] for faction in coming.awaited), most=len(coming.names))
    if coming.stage is Stage.BATTLES:
        return "a battle is due: run `flagbridge next`"
    if not awaited:
        return f"all the orders for turn {coming.turn} are in: run `flagbridge next`"
    return f"turn {coming.turn} waits for the {coming.stage} of {awaited}"
