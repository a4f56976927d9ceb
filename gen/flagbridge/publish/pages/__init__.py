"""The values that each kind of page is given. Its template sees them as `page`."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from flagbridge.chronicle import addresses


class Page(NamedTuple):
    path: str
    template: str
    # Not called until the page is made.
    values: Callable[[], object] = lambda: None
    # What the page is about, under the name that themes rely on.
    subject: Mapping[str, object] = {}


def page_about(thing: Any, values: Callable[[Any], object]) -> Page:
    """Its address, its template and its subject's name all come from the thing's kind."""
    kind = thing.ref.kind
    return Page(addresses.page(kind, thing.id), f"{kind}.html", partial(values, thing), {kind: thing})
