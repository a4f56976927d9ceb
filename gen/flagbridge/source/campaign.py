"""A whole campaign folder, read and checked as far as that can be done without playing it."""

import operator
import posixpath
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from flagbridge.names import fold, keyword, nearest
from flagbridge.problems import Problem, ProblemError, Span, has_errors
from flagbridge.source import common, files, invitations, order_files, tree
from flagbridge.source.entry import read_entry
from flagbridge.source.fields import Delay, is_nothing, mismatch, number_or_none, read_choice, shown
from flagbridge.source.grammar import Grammars, vocabulary_of
from flagbridge.source.order_files import Label
from flagbridge.source.passed_over import passed_over
from flagbridge.source.tree import Items, Node, Pairs, Scalar
from flagbridge.source.writeups import Writeup, hold_unnamed, read_writeup

T = TypeVar("T")


@dataclass
class Campaign:
    """All that a campaign's files say. If they have problems, it has only what could be read."""

    root: Path
    rules: str = ""
    setup: common.Setup | None = None
    # Those that are played, each with the orders of its order files, and with its result files.
    turns: list[common.Turn] = field(default_factory=list)
    # The next, as far as it is known: its file if that is `collecting`, and the orders that are in.
    next_turn: common.Turn | None = None
    # Whose each order file and result file is, whether or not the rest of it is legible.
    labels: list[Label] = field(default_factory=list)
    writeups: dict[str, Writeup] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    # The turn that each file holds. Where that is not legible, the first that no other file does.
    turn_of: dict[str, int] = field(default_factory=dict)

    # Whether any player has, or has had, a private link.
    invited: bool = False
    # The name of the GM's own faction, if any. It is known even when the set-up has errors.
    gm_plays: str = ""
    # By turn.
    annexes: dict[int, common.Annex] = field(default_factory=dict)

    @property
    def publish_delay(self) -> Delay:
        """The delay in force. Private links set one, being pointless beside a site that shows everything."""
        if self.secrecy is common.Secrecy.THE_WHOLE_WAR:
            return "end"
        if self.setup and self.setup.publish_delay is not None:
            return self.setup.publish_delay
        return "end" if self.invited or self.gm_plays else 0

    @property
    def secrecy(self) -> common.Secrecy:
        given = (each.rules_given() for each in (*reversed(self.turns), self.setup) if each)
        return next(filter(None, (rules.secrecy() for rules in given if rules)), common.Secrecy.NOTHING)

    def turn(self, number: int) -> common.Turn | None:
        """The played turn with that number."""
        return next((turn for turn in self.turns if turn.turn == number), None)

    def is_gms(self, faction: str) -> bool:
        """Whether the GM plays the faction with that name."""
        return fold(faction) == fold(self.gm_plays)

    def turns_before(self, number: int) -> list[common.Turn]:
        return [turn for turn in self.turns if turn.turn < number]

    def writeup_file(self, written: str) -> str | None:
        return _file_meant(written, self.writeups)

    def named_writeups(self) -> set[str]:
        files = (self.writeup_file(battle.writeup) for _, battle in self.battles() if battle.writeup)
        return set(filter(None, files))

    def battles(self) -> Iterator[tuple[int, common.Battle]]:
        for turn in filter(None, [*self.turns, self.next_turn]):
            yield from ((turn.turn, each) for each in turn.outcomes if isinstance(each, common.Battle))


class _TurnFile(NamedTuple):
    turn: common.Turn | None
    number: int | None = None
    span: Span = Span("")
    orders: common.OrderFile | None = None
    label: Label | None = None
    result: common.ResultFile | None = None
    annex: common.Annex | None = None


