"""The order form in Chromium, at a phone's width."""

import random
import re
from pathlib import Path

import pytest
import yaml
from phones import PHONE, faults_on, needs_chromium
from playwright.sync_api import expect
from sites import SETUP, STARS, TURNS, ford_war

import simulator
from flagbridge import pipeline
from flagbridge.chronicle.views import View
from flagbridge.games.ad4000 import turn_files as ad4000
from flagbridge.games.jump_lanes import turn_files as jump_lanes
from support import PROJECT, flagbridge, replaced, write

pytestmark = needs_chromium
RANDOM_PLAYER = Path(__file__).with_name("random_player.js").read_text(encoding="utf-8")
# Blue has 1,000 + 100 - 7 upkeep to spend on turn 1, and Haven makes 100.
BUILDING = "orders:\n  Blue: [{build: Slow, design: Lance, at: Haven, pay: 30}]"


def form_of(root, faction, out, through=None):
    """Writes only what the form needs, and returns its page."""
    chronicle, _ = pipeline.check(root, through=through)
    site = pipeline.site_of(root, chronicle, View(through, faction))
    wanted = [path for path in site.plan if re.match(r"orders|guide|assets/", path)]
    return write(out, {path: site.make(path) for path in wanted}) / "orders.html"


@pytest.fixture
def blue(visit, tmp_path):
    def open_form(setup=SETUP, turns=(), **options):
        root = ford_war(tmp_path / "campaign", setup=setup, turns=turns)
        return visit(form_of(root, "Blue", tmp_path / "site"), **PHONE, **options)

    return open_form


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name).first.tap()


def tick(page, *labels):
    for label in labels:
        page.locator("#questions label", has_text=label).first.tap()


def order_lines(page):
    return page.locator("#message").text_content().partition("\norders:")[2].splitlines()[1:-1]


def test_a_fleet_is_moved_by_tapping_it_and_then_the_map(blue):
    page = blue()
    assert page.locator("#message").text_content() == "turn: 1\nfaction: Blue\norders: []\n"
    page.locator("[data-place='systems/haven.html']").tap()
    page.locator("[data-place='systems/keep.html']").tap()
    expect(page.locator("#status")).to_have_text("Van cannot go there")
    page.locator("[data-place='systems/ford.html']").tap()
    tick(page, "inner system")
    press(page, "Add the order")
    expected = "turn: 1\nfaction: Blue\norders: # until END\n- {move: Van, to: Ford, zone: inner}\n# END\n"
    assert page.locator("#message").text_content() == expected
    page.reload()
    assert page.locator("#message").text_content() == expected
    with page.expect_download() as download:
        press(page, "Download")
    assert Path(download.value.path()).read_text(encoding="utf-8") == expected


def test_copy_and_share_hand_over_the_message(blue):
    page = blue(permissions=["clipboard-read", "clipboard-write"])
    page.evaluate("() => { navigator.share = async (data) => { window.shared = data.text; }; }")
    press(page, "Copy", "Share")
    expect(page.locator("#status")).to_contain_text("Copied")
    handed_over = page.evaluate("async () => [await navigator.clipboard.readText(), window.shared]")
    assert handed_over == ["turn: 1\nfaction: Blue\norders: []\n"] * 2


def test_funds_and_caps_run_down_and_pay_is_always_written(blue):
    page = blue()
    for design in ("dart", "lance"):
        press(page, "Build")
        expect(page.get_by_label("Pay now")).to_have_count(0)
        page.get_by_label("Design").select_option(design)
        expect(page.get_by_label("Pay now")).to_be_visible()
        press(page, "Add the order")
    assert order_lines(page) == [
        '- {build: "Dart 1", design: Dart, at: Haven, pay: 60}',
        '- {build: "Lance 1", design: Lance, at: Haven, pay: 40}',
    ]
    expect(page.locator("#funds b")).to_have_text("993")
    expect(page.locator(".gauges b")).to_have_text("0 of 100")
    press(page, "Another like")
    expect(page.locator("#verdict")).to_contain_text("Haven can spend only 100 this turn")
    expect(page.locator("#accept")).to_be_disabled()


