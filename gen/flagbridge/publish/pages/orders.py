"""A faction's order sheet and form."""

from dataclasses import replace
from typing import NamedTuple

from flagbridge.publish.archive import Archive
from flagbridge.publish.maps import Drawing


class OrdersPage(NamedTuple):
    # None unless there are fleets to give orders to.
    map: Drawing | None


def orders_page(archive: Archive) -> OrdersPage:
    sheet, chronicle, coming = archive.order_sheet, archive.chronicle, archive.chronicle.coming
    if not (sheet and sheet.form and sheet.form.fleets and coming and coming.start):
        return OrdersPage(None)
    # With the GM's changes for the coming turn, and without the marks of moves already made.
    start = replace(coming.start, events=(), battles=())
    ahead = replace(chronicle, positions=(*chronicle.before(coming.turn), start))
    return OrdersPage(type(archive.game)(ahead).map().drawing(start))
