"""The results that a battle's sides send in: whether each is sound, and whether they settle the battle."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from flagbridge.chronicle.battles import Battle, Claim, Side
from flagbridge.chronicle.entities import Design
from flagbridge.codes import BAD_VALUE, BATTLE_MISSING, NO_EFFECT
from flagbridge.engine.faction import FactionState
from flagbridge.engine.state import CommonState
from flagbridge.names import fold, listing
from flagbridge.problems import Problem, has_errors
from flagbridge.source import common
from flagbridge.source.common import ResultFile
from flagbridge.source.fields import Word

E = TypeVar("E", bound=common.Battle)
B = TypeVar("B", bound=Battle)


class Table(NamedTuple):
    """All that one side's result is checked against. A faction's view has it, so no problem can leak."""

    battle: Any
    # The id of the side whose result it is.
    side: str
    # Each faction's name, by id.
    names: Mapping[str, str]
    designs: Mapping[str, Design]

    def fill(self, state: CommonState) -> list[Any]:
        """Gives a new state the side's ships. Returns the battle's sides, with the others as contacts."""
        state.designs = dict(self.designs)
        state.factions = {key: FactionState(key, name) for key, name in self.names.items()}
        sides = [
            self._own(each) if each.faction == self.side else _hidden(each) for each in self.battle.sides
        ]
        state.ships = {ship.id: ship for side in sides for ship in side.ships}
        return sides

    def _own(self, side: Side) -> Side:
        """The neutrals' commanders know their ships by name alone."""
        forces = (
            replace(force, ships=tuple(replace(ship, id=ship.id or ship.name) for ship in force.ships))
            for force in side.forces
        )
        return replace(side, forces=tuple(forces))


def _hidden(side: Side) -> Side:
    return type(side)(faction=side.faction, enemies=side.enemies, hidden=True)


# A game's check of a result file, which takes its own kind of file.
Vet = Callable[[Table, Any], list[Problem]]


def entry_of(kind: type[E], files: Sequence[ResultFile], **keys: Any) -> E:
    """The `battle` entry that these sides' results amount to. The first one's `winner` is taken."""
    first = files[0]
    made: dict[str, Any] = {
        "places": first.places | {"battle": first.result.span},
        "battle": first.result,
        "winner": first.winner,
        "title": next((each.title for each in files if each.title), ""),
        "losses": {each.faction: each.losses for each in files if each.losses},
    }
    return kind.model_construct(**made, **keys)


class Agreed(NamedTuple):
    """Every side's result of one battle, and the winner that they agree on."""

    # By side, with the winner's first.
    files: Mapping[str, ResultFile]
    winner: str | None

    def entry(self, kind: type[E], **keys: Any) -> E:
        return entry_of(kind, list(self.files.values()), **keys)

    def mark_recorded(self, state: CommonState) -> None:
        """Notes where the battle came from. Call it once its entry has been carried out."""
        if not state.audit.failed:
            reports = tuple(each.at().file for each in self.files.values() if each.report)
            state.battles[-1] = replace(state.battles[-1], reported=tuple(self.files), reports=reports)


class _Tally(NamedTuple):
    # By side, the results that are sound.
    files: dict[str, ResultFile]
    # The errors in the others.
    faults: list[Problem]
    claims: tuple[Claim, ...]
    # The side whose word on the winner stands, if all that are in agree.
    spokesman: str | None


def next_number(state: CommonState, system: str) -> int:
    """Which of the turn's battles in that system the next to be fought or briefed is."""
    return 1 + sum(each.system.id == system for each in (*state.battles, *state.due))


def check_number(state: CommonState, entry: common.Battle, system: str) -> None:
    if entry.number not in (None, number := next_number(state, system)):
        message = f"this is battle {number} of the turn at {entry.battle}, not battle {entry.number}"
        hint = "correct `number`, or record the earlier battle there first"
        raise state.audit.refuse(BAD_VALUE, entry.at("number"), message, hint)


def check_names(
    state: CommonState, files: Iterable[ResultFile], find_place: Callable[[Word], object]
) -> None:
    """Call it before the battles, so that a misspelling is reported as that, and not as a battle missing."""
    for file in files:
        side = partial(state.find_faction, file.faction, or_neutral=True)
        state.audit.attempt(file, partial(state.audit.both, partial(find_place, file.result), side))


