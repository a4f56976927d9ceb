"""Parts of the order form that any game may use."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from flagbridge.chronicle import addresses
from flagbridge.chronicle.entities import Design, Fitting, Ship, System
from flagbridge.engine.repairs import boxes_for, quote
from flagbridge.engine.slips import wasted_fittings
from flagbridge.games.base.order_sheet import described
from flagbridge.names import counted
from flagbridge.publish.forms.order_form import Offer, Option, Question
from flagbridge.publish.theme import filters
from flagbridge.source.writing import inline

FUNDS = "funds"
SHIPYARDS, OTHER_ORDERS = "Shipyards", "Other orders"


def writes(**keys: object) -> tuple[tuple[str, str], ...]:
    """A key that Python keeps for itself is given with `_` after it."""
    return tuple((key.removesuffix("_"), inline(value)) for key, value in keys.items())


def place_of(system: System) -> str:
    return addresses.page("system", system.id)


def one_of(key: str, label: str, options: Iterable[Option], says: str = " {}", **more: Any) -> Question:
    return Question(key=key, label=label, options=tuple(options), says=says, **more)


def name_for(key: str, among: str, says: str, suggests: str = "", **more: Any) -> Question:
    return Question(key=key, label="Name", kind="name", among=among, says=says, suggests=suggests, **more)


def answerable(offers: Iterable[Offer]) -> tuple[Offer, ...]:
    return tuple(offer for offer in offers if offer.questions[0].options or offer.questions[0].most)


def in_service(ship: Ship) -> str:
    """The claim that an order for a ship needs, and that scrapping it takes."""
    return f"ship {ship.id}"


def ship_option(ship: Ship, key: str, *, note: str = "", **more: Any) -> Option:
    more = {"needs": (in_service(ship),), "writes": writes(**{key: ship.name})} | more
    return Option(id=ship.id, label=ship.name, note=note or described(ship), **more)


def scrap(ships: Iterable[Ship]) -> Offer:
    options = (
        ship_option(ship, "scrap", takes=(in_service(ship),), alters=(ship.id,), sets=(("fleet", ""),))
        for ship in ships
    )
    return Offer(
        id="scrap",
        verb="scrap",
        label="Scrap a ship",
        says="Scrap",
        heading=OTHER_ORDERS,
        questions=(one_of("ship", "Ship, for which nothing is paid back", options),),
    )


def spend(funds: int | None) -> Offer:
    points = Question(key="spend", label="Points", kind="number", most=max(0, funds or 0), pays_from=(FUNDS,))
    reason = Question(key="reason", label="What for, such as research or spies", kind="name", says=": {}")
    return Offer(
        id="spend",
        verb="spend",
        label="Spend points",
        says="Spend",
        heading=OTHER_ORDERS,
        questions=(points, reason),
    )


def rename(label: str, options: Iterable[Option]) -> Offer:
    return Offer(
        id="rename",
        verb="rename",
        label=label,
        says="Rename",
        heading=OTHER_ORDERS,
        questions=(one_of("which", "Which", options),),
    )


def fitting_name(fitting: str) -> str:
    return filters.fittings([fitting])


def as_built(design: Design) -> Ship:
    return Ship(id="", name="", faction="", design=design)


def fittings(ship: Ship, on_sale: Iterable[Fitting]) -> Question:
    """Those that would be of use to the ship."""
    useful = {each.name: each.points for each in on_sale if not wasted_fittings(ship, [each.name])}
    options = (
        Option(
            id=name,
            label=fitting_name(name),
            note=counted(points, "point"),
            price=points,
            writes=writes(fit=name),
            instead_of=tuple(each for each in useful if each != name and wasted_fittings(ship, [name, each])),
        )
        for name, points in useful.items()
    )
    return one_of("fit", "Fittings", options, ", with {}", kind="some")


def repair_price(ship: Ship, house_rules: Mapping[str, Any]) -> str:
    price = quote(ship, house_rules).price
    return f"a whole repair costs {price:,}" if price else "ask the GM what a repair costs"


def boxes_to_mend(ship: Ship, house_rules: Mapping[str, Any], points: int) -> Question:
    """The repairs that those points can pay for, largest first. None that would be free is offered."""
    whole, options = quote(ship, house_rules), []
    if whole.price:
        if whole.price <= points:
            options.append(Option(id="all", label="all damage", note=f"{whole.price:,}", price=whole.price))
        for boxes in range(boxes_for(ship, house_rules, points), 0, -1):
            price, label = quote(ship, house_rules, boxes).price or 0, f"{boxes} of {whole.boxes} boxes"
            options.append(
                Option(id=str(boxes), label=label, note=f"{price:,}", price=price, writes=writes(boxes=boxes))
            )
    preset = (replace(option, preset=option is options[0]) for option in options)
    return one_of("boxes", "To mend", preset, ", {}")
