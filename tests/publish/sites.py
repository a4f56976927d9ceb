"""A small invented campaign, and ways to read the site that is made from it."""

import io
import posixpath
import re
import sys
from collections import Counter
from collections.abc import Mapping
from contextlib import contextmanager
from functools import cached_property
from urllib.parse import unquote, urlsplit

from PIL import Image
from selectolax.lexbor import LexborHTMLParser

from flagbridge import pipeline
from flagbridge.chronicle.views import View
from flagbridge.problems import has_errors
from processes import Command
from support import campaign_files, write

# Mass 50 costs (50 × 0.06)^1.6 = 5.8, so 6 a turn; mass 20 costs 1.3, so 1.
SETUP = """\
format: 1
title: The Ford War
rules: jump-lanes
factions:
  - {name: Blue, treasury: 1000}
  - {name: Red, treasury: 7777}
designs:
  - {name: Lance, mass: 50, npv: 170, thrust: 4, hull: 15, beams: [2, 1]}
  - {name: Dart, mass: 20, npv: 60, thrust: 6, hull: 5}
systems:
  - {name: Haven, owner: Blue, production: 100, lanes: [Ford]}
  - {name: Ford, production: 30, defended: false, lanes: [Keep]}
  - {name: Keep, owner: Red, production: 120, lanes: [Cellar]}
  - {name: Cellar, owner: Red, production: 80}
fleets:
  - name: Van
    faction: Blue
    at: Haven
    ships: [{name: Valour, design: Lance, fit: [flag bridge]}, {name: Swift, design: Dart}]
  - name: Hammer
    faction: Red
    at: Keep
    ships: [{name: Anvil, design: Lance}, {name: Spark, design: Dart}]
  - {name: Reserve, faction: Red, at: Cellar, ships: [{name: Sleeper, design: Dart}]}
officers:
  - {name: Ann Blake, faction: Blue, rank: commodore, ship: Valour}
  - {name: Rudi Kern, faction: Red, rank: commodore, ship: Anvil}
  - {name: Quiet Olga, faction: Red, rank: admiral}
"""
TURNS = (
    """\
date: 2026-03-05
orders:
  Blue: [{move: Van, to: Ford, zone: inner}]
  Red: [{build: Hidden Blade, design: Dart, at: Cellar, gm_note: Red wants a raider.}]
""",
    """\
title: The crossing
gm_note: Fudge nothing.
orders:
  Red: [{move: Hammer, to: Ford, zone: inner}]
outcomes:
  - battle: Ford
    title: First Ford
    winner: Red
    losses:
      Blue: {destroyed: [Swift]}
      Red: {damaged: {Anvil: 6}}
""",
    """\
orders:
  Blue: [{move: Van, to: Haven, zone: inner}, {build: Latecomer, design: Dart, at: Haven}]
""",
)
OPEN_TURN = """\
open: true
orders:
  Blue: [{build: Sealed Order, design: Dart, at: Haven}]
  Red: [{move: Hammer, to: Haven, zone: inner}, {build: Red Order, design: Dart, at: Keep}]
"""
# The same two at 4000 A.D.
STARS = """\
format: 1
title: Two Houses
rules: 4000ad
house_rules: {battles: tabletop, track: 2}
board: [2, 1, 1]
designs: [{name: Dart, mass: 20, npv: 60, thrust: 6, hull: 5}]
stars:
  - {name: Alpha, sector: [1, 1, 1], resources: both}
  - {name: Beta, sector: [1, 1, 1]}
  - {name: Gamma, sector: [2, 1, 1], resources: both}
  - {name: Delta, sector: [2, 1, 1], resources: materials}
factions: [{name: Blue, home: Alpha}, {name: Red, home: Gamma, treasury: 7777}]
fleets:
  - {faction: Blue, at: Alpha, ships: [{name: Swift, design: Dart}, {name: Wren, design: Dart}]}
  - {faction: Red, at: Gamma, ships: [{name: Spark, design: Dart}]}
"""


