"""Departures, the track, arrivals, and moves within a sector."""

from flagbridge.codes import BAD_VALUE, ENGAGED, NO_FTL, NOT_TOGETHER, READING
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000 import entries, events
from flagbridge.games.ad4000.codes import (
    FLEET_NAME_IN_USE,
    NONE_LEFT_TO_SEND,
    NOT_SAME_SECTOR,
    ONE_DEPARTURE,
    OVERSHOOT,
    WARP_LIMIT,
    WRONG_DISTANCE,
)
from flagbridge.games.ad4000.rules import homes, reach
from flagbridge.games.ad4000.rules.reach import steps
from flagbridge.games.ad4000.rules.state import Ships, Star, State, Voyage
from flagbridge.names import counted, listing, unused
from flagbridge.problems import ProblemError, Span
from flagbridge.source.fields import Word, read_number
from flagbridge.source.tree import Scalar


def farthest(state: State, origin: Star) -> int:
    return reach.farthest(origin.sector, (star.sector for star in state.stars.values()), state.house["track"])


def exits(state: State, voyage: Voyage, distance: int) -> list[Star]:
    stars = [voyage.bound_for] if voyage.bound_for else state.stars.values()
    if not voyage.bound_for and distance > farthest(state, voyage.origin):
        return []
    return [star for star in stars if steps(voyage.origin.sector, star.sector) == distance]


def launch(state: State, faction: FactionState, name: str, ships: Ships, origin: Star, span: Span) -> Voyage:
    name = unused(name, state.voyages_of(faction))
    voyage_id = state.mint("fleet", faction.name, name)
    voyage = Voyage(voyage_id, name, faction.id, ships, origin, state.turn, span)
    state.voyages.append(voyage)
    return voyage


def _land(state: State, voyage: Voyage, star: Star, span: Span) -> None:
    state.end_voyage(voyage, f"arrived at {star.name}{' by itself' if voyage.bound_for else ''}")
    state.put(star, voyage.faction, voyage.ships)
    star.last_arrival = span
    turns = state.turn - voyage.left
    state.show(
        events.Arrived(
            faction=voyage.faction, fleet=voyage.ref, origin=voyage.origin.ref, system=star.ref, turns=turns
        ),
        voyage.ships,
    )
    homes.accept_surrenders(state, star)


def advance(state: State, faction: FactionState) -> None:
    """Moves a player's fleets along the track."""
    for voyage in state.voyages_of(faction).values():
        voyage.space = state.turn - voyage.left + 1


def land_retreats(state: State, faction: FactionState) -> None:
    for voyage in state.voyages_of(faction).values():
        if voyage.bound_for and state.turn - voyage.left >= steps(
            voyage.origin.sector, voyage.bound_for.sector
        ):
            _land(state, voyage, voyage.bound_for, voyage.span)


def arrive(state: State, faction: FactionState, leaving: list[str], order: entries.Arrive) -> None:
    """`leaving` has the folded names of the fleets that depart later in this go."""
    audit, voyages = state.audit, state.voyages_of(faction)
    if order.arrive.key not in voyages:
        if order.arrive.key in leaving:
            message = f"{order.arrive} departs this turn, so it has travelled no distance yet"
            hint = "it can arrive next turn, one step away; within a sector, use `move`"
            raise audit.refuse(WRONG_DISTANCE, order.arrive.span, message, hint)
        known = [voyage.name for voyage in voyages.values()]
        message = f"{faction.name} has no fleet named {order.arrive} in hyperspace"
        hint = state.wrong_owner_hint(order.arrive, state.voyages_of)
        if not hint and (fate := state.voyage_fates.get((faction.id, order.arrive.key))):
            remedy = f"name {listing(known, 'or')}, or remove this order" if known else "remove this order"
            hint = f"{fate}: {remedy}"
        raise audit.unknown(order.arrive, message, known, hint)
    voyage = voyages[order.arrive.key]
    if voyage.bound_for:
        message = f"{voyage.name} is bound for {voyage.bound_for.name}, and arrives by itself"
        raise audit.refuse(BAD_VALUE, order.arrive.span, message, "remove this order")
    travelled = state.turn - voyage.left
    options = exits(state, voyage, travelled)
    star = state.find_star(order.at_)
    if star not in options:
        distance = steps(voyage.origin.sector, star.sector)
        message = (
            f"{star.name} is {counted(distance, 'step')} from {voyage.origin.name}, "
            f"and {voyage.name} has travelled {counted(travelled, 'turn')}"
        )
        hint = f"this turn it may arrive at {listing((each.name for each in options), 'or', 24) or 'no star'}"
        later = travelled < distance <= farthest(state, voyage.origin)
        notes = [f"it can reach {star.name} on turn {voyage.left + distance}"] if later else []
        audit.breach(WRONG_DISTANCE, order.at_.span, message, hint, *notes)
    _land(state, voyage, star, order.at_.span)


