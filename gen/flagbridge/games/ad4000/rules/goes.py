"""Whose builds and goes are still awaited, in a turn that is open or not yet played."""

from collections.abc import Iterable

from flagbridge.chronicle.calls import BATTLES, CallForOrders, Stage
from flagbridge.engine.collecting import ids, midway
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000.numbers import is_production_turn
from flagbridge.games.ad4000.rules.position import position_of
from flagbridge.games.ad4000.rules.state import State
from flagbridge.source.common import Turn

BUILDS = Stage(
    "builds",
    is_first=True,
    invitation="Everyone builds first, and the goes follow.",
    too_early="Every player's builds come first. Send only your builds now, or `orders: []` for none.",
)
GO = Stage("go", in_turn=True, invitation="It is your go.")


def pauses(turn: Turn) -> bool:
    """Whether play stops at a missing go. Where the GM types them all, whoever is left out holds."""
    return turn.collecting or (turn.open and bool(turn.order_files))


def has_builds(state: State) -> bool:
    return not state.classic and is_production_turn(state.turn)


def builders_awaited(state: State, turn: Turn) -> list[FactionState]:
    if not has_builds(state):
        return []
    if not turn.collecting and (
        not turn.open or any(turn.has_all_orders(each.name) for each in state.players)
    ):
        return []
    return [
        each
        for each in state.remaining
        if each.id not in state.captured and not turn.has_handed_in(each.name)
    ]


def is_missing(state: State, turn: Turn, faction: FactionState) -> bool:
    """A go is passed over if it has nothing to decide, or the GM has typed a later one."""
    if not (turn.open or turn.collecting) or turn.has_all_orders(faction.name):
        return False
    if faction.eliminated and all(voyage.bound_for for voyage in state.voyages_of(faction).values()):
        return False
    later = state.players[state.players.index(faction) + 1 :]
    return not any(turn.has_typed(each.name) for each in later)


def waiting_for(
    state: State, turn: Turn, stage: Stage, awaited: Iterable[FactionState] = ()
) -> CallForOrders:
    """The call for these factions' orders, from the board as it now stands."""
    board, wanted = midway(state, position_of(state)), ids(awaited)
    is_in = turn.has_handed_in if stage is BUILDS else turn.has_all_orders
    handed_in = ids(each for each in state.players if is_in(each.name) and each.id not in wanted)
    # Builds are made at one time, so none is shown until all are in.
    begun = stage is not BUILDS and bool(handed_in or turn.order_files)
    return CallForOrders(
        turn=state.turn,
        stage=stage,
        start=None if stage is BATTLES else board,
        awaited=wanted,
        handed_in=handed_in,
        so_far=board if begun and turn.collecting else None,
    )
