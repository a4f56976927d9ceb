"""Where the loser of a tabletop battle goes."""

from collections.abc import Container, Iterable, Sized
from dataclasses import replace

from flagbridge.chronicle.battles import Loss, Side
from flagbridge.chronicle.entities import Ship
from flagbridge.engine.audit import Obstacle
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000 import events
from flagbridge.games.ad4000.codes import BAD_RETREAT
from flagbridge.games.ad4000.records import Battle, Retreat
from flagbridge.games.ad4000.rules import homes, hyperspace
from flagbridge.games.ad4000.rules.reach import steps
from flagbridge.games.ad4000.rules.state import Ships, Star, State
from flagbridge.names import listing
from flagbridge.source import common
from flagbridge.source.fields import Word


def refuges(state: State, faction: FactionState, star: Star) -> list[Star]:
    """The nearest stars in other sectors that are friendly or empty."""
    safe = [
        each
        for each in state.stars.values()
        if each.sector != star.sector and not state.enemies_at(each, faction.id)
    ]
    nearest = min((steps(star.sector, each.sector) for each in safe), default=0)
    return [each for each in safe if steps(star.sector, each.sector) == nearest]


def _options(state: State, faction: FactionState, star: Star) -> list[Star]:
    twin = state.twin(star)
    return refuges(state, faction, star) if state.enemies_at(twin, faction.id) else [twin]


def line_of_retreat(state: State, faction: FactionState, star: Star) -> Retreat:
    options = _options(state, faction, star)
    return Retreat(faction.id, tuple(each.ref for each in options), state.twin(star) not in options)


def must_choose(options: Sized, survivors: Iterable[Ship]) -> bool:
    """Whether the loser has to say where it goes."""
    return len(options) > 1 and any(ship.ftl for ship in survivors)


def _destination(
    state: State, faction: FactionState, star: Star, entry: common.Battle, wanted: Word | None
) -> Star | None:
    twin, options = state.twin(star), _options(state, faction, star)
    blocked = twin not in options
    names = listing((each.name for each in options), "or", 24)
    if wanted is None:
        if must_choose(options, state.ships_of(star.fleets[faction.id])):
            message = (
                f"an enemy holds {twin.name}, "
                f"so {faction.name} must choose where to retreat through hyperspace"
            )
            raise state.audit.refuse(
                BAD_RETREAT, entry.battle.span, message, f"add `retreat_to:` with {names}"
            )
        return options[0] if options else None
    chosen = state.find_star(wanted)
    if chosen not in options:
        why = (
            "is not among the nearest stars that are friendly or empty"
            if blocked
            else f"is ruled out: {twin.name} is free"
        )
        hint = f"retreat to {names}" if names else "remove `retreat_to`: there is nowhere to go"
        message = f"{chosen.name} {why}"
        if chosen is star:
            raise state.audit.refuse(BAD_RETREAT, wanted.span, message, hint)
        state.audit.require(Obstacle(BAD_RETREAT, message, hint), wanted.span)
    return chosen


def retreat(
    state: State, faction: FactionState, star: Star, battle: Battle, entry: common.Battle, wanted: Word | None
) -> None:
    to = _destination(state, faction, star, entry, wanted)
    ships = star.fleets.pop(faction.id)
    if to and to.sector == star.sector:
        state.put(to, faction.id, ships)
        to.last_arrival = entry.battle.span
        state.show(
            events.Retreated(faction=faction.id, origin=star.ref, system=to.ref, battle=battle.ref), ships
        )
        homes.accept_surrenders(state, to)
        return
    able = Ships([ship.id for ship in state.ships_of(ships) if ship.ftl and to])
    stranded = Ships([ship for ship in ships.named if ship not in able.named])
    if able and to:
        voyage = hyperspace.launch(
            state, faction, f"Retreat from {star.name}", able, star, entry.at("retreat_to", "battle")
        )
        voyage.bound_for = to
        due = state.turn + steps(star.sector, to.sector)
        state.show(
            events.Fled(
                faction=faction.id, fleet=voyage.ref, origin=star.ref, battle=battle.ref, to=to.ref, due=due
            ),
            able,
        )
    if stranded:
        state.show(events.Stranded(faction=faction.id, system=star.ref, battle=battle.ref), stranded)
        _count_as_lost(state, faction, stranded.named)
        state.destroy(stranded, star)


def _count_as_lost(state: State, faction: FactionState, stranded: Container[str]) -> None:
    """Ships that cannot get away are among the losses of the battle that has just been fought."""

    def with_them(side: Side) -> Side:
        lost = [ship for ship in side.ships if ship.id in stranded]
        hits = {loss.ship.id: loss.damage for loss in side.losses}
        losses = [loss for loss in side.losses if loss.ship.id not in stranded]
        losses += (Loss(ship=ship, fate="destroyed", damage=hits.get(ship.id)) for ship in lost)
        return replace(side, losses=tuple(losses), lost=side.lost + len(lost))

    battle = state.battles[-1]
    sides = (with_them(side) if side.faction == faction.id else side for side in battle.sides)
    state.battles[-1] = replace(battle, sides=tuple(sides))
