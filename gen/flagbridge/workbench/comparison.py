"""What the edits since a git revision change, turn by turn."""

from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from flagbridge import games, pipeline
from flagbridge.chronicle.position import Position
from flagbridge.games.base.reports import Reports
from flagbridge.names import fold, listing
from flagbridge.problems import Problem
from flagbridge.source import files
from flagbridge.source.campaign import Campaign
from flagbridge.workbench import CannotDo, revisions

# The order of a turn's changes.
_GAMES_OWN = ""
_KINDS = ("turn", "faction", "control", "treasury", "battle", "ship", _GAMES_OWN, "fleet", "strength")
Value = int | str | None
# By kind and id: the thing's name, and how it stands.
Facts = dict[tuple[str, str], tuple[str, Value]]


class Change(NamedTuple):
    """One difference, where None means that the thing does not exist. Equal values end an earlier one."""

    turn: int
    kind: str
    name: str
    was: Value
    now: Value


@dataclass(frozen=True)
class Version:
    rules: str
    # As far as it can be played.
    positions: tuple[Position, ...]
    last_turn: int
    # What stops it there.
    errors: list[Problem]
    # The first of the GM's own tallies that fail. A correction is bound to upset them, so play goes on.
    tallies: list[Problem]

    @property
    def reached(self) -> int:
        """The last turn that can be played; -1 if the set-up is faulty."""
        return self.positions[-1].turn if self.positions else -1


@dataclass(frozen=True)
class Comparison:
    commit: str
    old: Version
    new: Version
    changes: list[Change]

    @property
    def compared(self) -> int:
        """The last turn that both versions have; -1 if there is none, as when a set-up is faulty."""
        return max(_shared_turns(self.old, self.new), default=-1)

    @property
    def newly_illegal(self) -> bool:
        """Whether the turn that now has errors used to be sound."""
        return bool(self.new.errors) and self.old.reached > self.new.reached

    @property
    def problems(self) -> list[Problem]:
        return self.new.tallies + self.new.errors

    def as_json(self) -> dict[str, object]:
        return {
            "against": self.commit,
            "turns": {"was": self.old.last_turn, "now": self.new.last_turn},
            "compared": self.compared if self.compared >= 0 else None,
            "changes": [change._asdict() for change in self.changes],
            "problems": [problem.as_json() for problem in self.problems],
        }


def compare(root: Path, revision: str, *, gm: bool) -> Comparison:
    campaign = pipeline.new_reader().read(root)
    own = "" if gm else campaign.gm_plays
    commit = revisions.commit_of(root, revision)
    with TemporaryDirectory(prefix="flagbridge-diff-") as scratch:
        revisions.export(root, commit, Path(scratch))
        if not files.find(Path(scratch), "content", files.YAML, deep=False):
            raise CannotDo(f"at {revision} there is no campaign in this folder: commit it before you edit it")
        old = _version(pipeline.new_reader().read(Path(scratch)), own)
    new = _version(campaign, own)
    return Comparison(commit, old, new, list(_changes(old, new)))


