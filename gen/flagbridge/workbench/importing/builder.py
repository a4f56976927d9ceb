"""The JSON of the Full Thrust Ship Builder (Perlkonig's ftShipBuilder and ftLibShip)."""

import difflib
import json
import math
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field, ValidationError, model_validator

from flagbridge.engine.designs import FAST_GROUP, STANDARD_GROUP, stock_designs
from flagbridge.names import counted, fold, keyword
from flagbridge.source.fields import BILLION, shown
from flagbridge.workbench.importing import Unreadable
from flagbridge.workbench.importing.builder_systems import COUNTED, spelt_out, systems_of
from flagbridge.workbench.importing.designs import Candidate, Found
from flagbridge.workbench.importing.values import tidy

# What ftLibShip charges for a group, and for each modification to it, by folded name.
_GROUP_PRICES = {
    **dict.fromkeys(("standard", "interceptor", "light", "lightinterceptor"), 18),
    **dict.fromkeys(("attack", "lightattack", "missile"), 24),
    **dict.fromkeys(("torpedo", "mkp"), 36),
    **dict.fromkeys(("graser", "plasma"), 42),
    "multirole": 30,
    "assault": 6,
}
_MOD_PRICES = {"fast": 6, "longrange": 6, "ftl": 6, "heavy": 18, "robot": -6}
_FLAWED_PERCENT = 80
_COUNTED = ("beam", *COUNTED)
_SAVE = "save it again from the Ship Builder"

_Keyword = Annotated[str, AfterValidator(keyword)]
_Figure = Annotated[int, Field(ge=0, le=BILLION)]


class _Part(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        return {key: v for key, v in given.items() if v is not None} if isinstance(given, dict) else given


class _Carried(_Part, extra="allow"):
    name: str

    @property
    def kind(self) -> str:
        return keyword(self.name)


class _System(_Carried):
    thrust: _Figure | None = None
    advanced: bool = False


class _Weapon(_Carried):
    # Only a beam's need be a number.
    class_: Any = Field(None, alias="class")


class _Group(_Part):
    type: _Keyword = "standard"
    mods: set[_Keyword] = set()

    @property
    def price(self) -> int | None:
        if self.type not in _GROUP_PRICES or not self.mods <= _MOD_PRICES.keys():
            return None
        return _GROUP_PRICES[self.type] + sum(_MOD_PRICES[mod] for mod in self.mods)


class _Hull(_Part):
    points: _Figure
    rows: _Figure = 4
    stealth: int | str = 0
    streamlining: str = "none"


class _Ship(_Part, coerce_numbers_to_str=True):
    name: str = ""
    class_: str = Field("", alias="class")
    mass: _Figure | None = None
    points: _Figure | None = None
    hull: _Hull | None = None
    armour: list[_Figure | list[_Figure]] = []
    systems: list[_System] = []
    weapons: list[_Weapon] = []
    ordnance: list[_Carried] = []
    fighters: list[_Group] = []
    flawed: bool = False

    def fitted(self, name: str) -> list[_System]:
        return [system for system in self.systems if system.kind == name]

    @property
    def layers(self) -> list[int]:
        """The boxes in each layer of armour, from the innermost."""
        return [layer if isinstance(layer, int) else sum(layer) for layer in self.armour]

    @property
    def odd_groups(self) -> list[_Group]:
        return [group for group in self.fighters if group.type != "standard" or group.mods - {"fast"}]


def read(data: bytes, fighters: str | None) -> Found:
    """Reads a file. `fighters` is `included` or `excluded`, if the GM has said which its points have."""
    found = Found()
    for number, given in enumerate(_ships_in(data), 1):
        with found.noting_errors():
            _convert(*_validated(given, f"ship {number}"), fighters, found)
    return found


def _ships_in(data: bytes) -> list[Any]:
    if not data.strip():
        raise Unreadable(f"this file is empty; {_SAVE}")
    try:
        return list(_ships(json.loads(data, object_pairs_hook=_once_each)))
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(f"{where}: this is not JSON ({error.msg}); {_SAVE}") from None
    except UnicodeDecodeError:
        raise Unreadable(f"this file is not UTF-8; {_SAVE}") from None
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"this is not a Ship Builder file: {error}") from None


def _validated(given: Any, place: str) -> tuple[_Ship, str]:
    """Returns the ship, and its place with its name added."""
    if not isinstance(given, dict) or given.keys().isdisjoint({"hull", "mass", "systems"}):
        raise Unreadable(f"{place} is not a Ship Builder ship: it has no `hull`, `mass` or `systems`")
    if isinstance(given.get("name"), str) and tidy(given["name"]):
        place += f" ({tidy(given['name'])[:60]})"
    try:
        return _Ship.model_validate(given), place
    except ValidationError as failure:
        fault = failure.errors()[0]
        key = ".".join(map(str, fault["loc"][: 2 if fault["loc"][:1] == ("armour",) else 3]))
        wrong = "this should be an object" if fault["type"] == "model_type" else fault["msg"].lower()
        raise Unreadable(f"{place}, {key}: {wrong}; {_SAVE}") from None


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        if values.setdefault(key, value) != value:
            raise ValueError(f"`{key}` is given twice, with different values")
    return values


def _ships(value: Any) -> Iterator[Any]:
    """Finds the ships in JSON that is one ship, a fleet, a game saved by ftGameViewer, or a list of those."""
    if isinstance(value, list):
        for each in value:
            yield from _ships(each)
    elif isinstance(value, dict) and "ships" in value:
        yield from _ships(value["ships"] or [])
    elif isinstance(value, dict) and isinstance(value.get("commands"), list):
        yield from (
            each["object"] for each in value["commands"] if isinstance(each, dict) and "object" in each
        )
    else:
        yield value