def check_overshoots(state: State, faction: FactionState) -> None:
    for voyage in state.audit.independently(state.voyages_of(faction).values()):
        travelled = state.turn - voyage.left
        if voyage.bound_for or travelled < farthest(state, voyage.origin):
            continue
        state.end_voyage(voyage, "was lost off the end of the track")
        if state.house["overshoot"] == "lost" or faction.eliminated:
            state.show(
                events.Overshot(faction=faction.id, fleet=voyage.ref, origin=voyage.origin.ref), voyage.ships
            )
            state.destroy(voyage.ships, None)
            continue
        options = exits(state, voyage, travelled)
        message = (
            f"{voyage.name} must arrive on turn {state.turn}: "
            f"after that no sector is far enough from {voyage.origin.name}"
        )
        where = listing((star.name for star in options), "or", 24)
        hint = (
            f"add `arrive: {voyage.name}` to that turn, at {where}" if where else "it has nowhere to arrive"
        )
        hint += "; under the house rule `overshoot: lost` it is destroyed instead"
        state.audit.error(OVERSHOOT, voyage.span, message, hint)


def _counters(
    state: State, faction: FactionState, star: Star, key: str, words: list[Word], span: Span
) -> Ships:
    there = len(star.fleets[faction.id])
    try:
        number = read_number(Scalar(span, " ".join(words)))
    except ProblemError as error:
        hint = "in a classic game ships are counters: write how many"
        raise state.audit.refuse(READING[error.problem.code], span, error.problem.message, hint) from None
    if number > there:
        message = f"{faction.name} has {counted(there, 'ship')} at {star.name}, not {number:,}"
        raise state.audit.refuse(NOT_TOGETHER, span, message, f"write {there} or fewer")
    return Ships(counters=number if key == "ships" else there - number)


def _named(state: State, faction: FactionState, star: Star, key: str, words: list[Word]) -> Ships:
    there = star.fleets[faction.id]
    chosen: dict[str, None] = {}

    def choose(name: Word) -> None:
        if name.isdigit() and name.key not in faction.ships:
            hint = f"name them; at {star.name} are {listing(ship.name for ship in state.ships_of(there))}"
            raise state.audit.refuse(
                BAD_VALUE, name.span, "in a tabletop game ships go by name, not number", hint
            )
        ship = state.find_ship(faction, name)
        if ship.id not in there.named:
            hint = f"the ships there are {listing(each.name for each in state.ships_of(there))}"
            raise state.audit.refuse(NOT_TOGETHER, name.span, f"{ship.name} is not at {star.name}", hint)
        chosen[ship.id] = None

    state.audit.every(choose, words)
    return Ships(list(chosen) if key == "ships" else [ship for ship in there.named if ship not in chosen])


