"""A game's part of a faction's order sheet. It is given that faction's view, and so can tell no secret."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from flagbridge.chronicle.calls import BATTLES, ORDERS, CallForOrders, GivenOrder, Stage
from flagbridge.chronicle.entities import Design, Ship
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.record import Chronicle
from flagbridge.engine.loop import Rules
from flagbridge.games.base.held_orders import held_orders
from flagbridge.games.base.realm import Realm
from flagbridge.games.base.reports import condition_of
from flagbridge.names import listing
from flagbridge.publish.forms.order_form import Form
from flagbridge.publish.forms.order_sheet import Item, OrderSheet, Section
from flagbridge.source import messages
from flagbridge.source.common import Act, OrderFile
from flagbridge.source.entry import entry_from
from flagbridge.source.writing import inline


class Ordering(NamedTuple):
    """A game's part of the order sheet. The functions take its own kind of realm."""

    # From a position in a faction's view, and that faction's id.
    realm: Callable[[Any, str], Realm]
    sections: Callable[[Any], Iterable[Section]]
    form: Callable[[Any, Stage], Form]


def order_sheet(
    view: Chronicle, ordering: Ordering | None, rules: Rules, order_file: type[OrderFile]
) -> OrderSheet:
    call, now = view.call, view.now
    if call is None or call.start is None or ordering is None:
        return OrderSheet(title="Orders", notices=[_why_none(now, call)], sections=[])
    if call.leaves_out(view.viewer):
        return OrderSheet(title="Orders", notices=["You have left the campaign."], sections=[])
    realm, faction = ordering.realm(call.start, view.viewer), call.start.factions[view.viewer]
    stage = call.stage
    # Orders that are given in turn cannot be taken back, since the next player may have answered them.
    wanted = view.viewer in (*call.awaited, *(() if stage.in_turn else call.handed_in))
    form = ordering.form(realm, stage) if wanted else None
    # With no orders in them, the messages of two stages would look alike.
    stage_line = () if stage is ORDERS else (f"stage: {stage.name}",)
    form = form and replace(
        form,
        head=(f"turn: {call.turn}", f"faction: {inline(faction.name)}", *stage_line),
        file=f"{faction.id}-turn-{call.turn}-{stage.name}.txt",
        occasion=f"{view.title}: {faction.name}, turn {call.turn}, {stage.name}",
        brackets=(messages.OPENING, messages.CLOSING),
        envelope={"campaign": view.title, "faction": faction.name, "turn": call.turn, "stage": stage.name},
    )
    if form and view.viewer in call.orders:
        given = [
            each
            for each in call.orders[view.viewer]
            if (each.verb in order_file.first_verbs) == stage.is_first
        ]
        form = held_orders(form, given, partial(_are_legal, rules, order_file.kinds(), call, view.viewer))
    return OrderSheet(
        title=call.title,
        notices=list(filter(None, _notices(call, view.viewer))),
        sections=[section for section in ordering.sections(realm) if section.items],
        form=form,
        funds=faction.treasury,
    )


def _are_legal(
    rules: Rules,
    kinds: Mapping[str, type[Act]],
    call: CallForOrders,
    viewer: str,
    given: Sequence[GivenOrder],
) -> bool:
    """Whether the rules would take them from the player, and so with no waiver and no price of the GM's."""
    assert call.start
    orders = [entry_from(kinds[each.verb], each.keys) for each in given]
    return all(orders) and not rules.trial(call.start, viewer, orders, call.stage).failed


def _why_none(now: Position, call: CallForOrders | None) -> str:
    if now.over and not now.open:
        return "The campaign is over."
    if call and call.stage is BATTLES:
        return f"Orders wait for the battles of turn {now.turn}."
    return "No orders are being taken now."


def _notices(call: CallForOrders, viewer: str) -> Iterator[str]:
    awaited, stage = [call.names[each] for each in call.awaited], call.stage
    if viewer in call.awaited:
        yield stage.invitation
    elif stage.in_turn and awaited:
        yield f"It is {awaited[0]}’s {stage.name}."
    elif stage.in_turn:
        yield f"Every {stage.name} is in, and the turn waits for the GM."
    elif viewer in call.handed_in:
        yield f"Your {stage.name} are in. To change them, send them again: your latest message counts."
    else:
        yield f"The turn waits for {listing(awaited) or 'the GM'}."
    if call.orders_due:
        yield f"Due: {call.orders_due.rstrip('.')}."


def price_lists(navies: dict[str, list[Design]], item: Callable[[Design], Item]) -> list[Section]:
    return [
        Section(f"{heading}: prices", list(map(item, designs)), reference=True)
        for heading, designs in navies.items()
    ]


def damage_of(ship: Ship) -> str:
    """A dead drive is named, since it decides which orders the ship can be given."""
    if ship.ftl or not ship.undamaged.ftl:
        return condition_of(ship)
    return f"{condition_of(ship)}, FTL drive out" if ship.damage.boxes_lost else "FTL drive out"


def described(ship: Ship) -> str:
    parts = [ship.design.name, condition_of(ship), "" if ship.ftl or ship.design.base else "cannot jump"]
    return ", ".join(filter(None, parts))
