"""The state of a 4000 A.D. campaign."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from flagbridge.chronicle.entities import Ref, Ship
from flagbridge.chronicle.record import GameTerms
from flagbridge.engine.faction import FactionState
from flagbridge.engine.state import CommonState
from flagbridge.games.ad4000.events import BoardMove
from flagbridge.games.ad4000.house_rules import HouseRules
from flagbridge.games.ad4000.records import Battle, Sector
from flagbridge.names import fold
from flagbridge.problems import Span
from flagbridge.source.fields import Word


@dataclass(eq=False)
class Ships:
    """Named ships in a tabletop game, or counters in a classic one."""

    named: list[str] = field(default_factory=list)
    counters: int = 0

    def __len__(self) -> int:
        return len(self.named) + self.counters


@dataclass(eq=False)
class Star:
    id: str
    name: str
    sector: Sector
    resources: str
    # By faction, in order of arrival.
    fleets: dict[str, Ships] = field(default_factory=dict)
    # The entry that last brought ships here, to blame if a battle is missing.
    last_arrival: Span = field(default_factory=lambda: Span(""))

    @property
    def ref(self) -> Ref:
        return Ref("system", self.id, self.name)

    @property
    def key(self) -> str:
        return fold(self.name)


@dataclass(eq=False)
class Voyage:
    """A fleet in hyperspace."""

    id: str
    name: str
    faction: str
    ships: Ships
    origin: Star
    left: int
    span: Span
    space: int = 1
    # Only a retreat has a destination.
    bound_for: Star | None = None

    @property
    def ref(self) -> Ref:
        return Ref("fleet", self.id, self.name, self.faction)


class State(CommonState[Ship, Battle]):
    house: HouseRules

    def __init__(self) -> None:
        super().__init__(HouseRules, Ship)
        # By folded name, in the order of `stars`.
        self.stars: dict[str, Star] = {}
        self.homes: dict[str, Star] = {}
        self.captured: set[str] = set()
        self.voyages: list[Voyage] = []
        # The folded names of the fleets that depart in the go in hand.
        self.departing: list[str] = []
        # This turn's production in a classic game, and who has made a departure.
        self.new_ships: dict[str, int] = {}
        self.departed: dict[str, Span] = {}
        # The ids of the players whose go is still to come, in a turn that is unfinished.
        self.to_go: tuple[str, ...] = ()
        # The folded names of the stars at which this turn's outcomes record a battle.
        self.fought_at: set[str] = set()

    @property
    def classic(self) -> bool:
        return self.house.battles == "classic"

    def choose_game(self, board: Sector) -> None:
        words = {"system": "star", "systems": "stars", "treasury": "stockpile", "income": "production"}
        self.board = board
        self.game = GameTerms(
            rules="4000ad",
            title="4000 A.D.",
            words=words | {"points": "ships" if self.classic else "points", "eliminated": "eliminated"},
            named_ships=not self.classic,
            treasury=not self.classic,
        )

    def start_turn(self, number: int, is_open: bool) -> None:
        super().start_turn(number, is_open)
        self.new_ships, self.departed = {}, {}

    @property
    def remaining(self) -> list[FactionState]:
        return [faction for faction in self.players if not faction.eliminated]

    def find_star(self, name: Word) -> Star:
        return self.audit.find(name, self.stars, "star", lambda star: star.name)

    def twin(self, star: Star) -> Star:
        return next(
            other for other in self.stars.values() if other.sector == star.sector and other is not star
        )

    def enemies_at(self, star: Star, faction: str) -> list[str]:
        """An eliminated player's ships are no one's enemy."""
        return [other.id for other in self.remaining if other.id != faction and other.id in star.fleets]

    def voyages_of(self, faction: FactionState) -> dict[str, Voyage]:
        return {fold(voyage.name): voyage for voyage in self.voyages if voyage.faction == faction.id}

    def end_voyage(self, voyage: Voyage, fate: str) -> None:
        self.voyages.remove(voyage)
        fates = self.factions[voyage.faction].past_names.fleets
        fates[fold(voyage.name)] = f"{voyage.name} {fate} on turn {self.turn}"

    def ships_of(self, ships: Ships) -> list[Ship]:
        return [self.ships[ship] for ship in ships.named]

    def refs(self, ships: Ships) -> tuple[Ref, ...]:
        return tuple(ship.ref for ship in self.ships_of(ships))

    def fleet_ref(self, faction: str, star: Star) -> Ref:
        return Ref("fleet", f"{faction}-at-{star.id}", star.name, faction)

    def show(self, move: BoardMove, ships: Ships) -> None:
        """Tells of a move that these ships made, in sight of every player."""
        self.journal.tell(replace(move, ships=self.refs(ships), count=len(ships)), onlookers=self.factions)

    def put(self, star: Star, faction: str, ships: Ships) -> None:
        if ships:
            fleet = star.fleets.setdefault(faction, Ships())
            fleet.named += ships.named
            fleet.counters += ships.counters

    def take(self, star: Star, faction: str, named: Iterable[str] = (), counters: int = 0) -> Ships:
        fleet, taken = star.fleets[faction], Ships(list(named), counters)
        leaving = set(taken.named)
        fleet.named = [ship for ship in fleet.named if ship not in leaving]
        fleet.counters -= counters
        if not fleet:
            del star.fleets[faction]
        return taken

    def star_of(self, ship: Ship) -> Star | None:
        return next(
            (s for s in self.stars.values() if ship.id in s.fleets.get(ship.faction, Ships()).named), None
        )

    def destroy(self, ships: Ships, star: Star | None) -> None:
        for ship in self.ships_of(ships):
            self.lose(ship, "destroyed", star.id if star else "")
