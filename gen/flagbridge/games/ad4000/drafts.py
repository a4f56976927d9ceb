"""What a 4000 A.D. player can do next turn."""

from collections.abc import Iterator
from dataclasses import replace

from flagbridge.games.ad4000.numbers import is_production_turn, next_production
from flagbridge.games.ad4000.orders import arrive, build, depart, move, repair
from flagbridge.games.ad4000.realm import Realm
from flagbridge.games.ad4000.records import Battle, Position
from flagbridge.games.ad4000.turn_files import ORDERS, OUTCOMES
from flagbridge.games.base import drafts, prices
from flagbridge.games.base.lines import remark
from flagbridge.games.base.reports import condition_of
from flagbridge.names import counted, listing
from flagbridge.source.common import Act
from flagbridge.source.writing import comment


class Drafts(drafts.Drafts[Position]):
    def stand_ins(self, now: Position) -> list[drafts.StandIn]:
        realms = {player.id: Realm(now, player.id) for player in now.players}
        return [
            drafts.StandIn(
                fleet.faction,
                order,
                f"{now.factions[fleet.faction].name}'s {fleet.name} must arrive this turn. "
                f"{order['at']} is only a stand-in: put the player's choice in its place",
            )
            for fleet in now.fleets
            if (order := arrive.forced_arrival(realms[fleet.faction], fleet))
        ]

    def advice(self, now: Position, start: Position, ahead: Position) -> drafts.Advice:
        lines = {player.id: list(_go(_realm(now, ahead, player.id))) for player in now.players}
        kinds: list[type[Act]] = [*ORDERS, *OUTCOMES]
        if now.house_rules.battles == "classic":
            kinds = [kind for kind in kinds if not kind.tabletop_only]
            return drafts.Advice(lines=lines, kinds=kinds, records_battles=False)
        listed = prices.price_list(now) if is_production_turn(ahead.turn) else []
        return drafts.Advice(lines=lines, kinds=kinds, prices=listed)

    def battle_keys(self, now: Position, battle: Battle) -> list[str]:
        choices = [
            f"for {now.factions[each.faction].name}, {listing((s.name for s in each.stars), 'or', 24)}"
            for each in battle.retreats
            if len(each.stars) > 1
        ]
        if choices:
            return [f"retreat_to:   {comment('; '.join(choices))}"]
        return ["# retreat_to:   # only if an enemy holds the sector's other star"]


def _realm(now: Position, ahead: Position, player: str) -> Realm:
    """The board as the last turn left it, since no go is known yet, with the coming turn's production."""
    books = ahead.factions[player]
    faction = replace(
        now.factions[player], opening=books.opening, income=books.income, treasury=books.treasury
    )
    return Realm(replace(now, turn=ahead.turn, factions={**now.factions, player: faction}), player)


def _go(realm: Realm) -> Iterator[str]:
    is_playing = not realm.faction.eliminated
    yield from _standing(realm) if is_playing else remark("Eliminated: its only order is `arrive`")
    if is_playing and not realm.state.classic:
        # What the repairs leave is what a new ship may cost.
        repairs = list(repair.Repair.reminders(realm))
        yield from (*build.Build.reminders(realm), *repairs)
    for fleet in (each for each in realm.start.fleets if each.faction == realm.faction.id):
        yield from arrive.reminder(realm, fleet, fleet.warp) if fleet.warp else move.reminder(realm, fleet)
        for ship in realm.ships_of(fleet):
            if ship.damage and not fleet.warp and (repair.away_problem(realm.state, ship) or not is_playing):
                yield from remark(f"{ship.name}: {condition_of(ship)}")
    if is_playing:
        yield from depart.Depart.reminders(realm)


def _standing(realm: Realm) -> Iterator[str]:
    books, home, turn = realm.books, realm.home.name, realm.start.turn
    if books.home_captured:
        yield from remark(f"{home} is captured: with no ship there after this go, {books.name} is out")
    produces = is_production_turn(turn) and not books.home_captured
    waits = "" if is_production_turn(turn) else f"; the next production is on turn {next_production(turn)}"
    if books.treasury is None:
        gain = counted(books.income or 0, "new ship")
        yield from remark(f"Production: {gain} at {home}" if produces else f"Production: none{waits}")
    else:
        sums = f" ({books.opening:,} in hand + {books.income:,} production)" if produces else ""
        yield from remark(f"Stockpile: {books.treasury:,}{sums}{waits}")
