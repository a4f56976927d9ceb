"""Seals a message as a player's browser does. It is written from the format, and not from the reader."""

import itertools
import json
import os
import string
import zlib

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from flagbridge import pipeline
from flagbridge.source import invitations

DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
CLOCK = itertools.count(1_700_000_000_000)


def sealed(secret, label, turn, stage, text):
    def derived(purpose, length):
        return HKDF(SHA256(), length, salt=None, info=purpose).derive(secret.encode())

    contents = zlib.compress(
        json.dumps({"turn": turn, "stage": stage, "made": next(CLOCK), "text": text}).encode()
    )
    nonce, padded = os.urandom(12), contents + bytes(-len(contents) % 256)
    data = nonce + AESGCM(derived(b"flagbridge key 1", 32)).encrypt(nonce, padded, None)
    number, word = int.from_bytes(b"\x01" + data), ""
    while number:
        number, digit = divmod(number, 62)
        word = DIGITS[digit] + word
    return f"{label}, turn {turn}\nFB1x{derived(b'flagbridge name 1', 4).hex()}{len(word):05}{word}\n"


def from_link(root, faction, turn, stage, text):
    title = pipeline.new_reader().read(root).setup.title
    return sealed(invitations.read(root)[faction.lower()].secret, f"{title}: {faction}", turn, stage, text)


def orders(root, faction, turn, *given, stage="orders"):
    heading = f"turn: {turn}\nfaction: {faction}\n" + (f"stage: {stage}\n" if stage != "orders" else "")
    listed = "".join(f"\n- {each}" for each in given) or " []"
    return from_link(root, faction, turn, stage, f"{heading}orders:{listed}\n")


def result(root, faction, turn, place, body, kind="inner", briefing="", side=""):
    briefing, side = briefing or f"{place.lower()}-t{turn}", side or faction
    which = f"turn: {turn}, result: {place}, {f'kind: {kind}, ' * bool(kind)}briefing: {briefing},"
    text = f"Battle result: {side} at {place}, turn {turn}\n{which}\nfaction: {side},\n{body}\nEnd of result"
    return from_link(root, faction, turn, f"result {briefing}", text)