def test_only_the_first_of_a_design_pays_the_surcharge(blue):
    rich = (
        replaced(SETUP, {"production: 100": "production: 900"}) + "house_rules: {prototype_surcharge: 25}\n"
    )
    page = blue(replaced(rich, {", {name: Swift, design: Dart}": ""}))
    press(page, "Build")
    page.get_by_label("Design").select_option("dart")
    tick(page, "ECM")
    press(page, "Add the order", "Another like", "Add the order")
    # 65, and a quarter of that is 16.25.
    assert [line.split("pay: ")[1] for line in order_lines(page)] == ["81}", "65}"]
    press(page, "Remove")
    assert order_lines(page) == ['- {build: "Dart 2", design: Dart, at: Haven, fit: [ecm], pay: 81}']


def test_spending_and_a_clubs_fitting_run_the_funds_down(blue, tmp_path):
    page = blue(SETUP + "fittings: [{name: 'cloak, heavy', mass: 2, points: 20}]")
    press(page, "Spend points")
    expect(page.locator("#accept")).to_be_disabled()
    page.get_by_role("spinbutton", name="Points").fill("300")
    page.get_by_label("What for").fill("Spies: two")
    press(page, "Add the order", "Refit")
    tick(page, "Swift", "cloak")
    press(page, "Add the order")
    # 1,093 - 300 - 2 x 20.
    expect(page.locator("#funds b")).to_have_text("753")
    assert received(tmp_path / "campaign", "Blue", page.locator("#message").text_content()) == [
        {"refit": "Swift", "fit": ["cloak, heavy"], "at": "Haven"},
        {"spend": 300, "reason": "Spies: two"},
    ]


def test_an_instalment_is_ticked_until_the_player_unticks_it(blue):
    page = blue(turns=[BUILDING])
    assert order_lines(page) == ["- {fund: Slow, pay: 100}"]
    page.get_by_role("checkbox", name="Pay for Slow").uncheck()
    page.reload()
    assert order_lines(page) == []


def test_a_saved_order_that_is_no_longer_legal_is_dropped_and_named(blue, tmp_path):
    page = blue()
    press(page, "Van", "Ford")
    tick(page, "rim")
    press(page, "Add the order")
    rerouted = replaced(SETUP, {"lanes: [Ford]": "lanes: [Keep]"})
    form_of(ford_war(tmp_path / "campaign", setup=rerouted, turns=()), "Blue", tmp_path / "site")
    page.reload()
    assert order_lines(page) == []
    expect(page.locator("#warnings")).to_contain_text("no longer applies: Move Van to Ford, rim.")


def test_it_warns_when_a_fleet_would_go_out_of_command(blue):
    # Mass 51 + 20 + 50 + 20 is within a commodore's 250, and over the 125 allowed without a flag bridge.
    more = "{name: Swift, design: Dart}, {name: Pike, design: Lance}, {name: Wren, design: Dart}"
    page = blue(replaced(SETUP, {"{name: Swift, design: Dart}": more}))
    press(page, "Assign")
    tick(page, "Pike")
    warning = "Van would be out of command: mass 141, and its commodore can lead 125."
    expect(page.locator("#verdict .warning")).to_have_text(warning)
    press(page, "Cancel", "Van", "Split")
    tick(page, "Pike", "Wren")
    press(page, "Add the order")
    expect(page.locator("#warnings")).to_have_text(
        "Task Force 1 would be out of command: it has no flag officer."
    )


def test_the_senior_officer_commands_and_only_the_largest_capital_ship_is_measured(blue):
    # Two ships of mass 110 are each within a commodore's 140, so what passes a limit is that there are two.
    pair = "{name: Swift, design: Dart}, {name: Oak, design: Keel}, {name: Ash, design: Keel}"
    edits = {
        "{name: Swift, design: Dart}": pair,
        "designs:\n": "designs:\n  - {name: Keel, mass: 110, npv: 300, thrust: 4}\n",
        "officers:\n": "officers:\n  - {name: Old Ned, faction: Blue, rank: admiral, ship: Oak}\n",
    }
    page = blue(replaced(SETUP, edits))
    # The fleet's 291 is within the admiral's 400, and its capital ships' 220 within his 225.
    press(page, "Assign")
    tick(page, "Old Ned", "a post ashore")
    warning = "Van would be out of command: capital ships 2, and its commodore can lead 1."
    expect(page.locator("#verdict .warning")).to_have_text(warning)


def test_a_fleet_can_join_another_where_it_arrives(blue, tmp_path):
    picket = "  - {name: Picket, faction: Blue, at: Ford, ships: [{name: Wren, design: Dart}]}\nofficers:"
    page = blue(replaced(SETUP, {"officers:": picket}))
    press(page, "Picket", "Haven Yours", "Move Picket to Haven, inner system")
    tick(page, "Van")
    press(page, "Change the order")
    assert received(tmp_path / "campaign", "Blue", page.locator("#message").text_content()) == [
        {"move": "Picket", "to": "Haven", "zone": "inner"},
        {"merge": "Picket", "into": "Van"},
    ]


