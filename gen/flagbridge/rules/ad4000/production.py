"""Production, and what a tabletop player does with named ships at home."""

from flagbridge.chronicle.things import UNDAMAGED
from flagbridge.names import counted
from flagbridge.problems import Span
from flagbridge.rules.ad4000 import homes
from flagbridge.rules.ad4000.state import Galaxy, Ships
from flagbridge.rules.designs import value_of
from flagbridge.rules.power import Power
from flagbridge.source import ad4000 as source
from flagbridge.source.common import Scrap


def is_production_turn(turn: int) -> bool:
    return turn >= 3 and turn % 2 == 1


def produce(galaxy: Galaxy) -> None:
    for power in galaxy.remaining:
        home = galaxy.homes[power.id]
        if power.id in galaxy.captured:
            galaxy.journal.announce("no_production", power.id, system=home.ref)
            continue
        held = [star.resources for star in galaxy.stars.values() if power.id in star.fleets]
        population, materials = (
            held.count("both") + held.count(kind) for kind in ("population", "materials")
        )
        pairs = min(population, materials)
        points = None if galaxy.classic else pairs * galaxy.house["points_per_ship"]
        facts = {"system": home.ref, "population": population, "materials": materials, "pairs": pairs}
        galaxy.journal.announce("production", power.id, points=points, **facts)
        if points is None:
            galaxy.new_ships[power.id] = pairs
            galaxy.put(home, power.id, Ships(counters=pairs))
            homes.accept_surrenders(galaxy, home)
        else:
            power.book("income", points, remark=counted(pairs, "production pair"))


def _affords(galaxy: Galaxy, power: Power, points: int, span: Span) -> bool:
    if points <= max(0, power.treasury):
        return True
    message = f"{power.name}'s stockpile has {power.treasury:,} points, and this order costs {points:,}"
    return galaxy.audit.breach(
        "insufficient-funds", span, message, "spend less, or wait for the next production"
    )


def build(galaxy: Galaxy, power: Power, order: source.Build) -> None:
    audit, home = galaxy.audit, galaxy.homes[power.id]
    audit.spoil(power.purse, home.tag)
    design = galaxy.find_design(order.design)
    if design.base:
        raise audit.refuse(
            "bad-value",
            order.design.span,
            f"{design.name} is a base, and this game has none",
            "choose a ship's design",
        )
    names = power.numbered(order.build, order.count)
    galaxy.check_free(power, names, order.build.span)
    galaxy.check_room(len(names), order.at("count"))
    if power.id in galaxy.captured:
        message = f"{power.name} cannot build while {home.name} is captured"
        raise audit.refuse("home-captured", order.build.span, message, "retake it first; the stockpile waits")
    if not is_production_turn(galaxy.turn):
        message = f"turn {galaxy.turn} is not a production turn"
        if not audit.breach(
            "not-production-turn",
            order.build.span,
            message,
            f"move this order to turn {max(3, galaxy.turn + 1)}",
        ):
            raise audit.echo()
    price = value_of(design, order.fit)
    paid = _affords(galaxy, power, price * len(names), order.build.span)
    ships = Ships([galaxy.lay_down(power, name, design, order.fit).id for name in names])
    for ship in galaxy.refs(ships) if paid else ():
        power.book("build", -price, ship)
    galaxy.put(home, power.id, ships)
    home.brought = order.build.span
    galaxy.journal.tell(
        "launch",
        power.id,
        ships=galaxy.refs(ships),
        design=design.ref,
        system=home.ref,
        paid=price * len(names),
    )
    homes.accept_surrenders(galaxy, home)


def repair(galaxy: Galaxy, power: Power, order: source.Repair) -> None:
    galaxy.audit.spoil(power.purse)
    ship, home = galaxy.find_ship(power, order.repair), galaxy.homes[power.id]
    if (star := galaxy.star_of(ship)) is not home:
        message = (
            f"{ship.name} is {f'at {star.name}' if star else 'in hyperspace'}, "
            f"and repairs are made at {home.name}"
        )
        galaxy.audit.depend(home.tag, home.approach(power.id))
        if not galaxy.audit.breach("not-together", order.repair.span, message, "bring it home first"):
            return
    if _affords(galaxy, power, order.pay, order.at("pay")):
        power.book("repair", -order.pay, ship.ref)
    galaxy.update(ship, damage=UNDAMAGED)
    galaxy.journal.tell("repair", power.id, ship=ship.ref, place=star and star.ref, paid=order.pay)


def scrap(galaxy: Galaxy, power: Power, order: Scrap) -> None:
    ship = galaxy.find_ship(power, order.scrap)
    if star := galaxy.star_of(ship):
        galaxy.take(star, power.id, [ship.id])
    for voyage in galaxy.voyages_of(power).values():
        voyage.ships.named = [each for each in voyage.ships.named if each != ship.id]
        if not voyage.ships:
            galaxy.end_voyage(voyage, "had its last ship scrapped")
    galaxy.lose(ship, "scrapped", star.id if star else "")
    galaxy.journal.tell("scrap", power.id, ship=ship.ref, system=star and star.ref)


def rename(galaxy: Galaxy, power: Power, order: source.Rename) -> None:
    ship = galaxy.find_ship(power, order.rename)
    galaxy.journal.tell("rename", power.id, was=ship.name, thing=galaxy.rename_ship(ship, order.to).ref)
