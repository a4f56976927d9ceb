"""A roster as a spreadsheet: a row for each ship, base or hull, with the officers aboard."""

from collections.abc import Sequence

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.games.base import rosters
from flagbridge.games.base.importing import Conversion, Keys, Row, SpreadsheetKind, agree, bad_cell, reworded
from flagbridge.games.jump_lanes.importing import officers
from flagbridge.names import fold, unused
from flagbridge.source.tree import Scalar

_COLUMNS = {
    **rosters.SHIP_COLUMNS,
    "at": ("at", "system", "location"),
    "zone": ("zone",),
    "entered_from": ("entered from",),
    "jump_back": ("jump back",),
    "bound_for": ("bound for",),
    "arrives": ("arrives",),
    "into": ("into", "to join"),
    "officer": ("officer", "officers"),
    "rank": ("rank", "ranks"),
    "held_by": ("held by",),
    "planet": ("planet",),
    "paid": ("paid",),
    "price": ("price agreed",),
    "base": ("base",),
    "body": ("body",),
    "facing": ("facing",),
    "rotates": ("rotates",),
}


def _convert(rows: Sequence[Row], conversion: Conversion) -> None:
    in_play = list(rosters.rows_in_play(rows, conversion))
    rosters.share_places(in_play)
    # Each with its faction: the ships that have a row, and the fleets that are named.
    ships = {(row.folded("faction"), row.folded("name")) for row in in_play if row.get("design")}
    fleets = {(row.folded("faction"), row.folded("fleet")) for row in in_play}
    for row in in_play:
        with conversion.noting_errors():
            faction = fold(row.need("faction").text)
            # A further officer's row names a ship that is already listed, or none.
            aboard = (faction, row.folded("name")) in ships or not row.get("name")
            if row.get("design") or not (row.get("officer") and aboard):
                _add_ship(row, {name for owner, name in fleets if owner == faction}, conversion)
                officers.add_officers(row, row.get("name"), conversion)
            else:
                officers.add_by_status(row, row.get("name"), conversion)


def _add_ship(row: Row, fleet_names: set[str], conversion: Conversion) -> None:
    if row.folded("faction") == NEUTRAL:
        # Each home defence names its own ships.
        system = row.need("at")
        ship = rosters.ship(row, conversion, fold(system.text))
        _join_fleet(row, reworded(system, f"{system.text} Home Defence"), ship, conversion)
    elif _is_hull(row):
        conversion.add("hulls", _hull(row, conversion))
    elif _is_base(row, conversion):
        if fleet := row.get("fleet"):
            raise bad_cell(fleet, "this is a base, and a fleet has only ships", "leave this cell empty")
        conversion.add("bases", _sited(row, conversion))
    else:
        ship = rosters.ship(row, conversion)
        alone = reworded(ship["name"], unused(ship["name"].text, fleet_names))
        _join_fleet(row, row.get("fleet") or alone, ship, conversion)


def _is_hull(row: Row) -> bool:
    if row.folded("status") in ("active", "building"):
        return row.folded("status") == "building"
    # Some spreadsheets fill the whole column with 0, and a ship that has a fleet is then in service.
    return bool(row.unless_zero("paid") if row.get("fleet") else row.get("paid"))


def _is_base(row: Row, conversion: Conversion) -> bool:
    if row.get("body") or row.unless_zero("facing") or row.ticked("base"):
        return True
    return conversion.surroundings.designs.get(row.folded("design"), False)


def _sited(row: Row, conversion: Conversion) -> Keys:
    ship = rosters.ship(row, conversion)
    if count := ship.pop("count"):
        raise bad_cell(count, "only ships in service can be counted", "give each base or hull its own row")
    place = {"faction": row.get("faction"), "at": row.get("planet") or row.need("at")}
    site = {"body": row.get("body"), "facing": row.unless_zero("facing"), "rotates": row.ticked("rotates")}
    return {"name": ship["name"], **place, **ship, **site}


def _hull(row: Row, conversion: Conversion) -> Keys:
    keys = _sited(row, conversion)
    if keys.pop("damage"):
        hint = "empty its damage, or `paid` if it is in service"
        raise bad_cell(row.get("paid") or keys["name"], "a hull that is building cannot be damaged", hint)
    if officer := row.get("officer"):
        hint = "give the officer a row with no ship, or empty `paid` if the ship is in service"
        raise bad_cell(officer, "nobody can be aboard a hull that is building", hint)
    paid = row.need("paid", "give what has been paid on this hull, though it be 0")
    return keys | {"paid": paid, "price": row.get("price"), "into": row.get("into") or row.get("fleet")}


def _join_fleet(row: Row, name: Scalar, ship: Keys, conversion: Conversion) -> None:
    # A fleet in transit is listed at the system that it is bound for.
    place = row.get("bound_for") or row.need("at")
    start: Keys = {"name": name, "faction": row.get("faction"), "at": place, "ships": []}
    fleet = conversion.group("fleets", (row.folded("faction"), fold(name.text)), start)
    agree(fleet, "at", place, name.text)
    for key in ("zone", "entered_from", "arrives"):
        agree(fleet, key, row.get(key), name.text)
    fleet["jump_back"] = fleet.get("jump_back") or row.ticked("jump_back")
    fleet["ships"].append(ship)


ROSTER = SpreadsheetKind("a roster", _COLUMNS, ("name", "design", "faction", "at"), _convert)
