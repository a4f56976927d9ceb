"""Departures, the track, arrivals, and moves within a sector."""

from flagbridge.names import counted, listing, unused
from flagbridge.problems import ProblemError, Span
from flagbridge.rules.ad4000 import homes
from flagbridge.rules.ad4000.state import Galaxy, Ships, Star, Voyage, steps
from flagbridge.rules.power import Power
from flagbridge.source import ad4000 as source
from flagbridge.source.fields import Word, read_number
from flagbridge.source.tree import Scalar


def farthest(galaxy: Galaxy, origin: Star) -> int:
    """The most steps that the board and the track allow from a star."""
    track: int = galaxy.house["track"]
    return min(track - 1, max(steps(origin.sector, star.sector) for star in galaxy.stars.values()))


def exits(galaxy: Galaxy, voyage: Voyage, distance: int) -> list[Star]:
    stars = [voyage.bound_for] if voyage.bound_for else galaxy.stars.values()
    if not voyage.bound_for and distance > farthest(galaxy, voyage.origin):
        return []
    return [star for star in stars if steps(voyage.origin.sector, star.sector) == distance]


def launch(galaxy: Galaxy, power: Power, name: str, ships: Ships, origin: Star, span: Span) -> Voyage:
    name = unused(name, galaxy.voyages_of(power))
    voyage_id = galaxy.ids.mint("fleet", power.name, name, turn=galaxy.turn)
    voyage = Voyage(voyage_id, name, power.id, ships, origin, galaxy.turn, span)
    galaxy.voyages.append(voyage)
    return voyage


def _land(galaxy: Galaxy, voyage: Voyage, star: Star, span: Span) -> None:
    galaxy.end_voyage(voyage, f"arrived at {star.name}{' by itself' if voyage.bound_for else ''}")
    galaxy.put(star, voyage.faction, voyage.ships)
    star.brought = span
    turns = galaxy.turn - voyage.left
    galaxy.show(
        "arrive",
        voyage.faction,
        voyage.ships,
        fleet=voyage.ref,
        origin=voyage.origin.ref,
        system=star.ref,
        turns=turns,
    )
    homes.accept_surrenders(galaxy, star)


def advance(galaxy: Galaxy, power: Power) -> None:
    """Moves a player's fleets along the track. Retreats arrive by themselves."""
    for voyage in galaxy.voyages_of(power).values():
        voyage.space = galaxy.turn - voyage.left + 1
        if voyage.bound_for and galaxy.turn - voyage.left >= steps(
            voyage.origin.sector, voyage.bound_for.sector
        ):
            _land(galaxy, voyage, voyage.bound_for, voyage.span)


def _tags(voyage: Voyage) -> list[str]:
    return [f"fleet:{voyage.id}", *(f"ship:{ship}" for ship in voyage.ships.named)]


def arrive(galaxy: Galaxy, power: Power, leaving: list[str], order: source.Arrive) -> None:
    """`leaving` has the folded names of the fleets that depart later in this go."""
    audit, voyages = galaxy.audit, galaxy.voyages_of(power)
    audit.spoil(f"star:{order.at_.key}")
    audit.forgo(f"warps:{power.id}")
    if order.arrive.key not in voyages:
        audit.spoil(f"track:{power.id}")
        if order.arrive.key in leaving:
            message = f"{order.arrive} departs this turn, so it has travelled no distance yet"
            hint = "it can arrive next turn, one step away; within a sector, use `move`"
            raise audit.refuse("wrong-distance", order.arrive.span, message, hint)
        known = {voyage.name: _tags(voyage) for voyage in voyages.values()}
        message = f"{power.name} has no fleet named {order.arrive} in hyperspace"
        hint = galaxy.anothers(order.arrive, galaxy.voyages_of)
        if not hint and (fate := galaxy.landfalls.get((power.id, order.arrive.key))):
            remedy = f"name {listing(known, 'or')}, or remove this order" if known else "remove this order"
            hint = f"{fate}: {remedy}"
        raise audit.unknown(order.arrive, message, known, hint)
    voyage = voyages[order.arrive.key]
    if voyage.bound_for:
        message = f"{voyage.name} is bound for {voyage.bound_for.name}, and arrives by itself"
        raise audit.refuse("bad-value", order.arrive.span, message, "remove this order")
    travelled = galaxy.turn - voyage.left
    options = exits(galaxy, voyage, travelled)
    audit.spoil(*_tags(voyage), *(star.approach(whose) for star in options for whose in ("", power.id)))
    star = galaxy.find_star(order.at_)
    if star not in options:
        distance = steps(voyage.origin.sector, star.sector)
        message = (
            f"{star.name} is {counted(distance, 'step')} from {voyage.origin.name}, "
            f"and {voyage.name} has travelled {counted(travelled, 'turn')}"
        )
        hint = f"this turn it may arrive at {listing((each.name for each in options), 'or', 24) or 'no star'}"
        later = travelled < distance <= farthest(galaxy, voyage.origin)
        notes = [f"it can reach {star.name} on turn {voyage.left + distance}"] if later else []
        audit.breach("wrong-distance", order.at_.span, message, hint, *notes)
    _land(galaxy, voyage, star, order.at_.span)


