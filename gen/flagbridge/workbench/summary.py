"""The position, for reading in a terminal."""

from dataclasses import replace

from flagbridge import games
from flagbridge.chronicle.faction import Faction
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.public import delay_counts_from, last_public_turn
from flagbridge.chronicle.record import Chronicle, Delay
from flagbridge.games.base.reports import condition_of
from flagbridge.names import counted, listing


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
        later = f" It is put off to turn {now.turn + 1}." if battle not in now.due_now else ""
        lines.append(f"A battle is due at {battle.system.name}, between {sides}.{later}")
    return lines


def standings(chronicle: Chronicle) -> list[list[str]]:
    """A heading row and a row a player, without the figures that this game lacks."""
    game, players = chronicle.game, chronicle.now.players
    heads = {
        "systems": game.words["systems"],
        "strength": "ships",
        "vp": "victory points",
        "treasury": game.words["treasury"],
    }
    figures = (
        "systems",
        "strength",
        "value",
        "income",
        *games.load(game.rules).reports.outgoings,
        "treasury",
        "vp",
    )
    players = [replace(each, systems=systems_held(chronicle.now, each)) for each in players]
    own = [player for player in players if not player.foreign]
    kept = [key for key in figures if all(getattr(player, key) is not None for player in own)]
    return [
        ["Faction", *(heads.get(key, key).capitalize() for key in kept)],
        *([player.name, *(_figure(getattr(player, key)) for key in kept)] for player in players),
    ]


def _figure(value: int | None) -> str:
    return "?" if value is None else f"{value:,}"


def systems_held(now: Position, faction: Faction) -> int:
    """In a view, as many as its map shows."""
    return (
        sum(each.controller == faction.id for each in now.systems.values())
        if faction.foreign
        else faction.systems
    )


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
    return lines if faction.foreign else lines + reports.other_holdings(now, faction)


def delay_in_force(delay: Delay) -> str:
    if delay == "end":
        return (
            "`publish_delay: end` is in force: until the campaign ends, the public site shows only the "
            "chart, the rules and your notes. To play with open books, put `publish_delay: 0` in the set-up"
        )
    if delay:
        return f"`publish_delay: {delay}` is in force: the public site stays {counted(delay, 'turn')} behind"
    return "`publish_delay: 0` is in force: the public site shows everyone every closed turn in full"


def what_is_public(chronicle: Chronicle) -> str:
    """For the GM: how much of the campaign the public site shows, and why."""
    delay, last = chronicle.publish_delay, last_public_turn(chronicle)
    if delay and chronicle.is_finished:
        return (
            "the campaign is over, so `publish_delay` has ended and the public site shows every turn in full"
        )
    if chronicle.now.house_rules.settings().get("exploration") == "private":
        return (
            "under `exploration: private`, the public site shows only what all know until the campaign ends"
        )
    if delay in (0, "end"):
        return delay_in_force(delay)
    shown = (
        "only the chart" if last is None else "the set-up" if chronicle.at(last).is_setup else f"turn {last}"
    )
    waits = delay_counts_from(chronicle) < chronicle.now.turn and not chronicle.gm_plays
    until = ", where it stays until the battle that was put off is fought" if waits else ""
    return f"{delay_in_force(delay)}, and now shows {shown}{until}"