def _errors(problems: list[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error" and not problem.unplayed]


def _version(campaign: Campaign, own: str) -> Version:
    """As the faction named `own` knows it, or with no name as it is."""
    whole = _whole_version(campaign)
    if not own:
        return whole
    players = whole.positions[-1].players if whole.positions else []
    fogs = [games.load(campaign.rules).fog(each.id) for each in players if fold(each.name) == fold(own)]
    positions = tuple(fog.see(position) for fog in fogs for position in whole.positions)
    errors, tallies = (pipeline.discreet(campaign, each) for each in (whole.errors, whole.tallies))
    return replace(whole, positions=positions, errors=errors, tallies=tallies)


def _whole_version(campaign: Campaign) -> Version:
    unplayed = {label.file for label in campaign.labels} | {
        campaign.next_turn and campaign.next_turn.at().file
    }
    start = campaign.setup.first_turn - 1 if campaign.setup else 0
    last = max((turn for file, turn in campaign.turn_of.items() if file not in unplayed), default=start)
    campaign, unread = replace(campaign, next_turn=None), _errors(campaign.problems)
    # A turn that cannot be read need not hide what has changed before it.
    stop = min((campaign.turn_of.get(error.span.file, 0) for error in unread), default=last + 1)
    if not (stop and campaign.setup):
        return Version(campaign.rules, (), last, unread, [])
    turns = campaign.turns_before(stop)
    chronicle, problems = pipeline.replay(replace(campaign, turns=turns))
    if tallies := [problem for problem in problems if problem.code == "expect-failed"]:
        turns = [turn.model_copy(update={"expect": {}}) for turn in turns]
        chronicle, problems = pipeline.replay(replace(campaign, turns=turns))
    positions = chronicle.positions if chronicle else ()
    # In a turn that has other errors a tally may be only their echo.
    tallies = [each for each in tallies if campaign.turn_of[each.span.file] < start + len(positions)]
    return Version(campaign.rules, positions, last, _errors(problems) + unread, tallies)


def _shared_turns(old: Version, new: Version) -> set[int]:
    """The turns that both versions can play. The two need not start at the same turn."""
    return {position.turn for position in old.positions} & {position.turn for position in new.positions}


def _changes(old: Version, new: Version) -> Iterator[Change]:
    """A difference is given on the turn when it appears, alters or ends, and not while it merely lasts."""
    lasting: dict[tuple[str, str], object] = {}
    turns = sorted(_shared_turns(old, new))
    for turn, before, after in zip(turns, _history(old, turns), _history(new, turns), strict=False):
        either = before | after
        lasting = {key: gap for key, gap in lasting.items() if key in either}
        for key in sorted(either, key=lambda key: _KINDS.index(key[0] if key[0] in _KINDS else _GAMES_OWN)):
            was, now = (facts[key][1] if key in facts else None for facts in (before, after))
            if key[0] == "strength" and None in (was, now):
                if ("fleet", key[1]) in either:
                    # The fleet's own line says that only one version has it.
                    continue
                was, now = was or 0, now or 0
            gap = now - was if isinstance(was, int) and isinstance(now, int) else (was, now)
            gap_before = lasting.pop(key, None)
            if was != now:
                lasting[key] = gap
            # What a treasury comes to in the end is what the players will ask.
            closing = key[0] == "treasury" and turn == turns[-1] and was != now
            if lasting.get(key) != gap_before or closing:
                yield Change(turn, key[0], (after.get(key) or before[key])[0], was, now)


def _history(version: Version, turns: Container[int]) -> Iterator[Facts]:
    # A position drops the ships that ended on earlier turns, and their fates still count.
    ships: Facts = {}
    for position in version.positions:
        reports = games.load(version.rules).reports
        for ship in (each for each in position.ships.values() if not position.factions[each.faction].foreign):
            ships["ship", ship.id] = (
                f"{ship.name} ({position.factions[ship.faction].name})",
                reports.ship_standing(position, ship),
            )
        if position.turn in turns:
            yield _facts(position, reports) | ships


def _facts(position: Position, reports: Reports[Any]) -> Facts:
    names = {faction.id: faction.name for faction in position.factions.values()}
    winners = listing(names[winner] for winner in position.winners)
    state = f"the last, won by {winners}" if position.over else "open" if position.open else "closed"
    facts: Facts = {("turn", f"t{position.turn}"): (f"Turn {position.turn}", state)}
    for system in position.systems.values():
        facts["control", system.id] = (
            system.name,
            names.get(system.controller, "unknown" if system.holder_unknown else "nobody"),
        )
    for player in position.players:
        facts["faction", player.id] = (player.name, "eliminated" if player.eliminated else "playing")
        if player.treasury is not None:
            facts["treasury", player.id] = (player.name, player.treasury)
        if player.vp is not None:
            facts["vp", player.id] = (player.name, player.vp)
    for battle in (*position.battles, *position.due):
        result = f"won by {names[battle.winner]}" if battle.winner else "due" if battle.due else "drawn"
        facts["battle", battle.id] = (battle.ref.name, result)
    for fact in reports.other_facts(position):
        facts[fact.kind, fact.id] = (fact.name, fact.standing)
    strengths: Counter[str] = Counter()
    for fleet in position.fleets:
        place = reports.place_of(position, fleet)
        if fleet.id and fleet.has_own_name:
            name = f"{fleet.name} ({names[fleet.faction]})"
            facts["fleet", fleet.id] = (name, place)
        else:
            name = f"{names[fleet.faction]} {place}"
        # Contacts have no ids, so those in one place count as one.
        strengths[fleet.id or name] += fleet.strength
        facts["strength", fleet.id or name] = (name, strengths[fleet.id or name])
    return facts
