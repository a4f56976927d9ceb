"""The outcome `bombard`."""

from pydantic import Field

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import HEADLINE, Section, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import NOT_TOGETHER, UNLIKELY
from flagbridge.games.jump_lanes.codes import ALREADY_FIRED, BOMBARD_EXCESS, NOT_IN_ORBIT
from flagbridge.games.jump_lanes.events import PlanetHit
from flagbridge.games.jump_lanes.numbers import ORTILLERY
from flagbridge.games.jump_lanes.records import Ship
from flagbridge.games.jump_lanes.rules import control, lookup
from flagbridge.games.jump_lanes.rules.state import Fleet, State
from flagbridge.games.jump_lanes.rules.waiting import LocalOutcome, Wait, system_of
from flagbridge.names import fold, listing
from flagbridge.source.fields import Name, Some, Whole, Word


@event
class Bombarded(PlanetHit):
    kind = "bombard"
    section = Section.ACTION
    weight = HEADLINE + 30

    fleet: Own[Ref]
    ships: Own[tuple[Ref, ...]]

    def follows(self, battle: Ref, system: Ref) -> bool:
        return self.planet.id == system.id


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
        if (fleet.system, fleet.zone) != (planet.system, "inner"):
            where = f"the rim of {fleet.system.name}" if fleet.system is planet.system else fleet.system.name
            hint = f"move it to {planet.system.name} with `zone: inner`"
            audit.breach(
                NOT_IN_ORBIT, self.by.span, f"{fleet.name} is at {where}, not in orbit of {planet.name}", hint
            )
        else:
            control.check_clear(state, fleet, self.by.span, "bombard")
        named = audit.every(lambda name: _gunner(state, fleet, name), self.ships)
        ships = list(dict.fromkeys(named)) or state.ships_of(fleet)
        if spent := [ship.name for ship in ships if ship.id in state.fired]:
            hint = "divide the fleet's ships between the entries with `ships`"
            raise audit.refuse(
                ALREADY_FIRED, self.at("ships", "by"), f"{listing(spent)} already fired this turn", hint
            )
        weight = {ship.name: sum(ship.beams) + ORTILLERY * ship.ortillery for ship in ships}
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
        state.fired.update(ship.id for ship in ships)
        planet.bombarded += points
        refs = tuple(ship.ref for ship in ships)
        state.journal.tell(
            Bombarded(faction=fleet.faction, fleet=fleet.ref, planet=planet.ref, points=points, ships=refs)
        )

    def wait(self, state: State) -> Wait:
        return self.wait_for_battle(state, system_of(state, self.by))


def _gunner(state: State, fleet: Fleet, name: Word) -> Ship:
    for ship in state.ships_of(fleet):
        if fold(ship.name) == name.key:
            return ship
    ship = lookup.own_ship(state, state.factions[fleet.faction], name)
    hint = f"its ships are {listing(each.name for each in state.ships_of(fleet))}"
    raise state.audit.refuse(NOT_TOGETHER, name.span, f"{ship.name} is not in {fleet.name}", hint)
