"""Puts `url` into the GM's set-up, and leaves every other byte of the file as it was."""

import re
from pathlib import Path

from flagbridge.names import keyword
from flagbridge.problems import ProblemError
from flagbridge.source import files, tree
from flagbridge.source.editing import Edit, apart_from
from flagbridge.source.tree import Pairs, Scalar
from flagbridge.source.writing import inline

# As `new` leaves it, for the GM to fill in.
_EXAMPLE = re.compile(r"# url: https://example\.org/\S*")


def with_url(root: Path, url: str) -> tuple[str, bytes]:
    """The set-up file to change, and its new bytes. The set-up must have been read without error.

    Raises `ProblemError` if the file is laid out so that no change to one line will do.
    """
    sources = {file: files.read(root, file) for file in files.find(root, "content", files.YAML, deep=False)}
    parts = [node for file, data in sources.items() if isinstance(node := tree.parse(data, file), Pairs)]
    setup = next(part for key in ("url", "rules") for part in parts if part.get(key))
    file = setup.span.file
    edit = Edit(sources[file])
    _put_in(edit, setup, inline(url) if setup.flow else url)
    changed = edit.data()
    if not _only_sets_url(changed, setup, url):
        message = "`url` cannot be set in a file that is laid out like this one"
        raise ProblemError("bad-value", setup.span, message, f"put `url: {url}` in it yourself")
    return file, changed


def _put_in(edit: Edit, setup: Pairs, url: str) -> None:
    lines = edit.lines
    keys = {keyword(key.text): (key.span, value) for key, value in setup.pairs}
    example = next((number for number, line in enumerate(lines) if _EXAMPLE.match(line)), None)
    key, value = keys.get("url") or keys["rules"]
    number, start = key.line - 1, key.column - 1
    line = lines[number]
    if "url" in keys:
        number, start = value.span.line - 1, value.span.column - 1
        is_blank = isinstance(value, Scalar) and value.plain and not value.text
        line, end = lines[number], start if is_blank else start + value.span.width
        lines[number] = f"{line[:start]}{' ' if is_blank else ''}{url}{line[end:]}"
    elif setup.flow:
        lines[number] = f"{line[:start]}url: {url}, {line[start:]}"
    elif example is not None and not start:
        lines[example] = _EXAMPLE.sub(f"url: {url}", lines[example], count=1)
    else:
        # Below `rules` where it can be, so that a comment above that stays with it.
        is_below = value.span.line == key.line and line.endswith("\n")
        lines.insert(number + is_below, f"{' ' * start}url: {url}{edit.ending}")


def _only_sets_url(data: bytes, before: Pairs, url: str) -> bool:
    try:
        after = tree.parse(data, before.span.file)
    except ProblemError:
        return False
    if not isinstance(after, Pairs):
        return False
    value = after.get("url")
    return (
        isinstance(value, Scalar)
        and value.text == url
        and apart_from({"url"}, after) == apart_from({"url"}, before)
    )
