"""Battles at the stars: resolved here in a classic game, and recorded in a tabletop one."""

from dataclasses import replace

from flagbridge.chronicle.battles import Battle, Force, Side
from flagbridge.names import listing
from flagbridge.rules import losses
from flagbridge.rules.ad4000.retreat import retreat
from flagbridge.rules.ad4000.state import Galaxy, Ships, Star
from flagbridge.rules.power import Power
from flagbridge.source import ad4000 as source


def fight_all(galaxy: Galaxy, mover: Power, unused: list[source.Battle]) -> None:
    for star in galaxy.stars.values():
        for enemy in galaxy.enemies_at(star, mover.id) if mover.id in star.fleets else ():
            if mover.id not in star.fleets:
                break
            sides = _sides(galaxy, star, mover.id, enemy)
            entry = next((entry for entry in unused if entry.battle.key == star.key), None)
            if galaxy.classic:
                _resolve(galaxy, star, sides)
            elif entry:
                unused.remove(entry)
                galaxy.carry_out(entry, _apply_result, star, sides)
            elif galaxy.open:
                galaxy.due.append(replace(_record(galaxy, star, sides), due=True))
            else:
                _report_missing(galaxy, star, mover, galaxy.powers[enemy])


def _sides(galaxy: Galaxy, star: Star, attacker: str, defender: str) -> list[Side]:
    sides = []
    for faction, enemy in ((attacker, defender), (defender, attacker)):
        ships = star.fleets[faction]
        force = Force(galaxy.fleet_ref(faction, star), tuple(galaxy.ships_of(ships)), len(ships))
        sides.append(Side(faction, (force,), enemies=(enemy,)))
    return sides


def _record(galaxy: Galaxy, star: Star, sides: list[Side], winner: str | None = None) -> Battle:
    battle_id = galaxy.ids.mint("battle", star.name, turn=galaxy.turn)
    decided = tuple(replace(side, won=side.faction == winner) for side in sides)
    return Battle(battle_id, galaxy.turn, star.ref, "star", decided, winner=winner, attacker=sides[0].faction)


def _enter(galaxy: Galaxy, battle: Battle) -> None:
    galaxy.battles.append(battle)
    galaxy.journal.tell(
        "battle", "", also=[side.faction for side in battle.sides], battle=battle.ref, system=battle.system
    )


def _resolve(galaxy: Galaxy, star: Star, sides: list[Side]) -> None:
    attacker, defender = sides
    if attacker.strength == defender.strength and galaxy.house["tie"] == "both":
        winner = None
    else:
        winner = attacker.faction if attacker.strength > defender.strength else defender.faction
    sides = [side if side.faction == winner else replace(side, lost=side.strength) for side in sides]
    for side in sides:
        if side.lost:
            del star.fleets[side.faction]
    _enter(galaxy, _record(galaxy, star, sides, winner))


def _apply_result(galaxy: Galaxy, star: Star, sides: list[Side], entry: source.Battle) -> None:
    galaxy.audit.touch(star.tag)
    galaxy.audit.depend(star.approach(), "orders")
    galaxy.audit.spoil(galaxy.twin(star).tag)
    losses.promise_prizes(galaxy, entry.losses)
    result = losses.read_result(galaxy, entry, entry.losses, sides)
    battle = _record(galaxy, star, [result.recorded(side) for side in sides], result.winner)
    battle = replace(battle, title=entry.title, writeup=entry.writeup)
    _enter(galaxy, battle)
    for side in battle.sides:
        galaxy.take(star, side.faction, [loss.ship.id for loss in side.losses if loss.fate != "damaged"])
    for was, prize in losses.apply_losses(galaxy, result, star.id):
        galaxy.put(star, prize.faction, Ships([prize.id]))
        loser = galaxy.powers[was.faction].ref
        galaxy.journal.tell(
            "prize", prize.faction, ship=prize.ref, was=was.name, loser=loser, battle=battle.ref
        )
    # A draw is the attacker's loss.
    beaten = sides[1] if result.winner == sides[0].faction else sides[0]
    if beaten.faction in star.fleets:
        retreat(galaxy, galaxy.powers[beaten.faction], star, battle, entry)
    elif entry.retreat_to:
        galaxy.find_star(entry.retreat_to)


def _report_missing(galaxy: Galaxy, star: Star, mover: Power, enemy: Power) -> None:
    message = f"{mover.name} meets {enemy.name} at {star.name} on turn {galaxy.turn}, with no battle"
    hint = f"add `battle: {star.name}` to the outcomes, or `open: true` if it is still to be fought"
    fought = {battle.system.id for battle in galaxy.battles}
    stray = [
        each.name
        for each in galaxy.stars.values()
        if each.key in galaxy.fought_at and len(each.fleets) < 2 and each.id not in fought
    ]
    notes = [f"the outcomes have a battle at {listing(stray)}: is that this one?"] if stray else []
    if star.id in fought:
        hint = hint.replace("`battle:", "another `battle:")
        notes.append(f"each `battle: {star.name}` in the outcomes was used by an earlier meeting this turn")
    about = [star.tag, "orders", "battles"]
    galaxy.audit.error("battle-missing", star.brought, message, hint, *notes, about=about)
    galaxy.audit.doubt(star.tag, galaxy.twin(star).tag, "missing")


def check_place(galaxy: Galaxy, entry: source.Battle) -> None:
    """Before the goes, so that a misspelt star is one error and not also a battle missing."""
    if entry.battle.key not in galaxy.stars:
        galaxy.audit.spoil("battles")
        galaxy.find_star(entry.battle)


def report_unused(galaxy: Galaxy, entry: source.Battle) -> None:
    star = galaxy.stars[entry.battle.key]
    if galaxy.classic:
        message, hint = "in a classic game the engine resolves the battles", "remove this entry"
    else:
        galaxy.audit.depend(star.tag, star.approach(), "orders", "missing")
        message = f"no battle is left to fight at {star.name} this turn"
        hint = "a battle needs one player's ships to come to an enemy's star: check the arrivals"
    galaxy.audit.error("battle-needless", entry.battle.span, message, hint)
