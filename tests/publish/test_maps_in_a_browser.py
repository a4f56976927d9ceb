"""Maps in Chromium, on a phone: what can be seen, reached and tapped."""

import pytest
from phones import PHONE, needs_chromium
from playwright.sync_api import expect

import simulator
from flagbridge import pipeline
from flagbridge.chronicle.views import View
from support import PROJECT, write

pytestmark = needs_chromium
WANTED = ("assets/", "data/turns.js", "time-machine.html", "turns/003", "turns/009", "systems/")
# The names whose letters are drawn, and lie wholly inside the map's window.
NAMES_IN_SIGHT = """selector => {
  const frame = document.querySelector(".viewport").getBoundingClientRect();
  return [...document.querySelectorAll(`.viewport ${selector}`)].flatMap((text) => {
    const { left, top, right, bottom, width } = text.getBoundingClientRect();
    const inside = left >= frame.left && top >= frame.top && right <= frame.right && bottom <= frame.bottom;
    const pixels = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
    return width && inside ? [[text.textContent, pixels]] : [];
  });
}"""
# Over every turn of the time machine: how many heads there are, and what covers the tip or notch of one.
HIDDEN_HEADS = """() => {
  const slider = document.getElementById("turn"), hidden = [];
  let heads = 0;
  for (let turn = slider.min; turn <= +slider.max; turn++) {
    slider.value = turn;
    slider.dispatchEvent(new Event("input"));
    const covers = [...document.querySelectorAll(
      "#stage :is(a text, a use:not([href^='#at-'], [href='#ring']), .taken, .bolt, .badge, .alarm)")];
    const boxes = covers.map((each) => each.getBoundingClientRect());
    for (const arrow of document.querySelectorAll("#stage path.move, #stage .move > :last-child")) {
      const [x, y, ...steps] = arrow.getAttribute("d").split("M").at(-1).match(/-?\\d+/g).map(Number);
      const notch = new DOMPoint(x + steps[0] + steps[2], y + steps[1] + steps[3]);
      for (const corner of [new DOMPoint(x, y), notch]) {
        const point = corner.matrixTransform(arrow.getScreenCTM());
        const under = boxes.findIndex((box) =>
          box.left < point.x && point.x < box.right && box.top < point.y && point.y < box.bottom);
        if (under >= 0) hidden.push([turn, arrow.outerHTML, covers[under].outerHTML]);
      }
      heads++;
    }
  }
  return [heads, hidden];
}"""


def built(folder, root, chronicle=None, **view):
    site = pipeline.site_of(root, chronicle or pipeline.check(root).chronicle, View(**view))
    return write(folder, {path: site.make(path) for path in site.plan if path.startswith(WANTED)})


@pytest.fixture(scope="module")
def long_war(tmp_path_factory):
    """120 systems."""
    root = write(tmp_path_factory.mktemp("long"), simulator.long_campaign(3))
    return root, pipeline.check(root).chronicle


@pytest.fixture(scope="module")
def large(tmp_path_factory, long_war):
    return built(tmp_path_factory.mktemp("large"), *long_war)


@pytest.fixture(scope="module")
def showcase(tmp_path_factory):
    return built(tmp_path_factory.mktemp("showcase"), PROJECT)


@pytest.fixture(scope="module")
def sisters(tmp_path_factory):
    return built(tmp_path_factory.mktemp("sisters"), PROJECT / "examples/seven-sisters")


@pytest.fixture(scope="module")
def houses(tmp_path_factory):
    return built(tmp_path_factory.mktemp("houses"), PROJECT / "examples/four-houses")


def in_sight(page, selector):
    """Each one's height in pixels, by its words."""
    return dict(page.evaluate(NAMES_IN_SIGHT, selector))


def held_by(position, faction):
    return {system.name for system in position.systems.values() if system.controller == faction.id}


def test_from_afar_a_large_map_names_only_its_realms(visit, large, long_war):
    page = visit(large / "turns/003.html", **PHONE)
    expect(page.locator(".viewport .realm").first).to_be_visible()
    names = in_sight(page, "text")
    assert set(names) == {faction.name for faction in long_war[1].now.players}
    assert min(names.values()) >= 12
    expect(page.locator(".viewport .fought").first).to_be_visible()
    expect(page.locator(".viewport .move:visible")).to_have_count(0)


