"""Sealed messages, found in any text. The theme's `seal.js` makes them.

One is a line in clear, for people, and then a word of letters and digits: `FB1x`, 8 hex digits that name the
link, 5 digits that count the rest, and the rest in base 62. That is a nonce and the AES-GCM encryption of a
JSON object, which was first compressed and padded. The key and the link's name come from its secret by HKDF.
"""

import json
import re
import string
import zlib
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from typing import NamedTuple

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from pydantic import BaseModel, ValidationError

from flagbridge.source.invitations import Invitation

_MARK = "FB1x"
_START = re.compile(rf"{_MARK}([0-9a-f]{{8}})([0-9]{{5}})?")
_DIGITS = {
    digit: value
    for value, digit in enumerate(string.digits + string.ascii_uppercase + string.ascii_lowercase)
}
# Whatever a chat or a mail puts into a long word, as when it wraps or quotes it, is none of these.
_NOT_OF_A_WORD = re.compile("[^0-9A-Za-z]")
_CLEAR_TURN = re.compile(r", turn (\d{1,9})\W*$")
_NONCE_BYTES = 12
_MOST_BYTES = 200_000
_LONGEST_WORD = 20_000


class _Contents(BaseModel):
    turn: int
    stage: str
    made: int
    text: str


class Sealed(NamedTuple):
    """A message that only the holder of this faction's link can have made."""

    faction: str
    turn: int
    # `orders`, `builds` or `go`, or for a battle `result` and its id.
    stage: str
    # In milliseconds since 1970, by its sender's clock.
    made: int
    text: str


class Unopened(NamedTuple):
    """A word that looks sealed, and cannot be opened."""

    # Its line in clear, which proves nothing.
    label: str
    # The faction whose link it names. Empty if that is no link of this campaign's.
    faction: str

    @property
    def turn(self) -> int | None:
        found = _CLEAR_TURN.search(self.label)
        return int(found[1]) if found else None


def has_sealed(text: str) -> bool:
    return bool(_START.search(_NOT_OF_A_WORD.sub("", text)))


def sealed_in(text: str, invited: Iterable[Invitation]) -> Iterator[Sealed | Unopened]:
    """Every sealed message, in the order of the text. One that is cut short does not hide the next."""
    links = {_derived(each.secret, "flagbridge name 1", 4).hex(): each for each in invited}
    joined = _NOT_OF_A_WORD.sub("", text)
    places = cache(lambda: [each.start() for each in re.finditer("[0-9A-Za-z]", text)])
    for start in _START.finditer(joined):
        link, length = links.get(start[1]), min(int(start[2] or 0), _LONGEST_WORD)
        if link and (contents := _opened(joined[start.end() : start.end() + length], link.secret)):
            yield Sealed(link.faction, contents.turn, contents.stage, contents.made, contents.text)
        else:
            end = places()[start.start()]
            yield Unopened(_label(text[max(0, end - 300) : end]), link.faction if link else "")


def _label(before: str) -> str:
    """The line in clear above a word. The chat's lines may have been joined into one."""
    since_the_last = re.split(rf"{_MARK}\w*|\w{{40,}}", before)[-1]
    labels = re.findall(r"[^\n]{0,100}, turn \d{1,9}\b", "\n".join(since_the_last.splitlines()[-3:]))
    return labels[-1].strip("> \t") if labels else ""


def _derived(secret: str, purpose: str, length: int) -> bytes:
    return HKDF(SHA256(), length, salt=None, info=purpose.encode()).derive(secret.encode())


def _opened(body: str, secret: str) -> _Contents | None:
    number = reduce(lambda total, digit: total * 62 + _DIGITS[digit], body, 0)
    data = number.to_bytes((number.bit_length() + 7) // 8)[1:]
    try:
        packed = AESGCM(_derived(secret, "flagbridge key 1", 32)).decrypt(
            data[:_NONCE_BYTES], data[_NONCE_BYTES:], None
        )
        return _Contents.model_validate(json.loads(zlib.decompressobj().decompress(packed, _MOST_BYTES)))
    except (InvalidTag, ValidationError, ValueError, RecursionError, zlib.error):
        return None
