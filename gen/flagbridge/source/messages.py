"""The orders in a player's message, however a chat or a mail program has treated it.

A line that looks like an order is either taken or refused. Only what looks like prose is passed over, and
where a line could be read in two ways the message is refused.
"""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from flagbridge.names import keyword
from flagbridge.source import common
from flagbridge.source.grammar import Grammar
from flagbridge.source.message_lines import Line, lines_of
from flagbridge.source.writing import inline

# The form puts its orders between these, so that a message that has lost its end shows it.
OPENING, CLOSING = "orders: # until END", "# END"
_PROMISES_END = re.compile(r"# *until END\b")
# A chat may take the `#` for a heading's, and drop it.
_END = re.compile(r"\\?#? *END(?: \(edited\))?")

# A copy from a chat has the time and the sender before the first line of each message.
_STAMP = re.compile(r"^\[?[\d/., -]{0,14}\d[:.]\d\d[^\]\-{]{0,12}(?:\]| -) [^:{]{1,60}: +")
_HEADING = re.compile(
    r"(?P<before>[^{]{0,200}?[:\]!.,] +)??[`*]{0,3}"
    r"(?P<key>turn|faction|stage|orders) *:(?:\*\*)?(?P<value>.*)",
    re.IGNORECASE,
)
_BARE_TURN = re.compile(r"[#*_ ]{0,5}turn #?(\d{1,9})[*_:.]{0,3}", re.IGNORECASE)
_TURN_IN_PROSE = re.compile(r"\bturn #?(\d{1,9})\b", re.IGNORECASE)
_KEY = re.compile(r"""["']?([\w -]{1,40}?)["']? *:(.*)""")
# Outlook writes the bullet of a nested list as the letter `o`.
_BULLET = re.compile(r"(?:\\?[-*+•·◦▪●‣⁃‐‑‒–—−\uf0b7]|o |\d{1,3}[.)]) *(.*)")
_IN_BRACES = re.compile(r"""\{\s*["'“]?\w+["'”]?\s*:""")
_QUOTED = re.compile(r"""(?<=[:,\[{]) *(?:"(?:[^"\\]|\\.)*"?|'(?:[^']|'')*'?)| # .*""")
_OPENS_CURLY = re.compile(r"[:,\[{] *[“„”]")
_CURLY_SINGLES = re.compile(r"(?<=[:,\[]) ?‘([^‘']*?)’(?= *(?:[,\]}]|$))")
_ANCHOR = re.compile(r"(?:^|[-:,\[{] *)&\w", re.MULTILINE)
# An order is read again as each of its lines is added, so these keep the time in step with the message.
_LONGEST_ORDER, _MOST_LINES = 5000, 100
# A mail has a date, and anyone may add notes.
_ALSO_PROSE = ("turn", "orders", "date", "title", "notes", "note", "reason")
_TWO_SETS = "It holds more than one set of orders. Send one, and quote no other."


class Garbled(Exception):
    """The message cannot be taken. This says why, for its sender."""


@dataclass(kw_only=True)
class Message:
    # Each of these three is YAML, as it was sent.
    turn: str
    faction: str
    orders: list[str]
    # `builds` or `go`, if it says which it is.
    stage: str
    # The lines after the first order that were taken for prose.
    passed_over: list[str]
    # The turns that the prose before the orders speaks of.
    turns_mentioned: list[int]

    def as_yaml(self, turn: int, faction: str) -> str:
        """An order file. The arguments stand in for what the message leaves out."""
        heading = f"turn: {self.turn or turn}\nfaction: {self.faction or inline(faction)}\norders:"
        if len(self.orders) == 1 and self.orders[0].startswith("["):
            return f"{heading} {self.orders[0]}\n"
        return "\n- ".join([heading, *self.orders]) + "\n"


def read_message(text: str, grammar: Grammar) -> Message:
    """Finds the orders of that game in the text. Raises `Garbled`."""
    lines = list(lines_of(text))
    own, quoted = _Scanner(grammar).read(lines), None
    # What is quoted may be anything, such as a refusal that names a faulty order.
    with suppress(Garbled):
        quoted = _Scanner(grammar).read(Line(line.text, is_quoted=False) for line in lines if line.is_quoted)
    if own is None:
        if any(line.is_quoted and _IN_BRACES.search(line.text) for line in lines) or quoted:
            raise Garbled(
                "Its only orders are quoted from another message. Send the ones that you mean, unquoted."
            )
        raise Garbled("There are no orders in it. To give none, send `orders: []`.")
    if quoted and quoted.orders != own.orders:
        raise Garbled(_TWO_SETS)
    return own