def test_a_fleet_that_must_arrive_holds_up_the_message_and_may_depart_again(blue, tmp_path):
    page = blue(STARS, ["orders:\n  Blue: [{depart: Raid, from: Alpha, ships: [Swift]}]"])
    assert page.evaluate("form.head") == ["turn: 2", "faction: Blue", "stage: go"]
    expect(page.locator("#warnings")).to_have_text("Raid must arrive in this go.")
    expect(page.locator("#copy")).to_be_hidden()
    press(page, "Raid", "Delta", "Bring out Raid at Delta")
    tick(page, "depart again")
    press(page, "Change the order")
    assert received(tmp_path / "campaign", "Blue", page.locator("#message").text_content()) == [
        {"arrive": "Raid", "at": "Delta"},
        {"depart": "Raid", "from": "Delta", "ships": ["Swift"]},
    ]


def test_a_base_is_offered_only_the_facings_that_are_free(blue, tmp_path):
    rock = "designs:\n  - {name: Rock, base: asteroid, mass: 20, npv: 60, thrust: 0}"
    keeper = "bases: [{name: Keeper, faction: Blue, design: Rock, at: Haven, body: Ceres, facing: 1}]"
    page = blue(replaced(SETUP, {"designs:": rock}) + keeper)
    press(page, "Build")
    page.get_by_label("Design").select_option("rock")
    tick(page, "Ceres")
    page.get_by_label("Facing").select_option(index=1)
    press(page, "Add the order")
    # Rock is free, so its mass comes off the price.
    assert received(tmp_path / "campaign", "Blue", page.locator("#message").text_content()) == [
        {"build": "Rock 1", "design": "Rock", "at": "Haven", "body": "Ceres", "facing": 2, "pay": 40}
    ]


def test_a_fleet_that_must_jump_back_is_offered_nothing_else(blue, tmp_path):
    caught = """\
orders:
  Blue: [{move: Van, to: Ford}]
outcomes:
  - {intercept: Van, by: Hammer, roll: 6, evasion: 1}
  - {battle: Ford, winner: Red}
"""
    page = blue(replaced(SETUP, {"    at: Keep": "    at: Ford"}), [caught])
    press(page, "Van")
    expect(page.locator("#board button:is(.choice, .button)")).to_have_text([re.compile("Haven")])
    press(page, "Haven Yours")
    orders = received(tmp_path / "campaign", "Blue", page.locator("#message").text_content())
    assert orders == [{"move": "Van", "to": "Haven", "zone": "inner"}]


def test_a_guard_can_stand_down_and_an_offer_be_taken_back(blue, tmp_path):
    page = blue(turns=["orders:\n  Blue: [{guard: Van}, {ally: Red}]"])
    press(page, "Van", "Stand down", "Add the order", "Renounce", "Add the order")
    orders = received(tmp_path / "campaign", "Blue", page.locator("#message").text_content())
    assert orders == [{"stand_down": "Van"}, {"renounce": "Red"}]


def test_a_fleet_can_merge_with_one_beside_it(blue, tmp_path):
    picket = "  - {name: Picket, faction: Blue, at: Haven, ships: [{name: Wren, design: Dart}]}\nofficers:"
    page = blue(replaced(SETUP, {"officers:": picket}))
    press(page, "Picket", "Merge", "Add the order")
    orders = received(tmp_path / "campaign", "Blue", page.locator("#message").text_content())
    assert orders == [{"merge": "Picket", "into": "Van"}]


def test_the_sheet_can_be_read_without_script(blue):
    page = blue(turns=TURNS[:1], java_script_enabled=False)
    expect(page.locator("#form")).to_be_hidden()
    expect(page.get_by_text("To Keep: Held by Red")).to_be_visible()


@pytest.mark.parametrize(
    ("campaign", "faction", "through", "scheme"),
    [(".", "NAC", 12, "light"), ("examples/seven-sisters", "NSL", 7, "dark")],
)
def test_the_form_and_the_guide_fit_a_phone_and_pass_axe(visit, tmp_path, campaign, faction, through, scheme):
    page = visit(form_of(PROJECT / campaign, faction, tmp_path, through), color_scheme=scheme, **PHONE)
    page.evaluate(RANDOM_PLAYER, 1)
    page.locator("#fleets [aria-pressed=false]").first.tap()
    assert faults_on(page) == []
    page.locator("#orders .change").first.tap()
    assert faults_on(page) == []
    page.goto((tmp_path / "guide.html").as_uri())
    assert faults_on(page) == []
    assert page.evaluate("document.querySelector('main > :last-child').getBoundingClientRect().bottom") <= 700


