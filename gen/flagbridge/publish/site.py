"""The plan of a site: every file's address, and how to make it."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property, partial
from typing import Any

from markupsafe import Markup

from flagbridge.chronicle import addresses
from flagbridge.chronicle.entities import NEUTRAL, RANKS, Faction, Fleet
from flagbridge.chronicle.record import Chronicle, Position
from flagbridge.publish import charts, colours, feed, honours, ledgers, narrator, spreadsheets, time_machine
from flagbridge.publish.catalogue import Listing, catalogue
from flagbridge.publish.filters import FILTERS, joined
from flagbridge.publish.history import History
from flagbridge.publish.library import Library
from flagbridge.publish.links import ROOT, rooted
from flagbridge.publish.maps import grid
from flagbridge.publish.maps.drawing import Map, outline
from flagbridge.publish.maps.lanes import LaneMap
from flagbridge.publish.theme import Theme

Maker = Callable[[], bytes]
# Every page needs these, so they are joined to spare a phone the requests.
_STYLES = ("page.css", "parts.css", "map.css", "print.css")
_SCRIPTS = ("page.js", "tables.js", "map.js")
_SINGLE_PAGES = ("turns", "battles", "charts", "honours", "time-machine", "search", "designs", "rules", "a-z")


class Site:
    """Templates see this as `site`."""

    def __init__(self, chronicle: Chronicle, library: Library, theme: Theme) -> None:
        links = library.links
        self.chronicle, self.links, self.library, self.theme = chronicle, links, library, theme
        self.history = History(chronicle)
        self._flag = cache(lambda faction: links.link(chronicle.now.factions[faction]))
        self.narrator = narrator.Narrator(theme.jinja, self.history, self._flag)
        now = chronicle.now
        # An open turn has no final figures, so standings are those of the turn before.
        self.settled = chronicle.positions[now.turn - now.open]
        # A private view is not at the published address, so it has no feed and no link previews.
        private = chronicle.viewer or chronicle.gm
        self.address = chronicle.url.rstrip("/") + "/" if chronicle.url and not private else ""
        theme.jinja.filters |= FILTERS | {
            "faction": now.factions.__getitem__,
            "system": now.systems.__getitem__,
            "ship": chronicle.ships.__getitem__,
        }
        theme.jinja.globals |= {
            "site": self,
            "chronicle": chronicle,
            "game": chronicle.game,
            "words": chronicle.game.words,
            "now": now,
            "root": ROOT,
            "RANKS": RANKS,
            "NEUTRAL": NEUTRAL,
            "link": links.link,
            "links": links.links,
            "url": links.url,
            "livery": links.css_class,
            "flag": self._flag,
            "place": cache(lambda system: links.link(now.systems[system])),
            "turn_url": lambda turn: ROOT + addresses.turn_page(turn),
            "sentence": self.narrator.sentence,
            "attributed": self.narrator.attributed,
            "told": self.narrator.told,
            "account": narrator.account,
            "joined": joined,
            "emblem": cache(lambda faction: outline(links.liveries[faction].shape, 3.6)),
            "neighbours": grid.neighbours,
            "once": cache(lambda name: Markup(theme.jinja.get_template(name).render())),
            "each": self._each,
            "headlines": narrator.headlines,
            "headings": ledgers.headings,
            "sector_name": grid.sector_name,
            "in_hyperspace": grid.in_hyperspace,
            "threats": grid.threats,
        }
        self._fragments: dict[Any, dict[Any, str]] = {}

    def _each(self, macro: Callable[[Any], str], values: Iterable[Any]) -> Markup:
        """Calls a macro on each value, once for all the pages that show that value."""
        done = self._fragments.setdefault(macro, {})
        return Markup("".join([done.get(value) or done.setdefault(value, macro(value)) for value in values]))

    @cached_property
    def map(self) -> Map:
        board = self.chronicle.game.board
        return (
            grid.GridMap(self.chronicle, self.links, board) if board else LaneMap(self.chronicle, self.links)
        )

    @cached_property
    def charts(self) -> list[charts.Chart]:
        return charts.charts(self.chronicle)

    @cached_property
    def honours(self) -> honours.Honours:
        return honours.award(self.chronicle, self.history)

    @cached_property
    def catalogue(self) -> list[Listing]:
        return catalogue(self.chronicle, self.links, self.library)

    def standings(self, position: Position) -> list[Faction]:
        def rank(faction: Faction) -> tuple[bool, bool, int, int]:
            fleet = 0 if self.chronicle.viewer else faction.value or faction.strength or 0
            return faction.id not in position.winners, faction.eliminated, -faction.systems, -fleet

        return sorted(position.players, key=rank)

    def lineups(self, position: Position) -> dict[str, list[tuple[Fleet, tuple[Any, ...], int | None]]]:
        """Each faction's fleets, with their ships' names as they then were."""
        found: dict[str, list[tuple[Fleet, tuple[Any, ...], int | None]]] = {}
        for fleet in position.fleets:
            ships = tuple([position.ships[ship].ref for ship in fleet.ships])
            found.setdefault(fleet.faction, []).append(
                (fleet, ships, fleet.seen if fleet.seen != position.turn else None)
            )
        return found

    def downloads(
        self, faction: Faction
    ) -> dict[str, Callable[[Chronicle, Faction], Iterable[spreadsheets.Row]]]:
        game, player = self.chronicle.game, faction.id != NEUTRAL
        sheets = (
            ("fleets", spreadsheets.fleet_roster, True),
            ("officers", spreadsheets.officer_roster, game.officers and player),
            ("ledger", spreadsheets.ledger, game.treasury and player),
        )
        return {name: rows for name, rows, exists in sheets if exists and not faction.foreign}

    def _page(self, path: str, template: str, **given: Any) -> bytes:
        return rooted(self.theme.jinja.get_template(template).render(given, path=path), path)

    @cached_property
    def plan(self) -> dict[str, Maker]:
        chronicle, now, theme = self.chronicle, self.chronicle.now, self.theme
        plan: dict[str, Maker] = {}

        def page(path: str, template: str, **given: Any) -> None:
            plan[path] = partial(self._page, path, template, **given)

        page("index.html", "front.html")
        for name in _SINGLE_PAGES:
            if name != "designs" or chronicle.game.named_ships:
                page(f"{name}.html", f"{name}.html")
        for position in chronicle.positions:
            page(addresses.turn_page(position.turn), "turn.html", position=position)
            page(f"maps/{position.turn:03}.svg", "maps/download.svg", position=position)
            plan[f"maps/{position.turn:03}.dot"] = partial(self._dot, position)
        things: dict[str, Iterable[Any]] = {
            "faction": now.factions.values(),
            "system": now.systems.values(),
            "ship": chronicle.ships.values(),
            "officer": now.officers.values(),
            "battle": chronicle.battles.values(),
        }
        for kind, each in things.items():
            for thing in each:
                page(addresses.page(kind, thing.id), f"{kind}.html", **{kind: thing})
        for battle in now.due:
            page(addresses.page("briefing", battle.id), "briefing.html", battle=battle)
        for piece in self.library.pages:
            page(piece.address, "article.html", piece=piece)
        for faction in now.factions.values():
            for name, rows in self.downloads(faction).items():
                plan[f"data/{faction.id}.{name}.csv"] = partial(self._csv, rows, faction)
        for picture in self.library.pictures:
            plan |= {picture.address(side): partial(picture.published, side) for side in picture.sides}
        if self.address:
            page("feed.xml", "feed.xml", entries=feed.entries(chronicle))
        plan |= {
            f"assets/{name}": partial(theme.asset, name)
            for name in theme.assets
            if name not in (*_STYLES, *_SCRIPTS)
        }
        plan["assets/site.css"] = lambda: self._styles(*_STYLES).encode()
        plan["assets/site.js"] = lambda: "\n".join(map(theme.asset_text, _SCRIPTS)).encode()
        plan["data/search.js"] = lambda: time_machine.script("searchIndex", self.catalogue)
        plan["data/turns.js"] = self._time_machine
        return plan

    @cached_property
    def map_styles(self) -> str:
        return self._styles("map.css")

    def _styles(self, *names: str) -> str:
        return "\n".join([*map(self.theme.asset_text, names), colours.stylesheet(self.links.liveries)])

    def make(self, path: str) -> bytes:
        with self.theme.blamed(path):
            return self.plan[path]()

    def _dot(self, position: Position) -> bytes:
        return self.map.dot(position).encode()

    def _csv(
        self, rows: Callable[[Chronicle, Faction], Iterable[spreadsheets.Row]], faction: Faction
    ) -> bytes:
        return spreadsheets.as_csv(rows(self.chronicle, faction))

    def _time_machine(self) -> bytes:
        template = self.theme.jinja.get_template("parts/caption.html")
        frames = time_machine.frames(
            self.chronicle, self.map, lambda position: template.render(position=position)
        )
        return time_machine.script("timeMachine", frames)
