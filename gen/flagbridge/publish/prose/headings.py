"""The headings of a piece of Markdown: their levels, and the ids that links reach them by."""

import re
from collections import Counter
from collections.abc import Sequence

from markdown_it.token import Token

from flagbridge.names import slug
from flagbridge.publish.prose.markdown import plain_text


def anchor(prefix: str, words: str) -> str:
    """A heading's id. It is the same for its words and for any editor's way of writing them after a `#`."""
    letters = re.sub(r"[^-\w ]", "", words)
    return f"h{prefix}-{slug(letters.replace('-', ' '))}"


def give_ids(tokens: Sequence[Token], prefix: str) -> dict[str, str]:
    """Returns the words of each heading, by its id. A repeated one is numbered from 1, as on GitHub."""
    headings = [
        (token, plain_text(tokens[index + 1 : index + 2]))
        for index, token in enumerate(tokens)
        if token.type == "heading_open"
    ]
    unnumbered = {anchor(prefix, token.meta.get("id", words)) for token, words in headings}
    given: dict[str, str] = {}
    repeats: Counter[str] = Counter()
    for token, words in headings:
        name = token.meta.get("id", words)
        first = own = anchor(prefix, name)
        while own in given or (own != first and own in unnumbered):
            repeats[first] += 1
            own = anchor(prefix, f"{name} {repeats[first]}")
        given[own] = words
        token.attrSet("id", own)
    return given


def without_title(tokens: Sequence[Token]) -> tuple[str, list[Token]]:
    """The words of an opening `#` heading, and all the rest, which keeps any picture from it."""
    if not tokens or tokens[0].tag != "h1":
        return "", list(tokens)
    line, rest = tokens[1], list(tokens[3:])
    if pictures := [child for child in line.children or () if child.type == "image"]:
        opening, closing = Token("paragraph_open", "p", 1), Token("paragraph_close", "p", -1)
        rest[:0] = opening, line.copy(children=pictures), closing
    return plain_text([line]), rest


def shift(tokens: Sequence[Token], level: int) -> None:
    """Moves all the headings up or down, so that the highest is at `level`."""
    headings = [token for token in tokens if token.type in ("heading_open", "heading_close")]
    steps = level - min((int(token.tag[1]) for token in headings), default=level)
    for token in headings:
        token.tag = f"h{min(6, int(token.tag[1]) + steps)}"
