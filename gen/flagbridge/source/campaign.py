"""A whole campaign folder, read and checked as far as that can be done without playing it."""

import posixpath
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from flagbridge.names import fold, keyword, nearest
from flagbridge.problems import Problem, ProblemError, Span
from flagbridge.source import ad4000, common, files, jump_lanes, tree
from flagbridge.source.entry import read_entry
from flagbridge.source.fields import mismatch, read_choice, read_number
from flagbridge.source.tree import Items, Node, Pairs, Scalar
from flagbridge.source.writeups import Writeup, read_writeup

T = TypeVar("T")


class Grammar(NamedTuple):
    setup: type[common.Setup]
    turn: type[common.Turn]


GRAMMARS = {
    "jump-lanes": Grammar(jump_lanes.Setup, jump_lanes.Turn),
    "4000ad": Grammar(ad4000.Setup, ad4000.Turn),
}


@dataclass
class Campaign:
    """With problems, only what could be read."""

    root: Path
    rules: str = ""
    setup: common.Setup | None = None
    turns: list[common.Turn] = field(default_factory=list)
    writeups: dict[str, Writeup] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    # The turn that each file holds, where that much is legible.
    turn_of: dict[str, int] = field(default_factory=dict)

    def writeup_file(self, written: str) -> str | None:
        wanted = fold(posixpath.normpath(written.replace("\\", "/")).lstrip("/"))
        spellings = (f"content/{wanted}", wanted, f"content/{wanted}.md")
        if f"content/{written}" in self.writeups:
            return f"content/{written}"
        return next((file for each in spellings for file in self.writeups if fold(file) == each), None)

    def battles(self) -> Iterator[tuple[int, common.Battle]]:
        for turn in self.turns:
            yield from ((turn.turn, each) for each in turn.outcomes if isinstance(each, common.Battle))


class _TurnFile(NamedTuple):
    turn: common.Turn | None
    number: int | None = None
    span: Span = Span("")


class Reader:
    """Reads campaigns. Used again, it parses only the files whose bytes have changed."""

    def __init__(self) -> None:
        self._parsed: dict[tuple[str, str], tuple[bytes, object, list[Problem]]] = {}

    def read(self, root: Path) -> Campaign:
        campaign = Campaign(root)
        self._read_setup(campaign)
        self._read_turns(campaign)
        written = files.find(root, "content", (".md",), deep=True)
        for file in written:
            if writeup := self._load(campaign, file, read_writeup):
                campaign.writeups[file] = writeup
        if len(written) == len(campaign.writeups):
            _check_writeup_paths(campaign)
        campaign.problems = sorted(dict.fromkeys(campaign.problems), key=lambda problem: problem.span)
        return campaign

    def _load(
        self, campaign: Campaign, file: str, parse: Callable[[bytes, str, list[Problem]], T]
    ) -> T | None:
        try:
            data = files.read(campaign.root, file)
            key = (campaign.rules, file)
            if key not in self._parsed or self._parsed[key][0] != data:
                problems: list[Problem] = []
                self._parsed[key] = (data, parse(data, file, problems), problems)
        except ProblemError as error:
            campaign.problems.append(error.problem)
            return None
        _, value, problems = self._parsed[key]
        campaign.problems += problems
        return value  # type: ignore[return-value]

    def _read_setup(self, campaign: Campaign) -> None:
        found = files.find(campaign.root, "content", files.YAML, deep=False)
        if not found:
            message = "there is no set-up here: content/ has no YAML file"
            hint = "name a campaign's folder, or start one with `flagbridge new`"
            campaign.problems.append(Problem("missing-key", Span("content/campaign.yaml"), message, hint))
            return
        parts = [self._load(campaign, file, _setup_part) for file in found]
        whole = _joined([part for part in parts if part], Span(found[0]))
        problems: list[Problem] = []
        try:
            _check_format(whole)
            campaign.rules = _rules(whole)
            campaign.setup = read_entry(GRAMMARS[campaign.rules].setup, whole, problems)
        except ProblemError as error:
            problems.append(error.problem)
        if None in parts:
            # What seems to be missing may be in the file that could not be read.
            problems = [each for each in problems if (each.code, each.span) != ("missing-key", whole.span)]
        campaign.problems += problems

    def _read_turns(self, campaign: Campaign) -> None:
        def parse(data: bytes, file: str, problems: list[Problem]) -> _TurnFile:
            node = tree.parse(data, file)
            if not campaign.rules:
                return _TurnFile(None)
            turn = read_entry(GRAMMARS[campaign.rules].turn, node, problems)
            number = node.get("turn") if isinstance(node, Pairs) else None
            try:
                return _TurnFile(turn, read_number(number), number.span) if number else _TurnFile(None)
            except ProblemError:
                return _TurnFile(None)

        found = files.find(campaign.root, "turns", files.YAML, deep=False)
        loaded = [self._load(campaign, file, parse) for file in found]
        numbered = sorted((each.number, each.span) for each in loaded if each and each.number is not None)
        campaign.turn_of = {span.file: number for number, span in numbered}
        campaign.problems += _sequence_problems(numbered, complete=len(numbered) == len(found))
        campaign.turns = sorted((each.turn for each in loaded if each and each.turn), key=lambda t: t.turn)
        for turn in campaign.turns:
            if turn.open and turn.turn < numbered[-1][0]:
                message = f"turn {turn.turn} is open, but there are turns after it"
                hint = "record its battles, and remove `open: true`"
                campaign.problems.append(Problem("turn-open", turn.at("open"), message, hint))


