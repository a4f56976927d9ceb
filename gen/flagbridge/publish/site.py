"""The plan of a site: every file's address, and how to make it."""

from collections.abc import Callable, Container, Iterable
from functools import cache, cached_property, partial

from flagbridge.chronicle.entities import Design
from flagbridge.chronicle.position import Position
from flagbridge.publish.archive import Archive
from flagbridge.publish.figures import spreadsheets
from flagbridge.publish.forms.order_sheet import OrderSheet
from flagbridge.publish.forms.record_sheet import Outfit
from flagbridge.publish.game_pages import GamePages
from flagbridge.publish.index import search
from flagbridge.publish.index.address_book import MAP_PICTURE, map_file, spreadsheet_file
from flagbridge.publish.maps import time_machine
from flagbridge.publish.maps.picture import map_picture
from flagbridge.publish.output import stamps
from flagbridge.publish.pages import Page, contents
from flagbridge.publish.prose.library import Library
from flagbridge.publish.theme.filters import plain
from flagbridge.publish.theme.links import root_from
from flagbridge.publish.theme.loading import Theme
from flagbridge.publish.theme.renderer import Renderer

Plan = dict[str, Callable[[], bytes]]
# Every page needs these, so they are joined to spare a phone the requests.
_STYLES = (
    "page.css",
    "parts.css",
    "symbols.css",
    "record-sheet.css",
    "map.css",
    "route.css",
    "story.css",
    "print.css",
)
_SCRIPTS = ("page.js", "photos.js", "tables.js", "map.js")
# Joined likewise, in a faction's view. Each script may use those before it.
_FORM_STYLE = "orders/orders.css"
_FORM_PARTS = ("order", "review", "command", "draft", "held", "editor", "board", "lists", "sealing", "send")
_FORM_SCRIPTS = ("elements.js", "seal.js", *(f"orders/{name}.js" for name in _FORM_PARTS))
# And for a briefing.
_TABLE_PARTS = ("marks", "ships", "text", "sheets", "levy", "verdict", "result", "send", "start")
_TABLE_SCRIPTS = ("elements.js", "seal.js", *(f"table/{name}.js" for name in _TABLE_PARTS))


