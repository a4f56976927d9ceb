"""The order form loses no order, and changes none behind the player's back."""

import random

import pytest
from phones import PHONE, faults_on, needs_chromium
from playwright.sync_api import expect
from sites import SETUP, STARS, ford_war
from test_order_form import RANDOM_PLAYER, form_of, order_lines, press, received, simulated, tick

from flagbridge import pipeline
from support import replaced, write

pytestmark = needs_chromium
MOVE = "- {move: Van, to: Ford, zone: rim}"
BUILD = '- {build: "Hope", design: Dart, at: Haven, fit: [ecm], pay: 20}'
MATCHES, DIFFERS = "This list is what the GM holds", "This list differs"
RAID = "orders:\n  Blue: [{depart: Raid, from: Alpha, ships: [Swift]}]"


class Club:
    """A campaign, and Blue's form for it."""

    def __init__(self, folder, visit):
        self.root, self.site, self.visit = folder / "campaign", folder / "site", visit

    def start(self, setup=SETUP, turns=(), held=None):
        ford_war(self.root, setup=setup, turns=turns)
        if held is not None:
            self.hold(*held)
        return self.visit(form_of(self.root, "Blue", self.site), **PHONE)

    def hold(self, *lines):
        write(self.root, {"turns/001-blue.yaml": "\n".join(["turn: 1", "faction: Blue", "orders:", *lines])})
        form_of(self.root, "Blue", self.site)

    def receive(self, page):
        (self.root / "turns/001-blue.yaml").unlink(missing_ok=True)
        return received(self.root, "Blue", page.locator("#message").text_content())


@pytest.fixture
def club(visit, tmp_path):
    return Club(tmp_path, visit)


def move_van(page, zone="rim"):
    press(page, "Van", "Ford")
    tick(page, zone)
    press(page, "Add the order")


def build_a(page, design):
    press(page, "Build")
    page.get_by_label("Design").select_option(design)


def test_a_second_browser_starts_from_what_the_gm_holds(club):
    page = club.start(held=[BUILD, MOVE])
    assert order_lines(page) == [BUILD, MOVE]
    expect(page.locator("#held")).to_contain_text(MATCHES)
    press(page, "Move Van to Ford")
    tick(page, "inner system")
    press(page, "Change the order")
    page.reload()
    assert order_lines(page) == [BUILD, replaced(MOVE, {"rim": "inner"})]
    expect(page.locator("#held")).to_contain_text(DIFFERS)
    press(page, "Go back")
    assert order_lines(page) == [BUILD, MOVE]


def test_orders_from_another_phone_replace_the_list_and_this_phones_own_do_not(club):
    page = club.start()
    expect(page.locator("#held")).to_contain_text("held no orders")
    move_van(page)
    press(page, "Copy", "Remove")
    club.hold(MOVE)
    page.reload()
    assert order_lines(page) == []
    move_van(page)
    club.hold(BUILD)
    page.reload()
    assert order_lines(page) == [BUILD]
    press(page, "Undo")
    assert order_lines(page) == [MOVE]


def test_typed_orders_are_sent_again_as_they_are_and_in_their_sequence(club):
    typed = [
        "- {move: Van, to: Ford, note: Charge!}",
        "- {build: Twin, design: Dart, at: Haven, pay: 5, count: 2}",
    ]
    page = club.start(held=[*typed, BUILD])
    assert order_lines(page) == [*typed, BUILD]
    press(page, "Van")
    expect(page.locator("#destination-0")).to_contain_text("Already ordered: Move Van, to Ford, note Charge!")
    press(page, "Spend points")
    page.get_by_role("spinbutton", name="Points").fill("3")
    page.get_by_label("What for").fill("Tea")
    press(page, "Add the order")
    assert faults_on(page) == []
    assert [next(iter(order)) for order in club.receive(page)] == ["move", "build", "build", "spend"]


def test_what_only_the_gm_may_write_is_not_sent_again(club):
    held = [
        "- {repair: Swift, at: Haven, pay: 7}",
        "- {build: Big, design: Lance, at: Haven, waive: planet-cap, reason: A gift}",
        "- {move: Van, to: Ford, zone: rim, gm_note: Secret plan, note: '![x](map.png)'}",
    ]
    page = club.start(replaced(SETUP, {"Swift, design: Dart": "Swift, design: Dart, damage: 2"}), held=held)
    expect(page.locator("#held .warning")).to_contain_text(["repair Swift", "build Big"])
    assert [word for word in ("Secret plan", "A gift", "planet-cap") if word in page.content()] == []
    assert club.receive(page) == [{"move": "Van", "to": "Ford", "zone": "rim"}]


@pytest.mark.parametrize("seed", [1, 2])
def test_whatever_the_form_sent_comes_back_as_orders_that_can_be_changed(visit, tmp_path, seed):
    root = simulated(tmp_path / "campaign", "jump-lanes", 4, 4, {"repair_cost": 2, "prototype_surcharge": 15})
    call = pipeline.play(root).chronicle.call
    faction = call.names[call.awaited[seed % 2]]
    page = visit(form_of(root, faction, tmp_path / "site"), **PHONE)
    message = page.evaluate(RANDOM_PLAYER, random.Random(seed).randrange(1, 2**31 - 1))
    received(root, faction, message)
    other = visit(form_of(root, faction, tmp_path / "site"), **PHONE)
    assert other.locator("#message").text_content() == message
    assert other.locator(".as-written").all_text_contents() == []


