"""The index: one page, or in a large campaign a page for each letter."""

from collections.abc import Iterator
from functools import partial
from string import ascii_uppercase
from typing import NamedTuple

from flagbridge.publish.archive import Archive
from flagbridge.publish.index.catalogue import Listing
from flagbridge.publish.pages import Page

# More ships than this, living and dead, would make one page too heavy for a phone.
MOST_SHIPS = 500
_OTHER = "#"
_ADDRESSES = {letter: f"a-z/{letter.lower()}.html" for letter in ascii_uppercase} | {_OTHER: "a-z/other.html"}


class IndexPage(NamedTuple):
    # The listings on this page.
    letters: dict[str, list[Listing]]
    # Each letter's own page, if they have them.
    addresses: dict[str, str]


def index_pages(archive: Archive) -> Iterator[Page]:
    if len(archive.chronicle.ships) <= MOST_SHIPS:
        yield Page("a-z.html", "a-z.html", lambda: IndexPage(archive.letters, {}))
        return
    yield Page("a-z.html", "a-z.html", partial(IndexPage, {}, _ADDRESSES))
    for letter, address in _ADDRESSES.items():
        yield Page(address, "a-z.html", partial(_letter_page, archive, letter))


def _letter_page(archive: Archive, letter: str) -> IndexPage:
    letters = {
        initial: listings
        for initial, listings in archive.letters.items()
        if (initial if initial in _ADDRESSES else _OTHER) == letter
    }
    return IndexPage(letters or {letter: []}, _ADDRESSES)
