"""The index: one page, or in a large campaign a page for each letter."""

from collections.abc import Iterator
from functools import partial
from pathlib import PurePosixPath
from string import ascii_uppercase
from typing import NamedTuple

from flagbridge.publish.archive import Archive
from flagbridge.publish.index.catalogue import Listing
from flagbridge.publish.pages import Page
from flagbridge.publish.pages.long_lists import LongList

# More ships than this, living and dead, would make one page too heavy for a phone.
MOST_SHIPS = 500
_OTHER = "#"
_ADDRESSES = {letter: f"a-z/{letter.lower()}.html" for letter in ascii_uppercase} | {_OTHER: "a-z/other.html"}


class IndexPage(NamedTuple):
    # The listings on this page.
    letters: dict[str, LongList]
    # Each letter's own page, if they have them.
    addresses: dict[str, str]


def index_pages(archive: Archive) -> Iterator[Page]:
    def whole() -> IndexPage:
        return IndexPage(
            {key: LongList("index", each, most=len(each)) for key, each in archive.letters.items()}, {}
        )

    if len(archive.chronicle.ships) <= MOST_SHIPS:
        yield Page("a-z.html", "a-z.html", whole)
        return
    yield Page("a-z.html", "a-z.html", partial(IndexPage, {}, _ADDRESSES))
    by_letter: dict[str, list[Listing]] = {letter: [] for letter in _ADDRESSES}
    for initial, listings in archive.letters.items():
        by_letter.get(initial, by_letter[_OTHER]).extend(listings)
    for letter, address in _ADDRESSES.items():
        listed = LongList("index", by_letter[letter], PurePosixPath(address).stem)
        yield Page(address, "a-z.html", partial(IndexPage, {letter: listed}, _ADDRESSES))
        yield from listed.pages()