def test_two_tabs_share_one_list(club):
    page = club.start()
    other = page.context.new_page()
    other.goto(page.url)
    move_van(page)
    expect(other.locator("#orders li")).to_have_count(1)
    # The first tab's dialog is open while the second adds an order.
    press(page, "Move Van to Ford")
    build_a(other, "dart")
    press(other, "Add the order")
    expect(page.locator("#orders li")).to_have_count(2)
    tick(page, "inner system")
    press(page, "Change the order")
    expect(other.locator("#orders .change")).to_contain_text(["Dart 1", "inner system"])
    assert len(order_lines(other)) == 2


def test_a_double_tap_removes_one_order_which_can_be_brought_back(club):
    spends = [f'- {{spend: {points}, reason: "Tea"}}' for points in range(1, 16)]
    page = club.start(held=spends)
    cross = page.locator("#orders .remove").nth(7)
    cross.evaluate("(cross) => cross.scrollIntoView({ block: 'center', behavior: 'instant' })")
    cross.dblclick()
    assert order_lines(page) == spends[:7] + spends[8:]
    press(page, "Undo")
    assert order_lines(page) == spends


def test_a_fleet_is_let_go_once_it_has_its_move(club):
    page = club.start(replaced(SETUP, {"lanes: [Ford]": "lanes: [Ford, Keep]"}))
    move_van(page)
    page.locator("[data-place='systems/keep.html']").tap()
    expect(page.locator("#status")).to_have_text("Tap a fleet first")


def test_a_typed_payment_outlasts_a_fitting(club):
    page = club.start()
    build_a(page, "dart")
    page.get_by_label("Pay now").fill("20")
    tick(page, "ECM")
    press(page, "Add the order")
    assert order_lines(page) == [replaced(BUILD, {"Hope": "Dart 1"})]


def test_a_move_to_another_system_asks_again_how_far_in(club):
    page = club.start(replaced(SETUP, {"lanes: [Ford]": "lanes: [Ford, Keep]"}))
    move_van(page, "inner system")
    press(page, "Move Van to Ford")
    tick(page, "Keep")
    expect(page.locator("#verdict")).to_have_text("Still to choose: How far in")


def test_send_brings_copy_into_sight_below_a_long_list(club):
    page = club.start(held=[f"- {{spend: {points}, reason: Tea}}" for points in range(1, 16)])
    page.locator("#review").tap()
    expect(page.locator("#copy")).to_be_in_viewport(ratio=1)


def test_only_a_hull_that_is_paid_up_keeps_its_fleet_at_home(club):
    page = club.start()
    move_van(page)
    build_a(page, "dart")
    page.get_by_role("radio", name="Van").tap()
    expect(page.locator("#verdict .fault")).to_contain_text("Already ordered: Move Van")
    page.get_by_label("Pay now").fill("20")
    press(page, "Add the order")
    assert club.receive(page)[0] == {
        "build": "Dart 1",
        "design": "Dart",
        "at": "Haven",
        "into": "Van",
        "pay": 20,
    }


def test_the_damage_list_names_a_dead_drive_and_keeps_names_whole(club):
    hurt = "Indefatigable, design: Dart, damage: {hull_lost: 2, ftl: false}"
    page = club.start(replaced(SETUP, {"Swift, design: Dart": hurt}))
    row = page.locator(".facts p", has_text="Indefatigable")
    expect(row).to_contain_text("2 of 5 hull boxes lost, FTL drive out")
    assert row.locator("span").bounding_box()["height"] < 30


def test_a_fleet_can_arrive_and_cross_to_the_twin_star(club):
    page = club.start(STARS, [RAID])
    press(page, "Raid", "Delta", "Bring out Raid at Delta")
    tick(page, "cross to Gamma")
    press(page, "Change the order")
    assert club.receive(page)[1] == {"move": "Delta", "to": "Gamma", "ships": ["Swift"]}


def test_ships_already_there_can_depart_with_a_fleet_that_arrives(club):
    page = club.start(
        STARS + "  - {faction: Blue, at: Delta, ships: [{name: Picket, design: Dart}]}\n", [RAID]
    )
    press(page, "Raid")
    page.locator("#chosen .choice", has_text="Delta").tap()
    press(page, "Bring out Raid at Delta")
    tick(page, "depart again", "Picket")
    press(page, "Change the order")
    assert club.receive(page)[1] == {"depart": "Raid", "from": "Delta", "ships": ["Swift", "Picket"]}


def test_the_numbers_on_the_map_are_listed_without_another_players_names(club):
    page = club.start(STARS, [RAID + "\n  Red: [{depart: Hush, from: Gamma}]"])
    expect(page.locator("#map-numbers li")).to_contain_text(
        ["1 Raid: 1 ship from Alpha", "2 Red: 1 ship from Gamma"]
    )
