"""A map as a spreadsheet: a row for each system, or for each of its planets."""

import re
from collections.abc import Iterator, Mapping, Sequence

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.games.base.importing import (
    Conversion,
    Keys,
    Row,
    SpreadsheetKind,
    agree,
    bad_cell,
    reworded,
    with_breaks,
)
from flagbridge.names import fold, nearest
from flagbridge.source.tree import Scalar

_COLUMNS = {
    "name": ("system", "name", "system name"),
    "owner": ("owner", "faction"),
    "production": ("production",),
    "lanes": ("lanes", "lane", "jump lanes"),
    "x": ("x",),
    "y": ("y",),
    "defended": ("defended",),
    "hex": ("hex",),
    "vp": ("vp", "victory points"),
    "yard_rate": ("yard rate", "yard"),
    "yard_mass": ("yard mass",),
    "planet": ("planet", "planet name"),
}
_MOST_COMMAS_IN_A_NAME = 3


def _convert(rows: Sequence[Row], conversion: Conversion) -> None:
    systems = _by_system(rows, conversion)
    names = {key: key for key in conversion.surroundings.systems}
    names |= {key: own[0].cells["name"].text for key, own in systems.items()}
    lanes: dict[str, dict[str, Scalar]] = {key: {} for key in systems}
    for key, own in systems.items():
        for row in own:
            with conversion.noting_errors():
                lanes[key] |= {fold(lane.text): lane for lane in _lanes(row, key, names)}
    linked = {other for each in lanes.values() for other in each}
    for key, own in systems.items():
        # A bare star and a footnote look alike, but a lane leads to the star.
        if linked and key not in linked and not conversion.errors and len(own) == len(own[0].cells) == 1:
            conversion.leave_out(own[0].number, f"it has only `{names[key]}`, and no lane leads there")
            continue
        with conversion.noting_errors():
            conversion.add("systems", _system(own, list(lanes[key].values()), conversion))


def _by_system(rows: Sequence[Row], conversion: Conversion) -> dict[str, list[Row]]:
    systems: dict[str, list[Row]] = {}
    current: list[Row] = []
    for row in rows:
        with conversion.noting_errors():
            if current and row.get("planet") and not row.get("name"):
                current.append(row)
            elif len(row.cells) == 1 and not row.get("name"):
                conversion.leave_out(row.number, "it names no system")
            else:
                current = systems.setdefault(fold(row.need("name").text), [])
                current.append(row)
    return systems


def _lanes(row: Row, own: str, names: Mapping[str, str]) -> Iterator[Scalar]:
    cell = row.get("lanes")
    if cell is None or (fold(cell.text) == "none" and "none" not in names):
        return
    # Names and separators in turn. A system's name may itself have a comma in it, or run over two lines.
    pieces = re.split("([,;\n])", with_breaks(cell))
    while pieces:
        lengths = range(2 * _MOST_COMMAS_IN_A_NAME + 1, 0, -2)
        length = next((each for each in lengths if fold("".join(pieces[:each])) in names), 1)
        lane, pieces = reworded(cell, " ".join("".join(pieces[:length]).split())), pieces[length + 1 :]
        if not lane.text:
            continue
        if fold(lane.text) == own:
            raise bad_cell(cell, f"{lane.text} cannot have a lane to itself", "remove it")
        if fold(lane.text) not in names:
            close = nearest(lane.text, names.values())
            hint = f"did you mean {close}?" if close else "give it a row, or put commas between the names"
            raise bad_cell(cell, f"there is no system named {lane.text}", hint)
        yield lane


def _system(rows: Sequence[Row], lanes: list[Scalar], conversion: Conversion) -> Keys:
    name = rows[0].cells["name"]
    shared: Keys = {}
    for row in rows:
        agree(shared, "defended", row.truth("defended"), name.text)
        for key in ("owner", "x", "y", "hex", "vp"):
            agree(shared, key, row.get(key), name.text)
    owner = shared["owner"]
    return {
        "name": name,
        "owner": None if owner and fold(owner.text) in (NEUTRAL, "none") else owner,
        **_planets(rows, name, conversion),
        "defended": shared["defended"],
        "lanes": lanes or None,
        "pos": _position(shared["x"], shared["y"]),
        # A spreadsheet takes 0407 for a number, and so would a YAML editor without its first 0.
        "hex": shared["hex"] and reworded(shared["hex"], shared["hex"].text.zfill(4)),
        "vp": shared["vp"],
    }


def _planets(rows: Sequence[Row], name: Scalar, conversion: Conversion) -> Keys:
    named = [row for row in rows if row.get("planet")]
    unnamed = [row for row in rows if not row.get("planet")]
    if len(unnamed) > 1:
        message = f"{name.text} is also in row {unnamed[0].number}"
        raise bad_cell(unnamed[1].cells["name"], message, "remove one, or name each row's `planet`")
    production = unnamed[0].unless_zero("production") if unnamed else None
    if not named:
        if production:
            conversion.claim(name, "planet")
        yard = _yard(unnamed[0])
        return {"production": production or (yard and reworded(name, "0")), "yard": yard}
    if production:
        message = f"{name.text} has named planets, and this production is none of theirs"
        raise bad_cell(production, message, "name this row's `planet`, or empty the cell if it is their sum")
    for row in named:
        conversion.claim(row.cells["planet"], "planet")
    hint = "write 0 for a planet that makes nothing"
    return {
        "planets": [
            {"name": row.get("planet"), "production": row.need("production", hint), "yard": _yard(row)}
            for row in named
        ]
    }


def _yard(row: Row) -> Keys | None:
    if not (row.get("yard_rate") or row.get("yard_mass")):
        return None
    return {
        "rate": row.need("yard_rate", "give what the yard can spend in a turn"),
        "mass": row.get("yard_mass"),
    }


def _position(x: Scalar | None, y: Scalar | None) -> list[Scalar] | None:
    if x and y:
        return [_coordinate(x), _coordinate(y)]
    if alone := x or y:
        raise bad_cell(alone, "a place on the map needs both `x` and `y`", "give both, or neither")
    return None


def _coordinate(cell: Scalar) -> Scalar:
    if re.fullmatch(r"[−-]?[1-9]\d{0,2},\d{3}", cell.text):
        raise bad_cell(cell, f"`{cell.text}` could be read in two ways", "use a decimal point, or no comma")
    number = cell.text.replace(",", ".").replace("−", "-")
    if not re.fullmatch(r"[+-]?\d*\.?\d+", number):
        raise bad_cell(cell, f"a number belongs here, not `{cell.text}`", "write it as in 2 or -0.5")
    return reworded(cell, number)


MAP = SpreadsheetKind("a map", _COLUMNS, ("name",), _convert)