def check_overshoots(galaxy: Galaxy, power: Power) -> None:
    for voyage in galaxy.voyages_of(power).values():
        travelled = galaxy.turn - voyage.left
        if voyage.bound_for or travelled < farthest(galaxy, voyage.origin):
            continue
        galaxy.end_voyage(voyage, "was lost off the end of the track")
        if galaxy.house["overshoot"] == "lost" or power.eliminated:
            galaxy.show("overshoot", power.id, voyage.ships, fleet=voyage.ref, origin=voyage.origin.ref)
            galaxy.destroy(voyage.ships, None)
            continue
        options = exits(galaxy, voyage, travelled)
        message = (
            f"{voyage.name} must arrive on turn {galaxy.turn}: "
            f"after that no sector is far enough from {voyage.origin.name}"
        )
        where = listing((star.name for star in options), "or", 24)
        hint = (
            f"add `arrive: {voyage.name}` to that turn, at {where}" if where else "it has nowhere to arrive"
        )
        hint += "; under the house rule `overshoot: lost` it is destroyed instead"
        about = [f"fleet:{voyage.id}", f"track:{power.id}", "orders"]
        galaxy.audit.error("overshoot", voyage.span, message, hint, about=about)
        galaxy.audit.doubt(*(star.approach(whose) for star in options for whose in ("", power.id)))


def _counters(galaxy: Galaxy, power: Power, star: Star, key: str, words: list[Word], span: Span) -> Ships:
    there = len(star.fleets[power.id])
    try:
        number = read_number(Scalar(span, " ".join(words)))
    except ProblemError as error:
        hint = "in a classic game ships are counters: write how many"
        raise galaxy.audit.refuse(error.problem.code, span, error.problem.message, hint) from None
    if number > there:
        message = f"{power.name} has {counted(there, 'ship')} at {star.name}, not {number:,}"
        raise galaxy.audit.refuse("not-together", span, message, f"write {there} or fewer")
    return Ships(counters=number if key == "ships" else there - number)


def _named(galaxy: Galaxy, power: Power, star: Star, key: str, words: list[Word]) -> Ships:
    there = star.fleets[power.id]
    chosen: dict[str, None] = {}

    def choose(name: Word) -> None:
        if name.isdigit() and name.key not in power.ships:
            hint = f"name them; at {star.name} are {listing(ship.name for ship in galaxy.ships_of(there))}"
            raise galaxy.audit.refuse(
                "bad-value", name.span, "in a tabletop game ships go by name, not number", hint
            )
        ship = galaxy.find_ship(power, name)
        if ship.id not in there.named:
            hint = f"the ships there are {listing(each.name for each in galaxy.ships_of(there))}"
            raise galaxy.audit.refuse("not-together", name.span, f"{ship.name} is not at {star.name}", hint)
        chosen[ship.id] = None

    galaxy.audit.every(choose, words)
    return Ships(list(chosen) if key == "ships" else [ship for ship in there.named if ship not in chosen])


