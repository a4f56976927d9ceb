"""One of the GM's files as lines to change, so that every other byte stays as it was."""

import codecs
import re
from collections.abc import Container

from flagbridge.names import keyword
from flagbridge.source.tree import Pairs
from flagbridge.source.writing import rewritten

_LINE = re.compile("[^\n\r\x85\u2028\u2029]*(?:\r\n|[\n\r\x85\u2028\u2029]|$)")
_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be", codecs.BOM_UTF8: "utf-8"}


class Edit:
    """The file must have been read without error."""

    def __init__(self, data: bytes) -> None:
        self._mark = next((mark for mark in _ENCODINGS if data.startswith(mark)), b"")
        self._encoding = _ENCODINGS.get(self._mark, "utf-8")
        # Each has its own ending.
        self.lines: list[str] = _LINE.findall(data.removeprefix(self._mark).decode(self._encoding))
        self.ending = "\r\n" if self.lines[0].endswith("\r\n") else "\n"

    def data(self) -> bytes:
        return self._mark + "".join(self.lines).encode(self._encoding)


def apart_from(keys: Container[str], file: Pairs) -> list[tuple[str, str]]:
    """All else that the file says, to show that an edit has left it alone."""
    return [(key.text, rewritten(value)) for key, value in file.pairs if keyword(key.text) not in keys]
