"""Fills in templates for the pages at one depth, so that `root` and every link are right as they are made."""

from collections.abc import Callable, Iterable
from functools import cache
from types import SimpleNamespace
from typing import Any

from markupsafe import Markup

from flagbridge.chronicle import addresses, ship_systems
from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.publish.archive import Archive
from flagbridge.publish.figures import ledgers
from flagbridge.publish.forms.record_sheet import outfit_of, record_sheet
from flagbridge.publish.index.address_book import map_file
from flagbridge.publish.maps.drawing import outline
from flagbridge.publish.pages.battle import camps
from flagbridge.publish.theme.filters import FILTERS
from flagbridge.publish.theme.links import Links
from flagbridge.publish.theme.loading import Theme
from flagbridge.publish.theme.narrator import Narrator, headlines


class _Slots:
    """`slots.ship` has the macros of `slots/ship.html`."""

    def __init__(self, macros: Callable[[str], SimpleNamespace]) -> None:
        self._macros = macros

    def __getattr__(self, name: str) -> SimpleNamespace:
        if name.startswith("_"):
            raise AttributeError(name)
        setattr(self, name, found := self._macros(f"slots/{name}.html"))
        return found


class Renderer:
    def __init__(self, archive: Archive, theme: Theme, root: str) -> None:
        self._theme, self._jinja = theme, theme.environment()
        self._fragments: dict[Any, dict[Any, str]] = {}
        links = Links(archive.addresses, archive.liveries, root, archive.public_attachments)
        naming = _naming(archive, links)
        narrator = Narrator(lambda: self._macros("sentences.html"), naming["flag"])
        game = archive.chronicle.game
        self._jinja.globals |= {
            **naming,
            **archive.game.rule_numbers(),
            "chronicle": archive.chronicle,
            "now": archive.now,
            "game": game,
            "words": {**game.words, "between_systems": archive.game.between_systems},
            "slots": _Slots(self._macros),
            "once": cache(lambda name: Markup(self.render(name))),
            # Every page's head and masthead need these.
            "site_url": archive.url,
            "order_sheet": archive.order_sheet,
            "menu": archive.library.pages,
        }
        self._jinja.tests["neutral"] = lambda faction: faction == NEUTRAL
        self._jinja.filters |= {
            **FILTERS,
            **archive.game.template_filters(),
            "each": self._each,
            "typeset": lambda text: text.html(links),
            "note": lambda prose, turn: archive.library.notes[turn, prose].html(links),
            "attributed": narrator.attributed,
            "told": narrator.told,
            "dated": narrator.dated,
            "notes": narrator.notes,
            "headlines": headlines,
            "headings": ledgers.headings,
            "camps": camps,
            "outfit": outfit_of,
            "hurt": ship_systems.hurt,
            "record_sheet": record_sheet,
            "map_file": map_file,
            "emblem": lambda faction: outline(archive.liveries[faction].shape, 3.6),
        }

    def render(self, template: str, **values: object) -> str:
        return self._jinja.get_template(template).render(values)

    def _macros(self, name: str) -> SimpleNamespace:
        """The macros of every file of this name, so that each need hold only those that it changes."""
        macros: dict[str, Any] = {}
        for version in self._theme.versions(name):
            macros |= vars(self._jinja.get_template(version).module)
        return SimpleNamespace(**macros)

    def _each(self, values: Iterable[Any], macro: Callable[[Any], str]) -> Markup:
        """Calls a macro on each value, once for all the pages that show that value."""
        done = self._fragments.setdefault(macro, {})
        return Markup("".join([done.get(value) or done.setdefault(value, macro(value)) for value in values]))


def _naming(archive: Archive, links: Links) -> dict[str, Any]:
    """The templates' ways of pointing at things. Flags and places are factions and systems, given by id."""
    now, root = archive.now, links.root
    factions = {key: each.ref for key, each in now.factions.items()}
    return {
        "root": root,
        "link": links.link,
        "links": links.links,
        "url": links.url,
        "turn_url": cache(lambda turn: root + addresses.turn_page(turn)),
        "flag": cache(lambda faction: links.link(factions[faction])),
        "flags": lambda ids: links.links([factions[each] for each in ids]),
        "place": cache(lambda system: links.link(now.systems[system])),
        "livery": archive.liveries.css_class,
    }
