"""The position, for reading in a terminal."""

from flagbridge.chronicle.entities import Faction, Fleet
from flagbridge.chronicle.record import Chronicle, Position
from flagbridge.names import counted, listing
from flagbridge.workbench.wording import condition_of, fleet_line, hull_line

_FIGURES = {
    "Systems": "systems",
    "Ships": "strength",
    "Value": "value",
    "Income": "income",
    "Upkeep": "upkeep",
    "Spent": "spent",
    "Treasury": "treasury",
}
_BOARD_WORDS = {"Systems": "Stars", "Treasury": "Stockpile"}


def headlines(chronicle: Chronicle) -> list[str]:
    now = chronicle.now
    when = f"turn {now.turn}, still open" if now.open else f"the end of turn {now.turn}"
    lines = [f"{chronicle.title}: {when if now.turn else 'the set-up'}"]
    if now.over:
        winners = listing(now.factions[winner].name for winner in now.winners)
        lines.append(f"The campaign is over, won by {winners or 'nobody'}.")
    for battle in now.due:
        sides = listing(now.factions[side.faction].name for side in battle.sides)
        lines.append(f"A battle is due at {battle.system.name}, between {sides}.")
    return lines


def standings(chronicle: Chronicle) -> list[list[str]]:
    """A heading row and a row a player, without the figures that this game lacks."""
    players = chronicle.now.players
    columns = {
        head: key for head, key in _FIGURES.items() if all(getattr(p, key) is not None for p in players)
    }
    words = _BOARD_WORDS if chronicle.game.board else {}
    return [
        ["Faction", *(words.get(head, head) for head in columns)],
        *([player.name, *(f"{getattr(player, key):,}" for key in columns.values())] for player in players),
    ]


def _next_move(now: Position, fleet: Fleet) -> str:
    if fleet.jump_back:
        return f"; must jump back to {now.systems[fleet.jump_back].name}"
    if fleet.warp and fleet.warp.exits:
        stars = [now.systems[star].name for star in fleet.warp.exits]
        verb = "arrives" if fleet.warp.retreat else "must arrive" if fleet.warp.last_chance else "can arrive"
        return f"; next turn it {verb} at {listing(stars, 'or', most=len(stars))}"
    return ""


def holdings(now: Position, faction: Faction) -> list[str]:
    lines = ["Eliminated"] if faction.eliminated else []
    if faction.home_captured:
        lines.append(f"Its home, {now.systems[faction.home].name}, is captured")
    if held := [system.name for system in now.systems.values() if system.controller == faction.id]:
        lines.append(f"Holds {', '.join(held)}")
    if faction.allies:
        lines.append(f"Allied with {listing(now.factions[ally].name for ally in faction.allies)}")
    for fleet in now.fleets:
        if fleet.faction == faction.id:
            lines.append(fleet_line(fleet, now) + _next_move(now, fleet))
            ships = (now.ships[ship] for ship in fleet.ships)
            lines += [f"  {ship.name}: {condition_of(ship)}" for ship in ships if ship.damage]
    own = [ship for ship in now.ships.values() if ship.faction == faction.id]
    for base in own:
        if base.status == "active" and base.design.base:
            about = [f"{base.name}: a base at {now.systems[base.system].name}", condition_of(base)]
            lines.append(", ".join(filter(None, about)))
    lines += [hull_line(hull) for hull in own if hull.status == "building"]
    if vacant := [counted(posts.vacant, rank) for rank, posts in faction.posts.items() if posts.vacant]:
        lines.append(f"Vacancies: {', '.join(vacant)}")
    return lines
