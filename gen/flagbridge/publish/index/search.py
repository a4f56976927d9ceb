"""What search looks through: the catalogue, and the rules page section by section."""

from collections.abc import Iterable
from html.parser import HTMLParser

from flagbridge.publish.index.catalogue import Listing

RULES = "rules.html"
# Words on either side of these tags are apart, even with no space between them.
_BLOCKS = ("td", "th", "li", "p", "h3")


def search_index(catalogue: Iterable[Listing], rules_page: str) -> list[Listing]:
    """The catalogue, and the rules. Those are read from their finished page, since the theme words them."""
    index = [*catalogue, Listing("Rules", "page", RULES)]
    for anchor, parts in _Sections(rules_page).found:
        heading, body = (" ".join("".join(part).split()) for part in parts)
        index.append(Listing(heading, "in the rules", f"{RULES}#{anchor}", body))
    return index


class _Sections(HTMLParser):
    """Finds each `<h2>` that has an id, with its words and those that follow it."""

    def __init__(self, page: str) -> None:
        super().__init__()
        self.found: list[tuple[str, tuple[list[str], list[str]]]] = []
        # Where text goes now, and where it will go once the heading ends.
        self._words: list[str] = []
        self._body: list[str] = []
        self.feed(page)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "h2":
            self._words, self._body = [], []
            if anchor := dict(attrs).get("id"):
                self.found.append((anchor, (self._words, self._body)))
        elif tag in _BLOCKS:
            self._words.append(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("h2", "main"):
            self._words = self._body if tag == "h2" else []

    def handle_data(self, data: str) -> None:
        self._words.append(data)
