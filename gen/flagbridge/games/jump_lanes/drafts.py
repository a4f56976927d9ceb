"""What a jump-lanes faction can do next turn."""

from collections.abc import Callable, Iterator

from flagbridge.chronicle.entities import Ref
from flagbridge.games.base import drafts, prices
from flagbridge.games.base.lines import remark
from flagbridge.games.jump_lanes.order_sheet import alliance_items, cap_items, funds_item, transit_items
from flagbridge.games.jump_lanes.orders import build, commission, fund, move, repair
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.records import Attempt, Battle, Chance, Position, Side
from flagbridge.games.jump_lanes.rules import bases
from flagbridge.games.jump_lanes.rules.neutrals import least_garrison
from flagbridge.games.jump_lanes.turn_files import ORDERS, OUTCOMES
from flagbridge.names import fold
from flagbridge.source import common
from flagbridge.source.writing import comment, inline

_BATTLES = {"inner": "The battle for the inner system of", "intercept": "The intercept battle at"}


class Drafts(drafts.Drafts[Position]):
    def advice(self, now: Position, start: Position, ahead: Position) -> drafts.Advice:
        listed = prices.price_list(now, bases.discount)
        if surcharge := now.house_rules.prototype_surcharge:
            listed += remark(f"A faction's first ship of a design costs {surcharge}% more")
        lines = {player.id: list(_reminders(Realm(start, player.id))) for player in now.players}
        return drafts.Advice(lines=lines, kinds=[*ORDERS, *OUTCOMES], prices=listed)

    def openings(self, now: Position) -> list[drafts.Opening]:
        return [_interception(now, each, each.target) for each in now.chances if each.target]

    def has_guards(self, now: Position) -> bool:
        return any(fleet.guard for fleet in now.fleets) or any(ship.guard for ship in now.ships.values())

    def rolls(self, ahead: Position, die: Callable[[str], int]) -> list[dict[str, object]]:
        return [_rolled(ahead, attempt, die) for attempt in ahead.attempts]

    def postponements(self, now: Position, reason: str) -> list[dict[str, object]]:
        places = dict.fromkeys(battle.system.name for battle in now.due_now)
        return [{"postpone": place, "reason": reason} for place in places]

    def battle_entry(self, now: Position, battle: Battle, turn: common.Turn | None = None) -> Iterator[str]:
        place = battle.system.name
        # One `postpone` serves for both of a system's battles.
        if battle.kind == "inner" or (battle.interceptions and not _has_inner_battle(now, battle.system)):
            which = f"for {place}" if battle.kind == "inner" else f"at {place}"
            yield from remark(f"If the battle {which} cannot be fought this turn, write only this for it:")
            yield comment(f"- {{postpone: {inline(place)}, reason: TEXT}}")
        for side in battle.sides:
            if side.awaits_garrison and side.budget is not None:
                worth = f"{least_garrison(side.budget):,} to {side.budget:,}"
                yield from remark(f"{place}'s home defence: stock designs with no fittings, worth {worth}")
                yield from (f"- garrison: {inline(place)}", "  ships:", "    - design:", "      count: 1")
                if waiting := turn and _recorded_early(now, battle, turn):
                    line = waiting.at().line
                    yield from remark(f"Move this above the `battle` on line {line}, which waits for it")
                    return
        yield from super().battle_entry(now, battle, turn)

    def battle_heading(self, battle: Battle) -> str:
        return f"{_BATTLES[battle.kind]} {battle.system.name}"

    def losses(self, now: Position, battle: Battle, side: Side) -> Iterator[str]:
        if side.awaits_garrison:
            yield from remark("Its ships are named by design and number, as in Huron 1")
        yield from super().losses(now, battle, side)
        if side.officers:
            names = {ship.id: ship.name for ship in side.ships}
            aboard = (f"{inline(officer.name)} on {names[officer.ship]}" for officer in side.officers)
            yield from remark(f"Officers, lost with their ships unless rescued: {', '.join(aboard)}")
            yield from ("killed: []", "rescued: {}   # {OFFICER: SHIP}")

    def loss_remarks(self, battle: Battle, side: Side) -> list[str]:
        if battle.kind == "inner" and any(not force.fleet and force.ships for force in side.forces):
            return remark("If it loses, list each of its bases as destroyed or captured")
        return []


def _reminders(realm: Realm) -> Iterator[str]:
    if realm.faction.eliminated:
        yield from remark("It has retired, and gives no orders")
        return
    funds, caps = (
        funds_item(realm),
        (f"{cap.name} {cap.figure}{f' ({cap.note})' * bool(cap.note)}" for cap in cap_items(realm)),
    )
    yield from remark(f"Funds: {funds.figure} ({funds.note.replace('−', '-')})")
    if realm.state.house.planet_cap:
        yield from remark(f"Caps: {', '.join(caps) or 'it has nowhere to build'}")
    for item in transit_items(realm):
        yield from remark(f"{item.name} is in transit, and reaches {item.figure}")
    for item in alliance_items(realm):
        yield from remark(f"{item.name}: {item.figure}")
    # Repairs come before moves, since orders are carried out as written and a repair needs the ship in orbit.
    for kind in (fund.Fund, repair.Repair, build.Build, move.Move, commission.Commission):
        yield from kind.reminders(realm)


def _has_inner_battle(now: Position, system: Ref) -> bool:
    return any(each.kind == "inner" and each.system == system for each in now.due_now)


def _full_name(now: Position, force: Ref) -> str:
    """With its faction's, if another force has the same."""
    stations = [ship.name for ship in now.ships.values() if ship.design.base]
    names = [fold(name) for name in (*stations, *(fleet.name for fleet in now.fleets))]
    shared = names.count(fold(force.name)) > 1
    return f"{now.factions[force.faction].name}/{force.name}" if shared else force.name


def _rolled(now: Position, attempt: Attempt, die: Callable[[str], int]) -> dict[str, object]:
    by, target, guard = attempt
    # Ids outlast a change of name, of terms or of other orders, none of which should roll the dice again.
    pair = f"{by.kind} {by.id} after {target.id}"
    chasing = {"fighters": guard.fighters, "endurance": guard.endurance}
    return {
        "intercept": _full_name(now, target),
        "by": _full_name(now, by),
        **{key: value for key, value in chasing.items() if value},
        "roll": die(f"roll of {pair}"),
        "evasion": die(f"evasion of {pair}"),
    }


def _interception(now: Position, chance: Chance, target: Ref) -> drafts.Opening:
    def written(force: Ref) -> str:
        return inline(_full_name(now, force))

    by, whom = (f"{now.factions[each.faction].name}'s {each.name}" for each in (chance.by, target))
    fighters = f", fighters: {chance.fighters}" if chance.fighters else ""
    return drafts.Opening(
        f"{by} may try to intercept {whom} at {chance.system.name}",
        f"- {{intercept: {written(target)}, by: {written(chance.by)}{fighters}, roll: DIE, evasion: DIE}}",
    )


def _recorded_early(now: Position, battle: Battle, turn: common.Turn) -> common.Battle | None:
    """A result that is in the file already, but cannot be played before its garrison is."""
    here = fold(battle.system.name)
    recorded = [each for each in turn.outcomes if isinstance(each, common.Battle) and each.battle.key == here]
    fought = sum(each.system.id == battle.system.id for each in now.battles)
    return next(iter(recorded[fought:]), None)
