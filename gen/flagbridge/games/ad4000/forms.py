"""The parts of the order form and of the GM's draft that several of this game's orders use."""

from collections.abc import Iterator

from flagbridge.games.ad4000.realm import Realm
from flagbridge.games.ad4000.records import Fleet
from flagbridge.games.ad4000.rules.state import Star
from flagbridge.games.base.offers import choice, place_of, ship_option, writes
from flagbridge.games.base.order_sheet import described
from flagbridge.publish.forms.order_form import Option, Question

# Two of the form's limits.
DEPARTURE, WARPS = "departure", "warps"


def star_option(realm: Realm, star: Star, key: str) -> Option:
    known, place = realm.known_of(star), place_of(star.id)
    return Option(id=star.id, label=star.name, note=known, place=place, writes=writes(**{key: star.name}))


def party(realm: Realm, fleet: Fleet, there: Fleet | None = None) -> Question:
    """Asks which ships are to leave. Those already `there`, where the fleet arrives, go only if picked."""
    if realm.state.classic:
        label, says, most = f"Ships, of {fleet.strength}", " with {} of its ships", fleet.strength
        if there:
            label += f" that arrive and {there.strength} already there"
            says, most = " with {} of the ships there", most + there.strength
        return Question(key="ships", label=label, kind="number", most=most, usual=fleet.strength, says=says)
    ships = [ship_option(ship, "ships", preset=True) for ship in realm.able_to_leave(fleet)]
    if there:
        ships += [
            ship_option(ship, "ships", note=f"{described(ship)}, already there")
            for ship in realm.able_to_leave(there)
        ]
    return choice("ships", "Ships", ships, " with {}", kind="some")


def free_to_leave(realm: Realm) -> Iterator[tuple[Fleet, Star, Option]]:
    """Each fleet that can leave its star, with that star and the bare option that stands for the fleet."""
    for fleet in realm.fleets:
        if not fleet.warp and realm.can_leave(fleet, star := realm.stars[fleet.system]):
            yield fleet, star, Option(id=fleet.id, label=star.name, place=place_of(star.id))


def star_in_brief(realm: Realm, star: Star) -> str:
    factions, home_of = realm.start.factions, realm.start.systems[star.id].home_of
    nature = f"{factions[home_of].name}'s home" if home_of else star.resources
    facts = [nature] * (nature != "none") + [
        f"{factions[each].name} {len(ships)}" for each, ships in star.fleets.items()
    ]
    return f"{star.name} ({'; '.join(facts)})" if facts else star.name
