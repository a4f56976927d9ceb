"""A host lets browsers keep files, and yet a new page never gets an old script, style, datum or picture."""

import posixpath
import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from phones import needs_chromium
from playwright.sync_api import expect
from sites import SETUP, STARS, TURNS, Page, differences, ford_war, site_of

from support import flagbridge, replaced, write

URL = "https://example.org/ford/"
ASSETS = "themes/default/assets/"
BASE = "themes/default/templates/base.html"
# For each game: a set-up, and a turn that changes Blue's funds and map and adds a name.
GAMES = {
    "jump-lanes": (SETUP, "title: Zeppelin\norders: {Blue: [{move: Van, to: Ford, zone: inner}]}"),
    "4000ad": (STARS, "title: Zeppelin\norders: {Blue: [{depart: Raid, from: Alpha, ships: [Swift]}]}"),
}


class Caching(SimpleHTTPRequestHandler):
    """As GitHub Pages, but with no dates, since a test may build twice in one second."""

    def send_header(self, keyword, value):
        if keyword == "Last-Modified":
            keyword, value = "Cache-Control", "max-age=600"
        super().send_header(keyword, value)

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Caching, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def publish(root, files=()):
    result = flagbridge("build", write(root, dict(files)))
    assert result.exit_code == 0, result.stderr


def shown(page):
    expect(page.locator("#funds b, #results li, #dial:visible, #found:not(:empty)").first).to_be_visible()
    # No two sealings of a message are alike.
    return re.sub(r"\w{40,}", "", page.locator("main").inner_text())


@needs_chromium
@pytest.mark.parametrize(("setup", "turn"), GAMES.values(), ids=GAMES)
def test_a_reload_after_a_turn_shows_what_a_new_visitor_sees(browser, tmp_path, setup, turn):
    root = ford_war(tmp_path, setup=setup, turns=())
    link = re.search("[0-9a-f]{32}", flagbridge("invite", "Blue", root).stdout)[0]
    publish(root)
    faults = []
    with hosted(root / "site") as host, browser.new_context() as regular, browser.new_context() as newcomer:
        regular.on("weberror", lambda error: faults.append(error.error.message))
        tabs = {}
        for address in ("orders.html", "search.html?q=zeppelin", "time-machine.html"):
            tab = tabs[f"{host}{link}/{address}"] = regular.new_page()
            tab.goto(f"{host}{link}/{address}")
        before = {address: shown(tab) for address, tab in tabs.items()}
        publish(root, {"turns/001.yaml": f"turn: 1\n{turn}"})
        for address, tab in tabs.items():
            tab.reload()
            fresh = newcomer.new_page()
            fresh.goto(address)
            assert shown(tab) == shown(fresh) != before[address]
    assert faults == []


@needs_chromium
def test_a_reload_gets_all_that_a_theme_imports(browser, tmp_path):
    theme = {
        BASE: '{% extends "default/base.html" %}{% block footer %}'
        "<script type=module src='{{ root }}assets/club.js'></script>{% endblock %}",
        f"{ASSETS}custom.css": '@import "club/colours.css";',
        f"{ASSETS}club.js": 'import { motto } from "./club/motto.js"; document.title = motto;',
    }

    def edition(colour, motto):
        return {
            f"{ASSETS}club/colours.css": f"h1 {{ color: {colour} !important }}",
            f"{ASSETS}club/motto.js": f'import "../club.js"; export const motto = "{motto}";',
        }

    root = ford_war(tmp_path, theme, turns=())
    publish(root, edition("rgb(1, 1, 1)", "Old"))
    with hosted(root / "site") as host, browser.new_context() as regular:
        page = regular.new_page()
        page.goto(f"{host}ships/blue-valour.html")
        assert page.title() == "Old"
        publish(root, edition("rgb(2, 2, 2)", "New"))
        page.reload()
        assert page.title() == "New"
        expect(page.locator("h1")).to_have_css("color", "rgb(2, 2, 2)")


