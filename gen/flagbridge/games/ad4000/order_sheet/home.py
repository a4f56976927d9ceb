"""The form's orders for named ships: building, repairing, renaming and scrapping."""

from collections.abc import Iterator
from dataclasses import replace

from flagbridge.chronicle.entities import Design
from flagbridge.engine.designs import value_of
from flagbridge.games.ad4000.order_sheet.realm import Realm
from flagbridge.games.base import offers
from flagbridge.games.base.offers import (
    FUNDS,
    SHIPYARDS,
    as_built,
    boxes_to_mend,
    fittings,
    name_for,
    one_of,
    ship_option,
    writes,
)
from flagbridge.publish.forms.order_form import Limit, Offer, Option


def limits(realm: Realm) -> dict[str, Limit]:
    points = realm.faction.treasury
    if points is None:
        return {}
    passed = f"Your stockpile has only {max(0, points):,} points"
    return {FUNDS: Limit(amount=points, passed=passed, label="Stockpile")}


def build(realm: Realm) -> Offer:
    def option(navy: str, design: Design) -> Option:
        price, fit = (
            value_of(design, ()),
            replace(fittings(as_built(design), realm.start.fittings), optional=True),
        )
        return Option(
            id=design.id,
            label=design.name,
            note=" · ".join(filter(None, [f"{price:,}", design.type])),
            group=navy,
            writes=writes(design=design.name),
            price=price,
            pays_from=(FUNDS,),
            then=(name_for("build", "ships", " “{}”", design.name), fit),
        )

    affordable = (
        option(navy, design)
        for navy, designs in realm.navies.items()
        for design in designs
        if value_of(design, ()) <= (realm.faction.treasury or 0)
    )
    return Offer(
        id="build",
        verb="build",
        label="Build a ship",
        says="Build",
        heading=SHIPYARDS,
        repeats=True,
        questions=(one_of("design", "Design", affordable),),
    )


def repair(realm: Realm) -> Offer:
    options = (
        ship_option(ship, "repair", takes=(f"repair of {ship.id}",), pays_from=(FUNDS,), then=(boxes,))
        for ship in realm.ships
        if realm.is_home(ship)
        and (boxes := boxes_to_mend(ship, realm.house, realm.faction.treasury or 0)).options
    )
    return Offer(
        id="repair",
        verb="repair",
        label="Repair",
        says="Repair",
        heading=SHIPYARDS,
        writes_pay=True,
        questions=(one_of("ship", "Ship", options),),
    )


def rename_and_scrap(realm: Realm) -> Iterator[Offer]:
    name = name_for("to", "ships", " as {}")
    options = (
        ship_option(ship, "rename", takes=(f"name of {ship.id}",), then=(name,)) for ship in realm.ships
    )
    yield offers.rename("Rename a ship", options)
    yield offers.scrap(realm.ships)
