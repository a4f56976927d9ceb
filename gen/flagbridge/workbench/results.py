"""Takes one side's result of a battle: finds the battle, checks the result, and stores it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from flagbridge import games, pipeline
from flagbridge.chronicle.battles import Battle
from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.record import Chronicle
from flagbridge.engine.results import Table
from flagbridge.names import as_sentence, fold, keyword, listing
from flagbridge.problems import Problem, ProblemError, has_errors
from flagbridge.publish.prose.markdown import reaches_files
from flagbridge.source import files, result_messages, tree
from flagbridge.source.campaign import Campaign
from flagbridge.source.common import ResultFile, Turn
from flagbridge.source.writing import inline, rewritten
from flagbridge.workbench import saving
from flagbridge.workbench.intake import MOST_BYTES, Refused, explained
from flagbridge.workbench.opening import Opened

_MOST_CHARACTERS = {"title": 100, "report": 2000}
# The message's key for the battle's id in its sender's view. The file has `number` instead, which the
# sender may not know.
_BRIEFING = "briefing"
_NOT_FOR_PLAYERS = ("number", "sent_by")


class Taken(NamedTuple):
    file: str
    # For its sender alone.
    reply: str


class Standing(NamedTuple):
    """How far the results of a battle that is due have come."""

    battle: Battle
    # The ids of the sides whose results are not in.
    awaited: tuple[str, ...]
    # Who says what, as a clause. Empty if those that are in agree.
    disagreement: str


class _Sent(NamedTuple):
    entry: ResultFile
    briefing: str
    # Its other keys, each with its value as one line of YAML.
    values: dict[str, str]


class _Briefing(NamedTuple):
    real: Battle
    # As its sender knows it.
    seen: Battle
    position: Position


def is_result(text: str) -> bool:
    return result_messages.has_result(text)


def standing(chronicle: Chronicle) -> list[Standing]:
    now = chronicle.in_play
    names = {each.id: each.name for each in now.factions.values()}
    return [Standing(battle, battle.awaited, battle.disagreement(names)) for battle in now.due_now]


def take(opened: Opened, sender: str, text: str) -> Taken:
    """Stores the result that the faction with this id sent. Raises `Refused`, having stored nothing."""
    campaign, sent = opened.campaign, _read_message(text, opened.campaign.rules)
    turn = _turn_in_play(opened, sent.entry.turn)
    briefing, old = _find(opened, turn, sender, sent)
    names = {each.id: each.name for each in briefing.position.factions.values()}
    side = next(each.faction for each in briefing.seen.sides if not each.hidden)
    if sent.entry.faction.key != fold(names[side]):
        raise Refused(
            f"It is for {sent.entry.faction}, and in this battle you can report only for {names[side]}."
        )

    real = briefing.real
    stem = f"turns/{turn.turn:03}-result-{real.system.id}{f'-{real.number}' * (real.number > 1)}-{side}"
    if campaign.gm_plays:
        # A list of the folder must not tell the GM who fought, or where.
        stem = f"turns/{turn.turn:03}-result"
    file = old.at().file if old else saving.free_name(campaign.root, stem)
    values = sent.values | {key: each for key, each in _lasting(campaign, old) if key not in sent.values}
    stored = _file_text(values, real.number, names[sender] if side == NEUTRAL else "")
    entry = _read(tree.parse(stored.encode(), file), campaign.rules)

    vet = games.load(campaign.rules).rules.vet
    assert vet
    found = vet(Table(briefing.seen, side, names, briefing.position.designs), entry)
    if has_errors(found):
        raise Refused(*(explained(each, "") for each in found if each.severity == "error"))
    after = _try(opened, turn, [*(each for each in turn.results if each is not old), entry])
    saving.save(campaign.root, {file: stored.encode()})
    return Taken(file, _reply(after, real, side, found, replaces=old is not None))


def _read_message(text: str, game: str) -> _Sent:
    if len(text) > MOST_BYTES:
        raise Refused("The message is too long. Send the result by itself.")
    try:
        node = tree.parse(result_messages.result_in(text).encode(errors="replace"), "")
    except result_messages.Garbled as error:
        raise Refused(str(error)) from None
    except ProblemError:
        node = None
    if not isinstance(node, tree.Pairs) or not isinstance(briefing := node.get(_BRIEFING), tree.Scalar):
        raise Refused("It has been altered, and cannot be read. Copy it again from the briefing.")
    if result_messages.is_altered(node):
        raise Refused("Its figures have been altered. Mark the briefing as you mean it, and copy it again.")
    pairs = [pair for pair in node.pairs if keyword(pair[0].text) not in (_BRIEFING, result_messages.CHECK)]
    values = {keyword(key.text): _laid_out(value) for key, value in pairs}
    if refused := [key for key in _NOT_FOR_PLAYERS if key in values]:
        raise Refused(*(f"Only the GM may write `{key}`." for key in refused))
    if "winner" not in values:
        raise Refused("It does not say who won. Choose the winner on the briefing, and copy it again.")
    entry = _read(replace(node, pairs=pairs), game)
    prose = {"title": entry.title, "report": entry.report.text if entry.report else ""}
    for key, most in _MOST_CHARACTERS.items():
        if len(prose[key]) > most:
            raise Refused(f"Its {key} has more than {most:,} characters. Shorten it.")
    if reaches_files(prose["report"]):
        raise Refused("A report may have no picture, and no link but to a web address.")
    return _Sent(entry, briefing.text, values)


def _read(node: tree.Node, game: str) -> ResultFile:
    problems: list[Problem] = []
    entry = pipeline.new_reader().read_result(game, node, problems)
    if entry is None:
        raise Refused(*(explained(problem, "") for problem in problems))
    return entry


def _laid_out(node: tree.Node, depth: int = 1) -> str:
    """What follows a key's colon, with a line for each kind of loss and each damaged ship."""
    if isinstance(node, tree.Pairs) and node.pairs and depth < 3:
        indent = "  " * depth
        return "".join(
            f"\n{indent}{inline(key.text)}:{_laid_out(each, depth + 1)}" for key, each in node.pairs
        )
    return f" {rewritten(node)}"


