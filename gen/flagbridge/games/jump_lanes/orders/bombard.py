"""`bombard`: the outcome, and the order that brings one about at the end of the turn."""

from collections.abc import Iterator

from pydantic import Field

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import HEADLINE, SMALL_NEWS, Event, Section, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import NO_EFFECT, NOT_TOGETHER, UNLIKELY
from flagbridge.engine.faction import FactionState
from flagbridge.games.base.acts import Order
from flagbridge.games.base.offers import choice, offer, place_of, writes
from flagbridge.games.jump_lanes.codes import ALREADY_FIRED, BOMBARD_EXCESS, NOT_IN_ORBIT
from flagbridge.games.jump_lanes.events import PlanetHit, Withdrew
from flagbridge.games.jump_lanes.forms import fleet_option, staying
from flagbridge.games.jump_lanes.numbers import ORTILLERY
from flagbridge.games.jump_lanes.orders.move import destinations
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.records import Ship
from flagbridge.games.jump_lanes.rules import lookup, postponement
from flagbridge.games.jump_lanes.rules.movement import jump_back_problem
from flagbridge.games.jump_lanes.rules.state import Fleet, Planet, Raid, State, System
from flagbridge.games.jump_lanes.rules.waiting import LocalOutcome, Wait, system_of
from flagbridge.names import fold, listing
from flagbridge.publish.forms.order_form import Offer, Option
from flagbridge.source.fields import Name, Some, Truth, Whole, Word


@event
class Bombarded(PlanetHit):
    kind = "bombard"
    section = Section.ACTION
    weight = HEADLINE + 30

    fleet: Own[Ref]
    ships: Own[tuple[Ref, ...]]

    def follows(self, battle: Ref, system: Ref) -> bool:
        return self.planet.id == system.id


@event
class BombardmentOrdered(Event):
    kind = "raid"

    fleet: Own[Ref]
    planet: Own[Ref]
    withdraw: Own[bool]


@event
class BombardmentFailed(Event):
    kind = "not_fired"
    weight = SMALL_NEWS + 75

    by: Own[Ref]
    planet: Own[Ref]
    # absent, put_off or friendly
    cause: Own[str]


class Bombard(LocalOutcome):
    """Fire from that fleet, or only from the named `ships`. Give `points` if they do less harm than they
    could.
    """

    verb = "bombard"
    sequence = 40
    shape = "{bombard: PLANET, by: FLEET}"
    bombard: Name = Field(description="a planet")
    by: Name
    ships: Some[Name] = Field(default_factory=list)
    points: Whole | None = None

    def apply(self, state: State) -> None:
        audit = state.audit
        planet, fleet = audit.both(
            lambda: lookup.planet(state, self.bombard), lambda: lookup.any_fleet(state, self.by)
        )
        if not _is_in_orbit(fleet, planet):
            where = f"the rim of {fleet.system.name}" if fleet.system is planet.system else fleet.system.name
            hint = f"move it to {planet.system.name} with `zone: inner`"
            audit.breach(
                NOT_IN_ORBIT, self.by.span, f"{fleet.name} is at {where}, not in orbit of {planet.name}", hint
            )
        else:
            postponement.check_clear(state, fleet, self.by.span, "bombard")
        named = audit.every(lambda name: _gunner(state, fleet, name), self.ships)
        ships = list(dict.fromkeys(named)) or state.ships_of(fleet)
        if spent := [ship.name for ship in ships if ship.id in state.fired]:
            hint = "divide the fleet's ships between the entries with `ships`"
            raise audit.refuse(
                ALREADY_FIRED, self.at("ships", "by"), f"{listing(spent)} already fired this turn", hint
            )
        weight = {ship.name: _weight_of_fire(ship) for ship in ships}
        most = sum(weight.values())
        points = most if self.points is None else self.points
        if points > most:
            working = listing(f"{name} {each}" for name, each in weight.items())
            message = f"these ships can take {most:,} off {planet.name}, not {points:,}"
            audit.breach(
                BOMBARD_EXCESS,
                self.at("points"),
                message,
                f"write `points: {most}`, or leave it out",
                working,
            )
        if not state.hostile(fleet.faction, holder := planet.system.controller):
            whose = (
                "its own faction's"
                if holder == fleet.faction
                else f"its ally {state.factions[holder].name}'s"
            )
            message = f"{fleet.name} fires on {planet.name}, which is {whose}"
            audit.warn(UNLIKELY, self.bombard.span, message, "check the names of the planet and the fleet")
        _fire(state, fleet, ships, planet, points)

    def wait(self, state: State) -> Wait:
        return self.wait_for_battle(state, system_of(state, self.by))


class OrderToBombard(Order):
    """That fleet fires on it, if it holds the inner system once the battles are over. With `withdraw: true`
    it then goes to the rim, and leaves the system to its owner.
    """

    verb = "bombard"
    sequence = 105
    shape = "{bombard: PLANET, by: FLEET, withdraw: true}"
    bombard: Name = Field(description="a planet")
    by: Name
    withdraw: Truth = False

    def apply(self, state: State, faction: FactionState) -> None:
        planet, fleet = state.audit.both(
            lambda: lookup.planet(state, self.bombard), lambda: lookup.own_fleet(state, faction, self.by)
        )
        if first := next((raid for raid in state.raids if raid.fleet is fleet), None):
            message = f"{fleet.name} is already to bombard {first.planet.name} this turn"
            hint = "keep one of the two, or first `transfer` some ships into a fleet of their own"
            raise state.audit.refuse(ALREADY_FIRED, self.by.span, message, hint)
        state.raids.append(Raid(fleet, fleet.ref, planet, self.withdraw, self.bombard.span))
        state.journal.tell(
            BombardmentOrdered(faction=faction.id, fleet=fleet.ref, planet=planet.ref, withdraw=self.withdraw)
        )

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        leaves = Option(
            id="withdraw",
            label="withdraw",
            note="Goes to the rim, and leaves the system to its owner",
            writes=writes(withdraw=True),
        )
        stays = Option(id="stay", label="stay", note="Takes the system, and the loss of output with it")
        after = choice("withdraw", "When it has fired, it is to", [leaves, stays], ", and then {}")
        fleets = (
            fleet_option(
                fleet, writes=writes(by=fleet.name), takes=(f"guns of {fleet.id}",), then=(at, after)
            )
            for fleet in realm.fleets
            if (at := choice("planet", "Planet", _targets(realm, fleet), ": {}")).options
        )
        yield offer(cls.verb, "", choice("fleet", "Fleet", fleets, " with {}"), sequel=("move", "by"))


