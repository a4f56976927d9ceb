"""The hyperspace track: how fleets enter it, go along it and leave it."""

from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000 import events
from flagbridge.games.ad4000.codes import (
    FLEET_NAME_IN_USE,
    OVERSHOOT,
)
from flagbridge.games.ad4000.rules import homes, reach
from flagbridge.games.ad4000.rules.reach import steps
from flagbridge.games.ad4000.rules.state import Ships, Star, State, Voyage
from flagbridge.names import listing, unused
from flagbridge.problems import Span
from flagbridge.source.fields import Word


def farthest(state: State, origin: Star) -> int:
    return reach.farthest(origin.sector, (star.sector for star in state.stars.values()), state.house.track)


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


def land(state: State, voyage: Voyage, star: Star, span: Span) -> None:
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
            land(state, voyage, voyage.bound_for, voyage.span)


def is_lost_by_waiting(state: State, faction: FactionState) -> bool:
    """Whether its fleet is destroyed if it runs off the track. Otherwise that is an error."""
    return state.house.overshoot == "lost" or faction.eliminated


def check_overshoots(state: State, faction: FactionState) -> None:
    for voyage in state.audit.independently(state.voyages_of(faction).values()):
        travelled = state.turn - voyage.left
        if voyage.bound_for or travelled < farthest(state, voyage.origin):
            continue
        state.end_voyage(voyage, "was lost off the end of the track")
        if is_lost_by_waiting(state, faction):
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


def check_name_free(state: State, faction: FactionState, name: Word) -> None:
    if name.key in state.voyages_of(faction):
        message = f"{faction.name} already has a fleet named {name} in hyperspace"
        raise state.audit.refuse(FLEET_NAME_IN_USE, name.span, message, "choose another name")
