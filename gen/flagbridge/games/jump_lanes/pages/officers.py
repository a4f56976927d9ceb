"""Flag officers: their own pages, and their part in the others."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from flagbridge.chronicle.entities import Ref, Ship
from flagbridge.chronicle.record import Chronicle
from flagbridge.games.jump_lanes.numbers import RANKS
from flagbridge.games.jump_lanes.records import Battle, Faction, Fate, Fleet, Officer, Position, Posts
from flagbridge.publish.figures.history import History
from flagbridge.publish.figures.spreadsheets import Row
from flagbridge.publish.pages.dossier import Dossier

if TYPE_CHECKING:
    from flagbridge.publish.prose.library import Library


class Tally(NamedTuple):
    officer: Officer
    won: int
    lost: int
    drawn: int


class Posting(NamedTuple):
    officer: Officer
    ship: Ship | None
    fleet: Fleet | None


class RankList(NamedTuple):
    rank: str
    # Those who serve come first.
    postings: list[Posting]
    posts: Posts | None


class Corps(NamedTuple):
    # Highest first.
    ranks: list[RankList]
    prisoners: list[Officer]


class OfficerPage(NamedTuple):
    dossier: Dossier
    ship: Ship | None
    fleet: Fleet | None
    commands: bool
    tally: Tally


class Officers:
    def __init__(self, chronicle: Chronicle[Position], history: History) -> None:
        self._chronicle, self._history = chronicle, history
        self._all = list(chronicle.now.officers.values())

    def page(self, library: "Library", officer: Officer) -> OfficerPage:
        _, ship, fleet = self._posting(officer)
        commander = fleet.command.officer if fleet and fleet.command else None
        commands = commander is not None and commander.id == officer.id
        dossier = Dossier(officer.ref, self._history, library)
        return OfficerPage(dossier, ship, fleet, commands, self._tally(officer))

    def corps(self, faction: Faction) -> Corps | None:
        """A faction's officers, posts and prisoners. None if the reader knows of no officer and no post."""
        own = [each for each in self._all if each.faction == faction.id]
        if not (own or faction.posts):
            return None
        own.sort(key=lambda officer: ("serving", "killed", "captured", "retired").index(officer.status))
        ranks = [
            RankList(
                rank, [self._posting(each) for each in own if each.rank == rank], faction.posts.get(rank)
            )
            for rank in reversed(RANKS)
        ]
        return Corps(ranks, [each for each in self._all if each.held_by == faction.id])

    def aboard(self, ship: Ship) -> list[Officer]:
        return self._by_ship.get(ship.id, [])

    def tallies(self, officers: Iterable[Officer]) -> list[Tally]:
        """The battles won and lost by each officer who has fought, the most successful first."""
        fought = [each for each in map(self._tally, officers) if each.won or each.lost or each.drawn]
        return sorted(fought, key=lambda each: (-each.won, each.lost, each.officer.id))

    def _tally(self, officer: Officer) -> Tally:
        results = Counter(action.result for action in self._history.actions(officer.ref))
        return Tally(officer, results["won"], results["lost"], results["drawn"])

    def _posting(self, officer: Officer) -> Posting:
        fleet = next((each for each in self._chronicle.now.fleets if officer.ship in each.ships), None)
        return Posting(officer, self._chronicle.ships.get(officer.ship), fleet)

    @cached_property
    def _by_ship(self) -> dict[str, list[Officer]]:
        found: dict[str, list[Officer]] = {}
        for officer in self._all:
            found.setdefault(officer.ship, []).append(officer)
        return found


def fate_in(officer: Ref, battle: Battle) -> Fate:
    return next(fate for side in battle.sides for fate in side.fates if fate.officer.id == officer.id)


def officer_spreadsheet(chronicle: Chronicle[Position], faction: Faction) -> Iterator[Row]:
    yield "officer", "rank", "status", "ship", "held by", "faction"
    for officer in chronicle.now.officers.values():
        if officer.faction == faction.id:
            ship = chronicle.ships[officer.ship].name if officer.ship else ""
            captor = chronicle.now.factions[officer.held_by].name if officer.held_by else ""
            yield officer.name, officer.rank, officer.status, ship, captor, faction.name
