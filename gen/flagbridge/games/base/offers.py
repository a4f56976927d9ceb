"""Parts of the order form that any game may use."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from flagbridge.chronicle import addresses
from flagbridge.chronicle.entities import Design, Fitting, Ship
from flagbridge.engine.slips import Kit, wasted_fittings
from flagbridge.games.base.acts import Order
from flagbridge.games.base.order_sheet import described
from flagbridge.games.base.realm import Realm
from flagbridge.names import counted
from flagbridge.publish.forms.order_form import Offer, Option, Question
from flagbridge.publish.theme import filters
from flagbridge.source.writing import inline

FUNDS = "funds"
SHIPYARDS, OTHER_ORDERS = "Shipyards", "Other orders"


def writes(**keys: object) -> tuple[tuple[str, str], ...]:
    """A key that Python keeps for itself is given with `_` after it."""
    return tuple((key.removesuffix("_"), inline(value)) for key, value in keys.items())


def place_of(system: str) -> str:
    return addresses.page("system", system)


def choice(key: str, label: str, options: Iterable[Option], says: str = " {}", **more: Any) -> Question:
    return Question(key=key, label=label, options=tuple(options), says=says, **more)


def name_for(key: str, among: str, says: str, suggests: str = "", **more: Any) -> Question:
    return Question(key=key, label="Name", kind="name", among=among, says=says, suggests=suggests, **more)


def offer(verb: str, heading: str, *questions: Question, **more: Any) -> Offer:
    """Unless `more` says otherwise, it is known, labelled and worded by its verb."""
    words = verb.replace("_", " ").capitalize()
    more = {"id": verb, "label": words, "says": words} | more
    return Offer(verb=verb, heading=heading, questions=questions, **more)


def offers_of(kinds: Iterable[type[Order]], realm: Realm) -> tuple[Offer, ...]:
    """The offers of these kinds of order, less any that has nothing to choose from."""
    offers = (each for kind in kinds for each in kind.offers(realm))
    return tuple(each for each in offers if each.questions[0].options or each.questions[0].most)


def in_service(ship: Ship) -> str:
    """The claim that an order for a ship needs, and that scrapping it takes."""
    return f"ship {ship.id}"


def ship_option(ship: Ship, key: str, *, note: str = "", **more: Any) -> Option:
    more = {"needs": (in_service(ship),), "writes": writes(**{key: ship.name})} | more
    return Option(id=ship.id, label=ship.name, note=note or described(ship), **more)


def scrap_offer(options: Iterable[Option]) -> Offer:
    which = choice("ship", "Ship, for which nothing is paid back", options)
    return offer("scrap", OTHER_ORDERS, which, label="Scrap a ship")


def fitting_name(fitting: str) -> str:
    return filters.fittings([fitting])


def as_built(design: Design) -> Ship:
    return Ship(id="", name="", faction="", design=design)


def fittings(ship: Ship, on_sale: Iterable[Fitting]) -> Question:
    """Those that would be of use to the ship."""
    return _fittings(Kit.of(ship), tuple(on_sale))


@lru_cache(maxsize=64)
def _fittings(kit: Kit, on_sale: tuple[Fitting, ...]) -> Question:
    """A form asks this of a hundred designs, which have a few kits between them."""
    useful = {each.name: each.points for each in on_sale if not wasted_fittings(kit, [each.name])}
    options = (
        Option(
            id=name,
            label=fitting_name(name),
            note=counted(points, "point"),
            price=points,
            writes=writes(fit=name),
            instead_of=tuple(each for each in useful if each != name and wasted_fittings(kit, [name, each])),
        )
        for name, points in useful.items()
    )
    return choice("fit", "Fittings", options, ", with {}", kind="some")
