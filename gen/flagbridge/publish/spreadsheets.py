"""Rosters and ledgers as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from flagbridge.chronicle.entities import Faction
from flagbridge.chronicle.record import Chronicle

Row = Sequence[object]


def as_csv(rows: Iterable[Row]) -> bytes:
    @lru_cache(maxsize=None, typed=True)
    def cell(value: object) -> object:
        # A spreadsheet would run such text as a formula. Numbers stay numbers.
        return f"'{value}" if isinstance(value, str) and value.lstrip()[:1] in ("=", "+", "-", "@") else value

    stream = io.StringIO()
    csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC).writerows(map(cell, row) for row in rows)
    # Without the byte-order mark Excel does not read it as UTF-8.
    return stream.getvalue().encode("utf-8-sig")


def fleet_roster(chronicle: Chronicle, faction: Faction) -> Iterator[Row]:
    now, game = chronicle.now, chronicle.game
    fleets = [fleet for fleet in now.fleets if fleet.faction == faction.id]
    places = {"": "hyperspace"} | {system.id: system.name for system in now.systems.values()}
    if not game.named_ships:
        yield "fleet", game.words["system"], "ships"
        yield from ((fleet.name, places[fleet.system], fleet.strength) for fleet in fleets)
        return
    fleet_of = {ship: fleet for fleet in fleets for ship in fleet.ships}
    heads = ["ship", "design", "status", "fleet", game.words["system"], "fittings", "mass", "value", "damage"]
    yield heads + ["zone"] * game.zones + ["upkeep"] * game.upkeep
    for ship in now.ships.values():
        if ship.faction == faction.id and ship.ended is None:
            fleet = fleet_of.get(ship.id)
            where = (fleet.name, places[fleet.system]) if fleet else ("", places[ship.system])
            row = [
                ship.name,
                ship.design.name,
                ship.status,
                *where,
                ", ".join(ship.fit),
                ship.mass,
                ship.value,
            ]
            upkeep = ship.upkeep if ship.status == "active" else 0
            yield (
                [*row, ship.damage.hull_lost]
                + [fleet.zone if fleet else "inner"] * game.zones
                + [upkeep] * game.upkeep
            )


def officer_roster(chronicle: Chronicle, faction: Faction) -> Iterator[Row]:
    yield "officer", "rank", "status", "ship"
    for officer in chronicle.now.officers.values():
        if officer.faction == faction.id:
            yield (
                officer.name,
                officer.rank,
                officer.status,
                chronicle.ships[officer.ship].name if officer.ship else "",
            )


def ledger(chronicle: Chronicle, faction: Faction) -> Iterator[Row]:
    yield "turn", "kind", "item", "remark", "points", chronicle.game.words["treasury"]
    balance = 0
    for position in chronicle.positions:
        for line in position.factions[faction.id].ledger if faction.id in position.factions else ():
            balance += line.points
            yield (
                position.turn,
                line.kind.name,
                line.about.name if line.about else "",
                line.remark,
                line.points,
                balance,
            )