def _lasting(campaign: Campaign, old: ResultFile | None) -> Iterator[tuple[str, str]]:
    """The keys that outlast this stored result, with their values."""
    if old:
        node = tree.parse(files.read(campaign.root, old.at().file), "")
        for key in old.lasting_keys:
            if isinstance(node, tree.Pairs) and (value := node.get(key)):
                yield key, _laid_out(value)


def _file_text(values: Mapping[str, str], number: int, commander: str) -> str:
    lines = []
    for key, value in values.items():
        lines.append(f"{key}:{value}")
        if key == "result" and number > 1:
            lines.append(f"number: {number}")
        if key == "faction" and commander:
            lines.append(f"sent_by: {inline(commander)}")
    return "\n".join(lines) + "\n"


def _turn_in_play(opened: Opened, number: int) -> Turn:
    campaign, now = opened.campaign, opened.chronicle.in_play
    turn = campaign.turn(number) or campaign.next_turn
    if number > now.turn or turn is None:
        raise Refused(f"It is for turn {number}, which has no battles yet.")
    if number < now.turn or not now.open:
        raise Refused(
            f"It is for turn {number}, which is closed. If the battle was put off, copy the result again "
            "from its briefing when it is next due: your marks are kept."
        )
    return turn


def _replay(
    campaign: Campaign, turn: Turn, results: Sequence[ResultFile]
) -> tuple[Chronicle | None, list[Problem]]:
    """Plays the campaign with these as the turn's results."""
    changed = turn.with_results(results)
    if turn is campaign.next_turn:
        return pipeline.replay(replace(campaign, next_turn=changed))
    return pipeline.replay(replace(campaign, turns=[*campaign.turns[:-1], changed]))


def _find(opened: Opened, turn: Turn, sender: str, sent: _Sent) -> tuple[_Briefing, ResultFile | None]:
    """The battle as it stands without this side's result, and the stored result that the new one replaces."""
    place, _, side = sent.entry.subject
    for old in (each for each in turn.results if (each.result.key, each.faction.key) == (place, side)):
        before, problems = _replay(opened.campaign, turn, [each for each in turn.results if each is not old])
        if before and not has_errors(problems):
            for briefing in _briefings(opened.campaign, before, sender, sent):
                if briefing.real.number == old.number:
                    return briefing, old
    for briefing in _briefings(opened.campaign, opened.chronicle, sender, sent):
        subject = (place, briefing.real.number, side)
        return briefing, next((each for each in turn.results if each.subject == subject), None)
    raise Refused(
        f"No such battle of yours is due at {sent.entry.result}. The GM may have recorded it, put it off or "
        "changed it. If your pages still have a briefing for it, copy the result from there."
    )


def _briefings(campaign: Campaign, chronicle: Chronicle, sender: str, sent: _Sent) -> Iterator[_Briefing]:
    """The battles due that the message may mean, likeliest first."""
    fog, positions = (
        games.load(campaign.rules).fog(sender),
        [*chronicle.before(chronicle.in_play.turn), chronicle.in_play],
    )
    *_, known = map(fog.see, positions)
    pairs = ((real, fog.briefing(positions[-1], real)) for real in positions[-1].due_now)
    own = [
        _Briefing(real, seen, known)
        for real, seen in pairs
        if seen and fold(seen.system.name) == sent.entry.result.key and sent.entry.fits(seen)
    ]
    yield from (each for each in own if each.seen.id == sent.briefing)
    # With open books it may have come from the public site's briefing.
    yield from (each for each in own if each.real.id == sent.briefing and not campaign.publish_delay)


def _try(opened: Opened, turn: Turn, results: Sequence[ResultFile]) -> Chronicle:
    """The campaign with these results. What goes wrong may be a secret, so the sender is not told what."""
    after, problems = _replay(opened.campaign, turn, results)
    old = {(each.code, each.span.file) for each in opened.problems}
    if after is None or any(p.severity == "error" and (p.code, p.span.file) not in old for p in problems):
        raise Refused(
            "It does not fit with what has been played or written after this battle. Ask the GM to record "
            "the battle, or to correct what follows it."
        )
    return after


def _reply(after: Chronicle, battle: Battle, side: str, doubts: list[Problem], *, replaces: bool) -> str:
    now = after.in_play
    names = {each.id: each.name for each in now.factions.values()}
    said = f"{names[side]}'s result of the battle at {battle.system.name} on turn {battle.turn} is in"
    parts = [f"{said}, in place of the earlier one." if replaces else f"{said}."]
    same = (each for each in now.due_now if (each.system, each.number) == (battle.system, battle.number))
    if due := next(same, None):
        if due.claims:
            clause = as_sentence(f"the results disagree: {due.disagreement(names)}")
            parts.append(f"{clause} Whoever is mistaken should send theirs again.")
        if due.awaited:
            parts.append(f"Still to come: {listing(names[each] for each in due.awaited)}.")
        elif not due.claims:
            parts.append("The sides agree. It will be recorded once all that comes before it is.")
    elif any(each.system == battle.system for each in now.battles):
        parts.append("The sides agree, and the battle is recorded.")
    if doubts:
        parts += ["It is legal, but check that you meant this:", *(explained(each, "") for each in doubts)]
    return "\n\n".join(parts)
