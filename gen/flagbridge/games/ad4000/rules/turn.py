"""The sequence of play."""

from collections.abc import Callable
from functools import partial

from flagbridge.chronicle.coming import Stage
from flagbridge.codes import BAD_VALUE, ELIMINATED
from flagbridge.engine import closing, damage, spending
from flagbridge.engine.collecting import ids
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000.entries import Arrive, Battle, Depart, Turn
from flagbridge.games.ad4000.numbers import is_production_turn
from flagbridge.games.ad4000.rules import battles, goes, homes, hyperspace, production, setup
from flagbridge.games.ad4000.rules.state import State
from flagbridge.source.common import Act

# By verb. An order's function takes the state, the faction and the entry; an outcome's has no faction.
# `arrive` and `battle` are in no table, since each has a step of its own in a go.
TABLETOP_ORDERS: dict[str, Callable[..., None]] = {
    "build": production.build,
    "repair": production.repair,
    "scrap": production.scrap,
    "spend": spending.spend,
    "rename": production.rename,
}
ORDERS: dict[str, Callable[..., None]] = {
    "depart": hyperspace.depart,
    "move": hyperspace.move,
    **TABLETOP_ORDERS,
}
OUTCOMES: dict[str, Callable[..., None]] = {
    "damage": damage.harm,
    "adjust": closing.adjust,
    "reinforce": setup.reinforce,
    "end": closing.note_end,
}


def play(state: State, turn: Turn) -> None:
    """A turn that is open or not yet played stops where it must wait, and says what for."""
    if turn.changes:
        setup.apply_changes(state, turn.changes)
        if any(faction.id not in state.homes for faction in state.players):
            return
        if turn.collecting and state.audit.failed:
            return
    state.await_reinforcements(turn.outcomes)
    orders = state.orders_by_faction(turn.orders, turn)
    recorded = [outcome for outcome in turn.outcomes if isinstance(outcome, Battle)]
    # Before the goes, so that a misspelt star is reported as that, and not as a battle missing.
    for battle in recorded:
        state.audit.attempt(turn, partial(state.find_star, battle.battle), dependents=[battle])
    unused = [battle for battle in recorded if battle.battle.key in state.stars]
    state.fought_at = {battle.battle.key for battle in unused}

    if is_production_turn(state.turn):
        production.produce(state)
    if not (_build(state, turn, orders) and _take_goes(state, turn, orders, unused)):
        return

    for battle in state.audit.independently(unused):
        state.carry_out(battle, battles.report_unused)
    for outcome in turn.outcomes:
        if not (isinstance(outcome, Battle) or state.over):
            state.carry_out(outcome, OUTCOMES[outcome.verb])


def _build(state: State, turn: Turn, orders: dict[str, list[Act]]) -> bool:
    """False if the goes must wait."""
    state.to_go = ids(state.players)
    builders = goes.builders_awaited(state, turn)
    call = goes.waiting_for(state, turn, Stage.BUILDS, builders) if state.open else None
    for faction in state.players:
        if builders and state.sender not in ("", faction.id):
            continue
        for order in orders.get(faction.id, ()):
            if order.verb == "build":
                state.carry_out(order, _obey, faction)
    # A build that is illegal still leaves its ships on the board, where nobody must see them.
    unsound = turn.collecting and state.audit.failed and goes.has_builds(state)
    if builders or unsound:
        state.coming = call
    return not (state.coming and goes.pauses(turn))


def _take_goes(state: State, turn: Turn, orders: dict[str, list[Act]], unused: list[Battle]) -> bool:
    """False if play has stopped short of the end of the last go."""
    for index, faction in enumerate(state.players):
        hyperspace.land_retreats(state, faction)
        call = goes.waiting_for(state, turn, Stage.GO, [faction]) if state.open else None
        if not state.coming and goes.is_missing(state, turn, faction):
            state.coming = call
            if goes.pauses(turn):
                return False
        _go(state, faction, orders.get(faction.id, []), unused)
        if faction.id == state.sender or (turn.collecting and state.audit.failed):
            state.coming = call
            return False
        if state.due or not state.coming:
            state.to_go = () if state.over else ids(state.players[index + 1 :])
        if state.due:
            waits = state.to_go or turn.collecting
            state.coming = goes.waiting_for(state, turn, Stage.BATTLES) if waits else None
            return False
        if state.over:
            homes.report_unplayed(state, faction, orders, turn.outcomes)
            break
    if turn.collecting:
        state.coming = goes.waiting_for(state, turn, Stage.GO)
    return True


def _go(state: State, faction: FactionState, orders: list[Act], unused: list[Battle]) -> None:
    """One player's part of the turn. `unused` has the recorded battles that no earlier go has fought."""
    hyperspace.advance(state, faction)
    leaving = [order.depart.key for order in orders if isinstance(order, Depart)]
    for order in orders:
        if isinstance(order, Arrive):
            state.carry_out(order, hyperspace.arrive, faction, leaving)
    hyperspace.check_overshoots(state, faction)
    for order in orders:
        if order.verb not in ("arrive", "build"):
            state.carry_out(order, _obey, faction)
    if faction.id == state.sender:
        return
    if not faction.eliminated:
        battles.fight_all(state, faction, unused)
    # After an error nobody is eliminated, since the mended turn might save them.
    if not (state.audit.failed or state.due):
        homes.check_homes(state, faction)


def _obey(state: State, faction: FactionState, order: Act) -> None:
    span = order.at(order.verb)
    if faction.eliminated:
        message = f"{faction.name} has been eliminated, and can only bring fleets out of hyperspace"
        raise state.audit.refuse(ELIMINATED, span, message, "remove this order")
    if state.classic and order.verb in TABLETOP_ORDERS:
        message = f"`{order.verb}` is for tabletop games, and this one is classic"
        raise state.audit.refuse(
            BAD_VALUE, span, message, "remove it: new ships appear at home by themselves"
        )
    ORDERS[order.verb](state, faction, order)
