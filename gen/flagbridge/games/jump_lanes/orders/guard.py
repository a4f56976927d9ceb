"""The order `guard`."""

from collections.abc import Iterator

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Event, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.engine.faction import FactionState
from flagbridge.games.base.acts import Order
from flagbridge.games.base.offers import OTHER_ORDERS, choice, offer, writes
from flagbridge.games.jump_lanes.entries import Guarding
from flagbridge.games.jump_lanes.forms import (
    base_option,
    fleet_option,
    in_being,
    in_its_fleet,
    in_port,
    watch_of,
)
from flagbridge.games.jump_lanes.numbers import FIGHTER_SPEED, MOST_ENDURANCE
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.records import Guard as Terms
from flagbridge.games.jump_lanes.records import Ship
from flagbridge.games.jump_lanes.rules import guards
from flagbridge.games.jump_lanes.rules.movement import jump_back_problem
from flagbridge.games.jump_lanes.rules.state import Fleet, State
from flagbridge.names import counted
from flagbridge.publish.forms.order_form import Offer, Option, Question

# A typed order may give any number.
_SIZES_ON_THE_FORM = (1, 2, 3, 4, 6, 8, 12)


@event
class GuardPosted(Event):
    kind = "guard"

    by: Own[Ref]
    system: Own[Ref]
    terms: Own[Terms]


class Guard(Guarding, Order):
    """Until it jumps or stands down, it tries to intercept each hostile fleet in its system that has `up_to`
    that many ships, or any number. `fighters` and `endurance` are as for `intercept`.
    """

    verb = "guard"
    # After the moves, since a jump ends a guard.
    sequence = 110
    shape = "{guard: FLEET, up_to: SHIPS}"

    def apply(self, state: State, faction: FactionState) -> None:
        force, terms = guards.post(state, faction, self)
        system, _ = state.whereabouts(guards.ships_in(state, force)[0])
        state.journal.tell(GuardPosted(faction=faction.id, by=force.ref, system=system.ref, terms=terms))

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        state = realm.state
        fleets = (
            fleet_option(
                each,
                writes=writes(guard=each.name),
                takes=(watch_of(each),),
                needs=(in_being(each), in_port(each)),
                then=_terms(state, each),
            )
            for each in realm.fleets
            if not jump_back_problem(state, each)
        )
        yield offer(cls.verb, "", choice("fleet", "Fleet", fleets, " with {}"))
        bases = (
            base_option(realm, each, cls.verb, takes=(watch_of(each),), then=_terms(state, each))
            for each in realm.bases
            if guards.fighter_kinds([each]) and guards.can_be_named(state, each)
        )
        which = choice("base", "Base", bases, " with {}")
        yield offer(cls.verb, OTHER_ORDERS, which, id="guard-base", label="Guard with a base")


def _terms(state: State, force: Fleet | Ship) -> tuple[Question, ...]:
    sizes = [
        Option(id=str(most), label=f"up to {counted(most, 'ship')}", writes=writes(up_to=most))
        for most in _SIZES_ON_THE_FORM
    ]
    any_size = Option(id="any", label="any fleet", preset=True)
    against = choice("up_to", "It tries to intercept", [any_size, *sizes], ", against {}")
    ships = guards.ships_in(state, force)
    means = [_fighters(ships, kind) for kind in guards.fighter_kinds(ships)]
    if not means:
        return (against,)
    if isinstance(force, Fleet):
        note = f"thrust {min(ship.thrust for ship in ships)}"
        means.insert(0, Option(id="ships", label="its ships", note=note, preset=True, unsaid=True))
    return against, choice("fighters", "It chases with", means, ", chasing with {}")


def _fighters(ships: list[Ship], kind: str) -> Option:
    spent = (
        Option(
            id=str(points),
            label=str(points),
            writes=writes(endurance=points) if points else (),
            preset=not points,
            unsaid=not points,
        )
        for points in range(MOST_ENDURANCE + 1)
    )
    return Option(
        id=kind,
        label=f"{kind} fighters",
        note=f"speed {FIGHTER_SPEED[kind]}",
        writes=writes(fighters=kind),
        needs=(in_its_fleet(next(ship for ship in ships if ship.groups(kind))),),
        then=(choice("endurance", "Endurance to spend, each adding 1", spent, " and {} endurance"),),
    )
