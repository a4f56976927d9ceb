"""The one place that makes links."""

from collections.abc import Container, Iterable
from html import escape
from typing import Any

from markupsafe import Markup

from flagbridge.chronicle.entities import Ref
from flagbridge.publish.index.address_book import AddressBook
from flagbridge.publish.theme.colours import Liveries


def root_from(path: str) -> str:
    """The way back to the site's root from the file at this address."""
    return "../" * path.count("/")


def _ref(thing: Any) -> Ref:
    ref: Ref = getattr(thing, "ref", thing)
    return ref


class Links:
    """Makes the links of the pages at one depth. A `thing` is a ref, or anything that has one."""

    def __init__(
        self, addresses: AddressBook, liveries: Liveries, root: str, public_attachments: Container[str]
    ) -> None:
        self.root, self._public_attachments = root, public_attachments
        self._addresses, self._liveries = addresses, liveries
        self._anchors: dict[Ref, Markup] = {}

    def link(self, thing: object) -> Markup:
        """The thing's name as HTML, and a link if it has a page."""
        ref = _ref(thing)
        return self._anchors.get(ref) or self._anchors.setdefault(ref, self._anchor(ref))

    def _anchor(self, ref: Ref) -> Markup:
        name, address = escape(ref.name), self._addresses.address(ref)
        if ref.kind == "faction":
            look = f' class="flag {self._liveries.css_class(ref.id)}"'
        else:
            look = ' class="ship"' if ref.kind == "ship" else ""
        return Markup(
            f'<a{look} href="{self.root}{address}">{name}</a>' if address else f"<span{look}>{name}</span>"
        )

    def links(self, things: Iterable[object], last: str = " and ") -> Markup:
        anchors = list(map(self.link, things))
        return Markup(
            last.join((", ".join(anchors[:-1]), anchors[-1])) if len(anchors) > 1 else "".join(anchors)
        )

    def file(self, address: str) -> str:
        """The way to a file of this site, or to the public site's copy if this view shares that."""
        return f"{self.root}../{address}" if address in self._public_attachments else self.root + address

    def url(self, thing: object) -> str:
        return self.root + self._addresses.address(_ref(thing))
