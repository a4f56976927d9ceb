"""Signs that a value in a message is no longer as its sender wrote it."""

import re
from collections.abc import Iterator

from flagbridge.source.tree import Items, Node, Pairs, Scalar
from flagbridge.source.writing import CURLY_QUOTES, MARKED_UP

# A character that was lost, UTF-8 that was read as Windows-1252, and a mail's own escapes.
_MISREAD = re.compile("\ufffd|[ÂÃ][\x80-\xbf]|â€|=[C-F][0-9A-F]=[89AB][0-9A-F]")


def marred_values(node: Node) -> Iterator[tuple[Scalar, str]]:
    """Each such value, with what its sender can do about it."""
    if isinstance(node, Items):
        for each in node.nodes:
            yield from marred_values(each)
    elif isinstance(node, Pairs):
        for key, value in node.pairs:
            # A note is Markdown, and no rule reads it.
            if key.text.lower() != "note":
                yield from marred_values(value)
    elif _MISREAD.search(node.text):
        yield node, "Some of its letters were changed on the way: send it again, as plain text."
    elif node.plain and (node.cut_off or node.text.startswith(CURLY_QUOTES) or MARKED_UP.search(node.text)):
        yield node, 'Write it between straight quotes, as in "Hull #3", exactly as you mean it.'
