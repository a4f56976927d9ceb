"""How names and keywords are matched, suggested, listed and turned into addresses."""

import difflib
import hashlib
import re
import unicodedata
from collections.abc import Container, Iterable
from functools import lru_cache

LONGEST = 200
# Phones curl apostrophes, and pasted text carries invisible marks.
_LOOKALIKES = str.maketrans("’‘", "''", "\u200b\ufeff\u00ad\u200e\u200f")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@lru_cache(maxsize=65536)
def fold(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    lowered = unicodedata.normalize("NFKC", name.translate(_LOOKALIKES)).casefold()
    return " ".join(unicodedata.normalize("NFKC", lowered).split())


@lru_cache(maxsize=4096)
def keyword(word: str) -> str:
    """The form in which two spellings of one key or keyword are equal."""
    # No keyword is this long, and normalising a page of combining marks takes quadratic time.
    joined = "_".join(re.split(r"[\s_-]+", fold(word[:LONGEST])))
    return {"color": "colour", "armor": "armour"}.get(joined, joined)


def unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", fold(text)) if not unicodedata.combining(c))


@lru_cache(maxsize=65536)
def slug(name: str) -> str:
    """A name as part of an address. Frozen with the format: published links depend on it."""
    folded = fold(name)
    words = re.findall(r"[a-z0-9]+", unaccented(folded))
    if " ".join(words) == folded and 0 < len(folded) <= 40 and not _WINDOWS_DEVICE.fullmatch(folded):
        return "-".join(words)
    # The digest stands for whatever the plain spelling lost, so that different names stay different.
    digest = hashlib.sha256(folded.encode()).hexdigest()[:6]
    return f"{'-'.join(words)[:40]}-{digest}".lstrip("-")


class Ids:
    """Hands out permanent ids. Order of appearance only breaks a tie."""

    def __init__(self) -> None:
        self._taken: set[tuple[str, str]] = set()

    def mint(self, kind: str, *names: str, turn: int = 0) -> str:
        stem = "-".join(map(slug, names)) + (f"-t{turn}" if turn else "")
        found, tie = stem, 1
        while (kind, found) in self._taken:
            tie += 1
            found = f"{stem}_{tie}"
        self._taken.add((kind, found))
        return found


def unused(name: str, taken: Container[str]) -> str:
    """`name`, or `name 2` and on if its folded form is taken."""
    found, number = str(name), 1
    while fold(found) in taken:
        number += 1
        found = f"{name} {number}"
    return found


def nearest(name: str, known: Iterable[str]) -> str | None:
    spellings = {fold(each): each for each in known}
    close = difflib.get_close_matches(fold(name[:100]), spellings, n=1, cutoff=0.6)
    return spellings[close[0]] if close else None


def listing(items: Iterable[object], last: str = "and", most: int = 12) -> str:
    words = [str(item) for item in items]
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
