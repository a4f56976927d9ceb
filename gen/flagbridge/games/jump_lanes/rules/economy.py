"""Income, upkeep, and the limits on spending."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.ledger import REPAIR, Line, LineKind
from flagbridge.codes import INSUFFICIENT_FUNDS
from flagbridge.engine.audit import Obstacle
from flagbridge.engine.faction import FactionState
from flagbridge.engine.state import MOST_SHIPS
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.codes import IN_DEBT, NOT_CONTROLLED, PLANET_CAP
from flagbridge.games.jump_lanes.ledger import INCOME, INSTALMENT, LAPSED, REFIT, UPKEEP
from flagbridge.games.jump_lanes.rules import yards
from flagbridge.games.jump_lanes.rules.state import Payment, Planet, State, upkeep_of
from flagbridge.names import listing
from flagbridge.problems import Span


def collect_income(state: State) -> None:
    for planet in state.planets.values():
        if planet.system.controller:
            cause = {"idle": "while it is idle", "blockade": "under blockade"}.get(planet.system.halt)
            remark = (
                f"nothing {cause}" if cause else f"{planet.production} less bombardment" * bool(planet.cut)
            )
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
        if faction.treasury < 0 and not faction.eliminated:
            income, upkeep = faction.total("income"), -faction.total("upkeep")
            sums = f"{faction.opening:,} + {income:,} income - {upkeep:,} upkeep"
            message = f"{faction.name} is {-faction.treasury:,} in debt after upkeep ({sums})"
            state.audit.warn(
                IN_DEBT, turn, message, "it can spend nothing until it scraps ships or gains worlds"
            )
            state.journal.tell(events.InDebt(faction=faction.id, points=-faction.treasury))


def reprice_upkeep(state: State) -> None:
    for ship in list(state.ships.values()):
        if ship.upkeep not in (None, upkeep := upkeep_of(ship.mass, ship.value, state.house)):
            state.update(ship, upkeep=upkeep)


def lapse_unspent(state: State) -> None:
    for faction in state.players:
        if not state.house.carry_over and faction.treasury > 0:
            faction.book(LAPSED, -faction.treasury)


def is_capped(state: State, kind: LineKind) -> bool:
    return state.house.planet_cap and (state.house.cap_repairs or kind not in (REFIT, REPAIR))


def cap(state: State, planet: Planet) -> int:
    """The most that can be spent there this turn. A planet that works without a yard does so by a waiver."""
    return planet.yard.rate if state.house.yards and planet.yard else planet.output


def usual_cap(state: State, planet: Planet) -> int:
    return planet.yard.rate if state.house.yards and planet.yard else planet.production


def cap_left(state: State, planet: Planet) -> int:
    return max(0, cap(state, planet) - planet.spent)


def control_problem(state: State, faction: FactionState, planet: Planet) -> Obstacle | None:
    if (holder := planet.system.controller) == faction.id:
        return None
    held = listing((each.name for each in state.planets_of(faction)), "or")
    message = f"{faction.name} does not control {planet.name}"
    message += f": {state.factions[holder].name} does" if holder else ""
    return Obstacle(NOT_CONTROLLED, message, f"spend at {held}" if held else "it must take a system first")


def most_payable(state: State, faction: FactionState, planet: Planet, kind: LineKind) -> int:
    """The most that it can still pay there this turn."""
    if yards.yard_problem(state, planet):
        return 0
    return max(
        0, min(cap_left(state, planet), faction.treasury) if is_capped(state, kind) else faction.treasury
    )


def may_spend(
    state: State,
    faction: FactionState,
    planet: Planet,
    kind: LineKind,
    points: int,
    *,
    planet_span: Span,
    price_span: Span,
    smaller: Callable[[int], str] = lambda most: "",
) -> bool:
    """Checks a payment. Given the most that can be paid, `smaller` says how to spend no more, if one can."""
    audit = state.audit
    if not audit.allows(control_problem(state, faction, planet), planet_span):
        return False
    if not audit.allows(yards.yard_problem(state, planet), planet_span):
        return False
    funds = max(0, faction.treasury)
    short = points > funds and not audit.waives(INSUFFICIENT_FUNDS)
    room = cap_left(state, planet) if is_capped(state, kind) else points
    capped = points > room and not audit.waives(PLANET_CAP)
    if not (short or capped):
        return True
    # At a planet that makes nothing, paying less now would never lead to paying the rest.
    hint = smaller(min(funds, room)) if usual_cap(state, planet) or not capped else ""
    hint = hint or _other_remedy(state, faction, planet, kind, points)
    # Only the tighter limit is reported: meeting it meets both.
    if short and (not capped or funds <= room):
        message = f"{faction.name} has {faction.treasury:,} left this turn, and this order costs {points:,}"
        audit.error(INSUFFICIENT_FUNDS, price_span, message, hint)
    else:
        total, verb = points + planet.spent, "can spend" if state.house.yards and planet.yard else "makes"
        message = (
            f"{planet.name} {verb} {cap(state, planet):,} this turn, "
            f"and this order would bring its spending to {total:,}"
        )
        notes = (
            f"{payment.points:,} has already gone to {payment.ship} (line {payment.span.line})"
            for payment in planet.payments[:8]
        )
        audit.error(PLANET_CAP, price_span, message, hint, *notes)
    return False


def _other_remedy(state: State, faction: FactionState, planet: Planet, kind: LineKind, points: int) -> str:
    """A hint for a payment that must be made all at once."""
    own = state.planets_of(faction)
    if is_capped(state, kind) and points > usual_cap(state, planet):
        never = f"{planet.name} never {'spends' if state.house.yards else 'makes'} that much"
        able = (
            each for each in own if usual_cap(state, each) >= points and not yards.yard_problem(state, each)
        )
        if (richer := [each.name for each in able]) and kind != INSTALMENT:
            return f"{never}: do this at {listing(richer, 'or')}"
        hint = f"{never}: it needs `waive: planet-cap`"
        if kind in (REFIT, REPAIR):
            return f"{hint}, or the house rule `cap_repairs: false`"
        return f"{hint}, or the house rule `instalments: true`" if usual_cap(state, planet) else hint
    surplus = sum(each.production for each in own) + faction.total("upkeep")
    saves_up = surplus > 0 if state.house.carry_over else surplus >= points
    if not saves_up and points > faction.treasury - faction.total("spent"):
        return "waiting will not save that much: first scrap ships, or take more worlds"
    return "put it off to a later turn"


def spend(
    state: State,
    faction: FactionState,
    planet: Planet,
    kind: LineKind,
    points: int,
    about: Sequence[Ref],
    span: Span,
) -> None:
    """Pays `points` for each thing."""
    for each in about:
        faction.book(kind, -points, each, planet.name)
        if is_capped(state, kind):
            planet.payments.append(Payment(each.name, points, span))
