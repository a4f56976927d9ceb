"""Income, upkeep, and the limits on spending."""

from collections.abc import Sequence
from functools import lru_cache

from flagbridge.chronicle.things import Line, Ref
from flagbridge.names import listing
from flagbridge.problems import Span
from flagbridge.rules.jump_lanes.state import Planet, Theatre
from flagbridge.rules.power import Power
from flagbridge.rules.world import MOST_SHIPS


def collect_income(theatre: Theatre) -> None:
    for planet in theatre.planets.values():
        if planet.system.controller:
            remark = f"{planet.production} less bombardment" if planet.cut else ""
            theatre.powers[planet.system.controller].book("income", planet.output, planet.ref, remark)


@lru_cache(maxsize=MOST_SHIPS)
def _upkeep_line(ship: str, name: str, faction: str, upkeep: int) -> Line:
    """Most of every ledger is these lines, the same from turn to turn."""
    return Line("upkeep", -upkeep, Ref("ship", ship, name, faction))


def pay_upkeep(theatre: Theatre, turn: Span) -> None:
    for ship in theatre.ships.values():
        if ship.status == "active" and ship.upkeep:
            theatre.powers[ship.faction].enter(_upkeep_line(ship.id, ship.name, ship.faction, ship.upkeep))
    for power in theatre.players:
        if power.treasury < 0:
            sums = f"{power.opening:,} + {power.total('income'):,} income - {-power.total('upkeep'):,} upkeep"
            message = f"{power.name} is {-power.treasury:,} in debt after upkeep ({sums})"
            theatre.audit.warn(
                "in-debt", turn, message, "it can spend nothing until it scraps ships or gains worlds"
            )
            theatre.journal.tell("debt", power.id, points=-power.treasury)


def reprice_upkeep(theatre: Theatre) -> None:
    for ship in list(theatre.ships.values()):
        if ship.upkeep is not None and ship.upkeep != theatre.upkeep_of(ship.mass):
            theatre.update(ship, upkeep=theatre.upkeep_of(ship.mass))


def lapse_unspent(theatre: Theatre) -> None:
    for power in theatre.players:
        if not theatre.house["carry_over"] and power.treasury > 0:
            power.book("lapsed", -power.treasury)


def may_spend(
    theatre: Theatre,
    power: Power,
    planet: Planet,
    points: int,
    where: Span,
    blame: Span,
    hull: str = "",
    count: int = 1,
) -> bool:
    """Checks a payment. `hull` names what it is for, if that can be paid for in instalments."""
    audit = theatre.audit
    if planet.system.controller != power.id:
        holder = theatre.powers[planet.system.controller].name if planet.system.controller else "nobody"
        held = [each.name for each in theatre.planets.values() if each.system.controller == power.id]
        audit.depend("changes")
        hint = f"spend at {listing(held, 'or')}" if held else "it must take a system first"
        message = f"{power.name} does not control {planet.name}: {holder} does"
        if not audit.breach("not-controlled", where, message, hint):
            return False
    funds = max(0, power.treasury)
    short = points > funds and not audit.waives("insufficient-funds")
    capped = points > planet.cap_left and not audit.waives("planet-cap")
    if not (short or capped):
        return True
    most = min(funds, planet.cap_left)
    hint = "put it off to a later turn"
    if hull and theatre.house["instalments"]:
        hint = f"write `pay: {most // count}` here, and `fund: {hull}` in later turns"
    # Only the tighter limit is reported: meeting it meets both.
    if short and (not capped or funds <= planet.cap_left):
        message = f"{power.name} has {power.treasury:,} left this turn, and this order costs {points:,}"
        audit.error("insufficient-funds", blame, message, hint)
    else:
        total = points + sum(paid for _, paid, _ in planet.spending)
        message = (
            f"{planet.name} makes {planet.output:,} this turn, "
            f"and this order would bring its spending to {total:,}"
        )
        notes = (
            f"{paid:,} has already gone to {name} (line {span.line})"
            for name, paid, span in planet.spending[:8]
        )
        audit.error("planet-cap", blame, message, hint, *notes)
    return False


def spend(power: Power, planet: Planet, kind: str, points: int, about: Sequence[Ref], span: Span) -> None:
    """Pays `points` for each thing."""
    for each in about:
        power.book(kind, -points, each, planet.name)
        planet.spending.append((each.name, points, span))
