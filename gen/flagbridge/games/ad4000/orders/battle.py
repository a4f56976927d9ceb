"""The outcome `battle`, and the battles of a go, which a classic game settles by itself."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pydantic import Field

from flagbridge.chronicle.battles import Side
from flagbridge.chronicle.events import BattleFought
from flagbridge.codes import BATTLE_MISSING, BATTLE_NEEDLESS
from flagbridge.engine import losses, results
from flagbridge.engine.faction import FactionState
from flagbridge.engine.results import Agreed
from flagbridge.games.ad4000 import records
from flagbridge.games.ad4000.records import Force
from flagbridge.games.ad4000.rules import retreat
from flagbridge.games.ad4000.rules.retreat import line_of_retreat
from flagbridge.games.ad4000.rules.state import Ships, Star, State
from flagbridge.games.base.acts import Outcome
from flagbridge.names import listing
from flagbridge.source import common
from flagbridge.source.fields import ByName, Name, Word


class Battle(common.Battle, Outcome):
    """A result from the table. It is played in the go that brings it about."""

    sequence = 10

    retreat_to: Name | None = None
    losses: ByName[common.Losses] = Field(default_factory=dict)

    def creates(self) -> Sequence[str]:
        return [name for lost in self.losses.values() for name in lost.creates()]

    def apply(self, state: State) -> None:
        """Reports it as needless, since a result that any go has used is not left to be carried out."""
        star = state.stars[self.battle.key]
        if state.classic:
            message, hint = "in a classic game the engine resolves the battles", "remove this entry"
        else:
            message = f"no battle is left to fight at {star.name} this turn"
            hint = "a battle needs one player's ships to come to an enemy's star: check the arrivals"
            hint += ", and `number`" if self.number else ""
        raise state.audit.refuse(BATTLE_NEEDLESS, self.battle.span, message, hint)


def fight_all(
    state: State, mover: FactionState, unused: list[Battle], agreed: Callable[[records.Battle], Agreed | None]
) -> None:
    """`unused` has the GM's entries, which overrule what the sides have `agreed`."""
    for star in state.stars.values():
        for enemy in state.enemies_at(star, mover.id) if mover.id in star.fleets else ():
            if mover.id not in star.fleets:
                break
            sides = _sides(state, star, mover.id, enemy)
            numbers = (None, results.next_number(state, star.id))
            entry = next((e for e in unused if e.battle.key == star.key and e.number in numbers), None)
            if state.classic:
                _resolve(state, star, sides)
            elif entry:
                unused.remove(entry)
                state.carry_out(entry, _apply_result, star, sides)
            elif found := agreed(due := _as_due(state, star, sides)):
                entry = found.entry(Battle, retreat_to=_refuge(due, found))
                state.carry_out(entry, _apply_result, star, sides)
                found.mark_recorded(state)
            elif state.open:
                state.due.append(replace(due, id=state.ids.mint("battle", star.name, turn=state.turn)))
            else:
                _report_missing(state, star, mover, state.factions[enemy])


def _refuge(due: records.Battle, found: Agreed) -> Word | None:
    """A side that has only prizes left did not know of them when it reported, so they go to the first."""
    beaten = due.beaten(found.winner)
    file, stars = found.files[beaten], due.retreat_of(beaten).stars
    chosen: Word | None = getattr(file, "retreat_to", None)
    return chosen or (Word.at(stars[0].name, file.winner.span) if len(stars) > 1 else None)


def _as_due(state: State, star: Star, sides: list[Side]) -> records.Battle:
    """It has no id yet, since one that is then fought takes its own."""
    return records.Battle(
        id="",
        turn=state.turn,
        system=star.ref,
        sides=tuple(sides),
        attacker=sides[0].faction,
        due=True,
        retreats=tuple(line_of_retreat(state, state.factions[side.faction], star) for side in sides),
    )


def _sides(state: State, star: Star, attacker: str, defender: str) -> list[Side]:
    sides = []
    for faction, enemy in ((attacker, defender), (defender, attacker)):
        ships = star.fleets[faction]
        force = Force(
            fleet=state.fleet_ref(faction, star), ships=tuple(state.ships_of(ships)), strength=len(ships)
        )
        sides.append(Side(faction=faction, forces=(force,), enemies=(enemy,)))
    return sides


def _record(state: State, star: Star, sides: list[Side], winner: str | None = None) -> records.Battle:
    battle_id = state.ids.mint("battle", star.name, turn=state.turn)
    decided = tuple(replace(side, won=side.faction == winner) for side in sides)
    return records.Battle(
        id=battle_id,
        turn=state.turn,
        system=star.ref,
        sides=decided,
        winner=winner,
        attacker=sides[0].faction,
    )


def _enter(state: State, battle: records.Battle) -> None:
    state.battles.append(battle)
    state.journal.tell(
        BattleFought(battle=battle.ref, system=battle.system), also=[side.faction for side in battle.sides]
    )


def _resolve(state: State, star: Star, sides: list[Side]) -> None:
    attacker, defender = sides
    tie = state.house.tie if attacker.strength == defender.strength else ""
    if tie == "both":
        winner = None
    else:
        winner = attacker.faction if attacker.strength > defender.strength else defender.faction
    sides = [side if side.faction == winner else replace(side, lost=side.strength) for side in sides]
    for side in sides:
        if side.lost:
            del star.fleets[side.faction]
    _enter(state, replace(_record(state, star, sides, winner), tie=tie))


def _apply_result(state: State, star: Star, sides: list[Side], entry: Battle) -> None:
    result = losses.read_result(state, entry, entry.losses, sides)
    battle = _record(state, star, [result.recorded(side) for side in sides], result.winner)
    battle = replace(battle, title=entry.title, writeup=entry.writeup)
    _enter(state, battle)
    for side in battle.sides:
        state.take(star, side.faction, [loss.ship.id for loss in side.losses if loss.is_total])
    for was, prize in losses.apply_losses(state, result, star.id):
        state.put(star, prize.faction, Ships([prize.id]))
        losses.report_prize(state, battle, was, prize)
    beaten = battle.beaten(result.winner)
    if beaten in star.fleets:
        retreat.retreat(state, state.factions[beaten], star, battle, entry, entry.retreat_to)
    elif entry.retreat_to:
        state.find_star(entry.retreat_to)


def _report_missing(state: State, star: Star, mover: FactionState, enemy: FactionState) -> None:
    message = f"{mover.name} meets {enemy.name} at {star.name} on turn {state.turn}, with no battle"
    hint = f"add `battle: {star.name}` to the outcomes, or `open: true` if it is still to be fought"
    fought = {battle.system.id for battle in state.battles}
    stray = [
        each.name
        for each in state.stars.values()
        if each.key in state.fought_at and len(each.fleets) < 2 and each.id not in fought
    ]
    notes = [f"the outcomes have a battle at {listing(stray)}: is that this one?"] if stray else []
    if star.id in fought:
        hint = hint.replace("`battle:", "another `battle:")
        notes.append(f"each `battle: {star.name}` in the outcomes was used by an earlier meeting this turn")
    state.audit.error(BATTLE_MISSING, star.last_arrival, message, hint, *notes)
