"""How names and keywords are matched, suggested, listed and turned into addresses."""

import difflib
import hashlib
import operator
import re
import unicodedata
from collections.abc import Container, Iterable
from functools import lru_cache

LONGEST = 200
# A ship's fire arcs, clockwise from the bow.
ARCS = ("F", "FS", "AS", "A", "AP", "FP")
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
    folded = fold(text)
    if folded.isascii():
        return folded
    return "".join(c for c in unicodedata.normalize("NFKD", folded) if not unicodedata.combining(c))


@lru_cache(maxsize=4096)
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
        self._taken: dict[tuple[str, str], tuple[str, ...]] = {}

    def mint(self, kind: str, *names: str, turn: int = 0) -> str:
        stem = "-".join(map(slug, names)) + (f"-t{turn}" if turn else "")
        found, tie = stem, 1
        while (kind, found) in self._taken:
            tie += 1
            found = f"{stem}_{tie}"
        self._taken[kind, found] = names
        return found

    def rival(self, kind: str, minted: str) -> tuple[str, ...]:
        """The names of the thing that already had the id which this one wanted, if they are not its own."""
        own, first = self._taken[kind, minted], self._taken[kind, wanted_id(minted)]
        return first if list(map(fold, first)) != list(map(fold, own)) else ()


def wanted_id(minted: str) -> str:
    """The id without the number that broke a tie."""
    return minted.partition("_")[0]


def unused(name: str, taken: Container[str]) -> str:
    """`name`, or `name 2` and on if its folded form is taken."""
    found, number = str(name), 1
    while fold(found) in taken:
        number += 1
        found = f"{name} {number}"
    return found


def nearest(name: str, known: Iterable[str]) -> str | None:
    spellings = {fold(each): each for each in known}
    written = fold(name[:100])
    close = difflib.get_close_matches(written, spellings, cutoff=0.6)
    return next((spellings[each] for each in close if _is_near(written, each)), None)


def _is_near(one: str, other: str) -> bool:
    """Most of their letters agree, or they differ by one slip, or one is the other cut short."""
    if difflib.SequenceMatcher(None, one, other).ratio() >= 0.75 or sorted(one) == sorted(other):
        return True
    if len(one) == len(other):
        return sum(map(operator.ne, one, other)) == 1
    shorter, longer = sorted((one, other), key=len)
    return longer.startswith(shorter) or shorter in re.split(r"[ _/-]", longer)


def listing(items: Iterable[object], last: str = "and", most: int = 12) -> str:
    words = [str(item) for item in items]
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


@lru_cache(maxsize=1024)
def beam_class(system: str) -> int | None:
    """The class in a name such as `class 2 beam`, or None if the system is no beam."""
    match = re.fullmatch(r"class[ -]?([0-9]{1,9}) beams?", fold(system))
    return int(match[1]) if match else None


def arcs_in_words(arcs: Container[str]) -> str:
    """Lists fire arcs clockwise from the first that follows a gap, as in `FP F FS`."""
    start = next((n for n, arc in enumerate(ARCS) if arc in arcs and ARCS[n - 1] not in arcs), None)
    if start is None:
        return "all" if ARCS[0] in arcs else ""
    return " ".join(arc for arc in ARCS[start:] + ARCS[:start] if arc in arcs)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"


def as_sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."
