"""The sequence of play."""

from collections.abc import Callable
from typing import Any

from flagbridge.rules import closing
from flagbridge.rules.ad4000 import battles, homes, hyperspace, production, setup
from flagbridge.rules.ad4000.state import Galaxy
from flagbridge.rules.power import Power
from flagbridge.source.ad4000 import Battle, Depart, Turn
from flagbridge.source.common import Act

ORDERS: dict[str, Callable[..., None]] = {"depart": hyperspace.depart, "move": hyperspace.move}
TABLETOP_ORDERS: dict[str, Callable[..., None]] = {
    "build": production.build,
    "repair": production.repair,
    "scrap": production.scrap,
    "rename": production.rename,
}
OUTCOMES: dict[str, Callable[..., None]] = {
    "adjust": closing.adjust,
    "reinforce": setup.reinforce,
    "end": closing.note_end,
}


def play(galaxy: Galaxy, turn: Turn) -> None:
    if turn.changes:
        setup.apply_changes(galaxy, turn.changes)
        if galaxy.audit.failed:
            galaxy.audit.doubt("changes")
        if any(power.id not in galaxy.homes for power in galaxy.players):
            return
    orders = galaxy.orders_by_power(turn.orders, turn)
    recorded = [outcome for outcome in turn.outcomes if isinstance(outcome, Battle)]
    for battle in recorded:
        galaxy.audit.attempt(turn, lambda: battles.check_place(galaxy, battle))  # noqa: B023 (called at once)
    unused = [battle for battle in recorded if battle.battle.key in galaxy.stars]
    galaxy.fought_at = {battle.battle.key for battle in unused}

    if production.is_production_turn(galaxy.turn):
        production.produce(galaxy)
    for power in galaxy.players:
        for order in orders.get(power.id, ()):
            if order.verb == "build":
                galaxy.carry_out(order, _obey, power)

    for power in galaxy.players:
        _go(galaxy, power, orders.get(power.id, []), unused)
        if galaxy.due:
            return
        if galaxy.over:
            break

    for battle in unused:
        galaxy.carry_out(battle, battles.report_unused)
    for outcome in turn.outcomes:
        if outcome.verb in OUTCOMES and not galaxy.over:
            galaxy.carry_out(outcome, OUTCOMES[outcome.verb])


def _go(galaxy: Galaxy, power: Power, orders: list[Act], unused: list[Battle]) -> None:
    hyperspace.advance(galaxy, power)
    leaving = [order.depart.key for order in orders if isinstance(order, Depart)]
    for order in orders:
        if order.verb == "arrive":
            galaxy.carry_out(order, hyperspace.arrive, power, leaving)
    hyperspace.check_overshoots(galaxy, power)
    for order in orders:
        if order.verb not in ("arrive", "build"):
            galaxy.carry_out(order, _obey, power)
    if not power.eliminated:
        battles.fight_all(galaxy, power, unused)
    if galaxy.audit.failed:
        homes.doubt_fate(galaxy, power)
    elif not galaxy.due:
        homes.check_homes(galaxy, power)


def _obey(galaxy: Galaxy, power: Power, order: Any) -> None:
    span = order.at(order.verb)
    if power.eliminated:
        message = f"{power.name} has been eliminated, and can only bring fleets out of hyperspace"
        raise galaxy.audit.refuse("eliminated", span, message, "remove this order")
    if galaxy.classic and order.verb in TABLETOP_ORDERS:
        message = f"`{order.verb}` is for tabletop games, and this one is classic"
        raise galaxy.audit.refuse(
            "bad-value", span, message, "remove it: new ships appear at home by themselves"
        )
    (ORDERS | TABLETOP_ORDERS)[order.verb](galaxy, power, order)
