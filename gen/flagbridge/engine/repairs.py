"""What a repair mends, and what it costs."""

from dataclasses import replace
from typing import Annotated, NamedTuple, Protocol

from pydantic import Field

from flagbridge.chronicle import ship_systems
from flagbridge.chronicle.entities import UNDAMAGED, Damage, Ship
from flagbridge.engine.designs import FAST_GROUP, STANDARD_GROUP
from flagbridge.source.fields import Whole

_GROUP_PRICES = {ship_systems.FIGHTERS: STANDARD_GROUP, ship_systems.FAST_FIGHTERS: FAST_GROUP}


BoxPrice = Annotated[
    Whole | None,
    Field(description="The points to mend a hull or armour box. With none, you price each repair"),
]
SystemPrice = Annotated[
    Whole | None, Field(description="The points to mend a system. Under it, a fighter group costs its price")
]


class RepairRules(Protocol):
    """The house rules that price a repair."""

    @property
    def repair_cost(self) -> int | None: ...

    @property
    def system_repair_cost(self) -> int | None: ...


class Quote(NamedTuple):
    boxes: int
    # None if the house rules do not price it, so that the GM must name the price.
    price: int | None
    left: Damage


def quote(ship: Ship, house_rules: RepairRules, boxes: int | None = None) -> Quote:
    """A repair of that many boxes, or of all. Hull comes before armour, and systems with the last box."""
    damage, per_box, per_system = ship.damage, house_rules.repair_cost, house_rules.system_repair_cost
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


def boxes_for(ship: Ship, house_rules: RepairRules, points: int) -> int:
    """The most boxes that those points mend, short of a whole repair."""
    cost = house_rules.repair_cost
    return max(0, min(ship.damage.boxes_lost - 1, points // cost)) if cost else 0
