"""The state that both games have: factions, designs and ships. Each game extends it with its own."""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from flagbridge.chronicle.battles import Battle
from flagbridge.chronicle.record import Game
from flagbridge.chronicle.things import NEUTRAL, Design, Ship
from flagbridge.names import Ids, fold, unused
from flagbridge.problems import Span
from flagbridge.rules.audit import Audit
from flagbridge.rules.designs import mass_of, stock_designs, value_of, worth
from flagbridge.rules.journal import Journal
from flagbridge.rules.power import Power
from flagbridge.source.common import Act, End
from flagbridge.source.entry import Entry
from flagbridge.source.fields import Word

T = TypeVar("T")
# Far past any campaign, but short of what a few lines of `count: 1000` could ask of the machine.
MOST_SHIPS = 20_000


def defaults_of(house_rules: type[Entry]) -> dict[str, Any]:
    return {name: field.default for name, field in house_rules.model_fields.items() if name != "places"}


def due_out(hull: Ship) -> str:
    """A hint for an order that names a hull as if it were in service."""
    if owed := hull.price - hull.paid:
        return (
            f"{owed:,} of its {hull.price:,} is owed: `fund` it, "
            "and it enters service at the end of the turn in which it is paid up"
        )
    return "it is paid up, and enters service at the end of this turn: put this order off to the next"


