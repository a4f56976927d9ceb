"""The order `arrive`."""

from collections.abc import Iterator
from dataclasses import replace

from pydantic import Field

from flagbridge.codes import BAD_VALUE
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000.codes import WRONG_DISTANCE
from flagbridge.games.ad4000.forms import DEPARTURE, WARPS, party, star_in_brief, star_option
from flagbridge.games.ad4000.realm import Realm
from flagbridge.games.ad4000.records import Fleet, Warp
from flagbridge.games.ad4000.reports import REPORTS
from flagbridge.games.ad4000.rules import hyperspace
from flagbridge.games.ad4000.rules.hyperspace import exits, farthest
from flagbridge.games.ad4000.rules.reach import steps
from flagbridge.games.ad4000.rules.state import State
from flagbridge.games.base.acts import Order
from flagbridge.games.base.lines import entry, example, remark
from flagbridge.games.base.offers import choice, offer, writes
from flagbridge.names import counted, listing
from flagbridge.publish.forms.order_form import Duty, Offer, Option
from flagbridge.source.fields import Name


class Arrive(Order):
    """Brings it out of hyperspace at that star."""

    verb = "arrive"
    sequence = 10
    tabletop_only = False
    arrive: Name = Field(description="a fleet in hyperspace")
    at_: Name = Field(alias="at")

    def apply(self, state: State, faction: FactionState) -> None:
        audit, voyages = state.audit, state.voyages_of(faction)
        if self.arrive.key not in voyages:
            if self.arrive.key in state.departing:
                message = f"{self.arrive} departs this turn, so it has travelled no distance yet"
                hint = "it can arrive next turn, one step away; within a sector, use `move`"
                raise audit.refuse(WRONG_DISTANCE, self.arrive.span, message, hint)
            known = [voyage.name for voyage in voyages.values()]
            message = f"{faction.name} has no fleet named {self.arrive} in hyperspace"
            hint = state.wrong_owner_hint(self.arrive, state.voyages_of)
            if not hint and (fate := faction.past_names.fleets.get(self.arrive.key)):
                remedy = (
                    f"name {listing(known, 'or')}, or remove this order" if known else "remove this order"
                )
                hint = f"{fate}: {remedy}"
            raise audit.unknown(self.arrive, message, known, hint)
        voyage = voyages[self.arrive.key]
        if voyage.bound_for:
            message = f"{voyage.name} is bound for {voyage.bound_for.name}, and arrives by itself"
            raise audit.refuse(BAD_VALUE, self.arrive.span, message, "remove this order")
        travelled = state.turn - voyage.left
        options = exits(state, voyage, travelled)
        star = state.find_star(self.at_)
        if star not in options:
            distance = steps(voyage.origin.sector, star.sector)
            message = (
                f"{star.name} is {counted(distance, 'step')} from {voyage.origin.name}, "
                f"and {voyage.name} has travelled {counted(travelled, 'turn')}"
            )
            stars = listing((each.name for each in options), "or", 24)
            hint = f"this turn it may arrive at {stars or 'no star'}"
            later = travelled < distance <= farthest(state, voyage.origin)
            notes = [f"it can reach {star.name} on turn {voyage.left + distance}"] if later else []
            audit.breach(WRONG_DISTANCE, self.at_.span, message, hint, *notes)
        hyperspace.land(state, voyage, star, self.at_.span)

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        fleets = (
            Option(
                id=fleet.id,
                label=fleet.name,
                writes=writes(arrive=fleet.name),
                takes=(_arrival(fleet),),
                frees=(WARPS,),
                then=(
                    choice("at", "At", (_exit(realm, fleet, star) for star in fleet.warp.choices), " at {}"),
                ),
            )
            for fleet in realm.fleets
            if fleet.warp and fleet.warp.choices
        )
        which = choice("fleet", "Fleet", fleets)
        yield offer(cls.verb, "", which, says="Bring out", on_map=True)


def _arrival(fleet: Fleet) -> str:
    return f"arrival of {fleet.id}"


def _exit(realm: Realm, fleet: Fleet, star_id: str) -> Option:
    star = realm.stars[star_id]
    if not realm.can_leave(fleet, star):
        return star_option(realm, star, "at")
    stay = Option(id="stay", label="stay", preset=True, unsaid=True)
    there = next((each for each in realm.fleets if each.system == star.id), None)
    ships = replace(party(realm, fleet, there), in_sequel=True)
    again = Option(
        id="depart",
        label="depart again",
        writes=writes(depart=fleet.name, from_=star.name),
        takes=(DEPARTURE, WARPS),
        then=(ships,),
    )
    twin = realm.state.twin(star)
    across = replace(
        star_option(realm, twin, "to"),
        id="cross",
        label=f"cross to {twin.name}",
        writes=writes(move=star.name, to=twin.name),
        takes=(DEPARTURE,),
        then=(ships,),
    )
    onward = choice("onward", "It is then to", [stay, across, again], ", and {}", in_sequel=True)
    return replace(star_option(realm, star, "at"), then=(onward,))


def duties(realm: Realm) -> Iterator[Duty]:
    lost = hyperspace.is_lost_by_waiting(realm.state, realm.faction)
    for fleet in realm.fleets:
        if fleet.warp and fleet.warp.last_chance and fleet.warp.exits:
            message = f"{fleet.name} {'is lost unless it arrives' if lost else 'must arrive'} in this go."
            yield Duty(takes=_arrival(fleet), message=message, binding=not lost)


def forced_arrival(realm: Realm, fleet: Fleet) -> dict[str, object] | None:
    """An order for a fleet that must arrive."""
    warp = fleet.warp
    if not (warp and warp.last_chance) or hyperspace.is_lost_by_waiting(realm.state, realm.faction):
        return None
    order: dict[str, object] = {"arrive": fleet.name, "at": _quietest(realm, warp)}
    return (
        order if warp.exits else order | {"waive": "wrong-distance", "reason": "No sector is far enough away"}
    )


def _quietest(realm: Realm, warp: Warp) -> str:
    """The name of the exit least likely to start a battle or capture a home."""
    own = ("", realm.faction.id)
    stars = [realm.start.systems[star] for star in warp.exits or [warp.origin]]
    return min(stars, key=lambda star: (star.controller not in own, star.home_of not in own)).name


def reminder(realm: Realm, fleet: Fleet, warp: Warp) -> Iterator[str]:
    about = REPORTS.fleet_line(realm.start, fleet)
    stars = ", ".join(star_in_brief(realm, realm.stars[star]) for star in warp.exits)
    if warp.retreat:
        yield from remark(f"{about}. In retreat: it arrives by itself {f'at {stars}' if stars else 'later'}")
    elif forced := forced_arrival(realm, fleet):
        yield from remark(f"{about}. MUST arrive this turn{f', at one of {stars}' if stars else ''}")
        yield f"{entry(forced)}   # a stand-in: put the player's choice here"
    else:
        last = "Is lost unless it arrives" if warp.last_chance else "Can arrive"
        yield from remark(f"{about}. {last} at {stars or 'no star'}")
        if warp.exits:
            yield example({"arrive": fleet.name, "at": _quietest(realm, warp)})
