"""What a faction's next orders can use. One sheet makes both its page and its plain text."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from flagbridge.publish.forms.order_form import Form


class Item(NamedTuple):
    name: str
    figure: str = ""
    note: str = ""
    details: tuple[str, ...] = ()


class Section(NamedTuple):
    title: str
    items: list[Item]
    # A long list for looking things up in: folded on the page, and run together in text.
    reference: bool = False


@dataclass(frozen=True, kw_only=True)
class OrderSheet:
    title: str
    # Whether orders are wanted now, and by when.
    notices: list[str]
    sections: list[Section]
    # None while this faction can give no orders.
    form: Form | None = None
    # What it will have to spend, in a game with a treasury.
    funds: int | None = None


def as_text(sheet: OrderSheet, faction: str) -> Iterator[str]:
    """Lines with no indentation or columns, which a chat would spoil."""
    yield f"{faction}: {sheet.title}"
    yield from sheet.notices
    for section in sheet.sections:
        yield from ("", section.title.upper())
        if section.reference:
            yield "; ".join(map(_line, section.items))
            continue
        for item in section.items:
            yield _line(item)
            yield from (f"- {detail}" for detail in item.details)


def _line(item: Item) -> str:
    return item.name + f": {item.figure}" * bool(item.figure) + f" ({item.note})" * bool(item.note)
