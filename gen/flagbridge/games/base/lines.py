"""The kinds of line in a draft."""

import re
import textwrap
from collections.abc import Iterable, Mapping

from flagbridge.source.writing import comment, inline

_WIDTH = 104


def remark(text: str) -> list[str]:
    # A line ends only after punctuation, so that a name keeps its figure. `comment` restores the spaces.
    phrases = re.sub(r"(?<![,.:;]) ", "\N{NO-BREAK SPACE}", text)
    wrapped = textwrap.wrap(
        phrases, _WIDTH, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
    )
    return [comment(line) for line in wrapped]


def entry(keys: Mapping[str, object]) -> str:
    return f"- {inline(keys)}"


def example(keys: Mapping[str, object]) -> str:
    """An order that is legal once its `# ` is removed."""
    return f"# {entry(keys)}"


def indented(lines: Iterable[str], spaces: int) -> list[str]:
    return [" " * spaces + line if line else "" for line in lines]
