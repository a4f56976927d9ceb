"""What a repair mends, and what it costs."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from flagbridge.chronicle.entities import UNDAMAGED, Damage, Ref, Ship
from flagbridge.chronicle.events import Repaired
from flagbridge.codes import BAD_VALUE, MISSING_KEY, NO_EFFECT
from flagbridge.engine.state import CommonState
from flagbridge.source import common


class Quote(NamedTuple):
    boxes: int
    # None if there is no `repair_cost`, so that the GM must name the price.
    price: int | None
    left: Damage


def quote(ship: Ship, house_rules: Mapping[str, Any], boxes: int | None = None) -> Quote:
    """A repair of that many boxes, or of all. Hull comes before armour, and systems with the last box."""
    damage, cost = ship.damage, house_rules["repair_cost"]
    if boxes is None or boxes >= damage.boxes_lost:
        boxes, left = damage.boxes_lost, UNDAMAGED
    else:
        hull = min(boxes, damage.hull_lost)
        left = replace(
            damage, hull_lost=damage.hull_lost - hull, armour_lost=damage.armour_lost - (boxes - hull)
        )
    return Quote(boxes, None if cost is None else boxes * cost, left)


def boxes_for(points: int, house_rules: Mapping[str, Any]) -> int:
    """How many boxes that sum mends, where a box has a price."""
    cost: int | None = house_rules["repair_cost"]
    return max(0, points) // cost if cost else 0


def price_of(state: CommonState, ship: Ship, order: common.Repair) -> int:
    listed = quote(ship, state.house, order.boxes).price
    if state.sender and (listed is None or order.pay not in (None, listed)):
        hint = (
            "send your orders without it, and ask the GM to add it" if listed is None else "leave out `pay`"
        )
        raise state.audit.refuse(BAD_VALUE, order.at("pay"), "only the GM may set a repair's price", hint)
    price = listed if order.pay is None else order.pay
    if price is None:
        message = "`repair` needs `pay`, since this campaign has no `repair_cost`"
        hint = "add `pay:` with what the GM charges, or set the house rule `repair_cost`"
        raise state.audit.refuse(MISSING_KEY, order.at(), message, hint)
    return price


def smaller_repair(state: CommonState, ship: Ship, order: common.Repair, most: int) -> str:
    """A hint for a repair that costs more than `most`, or none if no part of it can be had for that."""
    if order.pay is None:
        boxes = boxes_for(most, state.house)
        return f"write `boxes: {boxes}` here, and mend the rest in later turns" if boxes else ""
    if most and quote(ship, state.house, order.boxes).boxes > 1:
        return f"mend part of it now, with `boxes` and a `pay` of {most:,} or less"
    return ""


def mend(state: CommonState, ship: Ship, order: common.Repair, place: Ref | None, paid: int) -> None:
    work = quote(ship, state.house, order.boxes)
    if not ship.damage:
        message = f"{ship.name} is not damaged" + (f", and this pays {paid:,} to repair it" if paid else "")
        state.audit.warn(NO_EFFECT, order.repair.span, message, "check the name, or remove this order")
    elif order.boxes and order.boxes > work.boxes:
        message = f"this mends {order.boxes:,} boxes, and {ship.name} has lost only {work.boxes:,}"
        state.audit.warn(NO_EFFECT, order.at("boxes"), message, "leave out `boxes`")
    state.update(ship, damage=work.left)
    boxes = work.boxes if work.left else None
    state.journal.tell(Repaired(faction=ship.faction, ship=ship.ref, place=place, paid=paid, boxes=boxes))
