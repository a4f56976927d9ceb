"""The kinds of line in a draft."""

import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field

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


def indented(lines: list[str], spaces: int) -> list[str]:
    return [" " * spaces + line if line else "" for line in lines]


@dataclass
class Orders:
    """What a game puts in a draft."""

    # By faction's id.
    lines: dict[str, list[str]] = field(default_factory=dict)
    # The shapes of its other orders and of its outcomes, as reminders.
    order_forms: tuple[str, ...] = ()
    outcome_forms: tuple[str, ...] = ()
    prices: list[str] = field(default_factory=list)