class World:
    game: Game

    def __init__(self, house_rules: type[Entry]) -> None:
        self.turn = 0
        self.open = False
        self.audit = Audit()
        self.journal = Journal(0)
        self.ids = Ids()
        self.house_defaults = defaults_of(house_rules)
        self.house = dict(self.house_defaults)
        self.powers: dict[str, Power] = {}
        self.designs = dict(stock_designs())
        # In service, building, or ended this turn.
        self.ships: dict[str, Ship] = {}
        # What became of the last ship that each faction had under each folded name.
        self.fates: dict[tuple[str, str], str] = {}
        self.battles: list[Battle] = []
        self.due: list[Battle] = []
        self.ending: End | None = None
        self.over = False
        self.winners: tuple[str, ...] = ()
        self._records: dict[Any, Any] = {}

    def shared(self, records: Iterable[T]) -> list[T]:
        """The same records, with an earlier turn's own object for each that has not changed."""
        return [self._records.setdefault(record, record) for record in records]

    def start_turn(self, number: int, is_open: bool) -> None:
        self.turn, self.open = number, is_open
        self.journal = Journal(number)
        self.ships = {ship.id: ship for ship in self.ships.values() if ship.ended is None}
        self.battles, self.due = [], []
        for power in self.powers.values():
            power.opening, power.ledger = power.treasury, []

    def carry_out(self, entry: Entry, action: Callable[..., object], *given: object) -> None:
        """Calls `action(self, *given, entry)` under the audit."""
        first = len(self.journal.events)
        waived = self.audit.attempt(entry, lambda: action(self, *given, entry))
        if isinstance(entry, Act):
            self.journal.annotate(first, entry, waived)

    @property
    def players(self) -> list[Power]:
        return [power for power in self.powers.values() if power.id != NEUTRAL]

    def find_power(self, name: Word, *, or_neutral: bool = False) -> Power:
        powers = self.powers.values() if or_neutral else self.players
        return self.audit.find(
            name, {fold(power.name): power for power in powers}, "faction", lambda p: p.name
        )

    def orders_by_power(self, orders: Mapping[Word, list[Act]], turn: Entry) -> dict[str, list[Act]]:
        found: dict[str, list[Act]] = {}

        def address(name: Word) -> None:
            # Whatever these orders would have done is missing from the rest of the turn.
            self.audit.spoil("orders")
            found[self.find_power(name).id] = orders[name]

        for name in orders:
            self.audit.attempt(turn, lambda: address(name))  # noqa: B023 (called at once)
        return found

    def find_design(self, name: Word) -> Design:
        return self.audit.find(name, self.designs, "design", lambda design: design.name)

    def find_ship(self, power: Power, name: Word, *, or_hull: bool = False) -> Ship:
        if name.key not in power.ships:
            known = {self.ships[each].name: (f"ship:{each}",) for each in power.ships.values()}
            hint = self.fates.get((power.id, name.key)) or self.anothers(name, lambda other: other.ships)
            raise self.audit.unknown(name, f"{power.name} has no ship named {name}", known, hint)
        ship = self.ships[power.ships[name.key]]
        self.audit.touch(f"ship:{ship.id}")
        if ship.status == "building" and not or_hull:
            raise self.audit.refuse(
                "unknown-name", name.span, f"{ship.name} is still building", due_out(ship)
            )
        return ship

    def anothers(self, name: Word, names_of: Callable[[Power], Container[str]]) -> str:
        """A hint for an order that names what another faction has."""
        owner = next((power for power in self.players if name.key in names_of(power)), None)
        return f"{name} is {owner.name}'s: is this under the right faction?" if owner else ""

    def check_free(self, power: Power, names: Iterable[str], span: Span) -> None:
        for name in names:
            if fold(name) in power.ships:
                message = f"{power.name} already has a ship named {self.ships[power.ships[fold(name)]].name}"
                raise self.audit.refuse("duplicate-name", span, message, "choose another name")

    def check_room(self, count: int, span: Span) -> None:
        if len(self.ships) + count > MOST_SHIPS:
            message = f"this would put more than {MOST_SHIPS:,} ships in play"
            raise self.audit.refuse("too-large", span, message, "use a smaller `count`")

    def upkeep_of(self, mass: int) -> int | None:
        return None

    def lay_down(
        self, power: Power, name: str, design: Design, fit: Iterable[str] = (), place: str = "", **more: Any
    ) -> Ship:
        """A new ship. `place` is for neutrals, whose ships' names are unique only within a system."""
        ship_id = self.ids.mint("ship", power.name, *([place] if place else []), name, turn=self.turn)
        more.setdefault("launched", self.turn)
        ship = self.fitted(Ship(ship_id, str(name), power.id, design, 0, 0, **more), tuple(fit))
        if not place:
            power.enrol(name, ship_id)
            power.designs_had.add(design.id)
        return ship

    def fitted(self, ship: Ship, fit: tuple[str, ...]) -> Ship:
        mass = mass_of(ship.design, fit)
        upkeep = None if ship.faction == NEUTRAL else self.upkeep_of(mass)
        value, lines = value_of(ship.design, fit), worth(ship.design, fit)
        return self.update(ship, fit=fit, mass=mass, value=value, worth=lines, upkeep=upkeep)

    def update(self, ship: Ship, **changes: Any) -> Ship:
        self.ships[ship.id] = replace(ship, **changes)
        return self.ships[ship.id]

    def strike_off(self, ship: Ship, fate: str) -> None:
        """Frees the ship's name."""
        names = self.powers[ship.faction].ships
        if names.get(fold(ship.name)) == ship.id:
            del names[fold(ship.name)]
            self.fates[ship.faction, fold(ship.name)] = f"{ship.name} was {fate} on turn {self.turn}"

    def lose(self, ship: Ship, status: str, system: str) -> None:
        self.strike_off(ship, status)
        self.update(ship, status=status, ended=self.turn, system=system)

    def rename_ship(self, ship: Ship, name: Word) -> Ship:
        power = self.powers[ship.faction]
        if name.key != fold(ship.name):
            self.check_free(power, [name], name.span)
        self.strike_off(ship, f"renamed {name}")
        power.enrol(name, ship.id)
        return self.update(ship, name=str(name))

    def hand_over(self, ship: Ship, owner: Power, *, prize: bool) -> Ship:
        self.strike_off(ship, f"{'taken by' if prize else 'given to'} {owner.name}")
        clashes = prize and fold(ship.name) in owner.ships
        name = unused(f"{ship.name} (prize)" if clashes else ship.name, owner.ships)
        owner.enrol(name, ship.id)
        owner.designs_had.add(ship.design.id)
        return self.update(ship, name=name, faction=owner.id, upkeep=self.upkeep_of(ship.mass))