class Reader:
    """Reads campaigns. Used again, it parses only the files whose bytes have changed."""

    def __init__(self, grammars: Grammars) -> None:
        self._grammars, self._vocabulary = grammars, vocabulary_of(grammars)
        self._parsed: dict[tuple[str, str], tuple[bytes, object, list[Problem]]] = {}
        self._setups: dict[str, tuple[Pairs, common.Setup | None, list[Problem]]] = {}
        self._joins: dict[int, tuple[list[object], common.Turn]] = {}
        self._unsaved: Mapping[str, bytes] = {}

    def read(self, root: Path, unsaved: Mapping[str, bytes] | None = None) -> Campaign:
        """`unsaved` are files of `turns/`, as a command is about to write them."""
        self._unsaved = unsaved or {}
        campaign = Campaign(root)
        setup, whole = self._gather_setup(campaign)
        games = _games(setup, self._vocabulary.games, campaign.problems)
        # While `rules` is illegible, the rest is read as the game that it fits best, for its problems alone.
        readings = [self._read_game(campaign, game, setup, whole=whole) for game in games]
        campaign = min(readings, key=lambda reading: len(reading.problems), default=campaign)
        if len(games) > 1:
            campaign.rules, campaign.setup = "", None
        written = files.find(root, "content", (".md",), deep=True)
        for file in written:
            if writeup := self._load(campaign, file, read_writeup):
                campaign.writeups[file] = writeup
        campaign.problems += _missing_writeups(campaign, dict.fromkeys(written))
        campaign.invited = invitations.exist(root)
        campaign.gm_plays = _gms_faction(root, setup, whole=whole)
        if campaign.publish_delay and not has_errors(campaign.problems):
            campaign.problems += hold_unnamed(campaign.writeups, campaign.named_writeups())
        campaign.problems += passed_over(root)
        campaign.problems = sorted(dict.fromkeys(campaign.problems), key=lambda problem: problem.span)
        return campaign

    def read_turn(self, game: str, node: Node, problems: list[Problem]) -> common.Turn | None:
        return read_entry(self._grammars[game].turn, node, problems, self._vocabulary)

    def read_orders(self, game: str, node: Node, problems: list[Problem]) -> common.OrderFile | None:
        return read_entry(self._grammars[game].order_file, node, problems, self._vocabulary)

    def read_result(self, game: str, node: Node, problems: list[Problem]) -> common.ResultFile | None:
        return read_entry(self._grammars[game].result_file, node, problems, self._vocabulary)

    def _load(
        self, campaign: Campaign, file: str, parse: Callable[[bytes, str, list[Problem]], T]
    ) -> T | None:
        try:
            data = self._unsaved.get(file) or files.read(campaign.root, file)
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

    def _gather_setup(self, campaign: Campaign) -> tuple[Pairs | None, bool]:
        """The set-up files as one, and whether all of them could be read."""
        found = files.find(campaign.root, "content", files.YAML, deep=False)
        if not found:
            message = "there is no set-up here: content/ has no YAML file"
            hint = "name a campaign's folder, or start one with `flagbridge new`"
            campaign.problems.append(Problem("missing-key", Span("content/campaign.yaml"), message, hint))
            return None, False
        parts = [part for file in found if (part := self._load(campaign, file, _setup_part))]
        chief = next((part for part in parts if part.get("rules")), None)
        games = _games(chief, self._vocabulary.games, [])
        lists = {key for game in games for key in self._grammars[game].setup.collections()}
        return _joined(parts, lists, chief.span if chief else Span(found[0])), len(parts) == len(found)

    def _read_game(self, start: Campaign, game: str, setup: Pairs | None, *, whole: bool) -> Campaign:
        campaign = Campaign(start.root, game, problems=list(start.problems))
        if setup:
            if game not in self._setups or self._setups[game][0] != setup:
                found: list[Problem] = []
                entry = read_entry(self._grammars[game].setup, setup, found, self._vocabulary)
                self._setups[game] = (setup, entry, found)
            _, campaign.setup, problems = self._setups[game]
            # What seems to be missing may be in the file that could not be read.
            campaign.problems += (
                p for p in problems if whole or (p.code, p.span) != ("missing-key", setup.span)
            )
        self._read_turns(campaign, _first_turn(setup, whole=whole))
        return campaign

    def _turn_file(self, game: str, data: bytes, file: str, problems: list[Problem]) -> _TurnFile:
        try:
            node = tree.parse(data, file)
        except ProblemError as error:
            problems.append(error.problem)
            lines = tree.split_lines(data.decode("utf-8-sig", errors="replace"))
            return _TurnFile(None, label=order_files.label_in(lines, file))
        if label := order_files.label_of(node, file):
            if label.is_annex:
                annex = read_entry(self._grammars[game].annex, node, problems, self._vocabulary)
                return _TurnFile(None, annex=annex, label=label)
            if label.side is not None:
                return _TurnFile(None, result=self.read_result(game, node, problems), label=label)
            return _TurnFile(None, orders=self.read_orders(game, node, problems), label=label)
        turn = self.read_turn(game, node, problems)
        number = node.get("turn") if isinstance(node, Pairs) else None
        if number is None or (legible := number_or_none(number)) is None:
            return _TurnFile(None)
        return _TurnFile(turn, legible, number.span)

    def _read_turns(self, campaign: Campaign, first: int | None) -> None:
        found = files.find(campaign.root, "turns", files.YAML, deep=False)
        found += (file for file in self._unsaved if file not in found)
        parse = partial(self._turn_file, campaign.rules)
        loaded = [self._load(campaign, file, parse) or _TurnFile(None) for file in found]
        campaign.labels = [each.label for each in loaded if each.label]
        numbered = sorted((each.number, each.span) for each in loaded if each.number is not None)
        first = first or min((number for number, _ in numbered if number), default=1)
        unclaimed = min(set(range(first, first + len(numbered) + 1)) - {number for number, _ in numbered})
        campaign.turn_of = dict.fromkeys(found, unclaimed) | {span.file: number for number, span in numbered}
        campaign.turn_of |= {label.file: label.turn for label in campaign.labels if label.turn}
        complete = len(numbered) + len(campaign.labels) == len(found)
        campaign.problems += _sequence_problems(numbered, first, complete=complete)
        turns = sorted((each.turn for each in loaded if each.turn), key=lambda turn: turn.turn)
        last = max([first - 1, *(number for number, _ in numbered)])
        if turns and turns[-1].collecting and turns[-1].turn == last:
            next_turn, last = turns.pop(), last - 1
        else:
            next_turn = self.blank_turn(campaign.rules, last + 1)
        campaign.problems += _unfinished(turns, last)
        handed_in = [each.orders for each in loaded if each.orders]
        results = [each.result for each in loaded if each.result]
        campaign.problems += order_files.out_of_turn([*handed_in, *results], first, next_turn.turn)
        campaign.problems += order_files.repeated_results(results)
        annexes = [each.annex for each in loaded if each.annex]
        campaign.problems += order_files.stray_annexes(annexes, first, next_turn.turn)
        campaign.annexes = {each.annex: each for each in annexes}
        self._join_files(campaign, [*turns, next_turn], handed_in, results)

    def blank_turn(self, game: str, number: int) -> common.Turn:
        blank = self.read_turn(game, tree.parse(b"{turn: 1, collecting: true}", ""), [])
        assert blank
        # The number is set afterwards, since it may be one more than a file can give.
        return blank.model_copy(update={"turn": number})

    def _join_files(
        self,
        campaign: Campaign,
        turns: list[common.Turn],
        handed_in: list[common.OrderFile],
        results: list[common.ResultFile],
    ) -> None:
        """Gives the campaign these turns, each with its players' files. The last is not yet played."""
        reported: dict[int, list[common.ResultFile]] = {}
        for result in results:
            reported.setdefault(result.turn, []).append(result)
        by_turn: dict[int, list[common.OrderFile]] = {}
        for file in handed_in:
            by_turn.setdefault(file.turn, []).append(file)
        for turn in turns:
            own = by_turn.get(turn.turn, [])
            campaign.problems += order_files.clashes(turn, own)
            # If the GM has deleted a turn's file, its annex is left over, and `next` writes it anew.
            annex = None if turn.collecting else campaign.annexes.get(turn.turn)
            campaign.turns.append(self._with_files(turn, own, reported.get(turn.turn, []), annex))
        next_turn = campaign.next_turn = campaign.turns.pop()
        unplayed = {label.file for label in campaign.labels if campaign.turn_of[label.file] >= next_turn.turn}
        campaign.problems = [replace(p, unplayed=p.span.file in unplayed) for p in campaign.problems]

    def _with_files(
        self,
        turn: common.Turn,
        own: list[common.OrderFile],
        results: list[common.ResultFile],
        annex: common.Annex | None,
    ) -> common.Turn:
        """Adds players' files to a turn. With none changed it is the same object, which spares a replay."""
        if not (own or results or annex):
            return turn
        parts, (known, whole) = [turn, annex, *own, *results], self._joins.get(turn.turn, ([], turn))
        if len(known) != len(parts) or not all(map(operator.is_, known, parts)):
            whole = turn.with_annex(annex).with_orders(own).with_results(results)
            self._joins[turn.turn] = ([*parts], whole)
        return whole


