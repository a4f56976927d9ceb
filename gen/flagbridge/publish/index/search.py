"""What search looks through: the catalogue, and the rules page section by section."""

import re
from collections.abc import Iterable, Iterator

from markupsafe import Markup

from flagbridge.publish.index.catalogue import Listing

RULES = "rules.html"
_SECTION = re.compile(r'<h2 id="([^"]+)">(.*?)</h2>(.*?)(?=<h2\b|</main>|\Z)', re.DOTALL)
_CELL_OR_BLOCK = re.compile(r"(?=<(?:t[dh]|li|p|h3)\b)")


def search_index(catalogue: Iterable[Listing], rules_page: str) -> list[Listing]:
    """The rules are read from their finished page, since their words belong to the theme."""
    return [*catalogue, Listing("Rules", "page", RULES), *_sections(rules_page)]


def _sections(page: str) -> Iterator[Listing]:
    for anchor, heading, body in _SECTION.findall(page):
        words = Markup(_CELL_OR_BLOCK.sub(" ", body)).striptags()
        yield Listing(Markup(heading).striptags(), "in the rules", f"{RULES}#{anchor}", words)
