"""The state that every game has: factions, designs and ships. Each game extends it with its own."""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Generic, Protocol, Self, TypedDict, TypeVarTuple, Unpack, cast

from typing_extensions import TypeVar

from flagbridge.chronicle import addresses
from flagbridge.chronicle.battles import Battle
from flagbridge.chronicle.calls import CallForOrders
from flagbridge.chronicle.entities import NEUTRAL, Damage, Design, Fitting, Ship, Status, Worth
from flagbridge.chronicle.faction import PastNames
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.record import GameTerms
from flagbridge.codes import ADDRESS_CLASH, AMBIGUOUS_NAME, BAD_VALUE, DUPLICATE_NAME, TOO_LARGE
from flagbridge.engine.audit import Audit, is_among
from flagbridge.engine.designs import FITTINGS, is_of_type, mass_of, stock_designs, value_of, worth
from flagbridge.engine.faction import FactionState
from flagbridge.engine.journal import Journal
from flagbridge.names import Ids, fold, keyword, listing, unused, wanted_id
from flagbridge.problems import Span
from flagbridge.source.common import Act, HouseRules, Reinforce
from flagbridge.source.entry import Entry
from flagbridge.source.fields import Word, not_among
from flagbridge.source.tree import Scalar

T = TypeVar("T")
E = TypeVar("E", bound=Entry)
Given = TypeVarTuple("Given")
# The game's own kinds of ship and battle.
S = TypeVar("S", bound=Ship, default=Any)
B = TypeVar("B", bound=Battle, default=Any)
# Far past any campaign, but short of what a few lines of `count: 1000` could ask of the machine.
MOST_SHIPS = 20_000


class Ending(Protocol):
    """An outcome that ends the campaign once its turn is over."""

    @property
    def undoing(self) -> str:
        """What the GM must do for the campaign to go on."""

    def at(self, *keys: str) -> Span: ...

    def conclude(self, state: "CommonState", position: Position) -> None: ...


class ShipChanges(TypedDict, total=False):
    """What play can change in any game's ship."""

    name: str
    faction: str
    fit: tuple[str, ...]
    mass: int
    value: int
    worth: tuple[Worth, ...]
    status: Status
    damage: Damage
    system: str
    launched: int | None
    ended: int


