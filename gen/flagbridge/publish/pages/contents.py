"""Which pages a site has."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from flagbridge.chronicle import addresses
from flagbridge.chronicle.position import Position
from flagbridge.publish.archive import Archive
from flagbridge.publish.index.address_book import map_file
from flagbridge.publish.maps.download import MapDownload
from flagbridge.publish.pages import Page, faction, fleet, pages_about
from flagbridge.publish.pages.battle import BattlePage
from flagbridge.publish.pages.briefing import BriefingPage
from flagbridge.publish.pages.designs import DesignPage, DesignsPage, hulls_of
from flagbridge.publish.pages.dossier import record_of
from flagbridge.publish.pages.faction import FactionPage
from flagbridge.publish.pages.feed import feed
from flagbridge.publish.pages.fleet import FleetPage
from flagbridge.publish.pages.front import FrontPage
from flagbridge.publish.pages.honours import HonoursPage
from flagbridge.publish.pages.index import index_pages
from flagbridge.publish.pages.long_lists import LongList
from flagbridge.publish.pages.orders import orders_page
from flagbridge.publish.pages.rules import RulesPage
from flagbridge.publish.pages.ship import ShipPage
from flagbridge.publish.pages.system import SystemPage
from flagbridge.publish.pages.turn import TurnPage


def turn_pages(archive: Archive, position: Position, map_styles: str) -> Iterator[Page]:
    def download() -> MapDownload:
        return MapDownload(archive.map.drawing(position), map_styles)

    turn, subject = position.turn, {"position": position}
    yield Page(addresses.turn_page(turn), "turn.html", partial(TurnPage, archive, position), subject)
    yield Page(map_file(turn, "svg"), "map.svg", download, subject)


def latest_map_pages(archive: Archive) -> Iterator[Page]:
    yield Page("index.html", "front.html", partial(FrontPage, archive))
    yield _unless_withheld(archive, "time-machine.html", lambda: archive.map.drawing(archive.now))


def _unless_withheld(archive: Archive, path: str, values: Callable[[], object]) -> Page:
    """A page that has nothing to show while a delay holds back every turn."""
    return Page(path, "withheld.html") if archive.now.map_only else Page(path, path, values)


def pages(archive: Archive) -> Iterator[Page]:
    """Every page but search and those with a whole map, which are made together with their data."""
    chronicle, now = archive.chronicle, archive.now

    def single(path: str, values: Callable[[Archive], object]) -> Page:
        return Page(path, path, partial(values, archive))

    turns = LongList("turns", chronicle.positions[::-1])
    yield Page("turns.html", "turns.html", lambda: turns)
    yield from turns.pages()
    yield Page("latest.html", "latest.html")
    yield Page("404.html", "404.html")
    if archive.library.pages:
        yield Page("pages.html", "pages.html")
    battles = LongList("battles", list(reversed(chronicle.battles.values())))
    yield _unless_withheld(archive, "battles.html", lambda: battles)
    yield from battles.pages()
    yield _unless_withheld(archive, "charts.html", lambda: archive.charts)
    yield single("rules.html", RulesPage)
    yield from index_pages(archive)
    yield _unless_withheld(archive, "honours.html", partial(HonoursPage, archive))
    if chronicle.game.named_ships:
        yield single("designs.html", DesignsPage)
    if archive.order_sheet:
        yield single("orders.html", orders_page)
        yield Page("guide.html", "guide.html")
    if archive.url:
        yield single("feed.xml", feed)

    yield from pages_about(now.factions.values(), partial(FactionPage, archive))
    yield from pages_about(now.systems.values(), partial(SystemPage, archive))
    yield from pages_about(chronicle.ships.values(), partial(ShipPage, archive))
    yield from pages_about(archive.addresses.designs.values(), partial(DesignPage, archive))
    yield from pages_about(archive.addresses.fleets.values(), partial(FleetPage, archive))
    yield from archive.game.own_pages(archive.library)
    yield from pages_about(chronicle.battles.values(), partial(BattlePage, archive))
    yield from _further_pages(archive)
    for battle in now.due:
        values = partial(BriefingPage, archive, battle)
        yield Page(addresses.page("briefing", battle.id), "briefing.html", values, {"battle": battle})
    # A link to a briefing may have been posted, so its address outlasts it.
    fought = chronicle.battles if chronicle.game.named_ships else {}
    for battle in (chronicle.briefed | fought).values():
        if battle not in now.due:
            yield Page(
                addresses.page("briefing", battle.id), "briefing-past.html", subject={"battle": battle}
            )
    for writeup in archive.library.pages:
        yield Page(writeup.address, "article.html", subject={"writeup": writeup})


def _further_pages(archive: Archive) -> Iterator[Page]:
    """The rest of each long list on a thing's own page."""
    for each in archive.now.factions.values():
        yield from faction.further_pages(archive, each)
    for design in archive.addresses.designs.values():
        yield from hulls_of(archive, design).pages()
    for log in archive.addresses.fleets.values():
        yield from fleet.further_pages(archive, log)
    now, book = archive.now, archive.addresses
    kinds: list[Mapping[str, Any]] = [now.systems, archive.chronicle.ships, book.designs, book.fleets]
    for things in (*kinds, *now.other_entities.values()):
        for thing in things.values():
            yield from record_of(thing.ref, archive.history).pages()
