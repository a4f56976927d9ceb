"""Rosters and ledgers as CSV."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from flagbridge.chronicle.entities import UNDAMAGED, Damage
from flagbridge.chronicle.faction import Faction
from flagbridge.chronicle.record import Chronicle

Row = Sequence[object]

_FORMULA_MARKS = ("=", "+", "-", "@")


class Column(NamedTuple):
    head: str
    # Given a ship and its fleet. A base or hull has no fleet, and where ships have no names there is no ship.
    cell: Callable[[Any, Any], object]


def _inert(row: Row) -> Row:
    """Quotes text that a spreadsheet would run as a formula. Numbers stay numbers."""
    return [
        f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_MARKS) else cell
        for cell in row
    ]


def as_csv(rows: Callable[[], Iterable[Row]]) -> bytes:
    stream = io.StringIO()
    csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, rows()))
    # Without the byte-order mark Excel does not read it as UTF-8.
    return stream.getvalue().encode("utf-8-sig")


def fleet_roster(
    chronicle: Chronicle, faction: Faction, more: Sequence[Column], between_systems: str
) -> Iterator[Row]:
    now, game = chronicle.now, chronicle.game
    fleets = [fleet for fleet in now.fleets if fleet.faction == faction.id]
    places = {"": between_systems} | {system.id: system.name for system in now.systems.values()}
    if not game.named_ships:
        yield "fleet", game.words["system"], "ships", *(column.head for column in more), "faction"
        for each in fleets:
            cells = (column.cell(None, each) for column in more)
            yield each.name, places[each.system], each.strength, *cells, faction.name
        return
    fleet_of = {ship: fleet for fleet in fleets for ship in fleet.ships}
    columns = [
        Column("ship", lambda ship, _: ship.name),
        Column("design", lambda ship, _: ship.design.name),
        Column("status", lambda ship, _: ship.status),
        Column("fleet", lambda _, fleet: fleet.name if fleet else ""),
        Column(game.words["system"], lambda ship, fleet: places[(fleet or ship).system]),
        Column("fittings", lambda ship, _: ", ".join(ship.fit)),
        Column("mass", lambda ship, _: ship.mass),
        Column("value", lambda ship, _: ship.value),
        Column("damage", lambda ship, _: ship.damage.hull_lost),
        *more,
    ]
    yield *(column.head for column in columns), *_damage_cells(UNDAMAGED), "faction"
    for ship in now.ships.values():
        if ship.faction == faction.id and ship.ended is None:
            cells = (column.cell(ship, fleet_of.get(ship.id)) for column in columns)
            yield *cells, *_damage_cells(ship.damage).values(), faction.name


def _damage_cells(damage: Damage) -> dict[str, object]:
    """The cells for a ship's damage, by their heads. One is empty where the ship is as built."""
    working = {None: "", True: "yes", False: "no"}
    return {
        "armour lost": damage.armour_lost,
        "thrust left": "" if damage.thrust is None else damage.thrust,
        "ftl working": working[damage.ftl],
        "flag bridge working": working[damage.flag_bridge],
        "beams left": "" if damage.beams is None else " ".join(map(str, damage.beams)) or "none",
        "fighters left": "" if damage.fighters is None else damage.fighters,
        "fast fighters left": "" if damage.fast_fighters is None else damage.fast_fighters,
        "ortillery left": "" if damage.ortillery is None else damage.ortillery,
        "ecm left": "" if damage.ecm is None else damage.ecm,
        "sensors left": "" if damage.sensors is None else " ".join(damage.sensors) or "none",
        "systems out": ", ".join(damage.systems_out or ()),
    }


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
