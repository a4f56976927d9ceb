"""The columns that describe a ship, in any game's roster."""

import re
from collections.abc import Iterable, Iterator, Sequence

from flagbridge.games.base.importing import Columns, Conversion, Keys, Row, reworded
from flagbridge.names import listing
from flagbridge.source.tree import Scalar

SHIP_COLUMNS: Columns = {
    "name": ("ship", "name", "ship name"),
    "design": ("design", "class", "ship class"),
    "faction": ("faction", "owner"),
    "fleet": ("fleet", "fleet name"),
    "status": ("status",),
    "count": ("count",),
    "fit": ("fit", "fittings", "fitting"),
    "hull_lost": ("damage", "hull lost"),
    "armour_lost": ("armour lost", "armor lost"),
    "thrust": ("thrust left",),
    "ftl": ("ftl working",),
    "flag_bridge": ("flag bridge working",),
    "beams": ("beams left",),
    "fighters": ("fighters left",),
    "fast_fighters": ("fast fighters left",),
    "ortillery": ("ortillery left",),
    "ecm": ("ecm left",),
    "sensors": ("sensors left",),
    "systems_out": ("systems out",),
}
_GONE = ("destroyed", "scrapped", "dispersed", "lost", "sunk")
_STATUSES = ("", "active", "building", *_GONE)
_SEVERAL = re.compile(r"(?P<before>[1-9]\d?) ?[x×] (.+)|(.+) [x×] ?(?P<after>[1-9]\d?)")


def rows_in_play(rows: Iterable[Row], conversion: Conversion) -> Iterator[Row]:
    """Yields the rows that count, and notes each subheading and lost ship as left out."""
    odd: dict[str, None] = {}
    for row in rows:
        if row.is_subheading:
            conversion.leave_out(row.number, "it has only one cell")
        elif row.folded("status") in _GONE:
            conversion.leave_out(row.number, f"its ship is {row.folded('status')}")
        else:
            if row.get("design") and row.folded("status") not in _STATUSES:
                odd[f"`{row.cells['status'].text}`"] = None
            yield row
    if odd:
        conversion.notes.append(f"a ship whose status is {listing(odd, 'or')} is taken to be in service")


def share_places(rows: Sequence[Row]) -> None:
    """A fleet's place need be in only one of its rows, as it is when cells are merged."""
    placed = {_fleet_of(row): row.cells["at"] for row in rows if row.get("fleet") and row.get("at")}
    for row in rows:
        if place := placed.get(_fleet_of(row)):
            row.cells.setdefault("at", place)


def _fleet_of(row: Row) -> tuple[str, str]:
    return row.folded("faction"), row.folded("fleet")


def ship(row: Row, conversion: Conversion, among: str = "") -> Keys:
    """A ship's keys. Its name must be its own within its faction, or the part of that which `among` names."""
    name, count = row.need("name"), None if row.folded("count") == "1" else row.get("count")
    if not count:
        conversion.claim(name, "ship", row.folded("faction"), among)
    design, fit = row.need("design"), list(_fittings(row)) or None
    return {"name": name, "design": design, "count": count, "fit": fit, "damage": _damage(row)}


def _fittings(row: Row) -> Iterator[Scalar]:
    for part in row.several("fit") or ():
        if match := _SEVERAL.fullmatch(part.text):
            yield from [reworded(part, match[2] or match[3])] * int(match["before"] or match["after"])
        else:
            yield part


def _damage(row: Row) -> Keys | None:
    keys = {
        "hull_lost": row.unless_zero("hull_lost"),
        "armour_lost": row.unless_zero("armour_lost"),
        "thrust": row.get("thrust"),
        "ftl": row.truth("ftl"),
        "flag_bridge": row.truth("flag_bridge"),
        "beams": row.several("beams", ",; "),
        **row.pick("fighters", "fast_fighters", "ortillery", "ecm"),
        "sensors": row.several("sensors", ",; "),
        "systems_out": row.several("systems_out") or None,
    }
    return keys if any(value is not None for value in keys.values()) else None