def _targets(realm: Realm, fleet: Fleet) -> Iterator[Option]:
    """A planet that the fleet is not yet in orbit of comes with the `move` that takes it there."""
    state = realm.state
    can_stay = not jump_back_problem(state, fleet) and (fleet.zone == "inner" or not state.is_engaged(fleet))
    for system in (*[fleet.system] * can_stay, *destinations(state, fleet, this_turn=True)):
        if state.hostile(fleet.faction, realm.start.systems[system.id].controller):
            yield from (_target(realm, fleet, system, planet) for planet in system.planets)


def _target(realm: Realm, fleet: Fleet, system: System, planet: Planet) -> Option:
    keys = {"zone": "inner"} if system is fleet.system else {"to": system.name, "zone": "inner"}
    way = Option(
        id="move",
        label=f"{'jumping to' if 'to' in keys else 'diving into'} {system.name}’s inner system",
        writes=writes(**keys),
    )
    moves = not _is_in_orbit(fleet, planet)
    return Option(
        id=fold(planet.name),
        label=planet.name,
        note=realm.known_of(system),
        place=place_of(system.id),
        writes=writes(bombard=planet.name),
        takes=(staying(fleet),) * moves,
        needs=(staying(fleet),) * (not moves),
        then=(choice("way", "It gets there by", [way], ", {}", in_sequel=True),) * moves,
    )


def warn_of_idle_raids(state: State, faction: FactionState) -> None:
    """Once all its orders are carried out, since a `bombard` may stand before the `move` that it needs."""
    for fleet, ordered, planet, _, span in state.raids:
        if ordered.faction != faction.id:
            continue
        if planet.system.controller == faction.id:
            message, hint = f"{planet.name} is {faction.name}'s own", "name another planet"
        elif not fleet.ships:
            message, hint = f"{ordered.name} has no ships left", "name the fleet that they end the turn in"
        elif not _is_in_orbit(fleet, planet) or jump_back_problem(state, fleet):
            message = f"these orders do not leave {fleet.name} in orbit of {planet.name}"
            hint = f"move it to {planet.system.name} with `zone: inner`"
        else:
            continue
        state.audit.warn(NO_EFFECT, span, f"{message}, so it will not fire", hint)


def carry_out_raids(state: State) -> None:
    """The step of the turn at which the orders to bombard take effect, once the battles are over."""
    raiders = []
    for raid in state.raids:
        fleet, ships = raid.fleet, state.ships_of(raid.fleet)
        cause = _cause_of_failure(state, raid)
        # What the GM has recorded of the fleet's fire stands in place of the order's.
        if state.fired.isdisjoint(fleet.ships):
            if cause:
                by = fleet.ref if fleet.faction == raid.ordered.faction else raid.ordered
                state.journal.tell(
                    BombardmentFailed(faction=by.faction, by=by, planet=raid.planet.ref, cause=cause)
                )
            else:
                _fire(state, fleet, ships, raid.planet, sum(map(_weight_of_fire, ships)))
        if raid.withdraw and not cause:
            raiders.append(fleet)
    # All fire before any withdraws, so that the order of the factions changes nothing.
    for fleet in raiders:
        fleet.zone = "rim"
        state.journal.tell(Withdrew(faction=fleet.faction, fleet=fleet.ref, system=fleet.system.ref))


def _cause_of_failure(state: State, raid: Raid) -> str:
    """Where the fleet is comes first, since only a fleet that is there could know the rest."""
    fleet, system = raid.fleet, raid.planet.system
    if not fleet.ships or fleet.faction != raid.ordered.faction or not _is_in_orbit(fleet, raid.planet):
        return "absent"
    if not state.hostile(fleet.faction, system.controller):
        return "friendly"
    return "put_off" if state.is_undecided(system) else ""


def _is_in_orbit(fleet: Fleet, planet: Planet) -> bool:
    return (fleet.system, fleet.zone) == (planet.system, "inner")


def _weight_of_fire(ship: Ship) -> int:
    return sum(ship.beams) + ORTILLERY * ship.ortillery


def _fire(state: State, fleet: Fleet, ships: list[Ship], planet: Planet, points: int) -> None:
    state.fired.update(ship.id for ship in ships)
    planet.bombarded += points
    refs = tuple(ship.ref for ship in ships)
    state.journal.tell(
        Bombarded(faction=fleet.faction, fleet=fleet.ref, planet=planet.ref, points=points, ships=refs)
    )


def _gunner(state: State, fleet: Fleet, name: Word) -> Ship:
    for ship in state.ships_of(fleet):
        if fold(ship.name) == name.key:
            return ship
    ship = lookup.own_ship(state, state.factions[fleet.faction], name)
    hint = f"its ships are {listing(each.name for each in state.ships_of(fleet))}"
    raise state.audit.refuse(NOT_TOGETHER, name.span, f"{ship.name} is not in {fleet.name}", hint)
