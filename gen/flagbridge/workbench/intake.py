"""A player's message as an order file, less anything that only the GM may write."""

import codecs
import email
import re
from collections.abc import Mapping
from email.message import Message
from typing import NamedTuple
from urllib.parse import unquote

from flagbridge import games, pipeline
from flagbridge.names import as_sentence, fold, keyword
from flagbridge.problems import Problem, ProblemError
from flagbridge.publish.prose.markdown import reaches_files
from flagbridge.source import tree
from flagbridge.source.common import Act, OrderFile
from flagbridge.source.marred import marred_values
from flagbridge.source.messages import Garbled, read_message
from flagbridge.source.writing import rewritten
from flagbridge.workbench.players_hints import for_player

MOST_BYTES = 100_000
_CTRL_Z = "\x1a"
_MIME_HEADERS = ("MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class Refused(Exception):
    """The orders cannot be taken. Each argument is a reason, for their sender to read."""


class Orders(NamedTuple):
    entry: OrderFile
    # Each of its orders, as one line of YAML.
    lines: list[str]
    # The lines after the orders in its message that were taken for prose.
    passed_over: list[str]
    # Whether its message says that it is builds or a go.
    stage: str = ""

    @property
    def builds(self) -> list[str]:
        """The lines that come before anyone's go, in a game that is played in goes."""
        pairs = zip(self.entry.orders, self.lines, strict=True)
        return [line for order, line in pairs if order.verb in self.entry.first_verbs]

    @property
    def go(self) -> list[str]:
        """All the other lines."""
        builds = set(self.builds)
        return [line for line in self.lines if line not in builds]


def text_of(message: bytes) -> str:
    """The words in a saved message, which may be a whole mail with its headers. Raises `Refused`."""
    mail = email.message_from_bytes(message.removeprefix(codecs.BOM_UTF8))
    is_mail = any(header in mail for header in _MIME_HEADERS)
    is_wide = message.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = _text_of_mail(mail) if is_mail else message.decode("utf-16" if is_wide else "utf-8-sig")
    except (ValueError, LookupError):
        raise Refused("It is not text in UTF-8. Save it again with that encoding, or paste it.") from None
    # On Windows, the key that ends a paste may stay in it.
    if text.rstrip().endswith(_CTRL_Z):
        text = text.rstrip().removesuffix(_CTRL_Z)
    # Some phones share text that starts with a word and a colon as if it were a web address.
    is_escaped = len(text.split()) == 1 and "%0A" in text.upper()
    return unquote(text) if is_escaped else text


def _text_of_mail(mail: Message) -> str:
    """Its plain parts, among which is any file that the order form saved."""
    parts = []
    for part in mail.walk():
        if part.get_content_type() == "text/plain" and isinstance(
            data := part.get_payload(decode=True), bytes
        ):
            text = data.decode(part.get_content_charset("utf-8"))
            # With `delsp`, the space before each break was added by the program that wrapped the line.
            is_padded = str(part.get_param("delsp")).lower() == "yes"
            parts.append(re.sub(r" \r?\n", "", text) if is_padded else text)
    if not parts:
        raise Refused("The mail has no plain text. Copy its words, and paste those.")
    return "\n\n".join(parts)


def orders_in(text: str, game: str, turn: int, faction: str) -> Orders:
    """`turn` is the one meant if the message names none. Raises `Refused`."""
    if len(text.encode()) > MOST_BYTES:
        raise Refused("The message is too long. Send the orders by themselves.")
    grammar = games.load(game).grammar
    try:
        found = read_message(text, grammar)
    except Garbled as error:
        raise Refused(str(error)) from None
    if found.turns_mentioned and not found.turn and turn not in found.turns_mentioned:
        raise Refused(
            f"It speaks of turn {found.turns_mentioned[0]}, and orders are now for turn {turn}. "
            f"If they are for this turn, put `turn: {turn}` above them."
        )
    sent = read(found.as_yaml(turn, faction), "", game, from_player=True)
    if sent.entry.faction.key != fold(faction):
        raise Refused(f"They are headed with another name than {faction}, and you can order only {faction}.")
    if any(order.note and reaches_files(order.note.text) for order in sent.entry.orders):
        raise Refused("A `note` may have no picture, and no link but to a web address.")
    return sent._replace(stage=found.stage, passed_over=found.passed_over)


def read(text: str, file: str, game: str, *, from_player: bool = False) -> Orders:
    """Raises `Refused`."""
    problems: list[Problem] = []
    lines = tree.split_lines(text)
    try:
        node = tree.parse(text.encode(), file)
    except ProblemError as error:
        raise Refused(explained(error.problem, _line_of(error.problem, lines))) from None
    listed = node.get("orders") if isinstance(node, tree.Pairs) else None
    orders = (
        [each for each in listed.nodes if not tree.is_empty(each)] if isinstance(listed, tree.Items) else []
    )
    if from_player:
        _check_keys(orders, games.load(game).grammar.order_file.kinds())
        for value, remedy in marred_values(tree.Items(node.span, orders)):
            raise Refused(f"`{(value.text + value.cut_off)[:200]}` may not be what you wrote. {remedy}")
    entry = pipeline.new_reader().read_orders(game, node, problems)
    if entry is None:
        raise Refused(*(explained(problem, _line_of(problem, lines)) for problem in problems))
    return Orders(entry, [rewritten(order) for order in orders], passed_over=[])


def _check_keys(orders: list[tree.Node], kinds: Mapping[str, type[Act]]) -> None:
    """By now aliases and merges are written out, and `keyword` knows every spelling that the reader does."""
    written = [
        {keyword(key.text) for key, _ in each.pairs} for each in orders if isinstance(each, tree.Pairs)
    ]
    meant = (next((kinds[key] for key in keys if key in kinds), Act) for keys in written)
    pairs = zip(meant, written, strict=True)
    if refused := dict.fromkeys(key for kind, keys in pairs for key in kind.gms_keys() if key in keys):
        raise Refused(*(f"Only the GM may write `{key}`." for key in refused))


def _line_of(problem: Problem, lines: list[str]) -> str:
    return "".join(lines[problem.span.line - 1 : problem.span.line]).strip().removeprefix("- ")


def explained(problem: Problem, line: str) -> str:
    """A problem in a few lines for a chat, under the order that it is in."""
    problem = for_player(problem)
    said = [as_sentence(problem.message), *(f"({note})" for note in problem.notes), f"Hint: {problem.hint}"]
    return "\n".join([f"In {line[:300]}", *said] if line else said)