def _leave(
    galaxy: Galaxy, power: Power, star: Star, where: Span, order: source.Depart | source.Move
) -> Ships:
    """The checks that a departure and a move share. Takes the ships from their star."""
    audit = galaxy.audit
    audit.touch(star.tag)
    audit.depend(star.approach(power.id), "orders")
    if (twin := galaxy.twin(star)).key in galaxy.fought_at:
        # Ships may have retreated here from a battle that an earlier mistake has kept from being fought.
        audit.depend(twin.approach(), twin.tag)
    if power.id not in star.fleets:
        held = listing((each.name for each in galaxy.stars.values() if power.id in each.fleets), "or")
        hint = f"it can leave from {held}" if held else "it has no ships on the board"
        raise audit.refuse("not-together", where, f"{power.name} has no ships at {star.name}", hint)
    if enemies := galaxy.enemies_at(star, power.id):
        message = (
            f"a battle with {listing(galaxy.powers[each].name for each in enemies)} is due at {star.name}"
        )
        raise audit.refuse(
            "engaged", where, message, "the ships there must fight it first, and can leave next turn"
        )
    key, words = ("except", order.except_) if order.except_ else ("ships", order.ships)
    there = star.fleets[power.id]
    if not words:
        ships = Ships() if order.gives("ships") else Ships(list(there.named), there.counters)
    elif galaxy.classic:
        ships = _counters(galaxy, power, star, key, words, order.at(key))
    else:
        ships = _named(galaxy, power, star, key, words)
    if not ships:
        if key == "except" and audit.in_doubt([star.tag, star.approach(power.id)]):
            raise audit.echo()
        raise audit.refuse(
            "bad-value", order.at(key), "this order sends no ships", "leave the key out to send them all"
        )
    if first := galaxy.departed.get(power.id):
        message = f"{power.name} has already made this turn's departure, on line {first.line}"
        audit.breach(
            "one-departure", order.at(order.verb), message, "put one off to next turn; a `move` counts too"
        )
    galaxy.departed.setdefault(power.id, order.at())
    if stuck := [ship.name for ship in galaxy.ships_of(ships) if not ship.ftl]:
        hint = f"leave such ships behind with `except: [{', '.join(stuck)}]`"
        audit.breach(
            "no-ftl",
            order.at(key, order.verb),
            f"{listing(stuck)} cannot leave without a working FTL drive",
            hint,
        )
    return galaxy.take(star, power.id, ships.named, ships.counters)


def depart(galaxy: Galaxy, power: Power, order: source.Depart) -> None:
    star, voyages = galaxy.find_star(order.from_), galaxy.voyages_of(power)
    if order.depart.key in voyages:
        galaxy.audit.spoil(star.tag)
        if galaxy.audit.in_doubt([f"fleet:{voyages[order.depart.key].id}"]):
            raise galaxy.audit.echo()
        message = f"{power.name} already has a fleet named {order.depart} in hyperspace"
        raise galaxy.audit.refuse("duplicate-name", order.depart.span, message, "choose another name")
    ships = _leave(galaxy, power, star, order.from_.span, order)
    warps = [voyage.name for voyage in voyages.values() if not voyage.bound_for]
    if len(warps) >= galaxy.house["max_warps"]:
        galaxy.audit.depend(f"warps:{power.id}")
        message = (
            f"{power.name} may have {counted(galaxy.house['max_warps'], 'fleet')} "
            f"in hyperspace, and has {len(warps)}"
        )
        hint = f"first bring out {listing(warps, 'or')}" if warps else "raise the house rule `max_warps`"
        galaxy.audit.breach("warp-limit", order.depart.span, message, hint)
    voyage = launch(galaxy, power, order.depart, ships, star, order.depart.span)
    galaxy.show("depart", power.id, ships, fleet=voyage.ref, origin=star.ref)


def move(galaxy: Galaxy, power: Power, order: source.Move) -> None:
    galaxy.audit.spoil(f"star:{order.to.key}")
    star = galaxy.find_star(order.move)
    twin = galaxy.twin(star)
    galaxy.audit.spoil(star.tag, twin.tag)
    if (to := galaxy.find_star(order.to)) is not twin:
        hint = f"it can `move` to {twin.name}; any other star is reached by `depart` and `arrive`"
        raise galaxy.audit.refuse(
            "not-same-sector", order.to.span, f"{to.name} is not the other star of {star.name}'s sector", hint
        )
    ships = _leave(galaxy, power, star, order.move.span, order)
    galaxy.put(to, power.id, ships)
    to.brought = order.to.span
    galaxy.show("hop", power.id, ships, origin=star.ref, system=to.ref)
    homes.accept_surrenders(galaxy, to)
