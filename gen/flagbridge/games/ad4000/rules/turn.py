"""The sequence of play."""

from collections.abc import Sequence
from functools import partial

from flagbridge.chronicle.calls import BATTLES, CallForOrders, Stage
from flagbridge.codes import BAD_VALUE, ELIMINATED
from flagbridge.engine import results
from flagbridge.engine.audit import Obstacle
from flagbridge.engine.collecting import ids
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000.numbers import is_production_turn
from flagbridge.games.ad4000.orders.arrive import Arrive
from flagbridge.games.ad4000.orders.battle import Battle, fight_all
from flagbridge.games.ad4000.orders.build import Build
from flagbridge.games.ad4000.orders.depart import Depart
from flagbridge.games.ad4000.rules import goes, homes, hyperspace, production, reported, setup
from flagbridge.games.ad4000.rules.goes import BUILDS, GO
from flagbridge.games.ad4000.rules.state import State
from flagbridge.games.ad4000.turn_files import Turn
from flagbridge.games.base.acts import Order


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
    results.check_names(state, turn.results, state.find_star)
    unused = [battle for battle in recorded if battle.battle.key in state.stars]
    state.fought_at = {battle.battle.key for battle in unused}

    if is_production_turn(state.turn):
        production.produce(state)
    if not (_build(state, turn, orders) and _take_goes(state, turn, orders, unused)):
        return

    for battle in state.audit.independently(unused):
        battle.carry_out(state)
    for outcome in turn.outcomes:
        if not (isinstance(outcome, Battle) or state.over):
            outcome.carry_out(state)


def _build(state: State, turn: Turn, orders: dict[str, list[Order]]) -> bool:
    """False if the goes must wait."""
    state.to_go = ids(state.players)
    builders = goes.builders_awaited(state, turn)
    point = _call(state, turn, BUILDS, builders)
    for faction in state.players:
        obey(state, faction, orders.get(faction.id, ()), BUILDS)
    # A build that is illegal still leaves its ships on the board, where nobody must see them.
    unsound = turn.collecting and state.audit.failed and goes.has_builds(state)
    if builders or unsound:
        state.call = point
    return not (state.call and goes.pauses(turn))


def _take_goes(state: State, turn: Turn, orders: dict[str, list[Order]], unused: list[Battle]) -> bool:
    """False if play has stopped short of the end of the last go."""
    for index, faction in enumerate(state.players):
        hyperspace.land_retreats(state, faction)
        point = _call(state, turn, GO, [faction])
        if not state.call and goes.is_missing(state, turn, faction):
            state.call = point
            if goes.pauses(turn):
                return False
        _go(state, turn, faction, orders.get(faction.id, []), unused)
        if turn.collecting and state.audit.failed:
            state.call = point
            return False
        if state.due or not state.call:
            state.to_go = () if state.over else ids(state.players[index + 1 :])
        if state.due:
            waits = state.to_go or turn.collecting
            state.call = goes.waiting_for(state, turn, BATTLES) if waits else None
            return False
        if state.over:
            homes.report_unplayed(state, faction, orders, turn.outcomes)
            break
    if turn.collecting:
        state.call = goes.waiting_for(state, turn, GO)
    return True


def _go(state: State, turn: Turn, faction: FactionState, orders: list[Order], unused: list[Battle]) -> None:
    """One player's part of the turn. `unused` has the recorded battles that no earlier go has fought."""
    obey(state, faction, orders, GO)
    if not faction.eliminated:
        fight_all(state, faction, unused, partial(results.agreed, state, turn.results, reported.vet))
        results.brief(state, turn.results, reported.vet)
    # After an error nobody is eliminated, since the mended turn might save them.
    if not (state.audit.failed or state.due):
        homes.check_homes(state, faction)


def _call(state: State, turn: Turn, stage: Stage, awaited: list[FactionState]) -> CallForOrders | None:
    """Notes that orders are given at this point, if the turn is unfinished."""
    if not state.open:
        return None
    state.calls.append(goes.waiting_for(state, turn, stage, awaited))
    return state.calls[-1]


def obey(state: State, faction: FactionState, orders: Sequence[Order], stage: Stage) -> None:
    """Carries out those of its orders that belong to the stage. In a go, arrivals come first."""
    orders = [order for order in orders if isinstance(order, Build) == (stage is BUILDS)]
    if stage is GO:
        hyperspace.advance(state, faction)
        state.departing = [order.depart.key for order in orders if isinstance(order, Depart)]
        for arrival in (order for order in orders if isinstance(order, Arrive)):
            arrival.carry_out(state, faction)
        hyperspace.check_overshoots(state, faction)
    for order in (each for each in orders if not isinstance(each, Arrive)):
        state.carry_out(order, _apply_if_allowed, faction)


def _apply_if_allowed(state: State, faction: FactionState, order: Order) -> None:
    state.audit.require(kind_problem(state, faction, type(order)), order.at(order.verb))
    order.apply(state, faction)


def kind_problem(state: State, faction: FactionState, kind: type[Order]) -> Obstacle | None:
    """Why it may give no order of that kind."""
    if faction.eliminated and kind is not Arrive:
        message = f"{faction.name} has been eliminated, and can only bring fleets out of hyperspace"
        return Obstacle(ELIMINATED, message, "remove this order")
    if state.classic and kind.tabletop_only:
        message = f"`{kind.verb}` is for tabletop games, and this one is classic"
        return Obstacle(BAD_VALUE, message, "remove it: new ships appear at home by themselves")
    return None
