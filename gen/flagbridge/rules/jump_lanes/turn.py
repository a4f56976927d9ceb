"""The sequence of play."""

from collections.abc import Callable

from flagbridge.rules import charter, closing
from flagbridge.rules.jump_lanes import (
    battles,
    bombardment,
    chart,
    control,
    economy,
    gifts,
    interception,
    movement,
    muster,
    neutrals,
    officers,
    setup,
    shipyards,
    waiting,
)
from flagbridge.rules.jump_lanes.state import System, Theatre
from flagbridge.source.jump_lanes import Turn

ORDERS: dict[str, Callable[..., None]] = {
    "move": movement.move,
    "transfer": movement.transfer,
    "merge": movement.merge,
    "build": shipyards.build,
    "fund": shipyards.fund,
    "refit": shipyards.refit,
    "repair": shipyards.repair,
    "scrap": shipyards.scrap,
    "commission": officers.commission,
    "promote": officers.promote,
    "assign": officers.assign,
    "rename": gifts.rename,
}
OUTCOMES: dict[str, Callable[..., None]] = {
    "intercept": interception.intercept,
    "garrison": neutrals.garrison,
    "battle": battles.fight,
    "bombard": bombardment.bombard,
    "withdraw": bombardment.withdraw,
    "give": gifts.give,
    "adjust": closing.adjust,
    "reinforce": setup.reinforce,
    "end": closing.note_end,
}


def play(theatre: Theatre, turn: Turn) -> None:
    _apply_changes(theatre, turn)
    neutrals.bring_replacements(theatre)

    economy.collect_income(theatre)
    economy.pay_upkeep(theatre, turn.at("turn"))

    orders = theatre.orders_by_power(turn.orders, turn)
    for power in theatre.players:
        for order in orders.get(power.id, ()):
            theatre.carry_out(order, ORDERS[order.verb], power)
    movement.force_jumps_back(theatre)
    movement.detect_arrivals(theatre)

    held: set[System] = set()
    for outcome in turn.outcomes:
        if not (turn.open and waiting.must_wait(theatre, outcome, held)):
            theatre.carry_out(outcome, OUTCOMES[outcome.verb])
    muster.account_for_battles_due(theatre)

    if not turn.open:
        control.settle(theatre)
        shipyards.deliver(theatre, turn.at("turn"))
        economy.lapse_unspent(theatre)
    theatre.note_presence()


def _apply_changes(theatre: Theatre, turn: Turn) -> None:
    changes = turn.changes
    if changes:
        charter.declare(theatre, changes.house_rules, changes.designs, changes.factions)
        economy.reprice_upkeep(theatre)
    # After new factions, which may be allied, and before new owners, whose gifts depend on who is.
    if turn.gives("alliances"):
        theatre.carry_out(turn, chart.set_alliances)
    if changes:
        chart.chart(theatre, changes.systems)
        if theatre.audit.failed:
            theatre.audit.doubt("changes")