def files_named(files, path):
    """The bytes of each file but a page that this page names, by the address that a cache would go by."""
    page = Page(files[path])
    addresses = [posixpath.normpath(posixpath.join(posixpath.dirname(path), link)) for link in page.links]
    addresses += [
        tag["content"].removeprefix(URL) for _, tag in page.tags if tag.get("property") == "og:image"
    ]
    targets = {address: re.split("[?#]", address)[0] for address in addresses}
    return {
        address: files[target]
        for address, target in targets.items()
        if target in files and not target.endswith((".html", ".xml"))
    }


@pytest.mark.parametrize("view", [{}, {"faction": "Blue"}], ids=["public", "Blue"])
@pytest.mark.parametrize(
    "edit",
    [
        {"turns/002.yaml": f"turn: 2\n{TURNS[1]}"},
        {"turns/001.yaml": "turn: 1\norders: {Blue: [{move: Van, to: Ford, zone: rim}]}"},
        {"content/campaign.yaml": replaced(SETUP, {"1000}": "1000, colour: '#008080'}"}) + f"url: {URL}\n"},
        {f"{ASSETS}icon.svg": "<svg/>"},
    ],
    ids=["a turn", "a correction", "a colour", "the icon"],
)
def test_a_page_that_changes_names_no_changed_file_by_its_old_address(tmp_path, view, edit):
    root = ford_war(tmp_path, setup=SETUP + f"url: {URL}\n", turns=TURNS[:1])
    before, after = site_of(root, **view), site_of(write(root, edit), **view)
    pages = [path for path in after if path.endswith(".html")]
    cached = {
        each: data for path in pages if path in before for each, data in files_named(before, path).items()
    }
    changed = differences(before, after)
    stale = [
        (path, address)
        for path in pages
        for address, data in files_named(after, path).items()
        if cached.get(address, data) != data and (path in changed or "latest.png" not in address)
    ]
    assert stale == []
    assert any(
        before.get(address.partition("?")[0]) != after[address.partition("?")[0]] for address in cached
    )


def test_the_preview_picture_does_not_make_a_turn_rewrite_more_pages(tmp_path, monkeypatch):
    # A large turn links to the ledgers, which every turn changes.
    monkeypatch.setattr("flagbridge.publish.pages.turn.MOST_SHIPS", 1)

    def rewritten(name, setup):
        root = ford_war(tmp_path / name, setup=setup)
        changed = differences(site_of(root), site_of(write(root, {"turns/004.yaml": "turn: 4"})))
        return [path for path in changed if path.endswith(".html")]

    assert rewritten("with", SETUP + f"url: {URL}\n") == rewritten("without", SETUP)


@pytest.mark.parametrize(
    ("written", "made"),
    [
        ('<img src="assets/a%20b.svg#top">', '<img src="assets/a%20b.svg?v=X#top">'),
        ('<img src="./assets/icon.svg?x=1">', '<img src="./assets/icon.svg?x=1&amp;v=X">'),
        (
            '<img srcset="assets/icon.svg 1x, assets/icon.svg 2x">',
            '<img srcset="assets/icon.svg?v=X 1x, assets/icon.svg?v=X 2x">',
        ),
        (
            "<style>a>b{mask:url(assets/icon.svg)}</style>",
            "<style>a>b{mask:url(assets/icon.svg?v=X)}</style>",
        ),
        ('<script src="data/search.js"></script>', '<script src="data/search.js?v=X"></script>'),
        ('<img src="assets/icon.svg?v=mine">', None),
        ('<img src="assets/missing.svg">', None),
        ('<img src="https://example.com/assets/icon.svg">', None),
        ("<script></script><code>url('assets/icon.svg')</code>", None),
        ('<script type="application/json">["assets/icon.svg"]</script>', None),
    ],
)
def test_a_themes_page_is_stamped_only_where_it_names_a_file_of_the_site(tmp_path, written, made):
    root = ford_war(tmp_path, {BASE: written, f"{ASSETS}a b.svg": "<svg/>"}, turns=())
    assert re.sub("v=[0-9a-f]{10}", "v=X", site_of(root)["rules.html"].decode()) == (made or written)
