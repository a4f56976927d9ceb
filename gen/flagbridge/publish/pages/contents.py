"""Which pages a site has."""

from collections.abc import Callable, Iterator
from functools import partial

from flagbridge.chronicle import addresses
from flagbridge.chronicle.record import Position
from flagbridge.publish.archive import Archive
from flagbridge.publish.index.address_book import map_file
from flagbridge.publish.pages import Page, overviews, page_about
from flagbridge.publish.pages.battle import battle_page
from flagbridge.publish.pages.briefing import briefing_page
from flagbridge.publish.pages.designs import design_page, designs_page
from flagbridge.publish.pages.faction import faction_page, roll_pages
from flagbridge.publish.pages.feed import feed
from flagbridge.publish.pages.fleet import fleet_page
from flagbridge.publish.pages.front import front_page
from flagbridge.publish.pages.honours import honours_page
from flagbridge.publish.pages.index import index_pages
from flagbridge.publish.pages.orders import orders_page
from flagbridge.publish.pages.ship import ship_page
from flagbridge.publish.pages.system import system_page
from flagbridge.publish.pages.turn import MapFile, turn_page


def turn_pages(archive: Archive, position: Position, map_styles: str) -> Iterator[Page]:
    def picture() -> MapFile:
        return MapFile(archive.map.drawing(position), map_styles)

    subject = {"position": position}
    yield Page(
        addresses.turn_page(position.turn), "turn.html", partial(turn_page, archive, position), subject
    )
    yield Page(map_file(position.turn, "svg"), "map.svg", picture, subject)


def time_machine(archive: Archive) -> Page:
    return _of_play(archive, "time-machine.html", overviews.time_machine_page)


def _of_play(archive: Archive, path: str, values: Callable[[Archive], object]) -> Page:
    """A page that has nothing to show while a delay holds back every turn."""
    return Page(path, "withheld.html") if archive.now.map_only else Page(path, path, partial(values, archive))


def pages(archive: Archive) -> Iterator[Page]:
    """All but the turns', the time machine and search, which are made together with their data."""
    chronicle, now = archive.chronicle, archive.now

    def single(path: str, values: Callable[[Archive], object]) -> Page:
        return Page(path, path, partial(values, archive))

    yield Page("index.html", "front.html", partial(front_page, archive))
    yield Page("turns.html", "turns.html")
    yield Page("latest.html", "latest.html")
    if archive.library.pages:
        yield Page("pages.html", "pages.html")
    yield _of_play(archive, "battles.html", overviews.battles_page)
    yield _of_play(archive, "charts.html", overviews.charts_page)
    yield single("rules.html", overviews.rules_page)
    yield from index_pages(archive)
    yield _of_play(archive, "honours.html", honours_page)
    if chronicle.game.named_ships:
        yield single("designs.html", designs_page)
    if archive.order_sheet:
        yield single("orders.html", orders_page)
        yield Page("guide.html", "guide.html")
    if archive.url:
        yield single("feed.xml", feed)

    yield from (page_about(faction, partial(faction_page, archive)) for faction in now.factions.values())
    yield from roll_pages(archive)
    yield from (page_about(system, partial(system_page, archive)) for system in now.systems.values())
    yield from (page_about(ship, partial(ship_page, archive)) for ship in chronicle.ships.values())
    yield from (
        page_about(each, partial(design_page, archive)) for each in archive.addresses.designs.values()
    )
    yield from (page_about(log, partial(fleet_page, archive)) for log in archive.addresses.fleets.values())
    yield from archive.game.own_pages(archive)
    yield from (page_about(battle, partial(battle_page, archive)) for battle in chronicle.battles.values())
    for battle in now.due:
        values = partial(briefing_page, archive, battle)
        yield Page(addresses.page("briefing", battle.id), "briefing.html", values, {"battle": battle})
    for battle in chronicle.briefed.values():
        if battle not in now.due:
            latest = {"battle": chronicle.battles.get(battle.id, battle)}
            yield Page(addresses.page("briefing", battle.id), "briefing-past.html", subject=latest)
    for piece in archive.library.pages:
        yield Page(piece.address, "article.html", subject={"piece": piece})