class CommonState(Generic[S, B]):
    game: GameTerms

    def __init__(self, house_rules: type[HouseRules], ship_type: type[S]) -> None:
        self._ship_type = ship_type
        self.turn = 0
        # Until the first turn starts. Meanwhile `turn` is the one before that.
        self.setting_up = True
        self.open = False
        self.audit = Audit()
        self.journal = Journal(0)
        self.ids = Ids()
        self.house = house_rules.usual()
        self.factions: dict[str, FactionState] = {}
        self.designs = dict(stock_designs())
        # By name as a keyword, so that `Flag_Bridge` will do.
        self.fittings = {keyword(fitting.name): fitting for fitting in FITTINGS}
        # In service, building, or ended this turn.
        self.ships: dict[str, S] = {}
        self.battles: list[B] = []
        self.due: list[B] = []
        # The orders that the turn in hand still waits for.
        self.call: CallForOrders | None = None
        # Each point of an open turn at which orders are given, as far as play has come.
        self.calls: list[CallForOrders] = []
        # Whether the orders in hand are a player's message, which may not do what only the GM may.
        self.from_player = False
        # This turn's reinforcements that are still to come.
        self._awaited: list[Reinforce] = []
        self.ending: Ending | None = None
        self.over = False
        self.winners: tuple[str, ...] = ()
        self._records: dict[Any, Any] = {}

    def shared(self, records: Iterable[T]) -> list[T]:
        """The same records, with an earlier turn's own object for each that has not changed."""
        return [self._records.setdefault(record, record) for record in records]

    def start_turn(self, number: int, is_open: bool) -> None:
        self.turn, self.open, self.setting_up = number, is_open, False
        self.journal = Journal(number)
        self.ships = {ship.id: ship for ship in self.ships.values() if ship.ended is None}
        self.battles, self.due, self.call, self.calls = [], [], None, []
        for faction in self.factions.values():
            faction.opening, faction.ledger = faction.treasury, []

    def recall(self, start: Position, viewer: str) -> FactionState:
        """Fills a new state from a position, with one faction's affairs and only the names of the rest."""
        self.turn, self.open, self.setting_up, self.journal = start.turn, True, False, Journal(start.turn)
        self.house = self.house.model_copy(update=start.house_rules.settings())
        self.designs = dict(start.designs)
        self.fittings = {keyword(fitting.name): fitting for fitting in start.fittings}
        for each in start.players:
            self.factions[each.id] = FactionState(each.id, each.name, eliminated=each.eliminated)
        books, faction = start.factions[viewer], self.factions[viewer]
        faction.treasury, faction.ledger = books.treasury or 0, list(books.ledger)
        faction.past_names = (books.past_names or PastNames()).copy()
        for ship in start.ships.values():
            if ship.faction == viewer and ship.ended is None:
                self.ships[ship.id] = cast(S, ship)
                faction.enrol(ship.name, ship.id)
        return faction

    def carry_out(self, entry: E, action: Callable[[Self, *Given, E], object], *given: *Given) -> None:
        """Calls `action(self, *given, entry)` under the audit."""
        first = len(self.journal.events)
        if self._awaited:
            self._awaited = [each for each in self._awaited if each is not entry]
        waived = self.audit.attempt(entry, partial(action, self, *given, entry))
        if isinstance(entry, Act):
            self.journal.annotate(first, entry, waived)

    @property
    def players(self) -> list[FactionState]:
        return [faction for faction in self.factions.values() if faction.id != NEUTRAL]

    def find_faction(self, name: Word, *, or_neutral: bool = False) -> FactionState:
        factions = self.factions.values() if or_neutral else self.players
        return self.audit.find(
            name,
            {fold(faction.name): faction for faction in factions},
            "faction",
            lambda faction: faction.name,
        )

    def orders_by_faction(self, orders: Mapping[Word, list[E]], turn: Entry) -> dict[str, list[E]]:
        """By faction id. An unknown faction is reported, and its orders are left out."""
        found: dict[str, list[E]] = {}

        def look_up(name: Word) -> None:
            found[self.find_faction(name).id] = orders[name]

        for name in orders:
            self.audit.attempt(turn, partial(look_up, name), dependents=orders[name])
        return found

    def find_design(self, name: Word) -> Design:
        if name.key in self.designs:
            return self.designs[name.key]
        known = [design.name for design in self.designs.values()]
        of_type = [design.name for design in self.designs.values() if is_of_type(design, name)]
        hint = f"that is a type, so name its class: {listing(of_type, 'or', most=24)}" if of_type else ""
        raise self.audit.unknown(name, f"there is no design named {name}", known, hint)

    def find_fittings(self, names: Iterable[Word]) -> list[Fitting]:
        def find(name: Word) -> Fitting:
            if keyword(name) in self.fittings:
                return self.fittings[keyword(name)]
            problem = not_among(
                Scalar(name.span, name), [each.name for each in self.fittings.values()]
            ).problem
            raise self.audit.refuse(BAD_VALUE, name.span, problem.message, problem.hint)

        return self.audit.every(find, names)

    def find_ship(self, faction: FactionState, name: Word) -> S:
        if name.key not in faction.ships:
            known = [self.ships[each].name for each in faction.ships.values()]
            hint = (
                faction.past_names.ships.get(name.key)
                or self.reinforcement_hint(name, faction)
                or self.wrong_owner_hint(name, lambda other: other.ships)
            )
            raise self.audit.unknown(name, f"{faction.name} has no ship named {name}", known, hint)
        return self.ships[faction.ships[name.key]]

    def find_any_ship(self, name: Word) -> S:
        """One in service with any faction, for an outcome. It may be written `Faction/Name`."""
        ships = [ship for ship in self.ships.values() if ship.status == "active"]
        found = [ship for ship in ships if fold(ship.name) == name.key] or [
            ship for ship in ships if name.key in map(fold, self.full_names(ship))
        ]
        if len(found) > 1:
            hint = f"write {listing((f'`{self.full_names(ship)[-1]}`' for ship in found), 'or')}"
            raise self.audit.refuse(AMBIGUOUS_NAME, name.span, f"{len(found)} ships are named {name}", hint)
        if not found:
            fates = (each.past_names.ships.get(name.key) for each in self.players)
            fate = next(filter(None, fates), "")
            hint = self.reinforcement_hint(name) or fate
            if any(name.key in faction.ships for faction in self.players):
                hint = "it is still building, and only a ship in service will do"
            known = [ship.name for ship in ships]
            raise self.audit.unknown(name, f"there is no ship in service named {name}", known, hint)
        return found[0]

    def full_names(self, ship: S) -> list[str]:
        """The ways to tell it from a namesake. The last is enough."""
        return [f"{self.factions[ship.faction].name}/{ship.name}"]

    def await_reinforcements(self, outcomes: Iterable[Act]) -> None:
        self._awaited = [entry for entry in outcomes if isinstance(entry, Reinforce)]

    def reinforcement_hint(self, name: Word, faction: FactionState | None = None) -> str:
        """A hint for an entry that names what a later `reinforce` brings to that faction, or to any."""
        for entry in self._awaited:
            own = faction is None or entry.faction.key == fold(faction.name)
            if own and is_among(name, set(map(fold, entry.creates()))):
                return (
                    f"{name} comes with a `reinforce` later in this turn: "
                    "only the outcomes after that, and later turns, can name it"
                )
        return ""

    def wrong_owner_hint(self, name: Word, names_of: Callable[[FactionState], Container[str]]) -> str:
        """A hint for an order that names what another faction has."""
        owner = next((faction for faction in self.players if name.key in names_of(faction)), None)
        return f"{name} is {owner.name}'s: is this under the right faction?" if owner else ""

    def check_free(self, faction: FactionState, names: Iterable[str], span: Span) -> None:
        for name in names:
            if fold(name) in faction.ships:
                message = (
                    f"{faction.name} already has a ship named {self.ships[faction.ships[fold(name)]].name}"
                )
                raise self.audit.refuse(DUPLICATE_NAME, span, message, "choose another name")

    def check_room(self, count: int, span: Span) -> None:
        if len(self.ships) + count > MOST_SHIPS:
            message = f"this would put more than {MOST_SHIPS:,} ships in play"
            raise self.audit.refuse(TOO_LARGE, span, message, "use a smaller `count`")

    def mint(self, kind: str, *names: str) -> str:
        """What the set-up holds has no turn in its id, whichever turn the campaign starts at."""
        return self.ids.mint(kind, *names, turn=0 if self.setting_up else self.turn)

    def new_id(self, kind: str, *names: str) -> str:
        """For a thing with a page. Its own name comes last, and is a `Word` if the GM wrote it."""
        minted = self.mint(kind, *names)
        if (rival := self.ids.rival(kind, minted)) and isinstance(names[-1], Word):
            address = addresses.page(kind, wanted_id(minted))
            message = f"{'/'.join(names)} and {'/'.join(rival)} both want the address {address}"
            hint = f"{rival[-1]} has it; if that is the newer one, spell its name another way"
            self.audit.warn(ADDRESS_CLASH, names[-1].span, message, hint)
        return minted

    def lay_down(
        self, faction: FactionState, name: str, design: Design, fit: Iterable[str] = (), place: str = ""
    ) -> S:
        """A new ship in service. `place` is for neutrals, whose ships' names are unique only in a system."""
        ship_id = self.new_id("ship", faction.name, *([place] if place else []), name)
        self.ships[ship_id] = self._ship_type(
            id=ship_id, name=str(name), faction=faction.id, design=design, launched=self.turn
        )
        ship = self.fitted(self.ships[ship_id], tuple(fit))
        if not place:
            faction.enrol(name, ship_id)
            faction.designs_had.add(design.id)
        return ship

    def fitted(self, ship: Ship, fit: tuple[str, ...]) -> S:
        design, fittings = ship.design, [self.fittings[keyword(name)] for name in fit]
        return self.update(
            ship,
            fit=tuple(fitting.name for fitting in fittings),
            mass=mass_of(design, fittings),
            value=value_of(design, fittings),
            worth=worth(design, fittings),
        )

    def update(self, ship: Ship, **changes: Unpack[ShipChanges]) -> S:
        self.ships[ship.id] = replace(self.ships[ship.id], **changes)
        return self.ships[ship.id]

    def strike_off(self, ship: Ship, fate: str) -> None:
        """Frees the ship's name."""
        faction, name = self.factions[ship.faction], fold(ship.name)
        if faction.ships.get(name) == ship.id:
            del faction.ships[name]
            faction.past_names.ships[name] = f"{ship.name} was {fate} on turn {self.turn}"

    def lose(self, ship: Ship, status: Status, system: str) -> None:
        self.strike_off(ship, status)
        self.update(ship, status=status, ended=self.turn, system=system)

    def rename_ship(self, ship: Ship, name: Word) -> S:
        faction = self.factions[ship.faction]
        if name.key != fold(ship.name):
            self.check_free(faction, [name], name.span)
        self.strike_off(ship, f"renamed {name}")
        faction.enrol(name, ship.id)
        return self.update(ship, name=str(name))

    def hand_over(self, ship: Ship, owner: FactionState, *, prize: bool) -> S:
        self.strike_off(ship, f"{'taken by' if prize else 'given to'} {owner.name}")
        clashes = prize and fold(ship.name) in owner.ships
        name = unused(f"{ship.name} (prize)" if clashes else ship.name, owner.ships)
        owner.enrol(name, ship.id)
        owner.designs_had.add(ship.design.id)
        return self.update(ship, name=name, faction=owner.id)
