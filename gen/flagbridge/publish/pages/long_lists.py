"""Lists that grow with the campaign. Their own page shows the start, and the rest runs on under `more/`."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from flagbridge.chronicle.entities import Ref
from flagbridge.publish.pages import Page

# By kind of list, as many entries as keep a page within about 100 KB. `more.html` can show each kind.
_A_PAGE = {
    "record": 150,
    "battles": 300,
    "lost": 300,
    "turns": 110,
    "hulls": 600,
    "index": 600,
    "changes": 60,
}


class LongList(NamedTuple):
    kind: str
    entries: Sequence[Any]
    # The thing whose list it is, or a word that tells it from the others of its kind.
    subject: Ref | str = ""
    # For a list that must leave room on its own page.
    most: int | None = None

    @property
    def shown(self) -> Sequence[Any]:
        return self.entries[: self._first]

    @property
    def addresses(self) -> list[str]:
        """Of the pages that have the rest."""
        name = f"{self.subject.kind}.{self.subject.id}" if isinstance(self.subject, Ref) else self.subject
        stem = "more/" + ".".join(filter(None, (self.kind, name)))
        return [f"{stem}.{number}.html" for number, _ in enumerate(self._starts, 2)]

    def pages(self) -> Iterator[Page]:
        for number, (address, start) in enumerate(zip(self.addresses, self._starts, strict=True), 2):
            entries = self.entries[start : start + _A_PAGE[self.kind]]
            yield Page(address, "more.html", partial(Continuation, self, number, entries))

    @property
    def _first(self) -> int:
        return self.most or _A_PAGE[self.kind]

    @property
    def _starts(self) -> range:
        return range(self._first, len(self.entries), _A_PAGE[self.kind])


class Continuation(NamedTuple):
    whole: LongList
    number: int
    entries: Sequence[Any]