def simulated(root, rules, seed, turns, house_rules):
    """The house rules come in with the turn that the form is for, so the simulator need not know them."""
    files = simulator.simulate(rules, seed, turns, tally=False, factions=2)
    collecting = {"turn": turns + 1, "collecting": True, "changes": {"house_rules": house_rules}}
    return write(root, files | {f"turns/{turns + 1:03}.yaml": yaml.safe_dump(collecting)})


def received(root, faction, message):
    file = write(root.parent, {"message.txt": message}) / "message.txt"
    reply = flagbridge("receive", file, root, "--from", faction)
    assert reply.exit_code == 0, message + reply.output
    return yaml.safe_load(message)["orders"]


def played_at_random(page, dice):
    page.evaluate("localStorage.clear()")
    page.reload()
    return page.evaluate(RANDOM_PLAYER, dice.randrange(1, 2**31 - 1))


# A simulated game seldom gives a chance for these, so other tests have them.
SELDOM_OFFERED = {"stand_down", "renounce", "merge"}
LANES_GAMES = [
    (5, 4, {"instalments": False}),
    (4, 4, {"repair_cost": 2, "cap_repairs": False, "prototype_surcharge": 15}),
]
TABLETOP_GAMES = [(1, 6, {"repair_cost": 1}), (3, 5, {"overshoot": "lost"})]


@pytest.mark.parametrize(
    ("rules", "games", "verbs"),
    [
        ("jump-lanes", LANES_GAMES, {kind.verb for kind in jump_lanes.ORDERS} - SELDOM_OFFERED),
        # The simulator's damaged ships are seldom at home, so the next test has the repair.
        ("tabletop", TABLETOP_GAMES, {kind.verb for kind in ad4000.ORDERS} - {"repair"}),
        ("classic", [(1, 4, {"max_warps": 3}), (2, 2, {})], {"arrive", "depart", "move"}),
    ],
)
def test_whatever_the_form_makes_is_received(visit, tmp_path, rules, games, verbs):
    dice, given, page = (
        random.Random(rules),
        set(),
        visit(PROJECT / "themes/default/assets/icon.svg", **PHONE),
    )
    for game in games:
        root = simulated(tmp_path / f"campaign-{game[0]}", rules, *game)
        while (chronicle := pipeline.play(root).chronicle).call.awaited:
            faction = chronicle.now.factions[chronicle.call.awaited[0]].name
            page.goto(form_of(root, faction, tmp_path / "site").as_uri())
            # Chance would miss the rarer kinds, so of a few lists the one with the most new kinds is sent.
            tries = [played_at_random(page, dice) for _ in range(6 if verbs - given else 1)]
            message = max(tries, key=lambda each: len(set(re.findall(r"^- \{(\w+)", each, re.M)) - given))
            assert page.evaluate("document.documentElement.scrollWidth") == 375
            assert not re.search(r"^\s", message, re.MULTILINE)
            given |= {next(iter(order)) for order in received(root, faction, message)}
        assert "no-effect" not in flagbridge("check", root).output
    assert verbs - given == set()


@pytest.mark.parametrize(
    ("setup", "order"),
    [
        # Haven's 100 mends 3 boxes. Of 1,500 to start with, 1,380 is left to mend 2.
        (SETUP + "house_rules: {repair_cost: 30}", {"repair": "Swift", "at": "Haven", "boxes": 3, "pay": 90}),
        (
            SETUP + "house_rules: {repair_cost: 30, cap_repairs: false}",
            {"repair": "Swift", "at": "Haven", "pay": 120},
        ),
        (
            replaced(STARS, {"track: 2": "repair_cost: 500"}),
            {"repair": "Swift", "boxes": 2, "pay": 1000},
        ),
    ],
    ids=["capped", "uncapped", "4000ad"],
)
def test_a_repair_mends_as_much_as_can_be_paid_for(blue, tmp_path, setup, order):
    page = blue(replaced(setup, {"Swift, design: Dart": "Swift, design: Dart, damage: 4"}))
    press(page, "Repair", "Add the order")
    assert received(tmp_path / "campaign", "Blue", page.locator("#message").text_content()) == [order]
