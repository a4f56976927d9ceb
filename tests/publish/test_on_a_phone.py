"""Search, wide tables and photographs, in Chromium at a phone's width."""

import pytest
from phones import PHONE, faults_on, needs_chromium
from playwright.sync_api import expect
from sites import SETUP, TURNS, ford_war, photograph, site_of

from support import replaced, write

pytestmark = needs_chromium
RENAMED = {
    "Sleeper": "Éclair",
    "Spark": "Jean Bart",
    "Reserve": "北方舰队",
    "Quiet Olga": "Olga d’Estrées",
    "First Ford": "Saint Brendan's Day",
    "treasury: 1000": "treasury: 1000, player: Priya",
    "{move: Van, to: Haven, zone: inner}": "{move: Van, to: Haven, zone: inner, note: Home for kippers.}",
    "{build: Latecomer": "{spend: 5, reason: A regatta}, {build: Latecomer",
}
PROSE = {
    "content/club.md": "---\nauthor: Dominic\n---\n# Club\nWe ate crème brûlée.\n\n![Pudding](a.jpg)",
    "content/long.md": "![Pudding](a.jpg)\n\nSee[^1].\n\n" + "More.\n\n" * 80 + "[^1]: A footnote.",
    "content/a.jpg": photograph((2400, 1600)),
    "content/north.md": "# 北方的战争\nFar off.",
}


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    setup, *turns = replaced("\f".join([SETUP, *TURNS]), RENAMED).split("\f")
    return ford_war(tmp_path_factory.mktemp("ford"), PROSE, setup=setup, turns=turns)


@pytest.fixture(scope="module")
def ford(campaign, tmp_path_factory):
    return write(tmp_path_factory.mktemp("site"), site_of(campaign))


def test_search_finds_names_people_notes_and_rules_however_they_are_typed(visit, ford):
    wanted = {
        "ECLAIR": "Éclair",
        "válo": "Valour",
        "creme brulee": "Club",
        "brendans day": "Saint Brendan's Day",
        "saint brendan’s d": "Saint Brendan's Day",
        "jean-bart": "Jean Bart",
        "destrees": "Olga d’Estrées",
        "estrees": "Olga d’Estrées",
        "comer": "Latecomer",
        "战争": "北方的战争",
        "latcomer": "Latecomer",
        "valuor": "Valour",
        "hammer": "Hammer",
        "priya": "Priya",
        "dominic": "Club",
        "kippers": "Turn 3",
        "regatta": "Turn 3",
        "turn 2": "The crossing",
        "interception": "Interception",
        "Siant Brendan": "Saint Brendan's Day",
        "St Brendan": "Saint Brendan's Day",
        "Jean Brt": "Jean Bart",
        "Jaen Bart": "Jean Bart",
        "Kepe": "Keep",
        "xyzzy": None,
        "(*": None,
    }
    page, found = visit(ford / "search.html"), {}
    for typed in wanted:
        page.fill("#query", typed)
        found[typed] = page.evaluate("document.querySelector('#results a')?.textContent")
    assert found == wanted


def test_a_query_outlasts_back_and_reload(visit, ford):
    page = visit(ford / "search.html")
    page.locator("#query").press_sequentially("scrapping & nothing")
    page.keyboard.press("Enter")
    expect(page.locator("h2:target")).to_have_text("Ships")
    for leave in page.go_back, page.reload:
        leave()
        expect(page.locator("#query")).to_have_value("scrapping & nothing")
        expect(page.locator("#results mark")).to_have_text(["Scrapping"])


def test_search_has_only_the_notes_that_its_view_shows(campaign, ford):
    def notes_in(index):
        return [words for words in (b"wants a raider", b"kippers", b"regatta") if words in index]

    assert len(notes_in(site_of(campaign, gm=True)["data/search.js"])) == 3
    assert notes_in((ford / "data/search.js").read_bytes()) == [b"kippers", b"regatta"]
    assert notes_in(site_of(campaign, faction="Red")["data/search.js"]) == []


def test_a_roster_sorts_and_shows_that_it_does(visit, ford):
    roster = visit(ford / "factions/red.html").locator("#fleet-red-hammer")
    mass = roster.get_by_role("button", name="Mass")
    assert mass.evaluate("head => parseFloat(getComputedStyle(head, '::after').width)") > 0
    for column, ships in (
        ("Mass", ["Anvil", "Jean Bart"]),
        ("Mass", ["Jean Bart", "Anvil"]),
        ("Ship", ["Anvil", "Jean Bart"]),
    ):
        roster.get_by_role("button", name=column).click()
        expect(roster.locator("tbody a.ship")).to_have_text(ships)


