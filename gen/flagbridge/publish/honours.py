"""Honours, worked out from the events."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from flagbridge.chronicle.battles import Battle
from flagbridge.chronicle.entities import NEUTRAL, Officer, Ship, System
from flagbridge.chronicle.record import Chronicle
from flagbridge.publish.history import History

PLACES = 5


class Tally(NamedTuple):
    officer: Officer
    won: int
    lost: int
    drawn: int


class Honours(NamedTuple):
    # Each with the ships and the points that were lost in it.
    bloodiest: list[tuple[Battle, int, int]]
    # Each with its turns in service and its battles.
    longest_serving: list[tuple[Ship, int, int]]
    most_contested: list[tuple[System, int]]
    officers: list[Tally]


def award(chronicle: Chronicle, history: History) -> Honours:
    now = chronicle.now
    last = now.turn - now.sealed
    battles = [
        (battle, lost, sum(side.value_lost for side in battle.sides))
        for battle in chronicle.battles.values()
        if (lost := sum(side.lost for side in battle.sides))
    ]
    ships = [
        (
            ship,
            (last if ship.ended is None else ship.ended) - ship.launched,
            len(history.actions.get(("ship", ship.id), ())),
        )
        for ship in chronicle.ships.values()
        if ship.launched is not None and ship.faction != NEUTRAL and not ship.design.base and ship.met is None
    ]
    systems = []
    for system in now.systems.values():
        first, *later = history.tenures[system.id]
        holders = [
            first.faction,
            *(spell.faction or "?" for spell in later if spell.faction or spell.unknown),
        ]
        if changes := sum(one != other for one, other in pairwise(holders)):
            systems.append((system, changes))
    officers = []
    for officer in now.officers.values():
        if results := Counter(action.result for action in history.actions.get(("officer", officer.id), ())):
            officers.append(Tally(officer, results["won"], results["lost"], results["drawn"]))
    return Honours(
        sorted(battles, key=lambda each: (-each[2], -each[1]))[:PLACES],
        sorted(
            (each for each in ships if each[1]),
            key=lambda each: (-each[1], -each[2], -each[0].value, each[0].id),
        )[:PLACES],
        sorted(systems, key=lambda each: -each[1])[:PLACES],
        sorted(officers, key=lambda each: (-each.won, each.lost, each.officer.id)),
    )
