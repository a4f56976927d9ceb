"""The values that each kind of page is given. Its template sees them as `page`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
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


def pages_about(things: Iterable[Any], values: Callable[[Any], object]) -> Iterator[Page]:
    """A page for each thing. Its address, its template and its subject's name come from the thing's kind."""
    for thing in things:
        kind = thing.ref.kind
        yield Page(addresses.page(kind, thing.id), f"{kind}.html", partial(values, thing), {kind: thing})