def test_a_wide_roster_shows_that_it_scrolls_and_keeps_its_names(visit, ford):
    page = visit(ford / "factions/red.html", viewport={"width": 280, "height": 600})
    frame, arrow = page.locator("#fleet-red-hammer .scroll"), page.locator("#fleet-red-hammer .goes-on")
    name = frame.locator("a.ship").first
    expect(arrow).to_have_count(1)
    left = name.bounding_box()["x"]
    assert frame.evaluate("frame => { frame.scrollLeft = 999; return frame.scrollLeft }") > 20
    expect(arrow).to_have_count(0)
    assert name.bounding_box()["x"] == pytest.approx(left, abs=1)
    frame.evaluate("frame => frame.scrollLeft = 0")
    expect(arrow).to_have_count(1)
    page.set_viewport_size({"width": 1280, "height": 600})
    expect(arrow).to_have_count(0)


def test_a_photograph_opens_at_full_size_to_pinch_and_pan(visit, ford):
    page = visit(ford / "pages/club.html", device_scale_factor=2, **PHONE)
    page.get_by_alt_text("Pudding").tap()
    picture, session = page.locator("dialog img"), page.context.new_cdp_session(page)

    def box_after(*steps):
        for index, xs in enumerate(steps):
            points = [{"x": x, "y": 320, "id": finger} for finger, x in enumerate(xs)]
            kind = "touchMove" if index else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return picture.bounding_box()

    expect(picture).to_have_js_property("naturalWidth", 2000)
    assert picture.bounding_box()["width"] == 1000
    assert faults_on(page) == []
    pinched = box_after((140, 240), (115, 265), (90, 290))
    assert pinched["width"] == pytest.approx(2000, rel=0.02)
    # The middle of the picture was between the fingers, and still is.
    assert pinched["x"] + 1000 == pytest.approx(190, abs=10)
    assert box_after((300,), (250,), (200,), (150,))["x"] < pinched["x"] - 50


@pytest.mark.parametrize("screen", [(375, 700), (740, 340)])
def test_back_closes_a_photograph_and_closing_it_leaves_no_step_behind(visit, ford, screen):
    page = visit(
        ford / "index.html", device_scale_factor=3, viewport={"width": screen[0], "height": screen[1]}
    )
    page.goto((ford / "pages/club.html").as_uri())
    small, large = page.locator("a.photo img"), page.locator("dialog img")
    for close in page.go_back, page.get_by_text("Close").click, lambda: page.keyboard.press("Escape"):
        small.click()
        assert large.bounding_box()["width"] > 1.9 * small.bounding_box()["width"]
        page.mouse.click(150, 150)
        whole = large.bounding_box()
        assert whole["width"] <= screen[0] and whole["height"] <= screen[1]
        close()
        expect(large).to_have_count(0)
        page.wait_for_function("history.state === null")
    page.go_back()
    assert page.url.endswith("index.html")


def test_back_from_a_photograph_does_not_go_to_a_footnote_that_was_read_before(visit, ford):
    page = visit(ford / "pages/long.html", **PHONE)
    page.locator(".footnote-ref a").tap()
    page.locator("a.photo img").tap()
    page.go_back()
    expect(page.locator("dialog img")).to_have_count(0)
    expect(page.locator("a.photo img")).to_be_in_viewport()


def test_a_list_of_damage_has_room_and_a_swiped_footer_keeps_its_words(visit, tmp_path):
    harm = "damage: {thrust: 2, systems_out: [fire control, screen]}"
    setup = replaced(SETUP, {"Spark, design: Dart": f"Spark, design: Dart, {harm}"})
    site = write(tmp_path / "site", site_of(ford_war(tmp_path / "war", setup=setup, turns=())))
    frame = visit(site / "factions/red.html", **PHONE).locator("#fleet-red-hammer .scroll")
    assert frame.locator("tbody td:last-child").last.bounding_box()["width"] > 140
    frame.evaluate("frame => { frame.scrollLeft = 999 }")
    footer = frame.locator("tfoot td").first
    expect(footer).to_have_text("2 ships")
    assert footer.bounding_box()["x"] >= frame.bounding_box()["x"] - 1
