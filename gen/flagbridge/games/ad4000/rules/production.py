"""Production, and what a tabletop player does with named ships at home."""

from flagbridge.chronicle.events import Renamed, Scrapped
from flagbridge.chronicle.ledger import BUILD, REPAIR
from flagbridge.codes import BAD_VALUE, INSUFFICIENT_FUNDS, NOT_TOGETHER
from flagbridge.engine import declarations, repairs
from flagbridge.engine.designs import value_of
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000 import entries, events
from flagbridge.games.ad4000.codes import HOME_CAPTURED, NOT_PRODUCTION_TURN
from flagbridge.games.ad4000.ledger import PRODUCTION
from flagbridge.games.ad4000.numbers import is_production_turn, next_production
from flagbridge.games.ad4000.rules import homes
from flagbridge.games.ad4000.rules.state import Ships, State
from flagbridge.names import counted
from flagbridge.problems import Span
from flagbridge.source.common import Scrap


def produce(state: State) -> None:
    for faction in state.remaining:
        home = state.homes[faction.id]
        if faction.id in state.captured:
            state.journal.announce(events.NothingProduced(faction=faction.id, system=home.ref))
            continue
        held = [star.resources for star in state.stars.values() if faction.id in star.fleets]
        population, materials = (
            held.count("both") + held.count(kind) for kind in ("population", "materials")
        )
        pairs = min(population, materials)
        points = None if state.classic else pairs * state.house["points_per_ship"]
        state.journal.announce(
            events.Produced(
                faction=faction.id,
                system=home.ref,
                population=population,
                materials=materials,
                pairs=pairs,
                points=points,
            )
        )
        if points is None:
            state.new_ships[faction.id] = pairs
            state.put(home, faction.id, Ships(counters=pairs))
            homes.accept_surrenders(state, home)
        else:
            faction.book(PRODUCTION, points, remark=counted(pairs, "production pair"))


def _affords(state: State, faction: FactionState, points: int, span: Span, hint: str = "") -> bool:
    if points <= max(0, faction.treasury):
        return True
    message = f"{faction.name}'s stockpile has {faction.treasury:,} points, and this order costs {points:,}"
    return state.audit.breach(
        INSUFFICIENT_FUNDS, span, message, hint or "spend less, or wait for the next production"
    )


def build(state: State, faction: FactionState, order: entries.Build) -> None:
    audit, home = state.audit, state.homes[faction.id]
    design = state.find_design(order.design)
    if design.base:
        raise audit.refuse(
            BAD_VALUE,
            order.design.span,
            f"{design.name} is a base, and this game has none",
            "choose a ship's design",
        )
    names = faction.numbered(order.build, order.count)
    state.check_free(faction, names, order.build.span)
    state.check_room(len(names), order.at("count"))
    if faction.id in state.captured:
        message = f"{faction.name} cannot build while {home.name} is captured"
        raise audit.refuse(HOME_CAPTURED, order.build.span, message, "retake it first; the stockpile waits")
    if not is_production_turn(state.turn):
        message = f"turn {state.turn} is not a production turn"
        hint = f"move this order to turn {next_production(state.turn)}"
        audit.refuse_unless_waived(NOT_PRODUCTION_TURN, order.build.span, message, hint)
    price = value_of(design, state.find_fittings(order.fit))
    paid = _affords(state, faction, price * len(names), order.build.span)
    declarations.plan_ship(state, names[0], design, order, order.fit)
    ships = Ships([state.lay_down(faction, name, design, order.fit).id for name in names])
    for ship in state.refs(ships) if paid else ():
        faction.book(BUILD, -price, ship)
    state.put(home, faction.id, ships)
    home.last_arrival = order.build.span
    state.journal.tell(
        events.Launched(
            faction=faction.id,
            ships=state.refs(ships),
            design=design.ref,
            system=home.ref,
            paid=price * len(names),
        )
    )
    homes.accept_surrenders(state, home)


def repair(state: State, faction: FactionState, order: entries.Repair) -> None:
    ship, home = state.find_ship(faction, order.repair), state.homes[faction.id]
    if (star := state.star_of(ship)) is not home:
        message = (
            f"{ship.name} is {f'at {star.name}' if star else 'in hyperspace'}, "
            f"and repairs are made at {home.name}"
        )
        if not state.audit.breach(NOT_TOGETHER, order.repair.span, message, "bring it home first"):
            return
    price = repairs.price_of(state, ship, order)
    hint = repairs.smaller_repair(state, ship, order, max(0, faction.treasury))
    if _affords(state, faction, price, order.at("pay", "boxes", "repair"), hint):
        faction.book(REPAIR, -price, ship.ref)
    repairs.mend(state, ship, order, star.ref if star else None, price)


def scrap(state: State, faction: FactionState, order: Scrap) -> None:
    ship = state.find_ship(faction, order.scrap)
    if star := state.star_of(ship):
        state.take(star, faction.id, [ship.id])
    for voyage in state.voyages_of(faction).values():
        voyage.ships.named = [each for each in voyage.ships.named if each != ship.id]
        if not voyage.ships:
            state.end_voyage(voyage, "had its last ship scrapped")
    state.lose(ship, "scrapped", star.id if star else "")
    state.journal.tell(Scrapped(faction=faction.id, ship=ship.ref, system=star.ref if star else None))


def rename(state: State, faction: FactionState, order: entries.Rename) -> None:
    ship = state.find_ship(faction, order.rename)
    state.journal.tell(
        Renamed(faction=faction.id, was=ship.name, thing=state.rename_ship(ship, order.to).ref)
    )