@pytest.mark.parametrize("path", ["turns/003.html", "time-machine.html"])
def test_the_reader_can_go_to_a_faction_or_a_battle(visit, large, long_war, path):
    page, now = visit(large / path, **PHONE), long_war[1].now
    menu = page.get_by_label("Go to a faction or a battle")
    for faction in now.players[:2]:
        menu.select_option(faction.name)
        names = in_sight(page, ".name")
        assert names.keys() & held_by(now, faction)
        assert max(names.values()) >= 10
    assert now.battles
    for battle in now.battles:
        menu.select_option(battle.system.name)
        assert in_sight(page, ".name")[battle.system.name] >= 13
    menu.select_option("Whole map")
    assert in_sight(page, ".name") == {}


def test_a_factions_view_opens_on_its_own_realm(visit, tmp_path, long_war):
    now = long_war[1].now
    faction = now.players[2]
    page = visit(built(tmp_path, *long_war, faction=faction.name) / "time-machine.html", **PHONE)
    expect(page.locator(".viewport.zoomed")).to_have_count(1)
    assert len(in_sight(page, ".name").keys() & held_by(now, faction)) >= 2


def test_a_zoomed_map_follows_the_keyboards_focus(visit, showcase):
    page = visit(showcase / "turns/009.html", **PHONE)
    page.get_by_label("Zoom in").press("Enter")
    page.get_by_label("Zoom in").press("Enter")
    assert "Zarya" not in in_sight(page, ".name")
    page.locator(".viewport a[href$='zarya.html']").focus()
    assert "Zarya" in in_sight(page, ".name")


@pytest.mark.parametrize("direction", [-1, 1])
def test_a_zoomed_map_that_fills_the_screen_lets_the_page_scroll(visit, sisters, direction):
    page = visit(sisters / "turns/009.html", viewport={"width": 375, "height": 500}, has_touch=True)
    page.get_by_label("Zoom in").click()
    chart, session = page.locator(".viewport > svg"), page.context.new_cdp_session(page)
    chart.evaluate("chart => chart.scrollIntoView({block: 'center', behavior: 'instant'})")
    assert chart.bounding_box()["height"] > 500
    framed = chart.get_attribute("viewBox")
    for _ in range(2):
        for step in range(5):
            finger = {"x": 180, "y": 250 + direction * 100 * (step - 2)}
            touch = {"type": "touchMove" if step else "touchStart", "touchPoints": [finger]}
            session.send("Input.dispatchTouchEvent", touch)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    box = chart.bounding_box()
    assert box["y"] > 150 if direction > 0 else box["y"] + box["height"] < 350
    assert chart.get_attribute("viewBox") != framed


def test_a_tap_on_an_arrival_number_opens_its_star(visit, sisters):
    page = visit(sisters / "turns/009.html", **PHONE)
    star, number = page.locator(".viewport a[href$='pleione.html']"), page.locator(".viewport .badge")
    star.scroll_into_view_if_needed()
    row = star.bounding_box()
    middles = number.evaluate_all(
        "all => all.map(each => each.getScreenCTM()).map(({e, f}) => ({x: e, y: f}))"
    )
    [middle] = [
        at
        for at in middles
        if 0 < at["x"] - row["x"] < row["width"] and 0 < at["y"] - row["y"] < row["height"]
    ]
    page.touchscreen.tap(**middle)
    expect(page.locator("h1")).to_have_text("Pleione")


def test_the_slider_has_the_width_of_a_small_phone(visit, showcase):
    page = visit(showcase / "time-machine.html", viewport={"width": 320, "height": 600})
    assert page.locator("#turn").bounding_box()["width"] >= 280
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize("campaign", ["showcase", "sisters", "houses", "large"])
def test_nothing_lies_over_an_arrows_head(visit, request, campaign):
    page = visit(request.getfixturevalue(campaign) / "time-machine.html", **PHONE)
    if campaign == "large":
        page.get_by_label("Go to a faction or a battle").select_option(index=2)
    heads, hidden = page.evaluate(HIDDEN_HEADS)
    assert heads > 10
    assert hidden == []
