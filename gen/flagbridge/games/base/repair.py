"""What the order `repair` is in any game. Each game says where a ship can be mended, and how that is paid."""

from collections.abc import Iterator
from dataclasses import replace

from pydantic import Field

from flagbridge.chronicle.entities import Ref, Ship
from flagbridge.chronicle.events import Event, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import BAD_VALUE, MISSING_KEY, NO_EFFECT
from flagbridge.engine.audit import Audit
from flagbridge.engine.repairs import Quote, RepairRules, boxes_for, quote
from flagbridge.engine.state import CommonState
from flagbridge.games.base.acts import Order
from flagbridge.games.base.lines import example, remark
from flagbridge.games.base.offers import choice, writes
from flagbridge.games.base.realm import Realm
from flagbridge.games.base.reports import condition_of
from flagbridge.publish.forms.order_form import Option, Question
from flagbridge.source.fields import Name, Positive, Whole


@event
class Repaired(Event):
    kind = "repair"

    ship: Own[Ref]
    place: Own[Ref | None]
    paid: Own[int]
    # None if the ship was made whole.
    boxes: Own[int | None] = None


class Repair(Order):
    verb = "repair"
    sequence = 30

    repair: Name = Field(description="a ship")
    pay: Whole | None = Field(None, description="By default, the house rules' price")
    boxes: Positive | None = Field(None, description="How many to mend, hull before armour; by default all")

    def price(self, state: CommonState, ship: Ship, rules: RepairRules) -> int:
        listed = quote(ship, rules, self.boxes).price
        if state.from_player:
            self._check_players_price(state.audit, ship, listed)
        price = listed if self.pay is None else self.pay
        if price is None:
            message = "`repair` needs `pay`, since this campaign has no `repair_cost`"
            hint = "add `pay:` with what the GM charges, or set the house rule `repair_cost`"
            raise state.audit.refuse(MISSING_KEY, self.at(), message, hint)
        return price

    def _check_players_price(self, audit: Audit, ship: Ship, listed: int | None) -> None:
        """A player may order a repair only at the house rules' price, and never for nothing."""
        if not ship.damage:
            hint = "check the name, or remove this order"
            raise audit.refuse(BAD_VALUE, self.repair.span, f"{ship.name} is not damaged", hint)
        if not listed:
            message = "only the GM may order a repair that the house rules do not charge for"
            hint = "send your orders without it, and ask the GM to add it"
            raise audit.refuse(BAD_VALUE, self.at("pay", "repair"), message, hint)
        if self.pay not in (None, listed):
            raise audit.refuse(
                BAD_VALUE, self.at("pay"), "only the GM may set a repair's price", "leave out `pay`"
            )

    def smaller(self, ship: Ship, rules: RepairRules, most: int) -> str:
        """A hint for a repair that costs more than `most`, or none if no part of it can be had for that."""
        if self.pay is None:
            boxes = boxes_for(ship, rules, most)
            return f"write `boxes: {boxes}` here, and mend the rest in later turns" if boxes else ""
        if most and quote(ship, rules, self.boxes).boxes > 1:
            return f"mend part of it now, with `boxes` and a `pay` of {most:,} or less"
        return ""

    def mend(self, state: CommonState, ship: Ship, rules: RepairRules, place: Ref | None, paid: int) -> None:
        work = quote(ship, rules, self.boxes)
        if not ship.damage:
            message = f"{ship.name} is not damaged" + (
                f", and this pays {paid:,} to repair it" if paid else ""
            )
            state.audit.warn(NO_EFFECT, self.repair.span, message, "check the name, or remove this order")
        elif self.boxes and self.boxes > work.boxes:
            message = f"this mends {self.boxes:,} boxes, and {ship.name} has lost only {work.boxes:,}"
            state.audit.warn(NO_EFFECT, self.at("boxes"), message, "leave out `boxes`")
        complete(state, ship, work, place, paid)

    @classmethod
    def reminder(cls, realm: Realm, ship: Ship, points: int, **keys: str) -> Iterator[str]:
        """For the GM's draft: a damaged ship's state, and the largest repair that those points allow."""
        about, order = f"{ship.name}: {condition_of(ship)}", {"repair": ship.name, **keys}
        price = quote(ship, realm.state.house).price
        if price is None:
            yield from (*remark(f"{about}. Set `pay` to what you charge"), example({**order, "pay": 0}))
        elif not price:
            yield from remark(f"{about}. The house rules put no price on this repair, so give it a `pay`")
        else:
            yield from remark(f"{about}. A full repair costs {price:,}")
            for work in affordable(ship, realm.state.house, points)[:1]:
                yield realm.example(cls, order | ({"boxes": work.boxes} if work.left else {}))


def complete(state: CommonState, ship: Ship, work: Quote, place: Ref | None, paid: int) -> None:
    state.update(ship, damage=work.left)
    boxes = work.boxes if work.left else None
    state.journal.tell(Repaired(faction=ship.faction, ship=ship.ref, place=place, paid=paid, boxes=boxes))


def affordable(ship: Ship, rules: RepairRules, points: int) -> list[Quote]:
    """The repairs that a player can order for those points, largest first."""
    quotes = (quote(ship, rules, boxes) for boxes in (None, *range(boxes_for(ship, rules, points), 0, -1)))
    return [work for work in quotes if work.price and work.price <= points]


def boxes_to_mend(ship: Ship, rules: RepairRules, points: int) -> Question:
    def option(work: Quote, *, preset: bool) -> Option:
        whole = Option(
            id="all", label="all damage", note=f"{work.price:,}", price=work.price or 0, preset=preset
        )
        label = f"{work.boxes} of {ship.damage.boxes_lost} boxes"
        return (
            replace(whole, id=str(work.boxes), label=label, writes=writes(boxes=work.boxes))
            if work.left
            else whole
        )

    options = (option(work, preset=not index) for index, work in enumerate(affordable(ship, rules, points)))
    return choice("boxes", "To mend", options, ", {}")


def repair_price(ship: Ship, rules: RepairRules) -> str:
    price = quote(ship, rules).price
    return f"a whole repair costs {price:,}" if price else "ask the GM what a repair costs"
