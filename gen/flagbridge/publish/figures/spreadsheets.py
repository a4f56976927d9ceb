"""Rosters and ledgers as CSV."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from flagbridge.chronicle.entities import Damage, Faction
from flagbridge.chronicle.record import Chronicle

Row = Sequence[object]

_FORMULA_MARKS = ("=", "+", "-", "@")
_DAMAGE_HEADS = (
    "armour lost",
    "thrust left",
    "ftl working",
    "flag bridge working",
    "beams left",
    "fighters left",
    "fast fighters left",
    "ortillery left",
    "ecm left",
    "sensors left",
    "systems out",
)


class Column(NamedTuple):
    head: str
    # Given a ship and its fleet. A base or hull has no fleet, and where ships have no names there is no ship.
    cell: Callable[[Any, Any], object]


def _inert(value: object) -> object:
    """A spreadsheet would run such text as a formula. Numbers stay numbers."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(_FORMULA_MARKS) else value


def as_csv(rows: Callable[[], Iterable[Row]]) -> bytes:
    stream = io.StringIO()
    csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows())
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
    heads = ["ship", "design", "status", "fleet", game.words["system"], "fittings", "mass", "value", "damage"]
    yield *heads, *(column.head for column in more), *_DAMAGE_HEADS, "faction"
    for ship in now.ships.values():
        if ship.faction == faction.id and ship.ended is None:
            fleet = fleet_of.get(ship.id)
            where = (fleet.name, places[fleet.system]) if fleet else ("", places[ship.system])
            build = (", ".join(ship.fit), ship.mass, ship.value, ship.damage.hull_lost)
            yield (
                ship.name,
                ship.design.name,
                ship.status,
                *where,
                *build,
                *(each.cell(ship, fleet) for each in more),
                *_damage_cells(ship.damage),
                faction.name,
            )


def _damage_cells(damage: Damage) -> Row:
    """A cell is empty where the ship is as built."""
    working = {None: "", True: "yes", False: "no"}
    return (
        damage.armour_lost,
        "" if damage.thrust is None else damage.thrust,
        working[damage.ftl],
        working[damage.flag_bridge],
        "" if damage.beams is None else " ".join(map(str, damage.beams)) or "none",
        "" if damage.fighters is None else damage.fighters,
        "" if damage.fast_fighters is None else damage.fast_fighters,
        "" if damage.ortillery is None else damage.ortillery,
        "" if damage.ecm is None else damage.ecm,
        "" if damage.sensors is None else " ".join(damage.sensors) or "none",
        ", ".join(damage.systems_out or ()),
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