def _convert(ship: _Ship, place: str, fighters: str | None, found: Found) -> None:
    if ship.mass is None or ship.points is None:
        lacks = "mass" if ship.mass is None else "points"
        found.notes.append(f"{place} is left out: it is unfinished, and has no {lacks}")
        return
    # The rules pass over a part that they do not know, so a slip made by hand would lose one unseen.
    for part in sorted({each.kind for each in (*ship.systems, *ship.weapons)}):
        if part not in _COUNTED and (close := difflib.get_close_matches(part, _COUNTED, n=1, cutoff=0.85)):
            found.errors.append(f"{place}: the Ship Builder has no {shown(part)}; did you mean `{close[0]}`?")
    total = _total_value(ship, ship.points, place, fighters, found)
    fast = sum("fast" in group.mods for group in ship.fighters)
    standard = len(ship.fighters) - fast
    npv = total - standard * STANDARD_GROUP - fast * FAST_GROUP
    if npv < 0:
        raise Unreadable(f"{place}: its {total:,} points cannot include fighters that cost more than that")
    if odd := len(ship.odd_groups):
        found.notes.append(
            f"{place} has {counted(odd, 'fighter group')} of a kind that the campaign does not tell apart; "
            f"`npv` takes up any difference in price, so that the ship is still worth {total:,}"
        )
    drives, sensors = ship.fitted("drive"), ship.fitted("sensors")
    if drives and drives[0].thrust is None:
        raise Unreadable(f"{place}: its drive has no `thrust`")
    if not drives:
        found.notes.append(f"{place} has no drive, so its thrust is 0; if it is a base, add `base: star`")
    name, kind = tidy(ship.name), tidy(ship.class_)
    values = {
        "name": name if fold(name) else kind[:190] if fold(kind) else "Unnamed",
        "type": kind,
        "mass": ship.mass,
        "npv": npv,
        "thrust": drives[0].thrust if drives else 0,
        **({"hull": ship.hull.points} if ship.hull and ship.hull.points else {}),
        "armour": sum(ship.layers),
        "beams": [weapon.class_ for weapon in ship.weapons if weapon.kind == "beam"],
        "ftl": bool(ship.fitted("ftl")),
        "ortillery": len(ship.fitted("ortillery")),
        "fighters": standard,
        "fast_fighters": fast,
        "ecm": len(ship.fitted("ecm")),
        "sensors": "superior" if any(s.advanced for s in sensors) else "enhanced" if sensors else "standard",
        "systems": systems_of(
            part.model_dump(by_alias=True) for part in (*ship.weapons, *ship.ordnance, *ship.systems)
        ),
        **({"hull_rows": ship.hull.rows} if ship.hull and ship.hull.rows else {}),
        "notes": " ".join(_traits(ship)),
    }
    if design := found.read_design(values, place):
        design.beams.sort(reverse=True)
        found.candidates.append(Candidate(design, place, named=bool(fold(name))))


def _traits(ship: _Ship) -> Iterator[str]:
    """What matters at the table, and is neither a figure nor a system."""
    if ship.flawed:
        yield "Flawed design."
    if ship.hull and str(ship.hull.stealth) in ("1", "2"):
        yield f"Stealth hull, level {ship.hull.stealth}."
    if ship.hull and ship.hull.streamlining in ("partial", "full"):
        yield f"Streamlining: {ship.hull.streamlining}."
    if len(ship.layers) > 1:
        yield f"Armour layers, inner first: {', '.join(map(str, ship.layers))}."
    if regenerative := sum(sum(layer[1:]) for layer in ship.armour if isinstance(layer, list)):
        yield f"Regenerative armour: {regenerative}."
    kinds = Counter(spelt_out(" ".join([*sorted(group.mods), group.type])) for group in ship.odd_groups)
    if kinds:
        yield f"Fighters: {', '.join(counted(n, f'{kind} group') for kind, n in sorted(kinds.items()))}."


def _total_value(ship: _Ship, points: int, place: str, fighters: str | None, found: Found) -> int:
    """A ship's worth with its fighters. Each is settled alone, as a fleet may mix the Builder's versions."""
    if not ship.fighters:
        return points
    prices = [group.price for group in ship.fighters]
    cost = None if None in prices else sum(price or 0 for price in prices)
    if cost and ship.flawed:
        cost = math.ceil(cost * _FLAWED_PERCENT / 100)
    stock = stock_designs().get(fold(ship.name))
    if stock and stock.mass == ship.mass and points - stock.npv in (0, cost):
        proven = "excluded" if points == stock.npv else "included"
        if fighters not in (None, proven):
            found.notes.append(f"{place}: the stock design shows that its fighters are {proven}, so they are")
        fighters = proven
    if fighters == "included":
        return points
    if fighters is None:
        either = f", so it is worth {points:,} or {points + cost:,}" if cost else ""
        raise Unreadable(
            f"{place}: the file does not say whether its points include its fighters{either}. Add "
            "`--fighters included` if it was saved since July 2026 (ftLibShip 5), or `--fighters excluded`"
        )
    if cost is None:
        unknown = next(group for group in ship.fighters if group.price is None)
        kind = shown(" ".join([*sorted(unknown.mods), unknown.type]))
        raise Unreadable(
            f"{place}: the price of {kind} fighters is not known. Save it from the present Ship Builder, "
            "which counts them, and use `--fighters included`"
        )
    return points + cost