def _straightened(order: str) -> str:
    """With the quotes that a phone has curled made straight again."""
    if '"' in order:
        return order
    if _OPENS_CURLY.search(order):
        return re.sub("[“„”]", '"', order)
    return _CURLY_SINGLES.sub(r" '\1'", order)


def _shown(line: str) -> str:
    return f"`{line.strip()[:200]}`"


class _Order:
    """One order, as its lines are gathered. A whole list in square brackets counts as one."""

    def __init__(self, first_line: str, depth: int) -> None:
        self.text, self.lines, self.depth = "", 0, depth
        self.has_line_for_each_key = not first_line.startswith(("{", "["))
        # Whether its latest key is `note`, whose text may run over several lines.
        self.is_in_note = False
        self.add(first_line)

    def add(self, more: str) -> None:
        self.text, self.lines = self.text + more, self.lines + 1
        if len(self.text) > _LONGEST_ORDER or self.lines > _MOST_LINES:
            raise Garbled(f"This order is too long, or has no closing bracket: {_shown(self.text)}")
        bare = _QUOTED.sub("", _straightened(self.text))
        self.is_unfinished = bare.count("{") + bare.count("[") > bare.count("}") + bare.count("]")
        if more.endswith("(edited)"):
            raise Garbled(f"A chat seems to have added `(edited)` to this line: {_shown(more)}")
        # With aliases, a few lines can stand for more orders than anyone could check.
        if _ANCHOR.search(bare):
            raise Garbled(f"Put quotes round a value that starts with `&`: {_shown(more)}")

    def rejoin(self, words: str) -> None:
        """Adds the rest of a line that was wrapped, if the break can only have stood for a space."""
        end, bullet = self.text[-1], _BULLET.fullmatch(words)
        if _STAMP.match(words) or _END.fullmatch(words) or (bullet and bullet[1].startswith("{")):
            raise self.cut_short()
        if end in "-‐–—/=" or unicodedata.east_asian_width(end) == "W":
            raise Garbled(f"This order is broken over two lines, perhaps inside a name: {_shown(self.text)}")
        self.add(f" {words}")

    def cut_short(self) -> Garbled:
        return Garbled(f"This order has no closing bracket, and may have been cut short: {_shown(self.text)}")

    def as_yaml(self) -> str:
        text = _straightened(self.text)
        return text.removesuffix(",") if text.endswith("},") else text


