"""The rosters that `import` reads: a row for each ship, or in a classic game for each fleet."""

from collections.abc import Sequence

from flagbridge.games.ad4000.pages import Pages
from flagbridge.games.base import rosters
from flagbridge.games.base.importing import Conversion, Keys, Row, SpreadsheetKind, agree, bad_cell
from flagbridge.names import fold

_PLACE_COLUMNS = {
    "at": ("at", "star", "system", "location"),
    "from": ("from",),
    "departed": ("departed",),
    "retreat_to": ("retreat to",),
}
_CLASSIC_COLUMNS = {
    "faction": rosters.SHIP_COLUMNS["faction"],
    "fleet": (*rosters.SHIP_COLUMNS["fleet"], "name"),
    "ships": ("ships",),
    **_PLACE_COLUMNS,
}


def _fleet(row: Row, conversion: Conversion) -> Keys:
    """A side's ships at one star are one fleet. Only in hyperspace has a fleet a name."""
    faction, place = row.need("faction"), row.get("at")
    if row.folded("at") != Pages.between_systems and (place or not row.get("from")):
        start: Keys = {"faction": faction, "at": row.need("at")}
        return conversion.group("fleets", (fold(faction.text), row.folded("at")), start)
    name = row.get("fleet") or row.get("name") or row.need("fleet", "a fleet in hyperspace needs a name")
    start = {"name": name, "faction": faction}
    fleet = conversion.group("hyperspace", (fold(faction.text), fold(name.text)), start)
    if fleet is start:
        row.need("from", f"give the star from which {name.text} went into hyperspace")
        row.need("departed", f"give the turn on which {name.text} went into hyperspace")
    for key in ("from", "departed", "retreat_to"):
        agree(fleet, key, row.get(key), name.text)
    return fleet


def _convert_ships(rows: Sequence[Row], conversion: Conversion) -> None:
    in_play = list(rosters.rows_in_play(rows, conversion))
    rosters.share_places(in_play)
    for row in in_play:
        with conversion.noting_errors():
            ship = rosters.ship(row, conversion)
            _fleet(row, conversion).setdefault("ships", []).append(ship)


def _convert_fleets(rows: Sequence[Row], conversion: Conversion) -> None:
    for row in rosters.rows_in_play(rows, conversion):
        with conversion.noting_errors():
            ships = row.need("ships")
            if (first := _fleet(row, conversion).setdefault("ships", ships)) is not ships:
                raise bad_cell(ships, f"this fleet is also in row {first.span.line}", "add the two together")


SPREADSHEETS = (
    SpreadsheetKind(
        "a roster",
        {**rosters.SHIP_COLUMNS, **_PLACE_COLUMNS},
        ("name", "design", "faction", "at"),
        _convert_ships,
    ),
    SpreadsheetKind("a list of fleets", _CLASSIC_COLUMNS, ("faction", "ships", "at"), _convert_fleets),
)