def _unfinished(turns: list[common.Turn], last: int) -> Iterator[Problem]:
    for turn in turns:
        if turn.collecting:
            message = f"turn {turn.turn} is still collecting orders, but there are turns after it"
            yield Problem("turn-open", turn.at("collecting"), message, "remove `collecting: true`")
        elif turn.open and turn.turn < last:
            message = f"turn {turn.turn} is open, but there are turns after it"
            hint = "record its battles, and remove `open: true`"
            yield Problem("turn-open", turn.at("open"), message, hint)


def _setup_part(data: bytes, file: str, problems: list[Problem]) -> Pairs:
    node = tree.parse(data, file)
    if is_nothing(node):
        return Pairs(node.span, [])
    if not isinstance(node, Pairs):
        raise mismatch(node, "`key: value`", "put a list under its key, such as `systems:` or `designs:`")
    return node


def _joined(parts: list[Pairs], list_keys: Collection[str], start: Span) -> Pairs:
    """Joins several set-up files. Keys that cannot be joined stay twice, for the entry to report."""
    pairs: list[tuple[Scalar, Node]] = []
    lists: dict[str, int] = {}
    for part in parts:
        joinable = dict(lists)
        for key, value in part.pairs:
            name = keyword(key.text)
            is_list = name in list_keys and (isinstance(value, Items) or is_nothing(value))
            if is_list and name in joinable:
                index = joinable.pop(name)
                first, old = pairs[index]
                if not is_nothing(value):
                    assert isinstance(value, Items)
                    joined = replace(old, nodes=old.nodes + value.nodes) if isinstance(old, Items) else value
                    pairs[index] = (first, joined)
                continue
            if is_list:
                lists.setdefault(name, len(pairs))
            pairs.append((key, value))
    return Pairs(start, pairs)