class _Scanner:
    def __init__(self, grammar: Grammar) -> None:
        self.verbs, self.stages = grammar.order_file.kinds(), grammar.order_file.stages
        self.the_gms = {*grammar.turn.model_fields, *common.Act.model_fields}.difference(_ALSO_PROSE)
        self.headings: dict[str, str] = {}
        # The orders under each `orders:` line.
        self.lists: list[list[_Order]] = []
        self.has_orders = False
        # Whether the line before this one was part of the list.
        self.is_adjacent = False
        # The first line of prose since `orders:`.
        self.prose = ""
        self.awaits_end = False
        self.passed_over: list[str] = []
        self.turns_mentioned: list[int] = []

    @property
    def last(self) -> _Order | None:
        return self.lists[-1][-1] if self.lists and self.lists[-1] else None

    def read(self, lines: Iterable[Line]) -> Message | None:
        """None if the lines that are not quoted have no orders."""
        for line in lines:
            self._take(line)
        if self.last and self.last.is_unfinished:
            raise self.last.cut_short()
        if self.awaits_end:
            raise Garbled(
                f"It has been cut short: its last line, `{CLOSING}`, is missing. Send it all again."
            )
        lists = {tuple(order.as_yaml() for order in each) for each in self.lists if each}
        if len(lists) > 1:
            raise Garbled(_TWO_SETS)
        if not lists:
            return None
        turn, faction = (_straightened(f": {self.headings.get(key, '')}")[2:] for key in ("turn", "faction"))
        return Message(
            turn=turn,
            faction=faction,
            # A player may add a line under the form's `orders: []`.
            orders=[order for order in lists.pop() if order != "[]"] or ["[]"],
            stage=keyword(self.headings.get("stage", "")),
            passed_over=self.passed_over,
            turns_mentioned=self.turns_mentioned,
        )

    def _take(self, line: Line) -> None:
        words, last = line.text.strip(), self.last
        depth = len(line.text) - len(line.text.lstrip())
        if not words:
            self.is_adjacent = False
        elif last and last.is_unfinished:
            if line.is_quoted:
                raise last.cut_short()
            last.rejoin(words)
        elif line.is_quoted:
            self.is_adjacent, self.prose = False, self.prose or f"> {words}"
            self.passed_over += [f"> {words}"] * self.has_orders
        elif self.awaits_end and _END.fullmatch(words):
            self.is_adjacent = self.awaits_end = False
        elif not (self._indented_part(words, depth) or self._heading(words) or self._unindented_key(words)):
            self._order_or_prose(words, depth)

    def _growing(self) -> _Order | None:
        """The order to which this line could add a key."""
        last = self.last
        return last if last and last.has_line_for_each_key and self.is_adjacent else None

    def _indented_part(self, words: str, depth: int) -> bool:
        order, pair = self._growing(), _KEY.fullmatch(words)
        if not order or depth <= order.depth + 1:
            return False
        if pair and depth == order.depth + 2:
            order.is_in_note = keyword(pair[1]) == "note"
        elif not (pair or order.is_in_note or words.startswith("- ")):
            return False
        order.add(f"\n{' ' * (depth - order.depth)}{words}")
        return True

    def _unindented_key(self, words: str) -> bool:
        order = self._growing()
        if not order or not _KEY.fullmatch(words) or _BULLET.match(words):
            return False
        order.add(f"\n  {words}")
        return True

    def _heading(self, words: str) -> bool:
        said = _STAMP.sub("", words)
        if numbered := _BARE_TURN.fullmatch(said):
            before, key, value = "", "turn", numbered[1]
        elif found := _HEADING.fullmatch(said):
            before, key, value = found["before"] or "", keyword(found["key"]), found["value"].strip()
        else:
            return False
        if not self._suits(key, value) or (before and (_BULLET.match(before) or self._has_verb(before))):
            return False
        if before:
            self._note(words)
        if key == "orders":
            self.lists.append([])
            self.is_adjacent, self.prose = True, ""
            self.awaits_end |= bool(_PROMISES_END.match(value))
            if value.startswith("["):
                self._add(value, 0)
        elif keyword(self.headings.setdefault(key, value)) != keyword(value):
            raise Garbled(f"It gives `{key}` twice, differently. Send one set of orders, and quote no other.")
        return True

    def _suits(self, key: str, value: str) -> bool:
        """Whether a line with that key and value is a heading."""
        if key == "orders" and value.startswith("["):
            return True
        if _IN_BRACES.search(value):
            return False
        if key == "orders":
            return not value or value.startswith("#")
        return key != "stage" or keyword(value) in self.stages

    def _has_verb(self, words: str) -> bool:
        """Whether it starts with one, in any spelling."""
        first = re.findall(r"[^\W_]+", words[:80])
        return any(keyword(" ".join(first[:length])) in self.verbs for length in (1, 2))

    def _order_or_prose(self, words: str, depth: int) -> None:
        bullet = _BULLET.fullmatch(words)
        item = bullet[1] if bullet else words
        pair = _KEY.fullmatch(item)
        key = keyword(pair[1]) if pair else ""
        if key in self.the_gms:
            raise Garbled(f"Only the GM may write `{key}`.")
        # Straight after an order, only a name can be a signature.
        wordy = self.is_adjacent and len(item.split()) > 2
        in_list = self.lists and not self.prose and (pair or wordy)
        has_verb = self._has_verb(_STAMP.sub("", item))
        is_order = item.startswith("{") or (bullet and (in_list or has_verb))
        if is_order and self.lists and not self.prose:
            self._add(item, depth)
        elif is_order and self.lists:
            raise Garbled(f"This line stands among the orders, and is not one: {_shown(self.prose)}")
        elif is_order or has_verb or _IN_BRACES.search(words) or (key and self._may_have_lost_a_key()):
            raise Garbled(
                f"This looks like an order, but cannot be read as one: {_shown(words)}\n"
                "Write each order under `orders:`, as `- {verb: name, key: value}`. "
                "If it is not one, reword it."
            )
        elif words.startswith("#"):
            self._note(words)
        elif self._growing():
            raise Garbled(
                f"This line may be the end of the order above it: {_shown(words)}\n"
                "Join the two, or put a blank line between them."
            )
        else:
            self.is_adjacent, self.prose = False, self.prose or words
            self._note(words)

    def _add(self, first_line: str, depth: int) -> None:
        self.lists[-1].append(_Order(first_line, depth))
        self.has_orders = self.is_adjacent = True

    def _note(self, prose: str) -> None:
        if self.has_orders:
            self.passed_over.append(prose)
        else:
            self.turns_mentioned += map(int, _TURN_IN_PROSE.findall(prose))

    def _may_have_lost_a_key(self) -> bool:
        """Whether a key here may have been cut off from an order that has a line for each."""
        return bool(self.last and self.last.has_line_for_each_key and not self.prose)