def _leave(
    state: State, faction: FactionState, star: Star, where: Span, order: entries.Depart | entries.Move
) -> Ships:
    """The checks that a departure and a move share. Takes the ships from their star."""
    audit = state.audit
    if faction.id not in star.fleets:
        held = listing((each.name for each in state.stars.values() if faction.id in each.fleets), "or")
        hint = f"it can leave from {held}" if held else "it has no ships on the board"
        raise audit.refuse(NOT_TOGETHER, where, f"{faction.name} has no ships at {star.name}", hint)
    if enemies := state.enemies_at(star, faction.id):
        message = (
            f"a battle with {listing(state.factions[each].name for each in enemies)} is due at {star.name}"
        )
        raise audit.refuse(
            ENGAGED, where, message, "the ships there must fight it first, and can leave next turn"
        )
    key, words = ("except", order.except_) if order.except_ else ("ships", order.ships)
    there = star.fleets[faction.id]
    if not words:
        ships = Ships() if order.gives("ships") else Ships(list(there.named), there.counters)
    elif state.classic:
        ships = _counters(state, faction, star, key, words, order.at(key))
    else:
        ships = _named(state, faction, star, key, words)
    if not ships:
        code = NONE_LEFT_TO_SEND if key == "except" else BAD_VALUE
        raise audit.refuse(
            code, order.at(key), "this order sends no ships", "leave the key out to send them all"
        )
    if first := state.departed.get(faction.id):
        message = f"{faction.name} has already made this turn's departure, on line {first.line}"
        audit.breach(
            ONE_DEPARTURE, order.at(order.verb), message, "put one off to next turn; a `move` counts too"
        )
    state.departed.setdefault(faction.id, order.at())
    if stuck := [ship.name for ship in state.ships_of(ships) if not ship.ftl]:
        hint = f"leave such ships behind with `except: [{', '.join(stuck)}]`"
        audit.breach(
            NO_FTL,
            order.at(key, order.verb),
            f"{listing(stuck)} cannot leave without a working FTL drive",
            hint,
        )
    return state.take(star, faction.id, ships.named, ships.counters)


def check_name_free(state: State, faction: FactionState, name: Word) -> None:
    if name.key in state.voyages_of(faction):
        message = f"{faction.name} already has a fleet named {name} in hyperspace"
        raise state.audit.refuse(FLEET_NAME_IN_USE, name.span, message, "choose another name")


def depart(state: State, faction: FactionState, order: entries.Depart) -> None:
    star, voyages = state.find_star(order.from_), state.voyages_of(faction)
    check_name_free(state, faction, order.depart)
    ships = _leave(state, faction, star, order.from_.span, order)
    warps = [voyage.name for voyage in voyages.values() if not voyage.bound_for]
    if len(warps) >= state.house["max_warps"]:
        message = (
            f"{faction.name} may have {counted(state.house['max_warps'], 'fleet')} "
            f"in hyperspace, and has {len(warps)}"
        )
        hint = f"first bring out {listing(warps, 'or')}" if warps else "raise the house rule `max_warps`"
        state.audit.breach(WARP_LIMIT, order.depart.span, message, hint)
    voyage = launch(state, faction, order.depart, ships, star, order.depart.span)
    state.show(events.Departed(faction=faction.id, fleet=voyage.ref, origin=star.ref), ships)


def move(state: State, faction: FactionState, order: entries.Move) -> None:
    star = state.find_star(order.move)
    twin = state.twin(star)
    if (to := state.find_star(order.to)) is not twin:
        hint = f"it can `move` to {twin.name}; any other star is reached by `depart` and `arrive`"
        raise state.audit.refuse(
            NOT_SAME_SECTOR, order.to.span, f"{to.name} is not the other star of {star.name}'s sector", hint
        )
    ships = _leave(state, faction, star, order.move.span, order)
    state.put(to, faction.id, ships)
    to.last_arrival = order.to.span
    state.show(events.Hopped(faction=faction.id, origin=star.ref, system=to.ref), ships)
    homes.accept_surrenders(state, to)
