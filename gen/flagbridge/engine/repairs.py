"""What a repair mends, and what it costs."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from flagbridge.chronicle import ship_systems
from flagbridge.chronicle.entities import UNDAMAGED, Damage, Ref, Ship
from flagbridge.chronicle.events import Repaired
from flagbridge.codes import BAD_VALUE, MISSING_KEY, NO_EFFECT
from flagbridge.engine.designs import FAST_GROUP, STANDARD_GROUP
from flagbridge.engine.state import CommonState
from flagbridge.source import common

_GROUP_PRICES = {ship_systems.FIGHTERS: STANDARD_GROUP, ship_systems.FAST_FIGHTERS: FAST_GROUP}


class Quote(NamedTuple):
    boxes: int
    # None if the house rules do not price it, so that the GM must name the price.
    price: int | None
    left: Damage


def quote(ship: Ship, house_rules: Mapping[str, Any], boxes: int | None = None) -> Quote:
    """A repair of that many boxes, or of all. Hull comes before armour, and systems with the last box."""
    damage, per_box, per_system = ship.damage, house_rules["repair_cost"], house_rules["system_repair_cost"]
    if boxes is None or boxes >= damage.boxes_lost:
        boxes, left = damage.boxes_lost, UNDAMAGED
    else:
        hull = min(boxes, damage.hull_lost)
        left = replace(
            damage, hull_lost=damage.hull_lost - hull, armour_lost=damage.armour_lost - (boxes - hull)
        )
    if per_box is None and (boxes or per_system is None):
        return Quote(boxes, None, left)
    price = boxes * (per_box or 0)
    if per_system is not None and not left:
        price += sum(
            _GROUP_PRICES.get(name, per_system) * lost for name, lost in ship_systems.out(ship).items()
        )
    return Quote(boxes, price, left)


def boxes_for(ship: Ship, house_rules: Mapping[str, Any], points: int) -> int:
    """The most boxes that those points mend, short of a whole repair."""
    cost: int | None = house_rules["repair_cost"]
    return max(0, min(ship.damage.boxes_lost - 1, points // cost)) if cost else 0


def _check_players_price(state: CommonState, ship: Ship, order: common.Repair, listed: int | None) -> None:
    """A player may order a repair only at the house rules' price, and never for nothing."""
    if not ship.damage:
        message = f"{ship.name} is not damaged"
        raise state.audit.refuse(
            BAD_VALUE, order.repair.span, message, "check the name, or remove this order"
        )
    if not listed:
        message = "only the GM may order a repair that the house rules do not charge for"
        hint = "send your orders without it, and ask the GM to add it"
        raise state.audit.refuse(BAD_VALUE, order.at("pay", "repair"), message, hint)
    if order.pay not in (None, listed):
        message = "only the GM may set a repair's price"
        raise state.audit.refuse(BAD_VALUE, order.at("pay"), message, "leave out `pay`")


def price_of(state: CommonState, ship: Ship, order: common.Repair) -> int:
    listed = quote(ship, state.house, order.boxes).price
    # Earlier goes are played too while a player's orders are tried, and the GM may have priced those.
    if state.sender == ship.faction:
        _check_players_price(state, ship, order, listed)
    price = listed if order.pay is None else order.pay
    if price is None:
        message = "`repair` needs `pay`, since this campaign has no `repair_cost`"
        hint = "add `pay:` with what the GM charges, or set the house rule `repair_cost`"
        raise state.audit.refuse(MISSING_KEY, order.at(), message, hint)
    return price


def smaller_repair(state: CommonState, ship: Ship, order: common.Repair, most: int) -> str:
    """A hint for a repair that costs more than `most`, or none if no part of it can be had for that."""
    if order.pay is None:
        boxes = boxes_for(ship, state.house, most)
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
