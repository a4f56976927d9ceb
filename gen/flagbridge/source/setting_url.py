"""Puts `url` into the GM's set-up, and leaves every other byte of the file as it was."""

import codecs
import re
from pathlib import Path

from flagbridge.names import keyword
from flagbridge.problems import ProblemError
from flagbridge.source import files, tree
from flagbridge.source.tree import Pairs, Scalar
from flagbridge.source.writing import inline, rewritten

_LINE = re.compile("[^\n\r\x85\u2028\u2029]*(?:\r\n|[\n\r\x85\u2028\u2029]|$)")
# As `new` leaves it, for the GM to fill in.
_EXAMPLE = re.compile(r"# url: https://example\.org/\S*")
_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be", codecs.BOM_UTF8: "utf-8"}


def with_url(root: Path, url: str) -> tuple[str, bytes]:
    """The set-up file to change, and its new bytes. The set-up must have been read without error.

    Raises `ProblemError` if the file is laid out so that no change to one line will do.
    """
    sources = {file: files.read(root, file) for file in files.find(root, "content", files.YAML, deep=False)}
    parts = [node for file, data in sources.items() if isinstance(node := tree.parse(data, file), Pairs)]
    setup = next(part for key in ("url", "rules") for part in parts if part.get(key))
    file = setup.span.file
    mark = next((mark for mark in _ENCODINGS if sources[file].startswith(mark)), b"")
    encoding = _ENCODINGS.get(mark, "utf-8")
    lines = _LINE.findall(sources[file].removeprefix(mark).decode(encoding))
    _put_in(lines, setup, inline(url) if setup.flow else url)
    changed = mark + "".join(lines).encode(encoding)
    if not _only_sets_url(changed, setup, url):
        message = "`url` cannot be set in a file that is laid out like this one"
        raise ProblemError("bad-value", setup.span, message, f"put `url: {url}` in it yourself")
    return file, changed


def _put_in(lines: list[str], setup: Pairs, url: str) -> None:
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
        ending = "\r\n" if lines[0].endswith("\r\n") else "\n"
        # Below `rules` where it can be, so that a comment above that stays with it.
        is_below = value.span.line == key.line and line.endswith("\n")
        lines.insert(number + is_below, f"{' ' * start}url: {url}{ending}")


def _only_sets_url(data: bytes, before: Pairs, url: str) -> bool:
    def the_rest(setup: Pairs) -> list[tuple[str, str]]:
        return [(key.text, rewritten(value)) for key, value in setup.pairs if keyword(key.text) != "url"]

    try:
        after = tree.parse(data, before.span.file)
    except ProblemError:
        return False
    if not isinstance(after, Pairs):
        return False
    value = after.get("url")
    return isinstance(value, Scalar) and value.text == url and the_rest(after) == the_rest(before)