def ford_war(root, more=(), *, setup=SETUP, turns=TURNS):
    return write(root, campaign_files(setup, turns) | dict(more))


class Files(Mapping):
    """The files of a view, by address. Each is made when it is first asked for."""

    def __init__(self, root, **view):
        chronicle, problems = pipeline.check(root, through=view.get("through"))
        assert not has_errors(problems), problems
        self.site, self._made = pipeline.site_of(root, chronicle, View(**view)), {}

    def __getitem__(self, path):
        if path not in self._made:
            self._made[path] = self.site.make(path)
        return self._made[path]

    def __iter__(self):
        return iter(self.site.plan)

    def __len__(self):
        return len(self.site.plan)


def site_of(root, **view):
    """Every file of a view, made at once."""
    return dict(Files(root, **view))


class Reader(Files):
    """Gives the text of any page of a view."""

    def __call__(self, address):
        return Page(self[address]).text


def mentions(files, words):
    """The files whose name or contents have these words, in any letter case or as part of an address."""
    spellings = {words.lower().encode(), words.lower().replace(" ", "-").encode()}
    return [
        path for path, data in files.items() if any(s in (path.encode() + data).lower() for s in spellings)
    ]


def _differing(one, other):
    # Not by `get`, which would take a `KeyError` in the making of a page for a page that is not there.
    unmatched = set(one) ^ set(other)
    yield from unmatched
    yield from (path for path in one if path not in unmatched and one[path] != other[path])


def differences(one, other):
    return sorted(_differing(one, other))


def differ(one, other):
    """It stops at the first difference, so most of two `Files` need never be made."""
    return any(_differing(one, other))


def photograph(size=(1200, 800), colour="teal", kind="JPEG", **saving):
    stream = io.BytesIO()
    Image.new("RGB", size, colour).save(stream, kind, **saving)
    return stream.getvalue()


class Page:
    """A page, or a part of one, as a browser reads it."""

    def __init__(self, data):
        self._data = data

    @cached_property
    def text(self):
        tree = LexborHTMLParser(self._data)
        tree.unwrap_tags(["a", "b", "i", "em", "strong"])
        tree.merge_text_nodes()
        return " ".join(tree.text(separator=" ").split())

    @cached_property
    def tags(self):
        return [(each.tag, each.attributes) for each in LexborHTMLParser(self._data).css("*")]

    @property
    def ids(self):
        return [attributes["id"] for _, attributes in self.tags if "id" in attributes]

    @property
    def links(self):
        return [value for _, each in self.tags for key, value in each.items() if key in ("href", "src")]


def _values(page, attribute):
    return [each.attrs[attribute] or "" for each in page.css(f"[{attribute}]")]


def dead_links(files):
    """Each link that finds no file or no anchor, and each id that a page has twice."""
    pages = {path: LexborHTMLParser(data) for path, data in files.items() if path.endswith((".html", ".svg"))}
    ids = {path: Counter(_values(page, "id")) for path, page in pages.items()}
    dead = []
    for path, page in pages.items():
        dead += [(path, f"two of #{each}") for each, count in ids[path].items() if count > 1]
        for link in {*_values(page, "href"), *_values(page, "src")}:
            parts = urlsplit(link)
            if parts.scheme in ("http", "https", "mailto"):
                continue
            target = posixpath.join(posixpath.dirname(path), unquote(parts.path)) if parts.path else path
            target = posixpath.normpath(target)
            # The time machine's script reads its anchor.
            anchored = parts.fragment and not target.endswith("time-machine.html")
            if not link or target not in files or (anchored and parts.fragment not in ids[target]):
                dead.append((path, link))
    return dead


@contextmanager
def serving(root, *flags):
    server = Command("serve", root, "--port", "0", *flags)
    try:
        yield int(re.search(r"127\.0\.0\.1:(\d+)", server.first_line())[1])
    finally:
        server.process.terminate()
        sys.stderr.write(server.ending()[1])