def _tally(state: CommonState, files: Sequence[ResultFile], vet: Vet, battle: Battle, number: int) -> _Tally:
    names = {each.id: each.name for each in state.factions.values()}
    ids = {fold(name): key for key, name in names.items()}
    by_subject = {each.subject: each for each in files if each.fits(battle)}
    sound, faults = {}, []
    for side in battle.sides:
        if file := by_subject.get((fold(battle.system.name), number, fold(names[side.faction]))):
            found = vet(Table(battle, side.faction, names, state.designs), file)
            faults += [each for each in found if each.severity == "error"]
            if not has_errors(found):
                sound[side.faction] = file
    claims = tuple(
        Claim(side, None if file.winner.key == "draw" else ids[file.winner.key])
        for side, file in sound.items()
    )
    return _Tally(sound, faults, claims, _spokesman(battle, sound, claims))


def _spokesman(battle: Battle, files: Mapping[str, ResultFile], claims: Sequence[Claim]) -> str | None:
    """Allies who win together may each name either, unless that decides who gets a prize."""
    winners = {claim.winner for claim in claims}
    own_word = next((claim.side for claim in claims if claim.winner == claim.side), None)
    if len(winners) == 1:
        return own_word or claims[0].side
    enemies = {side.faction: side.enemies for side in battle.sides}
    are_one_camp = None not in winners and len({enemies[each] for each in winners if each}) == 1
    has_prizes = any(each.losses and each.losses.captured for each in files.values())
    return own_word if are_one_camp and not has_prizes else None


def agreed(
    state: CommonState, files: Sequence[ResultFile], vet: Vet, battle: Battle, *, is_last_chance: bool = True
) -> Agreed | None:
    """The results of the next battle in its system, if they settle it.

    If they do not and the turn is closed, that is an error, unless the battle may yet be put off.
    """
    if not files or any(each.system.id == battle.system.id for each in state.due):
        return None
    tally = _tally(state, files, vet, battle, next_number(state, battle.system.id))
    if tally.spokesman and len(tally.files) == len(battle.sides):
        in_order = {tally.spokesman: tally.files[tally.spokesman]} | tally.files
        return Agreed(in_order, dict(tally.claims)[tally.spokesman])
    if is_last_chance and not state.open:
        _report_unsettled(state, battle, tally)
    return None


def _report_unsettled(state: CommonState, battle: Battle, tally: _Tally) -> None:
    audit, place = state.audit, battle.system.name
    for fault in tally.faults:
        audit.error(BAD_VALUE._replace(name=fault.code), fault.span, fault.message, fault.hint, *fault.notes)
    if tally.files and not tally.faults:
        names = {each.id: each.name for each in state.factions.values()}
        battle = _with_tally(battle, tally)
        missing = f"there is none from {listing(names[side] for side in battle.awaited)}"
        message = (
            f"the results of the battle at {place} do not settle it: {battle.disagreement(names) or missing}"
        )
        hint = f"leave the turn `open: true` until they do, or overrule them with `battle: {place}`"
        audit.error(BATTLE_MISSING, next(iter(tally.files.values())).winner.span, message, hint)


def _with_tally(battle: B, tally: _Tally) -> B:
    return replace(battle, reported=tuple(tally.files), claims=() if tally.spokesman else tally.claims)


def brief(state: CommonState, files: Sequence[ResultFile], vet: Vet) -> None:
    """Notes on each battle that is due whose results are in.

    One that a correction has left unsound is only a warning, so that the site is built and it can be resent.
    """
    due, state.due = state.due, []
    for battle in due:
        number = next_number(state, battle.system.id)
        tally = _tally(state, files, vet, battle, number)
        note = "until this is mended or sent again, its side's result is not counted"
        state.audit.problems += (replace(p, severity="warning", notes=(*p.notes, note)) for p in tally.faults)
        follows = any(each.reported and each.system.id == battle.system.id for each in state.battles)
        state.due.append(replace(_with_tally(battle, tally), number=number, follows_results=follows))


def warn_of_strays(state: CommonState, files: Iterable[ResultFile]) -> None:
    for file in files:
        there = (each for each in (*state.battles, *state.due) if fold(each.system.name) == file.result.key)
        sides = {fold(state.factions[side.faction].name) for battle in there for side in battle.sides}
        if file.faction.key not in sides:
            message = f"{file.faction} has no battle at {file.result} on turn {file.turn}"
            state.audit.warn(NO_EFFECT, file.result.span, message, "correct this file, or remove it")
