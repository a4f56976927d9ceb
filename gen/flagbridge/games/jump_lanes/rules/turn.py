"""The sequence of play."""

from collections.abc import Sequence
from functools import partial

from flagbridge.chronicle.calls import ORDERS, CallForOrders, Stage
from flagbridge.codes import ELIMINATED
from flagbridge.engine import declarations, results
from flagbridge.engine.collecting import ids, midway
from flagbridge.engine.faction import FactionState
from flagbridge.games.base.acts import Order
from flagbridge.games.jump_lanes.orders import bombard, cede, intercept, retire
from flagbridge.games.jump_lanes.rules import (
    alliances,
    blockade,
    clashes,
    control,
    economy,
    engagements,
    exploration,
    idleness,
    lookup,
    movement,
    neutrals,
    newcomers,
    postponement,
    reported,
    shipyards,
    star_map,
    supply,
    victory,
    waiting,
    yards,
)
from flagbridge.games.jump_lanes.rules.position import position_of
from flagbridge.games.jump_lanes.rules.state import State, System
from flagbridge.games.jump_lanes.turn_files import Turn


def play(state: State, turn: Turn) -> None:
    _begin(state, turn)
    after_changes, in_dock = len(state.journal.events), yards.in_own_orbit(state)
    _carry_out_orders(state, turn)
    movement.advance_voyages(state, turn.at("turn"))
    movement.force_jumps_back(state)
    movement.detect_arrivals(state)
    exploration.chart(state)
    postponement.drop_needless_chases(state)

    held: set[System] = set()
    foreseen = intercept.attempts(state)
    results.check_names(state, turn.results, partial(lookup.system, state))
    for outcome in turn.outcomes:
        reported.fight_before(state, turn, outcome, held)
        if not (turn.open and waiting.must_wait(state, outcome, held)):
            outcome.carry_out(state)
    postponement.drop_needless_chases(state)
    reported.fight_the_rest(state, turn, held)
    engagements.account_for_battles_due(state)
    results.brief(state, turn.results, reported.vet)

    # A guard rolls before the battles, so one that a battle has only just freed does not.
    unrolled = tuple(each for each in intercept.attempts(state) if each in foreseen) if foreseen else ()
    if turn.open:
        state.chances, state.attempts = intercept.chances(state), unrolled
    else:
        intercept.warn_of_unrolled(state, unrolled, turn.at("turn"))
        bombard.carry_out_raids(state)
        control.settle(state)
        shipyards.deliver(state, turn.at("turn"))
        cede.complete_cessions(state)
        retire.complete_retirements(state)
        economy.lapse_unspent(state)
        idleness.idle_captures(state, after_changes)
        blockade.impose(state)
        yards.mend_for_free(state, in_dock)
        supply.trace(state)
        supply.wear(state)
        victory.score(state)
        victory.end_if_due(state, turn.at("turn"))
    postponement.review(state)
    state.note_presence()
    exploration.chart(state)
    if not turn.open:
        exploration.share(state)


def collect(state: State, turn: Turn) -> None:
    _begin(state, turn)
    if state.audit.failed:
        return
    state.note_presence()
    exploration.chart(state)
    playing = [each for each in state.players if not each.eliminated]
    state.call = CallForOrders(
        turn=state.turn,
        stage=ORDERS,
        start=midway(state, position_of(state)),
        awaited=ids(each for each in playing if not turn.has_handed_in(each.name)),
        handed_in=ids(each for each in playing if turn.has_handed_in(each.name)),
    )
    state.calls.append(state.call)
    _carry_out_orders(state, turn)


def obey(state: State, faction: FactionState, orders: Sequence[Order], stage: Stage = ORDERS) -> None:
    if faction.eliminated and orders:
        message = f"{faction.name} has retired, and gives no orders"
        state.audit.error(ELIMINATED, orders[0].at(orders[0].verb), message, "remove all its orders")
        return
    for order in orders:
        order.carry_out(state, faction)
    bombard.warn_of_idle_raids(state, faction)


def _begin(state: State, turn: Turn) -> None:
    _apply_changes(state, turn)
    neutrals.bring_replacements(state)
    postponement.resume(state, turn.at("turn"))

    economy.collect_income(state)
    economy.pay_upkeep(state, turn.at("turn"))


def _carry_out_orders(state: State, turn: Turn) -> None:
    state.await_reinforcements(turn.outcomes)
    orders = state.orders_by_faction(turn.orders, turn)
    for faction in state.audit.independently(state.players):
        obey(state, faction, orders.get(faction.id, ()))


def _apply_changes(state: State, turn: Turn) -> None:
    changes = turn.changes
    if changes:
        declarations.declare(state, changes.house_rules, changes.designs, changes.factions)
        declarations.add_fittings(state, changes.fittings)
        economy.reprice_upkeep(state)
    # After new factions, which may be allied, and before new owners, whose gifts depend on who is.
    if turn.gives("alliances"):
        state.carry_out(turn, alliances.set_alliances, turn.alliances)
    else:
        alliances.follow_orders(state, turn.at("turn"))
    if changes:
        star_map.declare(state, changes.systems)
        clashes.check(state, changes.house_rules, changes.systems)
        newcomers.bring_in(state, changes)
