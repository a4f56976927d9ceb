"""The site in Chromium, opened from file:// as a player would."""

import io
import re

import pytest
from phones import PHONE, faults_on, needs_chromium
from playwright.sync_api import expect
from pypdf import PdfReader
from sites import OPEN_TURN, SETUP, TURNS, ford_war, serving, site_of

from support import PROJECT, replaced, write

pytestmark = needs_chromium
LONG = "Unaussprechlichen" * 4


@pytest.fixture(scope="module")
def ford(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ford")
    root = ford_war(folder / "campaign", turns=(*TURNS, OPEN_TURN))
    return write(folder / "site", site_of(root))


def awkward(folder):
    """Unbreakable names, and the worst colours for each theme."""

    def lengthened(text):
        return re.sub(r"\b(Blue|Ford|Van|Valour|Lance|Blake)\b", rf"\1{LONG}", text)

    setup = replaced(SETUP, {"treasury: 1000": "treasury: 1000, colour: '#ffffaa'"})
    setup = replaced(setup, {"treasury: 7777": "treasury: 7777, colour: '#000011'"})
    return ford_war(folder, setup=lengthened(setup), turns=map(lengthened, (*TURNS, OPEN_TURN)))


def one_of_each_kind(files):
    """Of each folder the largest page, which has the most on it."""
    # A reader never stays on latest.html.
    pages = [path for path in files if path.endswith(".html") and path != "latest.html"]
    pages.sort(key=lambda path: len(files[path]))
    return {path.split("/")[0]: path for path in pages}.values()


@pytest.mark.parametrize(
    ("campaign", "view", "scheme"),
    [
        (".", {}, "light"),
        (".", {"faction": "ESU"}, "dark"),
        ("examples/four-houses", {}, "dark"),
        ("examples/seven-sisters", {"gm": True}, "light"),
        (awkward, {"gm": True}, "light"),
        (awkward, {}, "dark"),
    ],
)
def test_every_kind_of_page_fits_a_phone_and_passes_axe(visit, tmp_path, campaign, view, scheme):
    files = site_of(campaign(tmp_path / "campaign") if callable(campaign) else PROJECT / campaign, **view)
    site = write(tmp_path / "site", files)
    page, faults = visit(site / "index.html", color_scheme=scheme, **PHONE), []
    for path in one_of_each_kind(files):
        page.goto((site / path).as_uri())
        page.evaluate("document.querySelectorAll('main details').forEach(each => each.open = true)")
        faults += [(path, fault) for fault in faults_on(page)]
    assert faults == []


@pytest.mark.parametrize(
    ("spoiler", "rule"),
    [
        ("document.querySelector('.lede').style.color = '#ddd'", "color-contrast"),
        ("document.querySelector('dt').style.opacity = 0.2", "color-contrast"),
        ("document.querySelector('main').append(document.createElement('button'))", "button-name"),
    ],
)
def test_axe_finds_a_fault_in_one_element_among_its_like(visit, ford, spoiler, rule):
    page = visit(ford / "ships/blue-valour.html", **PHONE)
    page.evaluate(spoiler)
    assert [found for found, _ in faults_on(page)] == [rule]


@pytest.mark.parametrize("path", ["index.html", "turns.html"])
def test_a_date_stays_on_one_line(visit, tmp_path, path):
    page = visit(write(tmp_path, site_of(PROJECT)) / path)
    for width in range(320, 420, 10):
        page.set_viewport_size({"width": width, "height": 700})
        lines = page.locator(".date").evaluate_all("all => all.map(date => date.getClientRects().length)")
        assert set(lines) == {1}


def test_the_time_machine_follows_links_keys_and_the_slider(visit, ford):
    page = visit(ford / "time-machine.html", "#1")
    star = page.locator("#stage a[href='systems/ford.html'] title")
    expect(star).to_contain_text("Ford: Blue")
    expect(page.locator("#stage .move")).to_have_count(1)
    page.keyboard.press("ArrowRight")
    expect(star).to_contain_text("Ford: Red")
    expect(page.locator("#stage .fought, #stage .taken")).to_have_count(2)
    expect(page.locator("#caption h2")).to_have_text("The crossing")
    assert page.url.endswith("#2")
    page.locator("#turn").fill("0")
    expect(star).to_contain_text("Ford: neutral")
    expect(page.locator("#stage .fought, #stage .move")).to_have_count(0)


def test_the_time_machine_plays_to_the_end(visit, ford):
    page = visit(ford / "time-machine.html", "#0")
    page.clock.install()
    page.get_by_text("Play", exact=True).click()
    page.clock.run_for(20_000)
    expect(page.locator("#shown")).to_have_text("4")
    expect(page.locator("#play")).to_have_text("Play")
    expect(page.locator("#stage .due")).to_have_count(1)


def test_a_map_zooms_by_pinch_and_pans_by_drag(visit, ford):
    page = visit(ford / "time-machine.html", **PHONE)
    chart, session = page.locator(".viewport svg"), page.context.new_cdp_session(page)
    box = chart.bounding_box()

    def frame_after(*steps):
        for index, xs in enumerate(steps):
            points = [
                {"x": x, "y": box["y"] + box["height"] / 2, "id": finger} for finger, x in enumerate(xs)
            ]
            kind = "touchMove" if index else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return [float(each) for each in chart.get_attribute("viewBox").split()]

    whole = float(chart.get_attribute("viewBox").split()[2])
    left, _, width, _ = frame_after((150, 230), (130, 250), (110, 270))
    assert width == pytest.approx(whole / 2, rel=0.02)
    assert frame_after((200,), (170,), (140,))[0] == pytest.approx(left + 60 * width / box["width"], abs=2)


def test_the_site_can_be_read_without_scripts(visit, ford):
    page = visit(ford / "index.html", java_script_enabled=False, **PHONE)
    page.get_by_text("More", exact=True).click()
    page.locator(".menu").get_by_text("Red").click()
    expect(page.locator("#fleet-red-hammer")).to_contain_text("Anvil")


def test_each_side_of_a_briefing_starts_a_sheet(visit, ford):
    sheets = PdfReader(io.BytesIO(visit(ford / "briefings/haven-t4.html").pdf())).pages
    texts = [" ".join(sheet.extract_text(extraction_mode="layout").split()) for sheet in sheets]
    heads = ("Blue at Haven", "Red at Haven", "winner:")
    assert [[head for head in heads if head in text] for text in texts] == [[head] for head in heads]


def test_the_preview_reloads_the_browser(browser, tmp_path):
    root = ford_war(tmp_path)
    with serving(root) as port, browser.new_page() as page:
        page.goto(f"http://127.0.0.1:{port}/turns/003.html")
        write(root, {"turns/003.yaml": "turn: 3\ntitle: A new dawn"})
        expect(page.locator("h1")).to_have_text("A new dawn")
        write(root, {"turns/003.yaml": "turn: 3\ntitel: Dusk"})
        expect(page.get_by_role("alert")).to_contain_text("turns/003.yaml:2:1")
        expect(page.locator("h1")).to_have_text("A new dawn")


@pytest.mark.parametrize(("scheme", "paper"), [("light", "rgb(253, 246, 240)"), ("dark", "rgb(26, 18, 20)")])
def test_the_manuals_colours_are_legible_in_light_and_dark(visit, tmp_path, scheme, paper):
    css = re.search(r"```css\n(.*?)```", (PROJECT / "docs/reference/site.md").read_text("utf-8"), re.DOTALL)[
        1
    ]
    root = ford_war(tmp_path / "campaign", {"themes/default/assets/custom.css": css})
    page = visit(write(tmp_path / "site", site_of(root)) / "index.html", color_scheme=scheme, **PHONE)
    expect(page.locator("body")).to_have_css("background-color", paper)
    assert not list(faults_on(page))
