"""A faction's order sheet and form."""

from dataclasses import replace
from typing import NamedTuple

from jinja2.utils import htmlsafe_json_dumps

from flagbridge.publish.archive import Archive
from flagbridge.publish.forms.order_form import as_data
from flagbridge.publish.maps.pieces import Drawing


class OrdersPage(NamedTuple):
    # As JSON. It is in the page itself, since a page from a cache could fetch a later turn's from a file.
    form: str
    # None unless there are fleets to give orders to.
    map: Drawing | None


def orders_page(archive: Archive) -> OrdersPage:
    sheet, chronicle, call = archive.order_sheet, archive.chronicle, archive.chronicle.call
    data = as_data(sheet.form) if sheet and sheet.form else None
    form = htmlsafe_json_dumps(data, ensure_ascii=False, separators=(",", ":"))
    if not (sheet and sheet.form and sheet.form.fleets and call and call.start):
        return OrdersPage(form, None)
    # With the GM's changes for the coming turn, and without the marks of moves already made.
    start = replace(call.start, events=(), battles=())
    ahead = replace(chronicle, positions=(*chronicle.before(call.turn), start))
    return OrdersPage(form, type(archive.game)(ahead).map().drawing(start))