def _games(setup: Pairs | None, known: tuple[str, ...], problems: list[Problem]) -> list[str]:
    """The games that this may be a campaign of. In a newer format it is of none that we know."""
    if setup is None:
        return list(known)
    number, rules = setup.get("format"), setup.get("rules")
    # A `format` that is no number, and a missing `rules`, are reported when the set-up is read.
    if number and (given := number_or_none(number) or 0) > common.FORMAT:
        message = f"this campaign is in format {given}, and this release reads format {common.FORMAT}"
        problems.append(Problem("format-version", number.span, message, "install a newer Flagbridge"))
        return []
    with suppress(ProblemError):
        if rules:
            return [read_choice(rules, known)]
    return list(known)


def _gms_faction(root: Path, setup: Pairs | None, *, whole: bool) -> str:
    """A slip in the set-up must not show the GM what is wrong in the other players' files."""
    if setup and (named := setup.get("gm_plays")) and not is_nothing(named):
        return named.text if isinstance(named, Scalar) else "?"
    unread = () if whole else files.find(root, "content", files.YAML, deep=False)
    lines = (line for file in unread for line in files.lines_of(root, file))
    return "?" if any(line.startswith("gm_plays") for line in lines) else ""


def _first_turn(setup: Pairs | None, *, whole: bool) -> int | None:
    """The first turn's number, or None if that is illegible or may be in a file that is."""
    if setup and (number := setup.get("first_turn")) and not is_nothing(number):
        return number_or_none(number)
    return 1 if whole else None


def _sequence_problems(numbered: list[tuple[int, Span]], first: int, *, complete: bool) -> Iterator[Problem]:
    last, last_span = first - 1, None
    for number, span in numbered:
        if number < first:
            message = f"turn {number} is {'the' if number == first - 1 else 'before the'} set-up"
            hint = f"number the turns from {first}" + (", or change `first_turn`" if first > 1 else "")
            yield Problem("turn-sequence", span, message, hint)
            continue
        if number == last and last_span:
            hint = f"give this file its own number; the next free one is {numbered[-1][0] + 1}"
            yield Problem("turn-sequence", span, f"turn {number} is also in {last_span.file}", hint)
            # The file that repeats a number most likely holds the turn that then seems to be missing.
            complete = False
        elif number > last + 1 and complete:
            hint = f"renumber this one, or add a file to turns/ that says `turn: {last + 1}`"
            if not last_span:
                hint += f"; to start here, put `first_turn: {number}` in the set-up"
            yield Problem(
                "turn-sequence", span, f"this is turn {number}, but turn {last + 1} is missing", hint
            )
        last, last_span = number, span


def _file_meant(written: str, known: Collection[str]) -> str | None:
    if f"content/{written}" in known:
        return f"content/{written}"
    wanted = fold(posixpath.normpath(written[:1000].replace("\\", "/")).lstrip("/"))
    spellings = (f"content/{wanted}", wanted, f"content/{wanted}.md")
    return next((file for each in spellings for file in known if fold(file) == each), None)


def _missing_writeups(campaign: Campaign, known: Collection[str]) -> Iterator[Problem]:
    for _, battle in campaign.battles():
        if battle.writeup and not _file_meant(battle.writeup, known):
            close = nearest(battle.writeup, (file.removeprefix("content/") for file in known))
            hint = f"did you mean {close}?" if close else "write it, or remove `writeup` until it is ready"
            message = f"there is no Markdown file {shown(battle.writeup)} under content/"
            yield Problem("unknown-name", battle.at("writeup"), message, hint)
