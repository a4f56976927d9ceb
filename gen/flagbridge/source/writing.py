"""Text as YAML that the reader takes back unchanged."""

import sys
from collections.abc import Mapping

import yaml


def _dumped(text: str, style: str | None) -> str:
    listed = yaml.safe_dump(
        [text], default_flow_style=True, default_style=style, allow_unicode=True, width=sys.maxsize
    )
    return listed.rstrip("\n")[1:-1]


def inline(value: object) -> str:
    """A value on one line, safe as a key, after a key, or inside brackets."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{inline(key)}: {inline(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(inline, value)) + "]"
    if isinstance(value, int):
        return str(value).lower()
    text = str(value)
    return text if text.isprintable() and _dumped(text, None) == text else _dumped(text, '"')


def comment(text: str) -> str:
    """A comment that no line break or control character in the text can end."""
    return "# " + "".join(character if character.isprintable() else " " for character in text)
