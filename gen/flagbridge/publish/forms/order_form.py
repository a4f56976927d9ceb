"""The order form, as data. A game says here what is legal, and the page's script only picks from it.

An order is an `Offer` with its questions answered. Each `Option` that is picked brings its own words of
YAML, its price, its claims on what other orders might want, and any further questions.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cache
from typing import Any, Literal

# An option's id, several of them, a name or a number.
Answer = str | tuple[str, ...] | int


@dataclass(frozen=True, kw_only=True)
class Option:
    # What a saved order remembers it by.
    id: str
    label: str
    note: str = ""
    # A heading in a long list.
    group: str = ""
    # The address of the system that stands for it on the map.
    place: str = ""
    # Each key, with its value as YAML.
    writes: tuple[tuple[str, str], ...] = ()
    preset: bool = False
    # Whether it is left out of the order in plain words.
    unsaid: bool = False
    # Where several may be picked, the ids of those that this one replaces.
    instead_of: tuple[str, ...] = ()
    then: tuple["Question", ...] = ()

    price: int = 0
    # The first order with each such mark adds the form's `surcharge` to its price.
    surcharged: str = ""
    # The limits that the order's payment counts against.
    pays_from: tuple[str, ...] = ()
    # It takes one from each of these limits, and gives one back to each that it frees. A name that is none of
    # the form's `limits` is a claim: what one order takes, no other may take or need.
    takes: tuple[str, ...] = ()
    frees: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    # What it needs only if the order pays its whole price now.
    needs_if_paid_up: tuple[str, ...] = ()
    # A dataclass of the game's own, for the game's own script.
    effect: object = None


@dataclass(frozen=True, kw_only=True)
class Question:
    # What its answer is saved under. A typed answer is written under this key too.
    key: str
    label: str
    # `pay` is a number up to the order's price.
    kind: Literal["one", "some", "name", "number", "pay"] = "one"
    # Its part of the order in plain words, with `{}` for the answer.
    says: str = " {}"
    options: tuple[Option, ...] = ()
    optional: bool = False
    # Whether it belongs to the offer's `sequel`.
    in_sequel: bool = False
    # For a name: which of the form's `names`, if any, it must not be among, and the stem of one to suggest.
    among: str = ""
    suggests: str = ""
    # For a name: what the game's own script is to take it for.
    gives: str = ""
    # For a number, which runs from 1.
    most: int = 0
    # The number to suggest, if that is not the most.
    usual: int = 0
    # For a number that is a payment, the limits that it counts against.
    pays_from: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Offer:
    """One kind of order."""

    id: str
    verb: str
    # On its button, and at the start of the order in plain words.
    label: str
    says: str
    questions: tuple[Question, ...]
    # The heading that it stands under. With none, its first question is which of the form's `fleets`.
    heading: str = ""
    # Whether its second question is answered on the map.
    on_map: bool = False
    # Whether each answer to its first question is an order that is offered already ticked.
    ticked: bool = False
    # Whether it is often given several times over.
    repeats: bool = False
    writes_pay: bool = False
    # A second line, as its verb and the key of the first line whose value that takes.
    # Without this, the option that starts a second line writes that line's verb itself, as its first key.
    sequel: tuple[str, str] | None = None


@dataclass(frozen=True, kw_only=True)
class Limit:
    amount: int
    # What to say when the orders pass it.
    passed: str
    # With a label it is shown running down, under this heading or else always in sight.
    label: str = ""
    heading: str = ""


@dataclass(frozen=True, kw_only=True)
class FleetButton:
    id: str
    label: str
    note: str
    place: str = ""
    # What the player should know before choosing its order.
    remark: str = ""


@dataclass(frozen=True, kw_only=True)
class Duty:
    """Something that an order should take."""

    takes: str
    message: str
    # False if the orders are legal without it.
    binding: bool = True


@dataclass(frozen=True, kw_only=True)
class HeldOrder:
    """An order that the GM holds. It has two lines if the second is its offer's sequel."""

    verb: str
    # Each as YAML, and in plain words.
    lines: tuple[str, ...]
    words: tuple[str, ...]
    # The nearest that the form comes to it, from which its claims and its price are counted.
    offer: str = ""
    answers: Mapping[str, Answer] = field(default_factory=dict)
    # Whether those answers give all of it. If not, it cannot be edited, and is sent again as it is.
    is_exact: bool = False


@dataclass(frozen=True, kw_only=True)
class Form:
    """A game may add fields for its own script in a subclass."""

    # The lines above the orders, and the name of a file that holds them.
    head: tuple[str, ...] = ()
    file: str = ""
    # The lines that open and close a list of orders.
    brackets: tuple[str, ...] = ()
    # The campaign, faction, turn and stage, for `seal.js`.
    envelope: Mapping[str, str | int] = field(default_factory=dict)
    # None if the GM has no orders from this faction yet.
    held: tuple[HeldOrder, ...] | None = None
    # In plain words, the orders that the GM holds and a player could not send.
    unsendable: tuple[str, ...] = ()
    # What each number on the map stands for, from 1.
    map_numbers: tuple[str, ...] = ()
    # A browser keeps the player's choices for as long as this stays the same.
    occasion: str = ""
    # In the order in which they are written, and so carried out.
    offers: tuple[Offer, ...]
    fleets: tuple[FleetButton, ...] = ()
    limits: Mapping[str, Limit] = field(default_factory=dict)
    duties: tuple[Duty, ...] = ()
    # By kind, those in use.
    names: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Per cent, with a half rounded up.
    surcharge: int = 0
    # What it means to hand in no orders.
    if_empty: str = ""


@cache
def _defaults(kind: Any) -> dict[str, object]:
    return {each.name: each.default for each in fields(kind)}


def as_data(form: Form) -> dict[str, Any]:
    """For JSON. Options share questions, so each is listed once and known by its place in the list."""
    numbers: dict[Question, int] = {}
    questions: list[object] = []

    def record(value: Any) -> dict[str, Any]:
        kind: type = type(value)
        defaults = _defaults(kind)
        return {name: plain(each) for name, each in vars(value).items() if each != defaults[name]}

    def plain(value: object) -> object:
        if isinstance(value, str | int):
            return value
        if isinstance(value, Question):
            if (number := numbers.get(value)) is None:
                questions.append(record(value))
                number = numbers[value] = len(questions) - 1
            return number
        if is_dataclass(value):
            return record(value)
        if isinstance(value, Mapping):
            return {key: plain(each) for key, each in value.items()}
        return [plain(each) for each in value] if isinstance(value, tuple) else value

    return record(form) | {"questions": questions}
