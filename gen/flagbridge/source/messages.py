"""The orders in a player's message, however a chat or a mail program has treated it.

A line that looks like an order is either taken or refused. Only what looks like prose is passed over.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from flagbridge.names import keyword
from flagbridge.source import common
from flagbridge.source.grammar import Grammar
from flagbridge.source.tree import split_lines
from flagbridge.source.writing import inline

_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_SPACE = re.compile(r"[^\S ]")
_QUOTING = re.compile(r"^(?: *>)+ ?")
_FENCE = re.compile(r"^ *(?:`+|~{3,})(?:ya?ml *$|text *$)?|`{1,9}$")
# A copy from a chat has the time and the sender before its first line.
_TURN = re.compile(r"(?:^|[:\]!.,] +`*)turn *: *(\d+) *(?:#.*)?$", re.IGNORECASE)
_KEY = re.compile(r"""["']?([\w -]{1,40}?)["']? *:(.*)""")
_BULLET = re.compile(r"(?:\\?[-*+•·◦▪●‣⁃‐‑‒–—−]|\d{1,3}[.)]) *(.*)")
_IN_BRACES = re.compile(r"""\{\s*["'“]?\w+["'”]?\s*:""")
_QUOTED = re.compile(r"""(?<=[:,\[{]) *(?:"(?:[^"\\]|\\.)*"?|'(?:[^']|'')*'?)| # .*""")
_OPENS_CURLY = re.compile(r"[:,\[{] *[“„”]")
_CURLY_SINGLES = re.compile(r"(?<=[:,\[]) ?‘([^‘']*?)’(?= *(?:[,\]}]|$))")
_LONGEST_ORDER = 5000
# A mail has a date, and anyone may add notes.
_ALSO_PROSE = ("turn", "orders", "date", "title", "notes", "note", "reason")


class Garbled(Exception):
    """The message cannot be taken. This says why, for its sender."""


@dataclass
class Message:
    """Each value is YAML, as it was sent."""

    turn: str = ""
    faction: str = ""
    orders: list[str] = field(default_factory=list)
    # `builds` or `go`, if it says which it is.
    stage: str = ""

    def as_yaml(self, turn: int, faction: str) -> str:
        """An order file. The arguments stand in for what the message leaves out."""
        heading = f"turn: {self.turn or turn}\nfaction: {self.faction or inline(faction)}\norders:"
        if len(self.orders) == 1 and self.orders[0].startswith("["):
            return f"{heading} {self.orders[0]}\n"
        return "\n- ".join([heading, *self.orders]) + "\n"


def read_message(text: str, grammar: Grammar) -> Message:
    """Finds the orders of that game in the text. Raises `Garbled`."""
    the_gms = {*grammar.turn.model_fields, *common.Act.model_fields}.difference(_ALSO_PROSE)
    scanner = _Scanner(grammar.order_file, the_gms)
    for line in split_lines(_INVISIBLE.sub("", text)):
        scanner.take(_FENCE.sub("", _QUOTING.sub("", _SPACE.sub(" ", line)).rstrip()).rstrip())
    return scanner.finish()


def _straightened(order: str) -> str:
    """With the quotes that a phone has curled made straight again."""
    if '"' in order:
        return order
    if _OPENS_CURLY.search(order):
        return re.sub("[“„”]", '"', order)
    return _CURLY_SINGLES.sub(r" '\1'", order)


def _is_unfinished(order: str) -> bool:
    bare = _QUOTED.sub("", _straightened(order))
    return bare.count("{") + bare.count("[") > bare.count("}") + bare.count("]")


def _shown(line: str) -> str:
    return f"`{line.strip()[:200]}`"


class _Scanner:
    def __init__(self, order_file: type[common.OrderFile], the_gms: Collection[str]) -> None:
        self.verbs, self.stages, self.the_gms = order_file.kinds(), order_file.stages, the_gms
        self.headings: dict[str, str] = {}
        # The orders under each `orders:` line. One that is written `[...]` is a single item.
        self.lists: list[list[str]] = []
        # How far in the last order began, while the next line may still belong to it.
        self.depth: int | None = None
        # The first line of prose since `orders:`.
        self.prose = ""

    def take(self, line: str) -> None:
        words = line.strip()
        depth = len(line) - len(line.lstrip())
        last = self.lists[-1][-1] if self.lists and self.lists[-1] else ""
        if len(last) > _LONGEST_ORDER:
            raise Garbled(f"This order is too long, or has no closing bracket: {_shown(last)}")
        if _is_unfinished(last):
            self.lists[-1][-1] += f" {words}"
        elif not words:
            self.depth = None
        elif words.startswith("#") and not _IN_BRACES.search(words):
            return
        elif not self._heading(words) and not self._continuation(last, words, depth):
            self._order_or_prose(words, depth)

    def _heading(self, words: str) -> bool:
        pair = _KEY.fullmatch(words)
        key, value = (keyword(pair[1]), pair[2].strip()) if pair else ("", "")
        if numbered := _TURN.search(words):
            key, value = "turn", numbered[1]
        elif key == "orders" and (not value or value.startswith(("[", "#", "&"))):
            self.lists.append([value] if value.startswith("[") else [])
            self.depth, self.prose = 0, ""
            return True
        elif key not in ("turn", "faction") and not (key == "stage" and keyword(value) in self.stages):
            return False
        if keyword(self.headings.setdefault(key, value)) != keyword(value):
            raise Garbled(f"It gives `{key}` twice, differently. Send one set of orders, and quote no other.")
        return True

    def _continuation(self, last: str, words: str, depth: int) -> bool:
        """For an order that has a line for each key, and may have lost its indent."""
        if self.depth is None or not last or last.endswith("}") or last.startswith("["):
            return False
        if depth > self.depth + 1:
            self.lists[-1][-1] += f"\n{' ' * (depth - self.depth)}{words}"
        elif _KEY.fullmatch(words) and not _BULLET.match(words):
            self.lists[-1][-1] += f"\n  {words}"
        else:
            return False
        return True

    def _order_or_prose(self, words: str, depth: int) -> None:
        bullet = _BULLET.fullmatch(words)
        item = bullet[1] if bullet else words
        pair = _KEY.fullmatch(item)
        key = keyword(pair[1]) if pair else ""
        if key in self.the_gms:
            raise Garbled(f"Only the GM may write `{key}`.")
        # Straight after an order, only a name can be a signature.
        wordy = self.depth is not None and len(item.split()) > 2
        in_list = self.lists and not self.prose and (pair or wordy or item.startswith(("&", "*")))
        has_verb = keyword(re.split(r"\W", item)[0]) in self.verbs
        is_order = item.startswith("{") or (bullet and (in_list or has_verb))
        if is_order and self.lists and not self.prose:
            self.lists[-1].append(item)
            self.depth = depth
        elif is_order and self.lists:
            raise Garbled(f"This line stands among the orders, and is not one: {_shown(self.prose)}")
        elif is_order or _IN_BRACES.search(words) or key in self.verbs or (key and self._follows_order()):
            raise Garbled(f"This looks like an order, but is not a line under `orders:`: {_shown(words)}")
        else:
            self.depth, self.prose = None, self.prose or words

    def _follows_order(self) -> bool:
        """Whether a key here may have been cut off from an order that has a line for each."""
        last = self.lists[-1][-1] if self.lists and self.lists[-1] else ""
        return bool(last) and not self.prose and not last.endswith(("}", "]"))

    def finish(self) -> Message:
        lists = [list(each) for each in dict.fromkeys(map(tuple, self.lists)) if each]
        if len(lists) > 1:
            raise Garbled("It holds more than one set of orders. Send one, and quote no other.")
        if not lists:
            raise Garbled("There are no orders in it. To give none, send `orders: []`.")
        orders = [_straightened(order) for order in lists[0]]
        if _is_unfinished(orders[-1]):
            raise Garbled(
                f"This order has no closing bracket, and may have been cut short: {_shown(orders[-1])}"
            )
        turn, faction = (_straightened(f": {self.headings.get(key, '')}")[2:] for key in ("turn", "faction"))
        return Message(turn, faction, orders, keyword(self.headings.get("stage", "")))
