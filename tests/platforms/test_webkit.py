"""What a player does on a phone, in Safari's engine as WebKitGTK has it."""

import functools
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from desk import invited, paste
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait
from sites import TURNS, ford_war

from support import flagbridge

# The narrowest window that MiniBrowser allows.
WIDTH = 447
SCROLL_AND_SETTLE = """
const [element, done] = arguments;
element.scrollIntoView({ block: "center" });
const watch = (last, frames) => {
  const box = element.getBoundingClientRect();
  if (frames > 10) done(box.toJSON());
  else requestAnimationFrame(() => watch(box.y, box.y === last ? frames + 1 : 0));
};
watch(null, 0);
"""
CATCH_COPIES = "navigator.clipboard.writeText = async (text) => { window.copied = text; }"


@pytest.fixture(scope="module")
def browser():
    with pytest.MonkeyPatch.context() as patch:
        for name, value in (
            ("WEBKIT_DISABLE_COMPOSITING_MODE", "1"),
            ("SE_OFFLINE", "true"),
            ("SE_AVOID_STATS", "true"),
        ):
            patch.setenv(name, value)
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            driver.set_window_size(WIDTH, 800)
            driver.implicitly_wait(20)
            yield driver


class Phone:
    """The built site of a campaign, on a server of the test's own."""

    def __init__(self, browser, address, root):
        self.browser, self.address, self.root = browser, address, root

    def open(self, page):
        assert flagbridge("build", self.root).exit_code == 0
        [link] = (self.root / "site").glob("*/orders.html")
        self.browser.get(f"{self.address}/{link.parent.name}/{page}")
        assert self.browser.execute_script("return document.documentElement.scrollWidth") <= WIDTH

    def find(self, selector):
        return self.browser.find_element(By.XPATH if selector.startswith("//") else By.CSS_SELECTOR, selector)

    def tap(self, *selectors):
        for selector in selectors:
            # The driver cannot find the middle of a part of a drawing.
            box, finger = self.bring_into_sight(selector), ActionBuilder(self.browser)
            finger.pointer_action.move_to_location(
                box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            ).click()
            finger.perform()

    def choose(self, selector, value):
        self.bring_into_sight(selector)
        Select(self.find(selector)).select_by_value(value)

    def bring_into_sight(self, selector):
        """The driver would leave it under a fixed bar. Returns its box, once the page has stopped moving."""
        return self.browser.execute_async_script(SCROLL_AND_SETTLE, self.find(selector))

    def until(self, condition):
        return WebDriverWait(self.browser, 30).until(lambda _: condition())

    def copy(self):
        self.browser.execute_script(CATCH_COPIES)
        self.until(self.find("#copy").is_enabled)
        self.tap("#copy")
        return self.until(lambda: self.browser.execute_script("return window.copied"))


@pytest.fixture
def phone(browser, tmp_path):
    """Blue's."""
    handler = functools.partial(SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        yield lambda *turns: Phone(browser, address, invited(ford_war(tmp_path, turns=turns), "Blue"))
        server.shutdown()


def test_orders_are_given_on_the_map_and_sealed(phone):
    blue = phone()
    blue.open("orders.html")
    blue.tap("[data-place='systems/haven.html']", "[data-place='systems/ford.html']")
    blue.tap("//*[@id='questions']//label[contains(., 'inner system')]", "//button[. = 'Add the order']")
    assert paste(blue.root, blue.copy()).exit_code == 0
    assert "{move: Van, to: Ford, zone: inner}" in (blue.root / "turns/001-blue.yaml").read_text("utf-8")


def test_a_battle_is_marked_and_its_result_sent(phone):
    blue = phone(TURNS[0], "open: true\norders: {Red: [{move: Hammer, to: Ford, zone: inner}]}")
    blue.open("briefings/ford-t2.html")
    blue.tap("[data-name=Valour] [data-key=hull_lost] i:nth-of-type(3)")
    blue.browser.refresh()
    blue.choose("#ask-winner", "Red")
    assert paste(blue.root, blue.copy()).exit_code == 0
    [result] = (blue.root / "turns").glob("002-*blue*.yaml")
    assert "hull_lost: 3" in result.read_text("utf-8")


def test_search_forgives_a_slip(phone):
    blue = phone(*TURNS)
    blue.open("search.html")
    blue.find("#query").send_keys("vaolur")
    blue.until(lambda: blue.find("#results a").text == "Valour")
    blue.tap("#results a")
    assert "Valour" in blue.find("h1").text


def test_the_time_machine_plays_to_the_end(phone):
    blue = phone(*TURNS)
    blue.open("time-machine.html")
    last = blue.find("#stage").get_property("innerHTML")
    blue.tap("#back", "#back", "#back")
    assert blue.find("#turn").get_property("value") == "0"
    assert blue.find("#stage").get_property("innerHTML") != last
    blue.tap("#play")
    blue.until(lambda: blue.find("#turn").get_property("value") == "3")