def _setup_part(data: bytes, file: str, problems: list[Problem]) -> Pairs:
    node = tree.parse(data, file)
    if tree.is_empty(node):
        return Pairs(node.span, [])
    if not isinstance(node, Pairs):
        raise mismatch(node, "`key: value`", "put a list under its key, such as `systems:` or `designs:`")
    return node


def _joined(parts: list[Pairs], start: Span) -> Pairs:
    """Several set-up files as one. Keys that cannot be joined stay twice, for the entry to report."""
    pairs: list[tuple[Scalar, Node]] = []
    for part in parts:
        earlier = {keyword(key.text): index for index, (key, _) in enumerate(pairs)}
        for key, value in part.pairs:
            index = earlier.pop(keyword(key.text), None)
            if index is None or keyword(key.text) == "board":
                pairs.append((key, value))
                continue
            old = pairs[index][1]
            if isinstance(old, Items) and (isinstance(value, Items) or tree.is_empty(value)):
                more = value.nodes if isinstance(value, Items) else []
                pairs[index] = (pairs[index][0], replace(old, nodes=old.nodes + more))
            elif tree.is_empty(old) and (isinstance(value, Items) or tree.is_empty(value)):
                pairs[index] = (key, value)
            else:
                pairs.append((key, value))
    return Pairs(next((part.span for part in parts if part.get("rules")), start), pairs)


def _check_format(setup: Pairs) -> None:
    node = setup.get("format")
    if isinstance(node, Scalar) and node.text and (number := read_number(node, 1)) > common.FORMAT:
        message = f"this campaign is in format {number}, and this release reads format {common.FORMAT}"
        raise ProblemError("format-version", node.span, message, "install a newer Flagbridge")


def _rules(setup: Pairs) -> str:
    if node := setup.get("rules"):
        return read_choice(node, tuple(GRAMMARS))
    for key, _ in setup.pairs:
        if nearest(key.text, ["rules", "house_rules", "title"]) == "rules":
            raise ProblemError(
                "unknown-key", key.span, f"the set-up has no key `{key.text}`", "did you mean `rules`?"
            )
    hint = " or ".join(f"`rules: {name}`" for name in GRAMMARS)
    raise ProblemError("missing-key", setup.span, "the set-up needs `rules`", f"add {hint}")


def _sequence_problems(numbered: list[tuple[int, Span]], *, complete: bool) -> Iterator[Problem]:
    last, last_span = 0, None
    for number, span in numbered:
        if number == 0:
            yield Problem("turn-sequence", span, "turn 0 is the set-up", "number the turns from 1")
        elif number == last and last_span:
            hint = f"give this file its own number; the next free one is {numbered[-1][0] + 1}"
            yield Problem("turn-sequence", span, f"turn {number} is also in {last_span.file}", hint)
            # The file that repeats a number most likely holds the turn that then seems to be missing.
            complete = False
        elif number > last + 1 and complete:
            hint = f"renumber this one, or add a file to turns/ that says `turn: {last + 1}`"
            yield Problem(
                "turn-sequence", span, f"this is turn {number}, but turn {last + 1} is missing", hint
            )
        last, last_span = number, span


def _check_writeup_paths(campaign: Campaign) -> None:
    for _, battle in campaign.battles():
        if battle.writeup and not campaign.writeup_file(battle.writeup):
            close = nearest(battle.writeup, (file.removeprefix("content/") for file in campaign.writeups))
            hint = (
                f"did you mean {close}?" if close else "write the file, or remove `writeup` until it is ready"
            )
            message = f"there is no Markdown file {battle.writeup} under content/"
            campaign.problems.append(Problem("unknown-name", battle.at("writeup"), message, hint))
