"""The sequence of play."""

from collections.abc import Callable

from flagbridge.chronicle.coming import Coming, Stage
from flagbridge.engine import closing, damage, declarations, spending
from flagbridge.engine.collecting import ids, midway
from flagbridge.games.jump_lanes.entries import Turn
from flagbridge.games.jump_lanes.rules import (
    battles,
    bombardment,
    chances,
    control,
    economy,
    engagements,
    giving,
    interception,
    movement,
    neutrals,
    newcomers,
    officers,
    postponement,
    renaming,
    retirement,
    shipyards,
    star_map,
    waiting,
)
from flagbridge.games.jump_lanes.rules.position import position_of
from flagbridge.games.jump_lanes.rules.state import State, System

# By verb. An order's function takes the state, the faction and the entry; an outcome's has no faction.
ORDERS: dict[str, Callable[..., None]] = {
    "move": movement.move,
    "transfer": movement.transfer,
    "merge": movement.merge,
    "build": shipyards.build,
    "fund": shipyards.fund,
    "refit": shipyards.refit,
    "repair": shipyards.repair,
    "scrap": shipyards.scrap,
    "spend": spending.spend,
    "commission": officers.commission,
    "promote": officers.promote,
    "assign": officers.assign,
    "rename": renaming.rename,
}
OUTCOMES: dict[str, Callable[..., None]] = {
    "intercept": interception.intercept,
    "garrison": neutrals.garrison,
    "battle": battles.fight,
    "postpone": postponement.postpone,
    "bombard": bombardment.bombard,
    "withdraw": bombardment.withdraw,
    "damage": damage.harm,
    "give": giving.give,
    "retire": retirement.note_retirement,
    "adjust": closing.adjust,
    "reinforce": newcomers.reinforce,
    "end": closing.note_end,
}


def play(state: State, turn: Turn) -> None:
    _begin(state, turn)
    _carry_out_orders(state, turn)
    movement.force_jumps_back(state)
    movement.detect_arrivals(state)

    held: set[System] = set()
    for outcome in turn.outcomes:
        if not (turn.open and waiting.must_wait(state, outcome, held)):
            state.carry_out(outcome, OUTCOMES[outcome.verb])
    engagements.account_for_battles_due(state)

    if turn.open:
        state.chances = chances.still_open(state)
    else:
        control.settle(state)
        shipyards.deliver(state, turn.at("turn"))
        retirement.see_off(state)
        economy.lapse_unspent(state)
    postponement.review(state)
    state.note_presence()


def collect(state: State, turn: Turn) -> None:
    _begin(state, turn)
    if state.audit.failed:
        return
    state.note_presence()
    playing = [each for each in state.players if not each.eliminated]
    state.coming = Coming(
        turn=state.turn,
        stage=Stage.ORDERS,
        start=midway(state, position_of(state)),
        awaited=ids(each for each in playing if not turn.has_handed_in(each.name)),
        handed_in=ids(each for each in playing if turn.has_handed_in(each.name)),
    )
    _carry_out_orders(state, turn)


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
        if state.sender not in ("", faction.id):
            continue
        for order in orders.get(faction.id, ()):
            if faction.eliminated:
                retirement.refuse_orders(state, faction, order)
                break
            state.carry_out(order, ORDERS[order.verb], faction)


def _apply_changes(state: State, turn: Turn) -> None:
    changes = turn.changes
    if changes:
        declarations.declare(state, changes.house_rules, changes.designs, changes.factions)
        declarations.add_fittings(state, changes.fittings)
        economy.reprice_upkeep(state)
    # After new factions, which may be allied, and before new owners, whose gifts depend on who is.
    if turn.gives("alliances"):
        state.carry_out(turn, star_map.set_alliances)
    if changes:
        star_map.declare(state, changes.systems)
        newcomers.bring_in(state, changes)
