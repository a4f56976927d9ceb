"""A game's part of a faction's order sheet. It is given that faction's view, and so can tell no secret."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Generic

from flagbridge.chronicle.coming import Coming, Stage
from flagbridge.chronicle.entities import Design, Ship
from flagbridge.chronicle.record import Chronicle, P, Position
from flagbridge.games.base.prices import usual_navy
from flagbridge.games.base.reports import condition_of
from flagbridge.names import listing
from flagbridge.publish.forms.order_form import Form
from flagbridge.publish.forms.order_sheet import Item, OrderSheet, Section
from flagbridge.source.writing import inline


class Outlook(Generic[P]):
    """One faction's holdings as its next orders find them. As it stands, it has no sections and no form."""

    def __init__(self, start: P, faction: str, stage: Stage) -> None:
        self.start, self.stage = start, stage
        self.turn, self.house = start.turn, start.house_rules
        self.viewer = faction

    def sections(self) -> Iterable[Section]:
        return ()

    def form(self) -> Form | None:
        return None


def order_sheet(view: Chronicle, outlook_of: type[Outlook[Position]]) -> OrderSheet:
    coming, now = view.coming, view.now
    if coming is None or coming.start is None:
        return OrderSheet(title="Orders", notices=[_why_none(now, coming)], sections=[])
    if coming.leaves_out(view.viewer):
        return OrderSheet(title="Orders", notices=["You have left the campaign."], sections=[])
    outlook, faction = outlook_of(coming.start, view.viewer, coming.stage), coming.start.factions[view.viewer]
    # A go cannot be taken back, since the next player may have answered it.
    wanted = view.viewer in (*coming.awaited, *(() if coming.stage is Stage.GO else coming.handed_in))
    form = outlook.form() if wanted else None
    # With no orders in them, builds and a go would look alike.
    stage = () if coming.stage is Stage.ORDERS else (f"stage: {coming.stage}",)
    form = form and replace(
        form,
        head=(f"turn: {coming.turn}", f"faction: {inline(faction.name)}", *stage),
        file=f"{faction.id}-turn-{coming.turn}-{coming.stage}.txt",
        occasion=f"{view.title}: {faction.name}, turn {coming.turn}, {coming.stage}",
    )
    return OrderSheet(
        title=f"{'Builds' if coming.stage is Stage.BUILDS else 'Orders'} for turn {coming.turn}",
        notices=list(_notices(coming, coming.start, view.viewer)),
        sections=[section for section in outlook.sections() if section.items],
        form=form,
        funds=faction.treasury,
    )


def _why_none(now: Position, coming: Coming | None) -> str:
    if now.over and not now.open:
        return "The campaign is over."
    if coming and coming.stage is Stage.BATTLES:
        return f"Orders wait for the battles of turn {now.turn}."
    return "No orders are being taken now."


def _notices(coming: Coming, start: Position, viewer: str) -> Iterator[str]:
    awaited = [start.factions[each].name for each in coming.awaited]
    if viewer in coming.awaited:
        if coming.stage is Stage.BUILDS:
            yield "Everyone builds first, and the goes follow."
        elif coming.stage is Stage.GO:
            yield "It is your go."
    elif coming.stage is Stage.GO:
        yield f"It is {awaited[0]}’s go." if awaited else "Every go is in, and the turn waits for the GM."
    elif viewer in coming.handed_in:
        yield f"Your {coming.stage} are in. To change them, send them all again and tell the GM."
    else:
        yield f"The turn waits for {listing(awaited) or 'the GM'}."
    if coming.orders_due:
        yield f"Due: {coming.orders_due.rstrip('.')}."


def designs_by_navy(start: Position, viewer: str, designs: Iterable[Design]) -> dict[str, list[Design]]:
    """By heading. The faction's usual navy comes first, and then the campaign's own designs."""
    usual = usual_navy(start, start.factions[viewer])
    navies: dict[str, list[Design]] = {}
    for each in sorted(designs, key=lambda each: (each.navy != usual, each.navy, bool(each.base), each.npv)):
        navies.setdefault(f"{each.navy or 'This campaign’s'} designs", []).append(each)
    return navies


def price_lists(navies: dict[str, list[Design]], item: Callable[[Design], Item]) -> list[Section]:
    return [
        Section(f"{heading}: prices", list(map(item, designs)), reference=True)
        for heading, designs in navies.items()
    ]


def described(ship: Ship) -> str:
    parts = [ship.design.name, condition_of(ship), "" if ship.ftl or ship.design.base else "cannot jump"]
    return ", ".join(filter(None, parts))
