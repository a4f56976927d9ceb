"""Income, upkeep, and the limits on spending."""

from collections.abc import Sequence
from functools import lru_cache

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.ledger import Line, LineKind
from flagbridge.codes import INSUFFICIENT_FUNDS
from flagbridge.engine.faction import FactionState
from flagbridge.engine.state import MOST_SHIPS
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.codes import IN_DEBT, NOT_CONTROLLED, PLANET_CAP
from flagbridge.games.jump_lanes.ledger import INCOME, LAPSED, UPKEEP
from flagbridge.games.jump_lanes.rules.state import Payment, Planet, State
from flagbridge.names import listing
from flagbridge.problems import Span


def collect_income(state: State) -> None:
    for planet in state.planets.values():
        if planet.system.controller:
            remark = f"{planet.production} less bombardment" if planet.cut else ""
            state.factions[planet.system.controller].book(INCOME, planet.output, planet.ref, remark)


@lru_cache(maxsize=MOST_SHIPS)
def _upkeep_line(ship: str, name: str, faction: str, upkeep: int) -> Line:
    """Most of every ledger is these lines, the same from turn to turn."""
    return Line(UPKEEP, -upkeep, Ref("ship", ship, name, faction))


def pay_upkeep(state: State, turn: Span) -> None:
    for ship in state.ships.values():
        if ship.status == "active" and ship.upkeep:
            state.factions[ship.faction].enter(_upkeep_line(ship.id, ship.name, ship.faction, ship.upkeep))
    for faction in state.players:
        if faction.treasury < 0:
            income, upkeep = faction.total("income"), -faction.total("upkeep")
            sums = f"{faction.opening:,} + {income:,} income - {upkeep:,} upkeep"
            message = f"{faction.name} is {-faction.treasury:,} in debt after upkeep ({sums})"
            state.audit.warn(
                IN_DEBT, turn, message, "it can spend nothing until it scraps ships or gains worlds"
            )
            state.journal.tell(events.InDebt(faction=faction.id, points=-faction.treasury))


def reprice_upkeep(state: State) -> None:
    for ship in list(state.ships.values()):
        if ship.upkeep is not None and ship.upkeep != state.upkeep_of(ship.mass):
            state.update(ship, upkeep=state.upkeep_of(ship.mass))


def lapse_unspent(state: State) -> None:
    for faction in state.players:
        if not state.house["carry_over"] and faction.treasury > 0:
            faction.book(LAPSED, -faction.treasury)


def may_spend(
    state: State,
    faction: FactionState,
    planet: Planet,
    points: int,
    *,
    planet_span: Span,
    price_span: Span,
    hull: str = "",
    count: int = 1,
) -> bool:
    """Checks a payment. `hull` names what it is for, if that can be paid for in instalments."""
    audit = state.audit
    if planet.system.controller != faction.id:
        holder = state.factions[planet.system.controller].name if planet.system.controller else "nobody"
        held = [each.name for each in state.planets.values() if each.system.controller == faction.id]
        hint = f"spend at {listing(held, 'or')}" if held else "it must take a system first"
        message = f"{faction.name} does not control {planet.name}: {holder} does"
        if not audit.breach(NOT_CONTROLLED, planet_span, message, hint):
            return False
    funds = max(0, faction.treasury)
    short = points > funds and not audit.waives(INSUFFICIENT_FUNDS)
    capped = points > planet.cap_left and not audit.waives(PLANET_CAP)
    if not (short or capped):
        return True
    most = min(funds, planet.cap_left)
    hint = "put it off to a later turn"
    if hull and state.house["instalments"]:
        hint = f"write `pay: {most // count}` here, and `fund: {hull}` in later turns"
    # Only the tighter limit is reported: meeting it meets both.
    if short and (not capped or funds <= planet.cap_left):
        message = f"{faction.name} has {faction.treasury:,} left this turn, and this order costs {points:,}"
        audit.error(INSUFFICIENT_FUNDS, price_span, message, hint)
    else:
        total = points + planet.spent
        message = (
            f"{planet.name} makes {planet.output:,} this turn, "
            f"and this order would bring its spending to {total:,}"
        )
        notes = (
            f"{payment.points:,} has already gone to {payment.ship} (line {payment.span.line})"
            for payment in planet.payments[:8]
        )
        audit.error(PLANET_CAP, price_span, message, hint, *notes)
    return False


def spend(
    faction: FactionState, planet: Planet, kind: LineKind, points: int, about: Sequence[Ref], span: Span
) -> None:
    """Pays `points` for each thing."""
    for each in about:
        faction.book(kind, -points, each, planet.name)
        planet.payments.append(Payment(each.name, points, span))
