"""The templates' ways of writing numbers and words."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable
from html import unescape
from typing import Any

from markupsafe import Markup

from flagbridge.names import counted

_TAG = re.compile(r"<[^>]*>")


def number(value: int | None) -> str:
    return "–" if value is None else f"{value:,}".replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+,}".replace("-", "−") if value else "0"


def tallied(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {plural}" if plural and count != 1 else counted(count, noun)


def stopped(words: str) -> str:
    """The GM's words as the end of a sentence."""
    return words if words.endswith((".", "!", "?", "…")) else f"{words}."


def upper_first(words: str) -> str:
    return words[:1].upper() + words[1:]


def plain(html: str) -> str:
    """The theme's own HTML as text, for a description."""
    return " ".join(unescape(_TAG.sub("", html)).split())


def yaml_text(name: str) -> str:
    """A name as it can be pasted into a turn file."""
    bare = name[0].isalnum() and all(letter.isalnum() or letter in " -./'()" for letter in name)
    return name if bare else json.dumps(name, ensure_ascii=False)


def fittings(names: Iterable[str]) -> str:
    tally = Counter(name.replace("ecm", "ECM") for name in names)
    return ", ".join(name if count == 1 else f"{name}\u00a0×\u00a0{count}" for name, count in tally.items())


def joined(fragments: Iterable[str]) -> Markup:
    """Fragments that are HTML already."""
    return Markup("".join(fragments))


FILTERS: dict[str, Callable[..., Any]] = {
    "n": number,
    "signed": signed,
    "counted": tallied,
    "stopped": stopped,
    "upper_first": upper_first,
    "plain": plain,
    "yaml": yaml_text,
    "fittings": fittings,
}
