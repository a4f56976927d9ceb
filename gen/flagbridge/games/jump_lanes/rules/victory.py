"""Victory points, and the house rules `vp_target` and `last_turn`."""

from typing import NamedTuple

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import SMALL_NEWS, Change, Event, Section, event
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.secrecy import Own, Seen
from flagbridge.engine.closing import declare_winners, on_standing
from flagbridge.engine.state import CommonState
from flagbridge.games.jump_lanes import entries
from flagbridge.games.jump_lanes.rules.state import State, System
from flagbridge.problems import Span


@event
class Scored(Event):
    kind = "score"
    section = Section.ACTION
    weight = SMALL_NEWS + 45

    points: Own[int]
    total: Own[int]
    systems: Own[tuple[Ref, ...]]


@event
class WorthChanged(Change):
    kind = "worth"

    system: Seen[Ref]
    points: Seen[int]


class Finish(NamedTuple):
    """The end that a house rule calls for."""

    rule: str
    turn: Span

    @property
    def undoing(self) -> str:
        return f"raise `{self.rule}` in the `changes` of the turn before"

    def at(self, *keys: str) -> Span:
        return self.turn

    def conclude(self, state: CommonState, position: Position) -> None:
        declare_winners(state, on_standing(position), self.rule)


def keeps_score(state: State) -> bool:
    house = state.house
    return bool(
        house.vp_target or house.last_turn or state.vp or any(each.vp for each in state.systems.values())
    )


def declare(state: State, system: System, entry: entries.System) -> None:
    if entry.gives("vp") and entry.vp != system.vp:
        system.vp = entry.vp
        if not state.setting_up:
            state.journal.announce(WorthChanged(system=system.ref, points=entry.vp))


def resume(state: State, entry: entries.StartingFaction) -> None:
    if entry.vp:
        state.vp[state.find_faction(entry.name).id] = entry.vp


def score(state: State) -> None:
    worthy = [system for system in state.systems.values() if system.vp]
    for faction in state.players:
        if held := [system for system in worthy if system.controller == faction.id]:
            points, systems = sum(each.vp for each in held), tuple(each.ref for each in held)
            state.vp[faction.id] += points
            state.journal.tell(
                Scored(faction=faction.id, points=points, total=state.vp[faction.id], systems=systems)
            )


def end_if_due(state: State, turn: Span) -> None:
    """An `end` that the GM has written comes first."""
    target, last = state.house.vp_target, state.house.last_turn
    if target and any(state.vp[each.id] >= target for each in state.players if not each.eliminated):
        state.ending = state.ending or Finish("vp_target", turn)
    elif last and state.turn >= last:
        state.ending = state.ending or Finish("last_turn", turn)
