"""A faction's page."""

from collections.abc import Iterator
from typing import NamedTuple

from flagbridge.chronicle.entities import NEUTRAL, System
from flagbridge.chronicle.faction import Faction
from flagbridge.chronicle.position import Position
from flagbridge.publish.archive import Archive
from flagbridge.publish.figures.history import Casualty, Tenure
from flagbridge.publish.index.address_book import spreadsheet_file
from flagbridge.publish.pages import Page
from flagbridge.publish.pages.fleets import Roster, lineups
from flagbridge.publish.pages.long_lists import LongList

MOST_CASUALTIES = 30
MOST_BATTLES = 60
MOST_TURNS = 60
# A larger navy is listed by fleet, and each fleet's page has its roster.
MOST_ROSTERED = 130


class Figure(NamedTuple):
    name: str
    value: int | None
    # The id of the section that explains it.
    section: str
    # Whether it came in or went out on one turn, and is not what the faction has.
    for_one_turn: bool = False


class Holding(NamedTuple):
    system: System
    tenure: Tenure


class TurnAccount(NamedTuple):
    turn: int
    faction: Faction
    # What came in and, below zero, what went out. At the set-up there is only a balance, so each is None.
    sums: list[int | None]


class Accounts(NamedTuple):
    heads: list[str]
    # Latest first.
    by_turn: list[TurnAccount]
    # The headings of the lines that count as no figure. If there are any, the last column sums them.
    others: list[str]
    has_earlier: bool

    @property
    def latest(self) -> TurnAccount | None:
        return self.by_turn[0] if self.by_turn else None


class FactionPage:
    def __init__(self, archive: Archive, faction: Faction) -> None:
        chronicle, now = archive.chronicle, archive.now
        self.dossier = archive.dossier(faction.ref)
        self.systems = _systems(archive, faction)
        self.figures, self.figures_turn = _figures(archive, faction, len(self.systems)), now.turn - now.sealed
        self.accounts = None if faction.treasury is None else _accounts(archive, faction)
        self.spreadsheets = {
            name: spreadsheet_file(faction.id, name) for name in archive.game.spreadsheets(faction)
        }

        fleets = [fleet for fleet in now.fleets if fleet.faction == faction.id]
        self.lineups = lineups(archive, now, fleets)
        self.other_contacts = archive.game.other_contacts(now, faction)
        # Of a foreign faction's ships, the reader knows only those that it has met.
        is_known = chronicle.game.named_ships and not faction.foreign
        rostered = fleets if is_known and sum(fleet.strength for fleet in fleets) <= MOST_ROSTERED else []
        self.rosters = [Roster(fleet, [now.ships[ship] for ship in fleet.ships]) for fleet in rostered]
        ships = chronicle.ships.values() if faction.foreign else ()
        self.ships_met = [ship for ship in ships if ship.faction == faction.id and ship.ended is None]

        charts = [chart.only(faction.id) for chart in archive.charts if faction.id in chart.series]
        self.charts = charts if faction.id != NEUTRAL and not archive.settled.is_setup else None
        actions, lost = archive.history.actions(faction.ref), _lost(archive, faction)
        self.battles = _battles(archive, faction)
        self.victories = sum(action.side.won for action in actions)
        self.casualties = lost[:MOST_CASUALTIES]
        self.whole_roll = _roll_file(faction) if lost[MOST_CASUALTIES:] else ""


def further_pages(archive: Archive, faction: Faction) -> Iterator[Page]:
    """A roll of the lost that is too long for its faction's page has one of its own."""
    yield from _battles(archive, faction).pages()
    roll = LongList("lost", _lost(archive, faction), faction.ref)
    if len(roll.entries) > MOST_CASUALTIES:
        yield Page(_roll_file(faction), "lost.html", lambda: roll, {"faction": faction})
        yield from roll.pages()


def _battles(archive: Archive, faction: Faction) -> LongList:
    fought = [action.battle for action in reversed(archive.history.actions(faction.ref))]
    return LongList("battles", fought, faction.ref, MOST_BATTLES)


def _lost(archive: Archive, faction: Faction) -> list[Casualty]:
    return [each for each in archive.history.casualties if each.ship.faction == faction.id]


def _roll_file(faction: Faction) -> str:
    return f"lost/{faction.id}.html"


def _systems(archive: Archive, faction: Faction) -> list[Holding]:
    controller = "" if faction.id == NEUTRAL else faction.id
    return [
        Holding(system, archive.history.tenures[system.id][-1])
        for system in archive.now.systems.values()
        if system.controller == controller and not system.holder_unknown
    ]


def _figures(archive: Archive, faction: Faction, systems: int) -> list[Figure]:
    words = archive.chronicle.game.words
    now = archive.now
    played = not archive.chronicle.at(now.turn - now.sealed).is_setup
    costs = archive.game.running_costs(faction) if played else {}
    income_section = "systems" if faction.treasury is None else "ledger"
    figures = [
        Figure("victory points", faction.vp, "systems"),
        Figure(words["systems"], systems, "systems"),
        Figure("ships", faction.strength, "fleets"),
        Figure("fleet value", faction.value, "fleets"),
        Figure(words["income"], faction.income or None, income_section, for_one_turn=True),
        *(Figure(name, cost, "ledger", for_one_turn=True) for name, cost in costs.items()),
        Figure(words["treasury"], faction.treasury, "ledger"),
    ]
    return [figure for figure in figures if figure.value is not None]


def _accounts(archive: Archive, faction: Faction) -> Accounts:
    words, costs = archive.chronicle.game.words, archive.game.running_costs
    books = [
        (position, then)
        for position in reversed(archive.chronicle.positions)
        if not position.sealed and (then := position.factions.get(faction.id))
    ]
    books, has_earlier = books[:MOST_TURNS], len(books) > MOST_TURNS
    uncounted = {
        position.turn: [line for line in then.ledger if line.kind.counts_as is None]
        for position, then in books
        if not position.is_setup
    }
    others = sorted({line.kind.heading for lines in uncounted.values() for line in lines})
    heads = [words["income"], *costs(faction), "spent", *(["other"] if others else [])]

    def sums(position: Position, then: Faction) -> list[int | None]:
        if position.is_setup:
            return [None for _ in heads]
        paid = [-(cost or 0) for cost in (*costs(then).values(), then.spent)]
        other = [sum(line.points for line in uncounted[position.turn])] if others else []
        return [then.income, *paid, *other]

    by_turn = [TurnAccount(each.turn, then, sums(each, then)) for each, then in books]
    return Accounts(heads, by_turn, others, has_earlier)