class Site:
    def __init__(
        self,
        game: GamePages,
        library: Library,
        theme: Theme,
        order_sheet: OrderSheet | None,
        public_attachments: Container[str],
    ) -> None:
        self.chronicle, self.library, self.theme = game.chronicle, library, theme
        self._archive = Archive(game, library, order_sheet, public_attachments)
        self._renderer = cache(partial(Renderer, self._archive, theme))
        self._stamps: dict[str, str] = {}
        # Files that were made for their stamps, and are kept until they are asked for.
        self._early: dict[str, bytes] = {}

    def make(self, path: str) -> bytes:
        if path in self._early:
            return self._early.pop(path)
        with self.theme.blamed(path):
            data = self.plan[path]()
        if path in self._assets:
            return stamps.stamped_asset(data, path, self._assets, self._theme_stamp)
        if path.endswith(".html"):
            return stamps.stamped_page(data, path, self._archive.url, self._stamp)
        if path.startswith(stamps.FOLDERS):
            self._stamps[path] = stamps.stamp_of(data)
        return data

    def announcement(self) -> list[str]:
        """The turn, its news and who is awaited, as lines for a chat."""
        now = self.chronicle.now
        notes = self.library.notes[now.turn, now.notes].plain if now.notes else ""
        with self.theme.blamed("the announcement"):
            html = self._renderer("").render("parts/announcement.html", notes=notes)
        return [line for line in map(plain, html.split("</p>")) if line]

    def _stamp(self, path: str) -> str:
        """A file's version stamp. It comes from this view's own files, so it can tell no secret."""
        if path in self._assets:
            return self._theme_stamp
        if path not in self.plan:
            return ""
        if path not in self._stamps:
            self._early[path] = self.make(path)
        return self._stamps[path]

    @cached_property
    def _theme_stamp(self) -> str:
        """One stamp for all the assets, since they may import each other in a circle."""
        sources = (part for name in self.theme.assets for part in (name.encode(), self.theme.asset(name)))
        return stamps.stamp_of(*sources, self._archive.liveries.stylesheet().encode())

    @cached_property
    def plan(self) -> Plan:
        pages = self._pages(contents.pages(self._archive))
        return self.attachments | self.turn_files | self.search_files | pages | self._assets | self._data()

    def _pages(self, pages: Iterable[Page]) -> Plan:
        return {page.path: partial(self._page, page) for page in pages}

    def _page(self, page: Page) -> bytes:
        renderer = self._renderer(root_from(page.path))
        return renderer.render(page.template, path=page.path, page=page.values(), **page.subject).encode()

    @cached_property
    def turn_files(self) -> Plan:
        """Each turn's page and maps, the front page and the time machine, which share the work of drawing."""
        plan: Plan = {}
        map_styles = self._styles("map.css")
        for position in self.chronicle.positions:
            plan |= self._pages(contents.turn_pages(self._archive, position, map_styles))
            plan[map_file(position.turn, "dot")] = partial(self._dot, position)
        plan["data/turns.js"] = self._time_machine
        plan |= self._pages(contents.latest_map_pages(self._archive))
        if self._archive.url:
            plan[MAP_PICTURE] = self._map_picture
        return plan

    @cached_property
    def search_files(self) -> Plan:
        """The search index, and the page that needs it for its stamp."""
        return {"data/search.js": self._search_index} | self._pages([Page("search.html", "search.html")])

    def _map_picture(self) -> bytes:
        return map_picture(
            self.make(map_file(self.chronicle.now.turn, "svg")).decode(), self._archive.liveries
        )

    def _dot(self, position: Position) -> bytes:
        return self._archive.map.dot(position).encode()

    @cached_property
    def attachments(self) -> Plan:
        """The pictures and documents that its prose uses. Each one's address is made from its bytes."""
        plan: Plan = {
            picture.address(side): partial(picture.published, side)
            for picture in self.library.pictures
            for side in picture.sides
        }
        plan |= {document.address: document.path.read_bytes for document in self.library.documents}
        return {
            address: make for address, make in plan.items() if address not in self._archive.public_attachments
        }

    @cached_property
    def _assets(self) -> Plan:
        theme = self.theme
        plan: Plan = {}
        for name in theme.assets:
            if name not in (*_STYLES, *_SCRIPTS, _FORM_STYLE, *_FORM_SCRIPTS, *_TABLE_SCRIPTS):
                plan[f"assets/{name}"] = partial(theme.asset, name)
        plan["assets/site.css"] = lambda: self._styles(*_STYLES).encode()
        plan["assets/site.js"] = partial(self._joined, *_SCRIPTS)
        if self.chronicle.now.due:
            plan["assets/table.js"] = partial(self._joined, *_TABLE_SCRIPTS)
        if self._archive.order_sheet:
            plan["assets/orders.css"] = partial(self._joined, _FORM_STYLE)
            plan["assets/orders.js"] = partial(self._joined, *_FORM_SCRIPTS)
        return plan

    def _joined(self, *names: str) -> bytes:
        return "\n".join(map(self.theme.asset_text, names)).encode()

    def _styles(self, *names: str) -> str:
        return "\n".join([*map(self.theme.asset_text, names), self._archive.liveries.stylesheet()])

    def _data(self) -> Plan:
        archive = self._archive
        plan: Plan = {
            spreadsheet_file(faction.id, name): partial(spreadsheets.as_csv, rows)
            for faction in archive.now.factions.values()
            for name, rows in archive.game.spreadsheets(faction).items()
        }
        levies = filter(None, map(archive.game.levy, archive.now.due))
        if designs := dict.fromkeys(design for levy in levies for design in levy.values):
            plan["data/levy.js"] = partial(self._levy_record_sheets, designs)
        return plan

    def _search_index(self) -> bytes:
        # Without its stamps, since a theme may load this index on the rules page too.
        index = search.search_index(self._archive.catalogue, self.plan[search.RULES]().decode())
        return time_machine.script("searchIndex", index)

    def _levy_record_sheets(self, designs: Iterable[Design]) -> bytes:
        draw = partial(self._renderer("").render, "parts/levy-record-sheet.html")
        return time_machine.script("levySheets", {each.name: draw(outfit=Outfit(each)) for each in designs})

    def _time_machine(self) -> bytes:
        def caption(position: Position) -> str:
            return self._renderer("").render("parts/caption.html", position=position)

        frames = time_machine.frames(self.chronicle, self._archive.map, caption)
        return time_machine.script("timeMachine", frames)
