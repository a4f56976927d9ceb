"""A GM who plays learns nothing from a command that their own faction's view does not show."""

import json
import re

import pytest
from desk import LANES, ROW, campaign, commit, edit, invited, needs_git, paste, problems, receive, text_of

from sealing import orders, result
from support import contents, flagbridge, replaced, write

# Blue is the GM's, and is far from the others.
THREE = """\
format: 1
title: Three ways
rules: jump-lanes
gm_plays: Blue
house_rules: {guards_only: true}
factions: [{name: Red, treasury: 500}, {name: Green}, {name: Blue, treasury: 90}]
systems:
  - {name: Haven, owner: Blue, production: 100, lanes: [Gulf]}
  - {name: Gulf, lanes: [Keep]}
  - {name: Keep, owner: Red, production: 300, lanes: [Nook]}
  - {name: Nook, owner: Green, production: 50}
fleets:
  - {name: Van, faction: Blue, at: Haven, ships: [{name: Valour, design: Huron}]}
  - name: Hammer
    faction: Red
    at: Keep
    ships: [{name: Anvil, design: Huron}, {name: Spark, design: Huron}]
  - {name: Pike, faction: Green, at: Nook, ships: [{name: Leaf, design: Huron}, {name: Twig, design: Huron}]}
"""
STARS = (
    ROW
    + """\
gm_plays: Blue
fleets:
  - {faction: Red, at: West, ships: [{name: Anvil, design: Huron}, {name: Spark, design: Huron}]}
  - {faction: Blue, at: East, ships: [{name: Valour, design: Huron}]}
"""
)
LOOKS = [
    ["status"],
    ["state"],
    ["state", "--json"],
    ["check"],
    ["check", "--json"],
    ["diff"],
    ["diff", "--json"],
    ["build"],
]


class Desk:
    """Keeps all that the GM is shown: every command's output, their own files, and the names of the rest."""

    def __init__(self, root, setup, *factions):
        self.root, self.seen = commit(invited(campaign(root, setup), *factions)), []

    def note(self, done):
        text = re.sub(r"[0-9a-f]{40}|\([0-9a-f]{8}\)", "", done.output.replace(str(self.root), ""))
        self.seen.append((done.exit_code, text))

    def paste(self, *messages):
        self.note(paste(self.root, *messages))
        self.note(flagbridge("status", self.root))

    def next(self, *flags):
        self.note(flagbridge("next", self.root, *flags))
        files = sorted(self.root.glob("turns/*"))
        self.seen += [(each.name, each.read_text() if each.stem.isdigit() else "") for each in files]

    def look(self):
        for command, *flags in LOOKS:
            self.note(flagbridge(command, self.root, *flags))


def lanes_war(root, *, ship="Dagger", design="Harrison", winner="Red", lost="Leaf", slip="Nowhere", guard=()):
    desk = Desk(root, THREE, "Red", "Green", "Blue")
    desk.paste(
        orders(root, "Red", 1, f"{{build: {ship}, design: {design}, at: Keep}}"), orders(root, "Blue", 1)
    )
    desk.note(receive(root, "Green", f"orders:\n- {{move: Pike, to: {slip}}}"))
    desk.next()
    commit(root)
    attack = orders(root, "Red", 2, "{move: Hammer, to: Nook, zone: inner}")
    desk.paste(attack, orders(root, "Green", 2, *guard), orders(root, "Blue", 2))
    desk.next()
    desk.look()
    desk.next()
    desk.next("--postpone")
    desk.paste(*(orders(root, each, 3) for each in ("Red", "Green", "Blue")))
    desk.next()
    sent = [("Red", f"winner: {winner},"), ("Green", f"winner: {winner}, losses: {{destroyed: [{lost}]}},")]
    desk.paste(*(result(root, side, 3, "Nook", body, briefing="nook-t2") for side, body in sent))
    desk.next()
    desk.paste(orders(root, "Blue", 4, "{spend: 5, reason: Tea}"), orders(root, "Red", 4))
    desk.next()
    edit(root / "turns/001-red.yaml", "at: Keep}", "at: Keep, pay: 9}")
    desk.look()
    edit(root / "turns/001-red.yaml", "at: Keep", f"at: {slip}")
    desk.look()
    return desk


def stars_war(root, *, fleet="Spear", ship="Anvil", design="Harrison"):
    desk = Desk(root, STARS, "Red", "Blue")
    desk.paste(orders(root, "Red", 1, f"{{depart: {fleet}, from: West, ships: [{ship}]}}", stage="go"))
    desk.next()
    desk.next("--force")
    desk.next()
    desk.paste(
        orders(root, "Red", 3, f"{{build: {fleet}, design: {design}}}", stage="builds"),
        orders(root, "Blue", 3, stage="builds"),
    )
    desk.next()
    desk.look()
    return desk


@needs_git
@pytest.mark.parametrize(
    ("war", "secrets", "last"),
    [
        (
            lanes_war,
            {
                "ship": "Dirk",
                "design": "Huron",
                "winner": "Green",
                "lost": "Twig",
                "slip": "Limbo",
                "guard": ["{guard: Pike, up_to: 1}"],
            },
            4,
        ),
        (stars_war, {"fleet": "Javelin", "ship": "Spark", "design": "Tacoma"}, 3),
    ],
    ids=["jump-lanes", "4000ad"],
)
def test_another_factions_secrets_change_nothing_that_the_gm_is_shown(tmp_path, war, secrets, last):
    one, other = war(tmp_path / "one"), war(tmp_path / "other", **secrets)
    assert one.seen == other.seen
    assert f"through turn {last}" in str(one.seen)
    assert not re.search("Anvil|Hammer|Leaf|Dagger|Spear|Nowhere", str(one.seen))
    everything = [
        flagbridge("state", desk.root, "--gm").output.replace(str(desk.root), "") for desk in (one, other)
    ]
    assert everything[0] != everything[1]


@pytest.fixture
def root(tmp_path):
    return invited(campaign(tmp_path, THREE), "Red", "Green", "Blue")


def test_nobodys_orders_are_stored_before_the_gms(root):
    red = orders(root, "Red", 1)
    done = paste(root, red)
    assert (done.exit_code, "Not taken until the GM's own orders are in: Red's" in done.stdout) == (1, True)
    assert receive(root, "Green", "orders: []", "--force").exit_code == 2
    assert not list(root.glob("turns/*"))
    assert paste(root, red, orders(root, "Blue", 1)).exit_code == 0
    assert len(list(root.glob("turns/*"))) == 2


def test_the_gm_changes_orders_freely_until_anothers_are_in_and_then_everyone_is_told(root):
    told = "The GM changed the orders of Blue after another player’s were in"
    paste(root, orders(root, "Blue", 1))
    assert paste(root, orders(root, "Blue", 1, "{guard: Van}"), orders(root, "Red", 1)).exit_code == 0
    assert paste(root, orders(root, "Blue", 1, "{guard: Van}")).exit_code == 0
    assert told not in text_of(root, "index.html", faction="Red")
    changed = orders(root, "Blue", 1, "{move: Van, to: Gulf}")
    assert "`--force` changes yours" in paste(root, changed).stderr
    assert paste(root, changed, flags=["--force"]).exit_code == 0
    assert told in text_of(root, "index.html", faction="Red")
    flagbridge("next", root)
    assert told in text_of(root, "turns/001.html", faction="Green")


def test_deleting_the_gms_file_is_no_way_round(root):
    paste(root, orders(root, "Blue", 1), orders(root, "Red", 1))
    (root / "turns/001-blue.yaml").unlink()
    assert receive(root, "Blue", "orders:\n- {guard: Van}").exit_code == 2


def test_anothers_reply_goes_to_their_page_and_the_gms_own_is_printed(root):
    assert "guard Van" in receive(root, "Blue", "orders:\n- {guard: Van}").stdout
    for text, words in (
        ("{move: Hammer, to: Haven}", "no lane to Haven"),
        ("{guard: Hammer}", "guard Hammer"),
    ):
        assert "Hammer" not in receive(root, "Red", f"orders:\n- {text}").output
        assert words in text_of(root, "index.html", faction="Red")
    assert "Pike" in receive(root, "Green", "orders:\n- {guard: Pike}", "--gm").stdout


@pytest.mark.parametrize("fault", ["{move: Hammer, to: Haven}", "{move: Hammer", "{mvoe: Hammer}"])
@pytest.mark.parametrize("slip", ["", "oops: ["])
def test_a_problem_in_anothers_file_is_only_its_file_and_code(root, monkeypatch, fault, slip):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    write(
        root,
        {
            "turns/001-red.yaml": f"turn: 1\nfaction: Red\norders:\n- {fault}\n",
            "content/campaign.yaml": THREE + slip,
        },
    )
    said = flagbridge("check", root).output
    assert "Hammer" not in said
    if not slip:
        assert "--> turns/001-red.yaml\n" in said
        assert "check --gm" in said
        assert "Hammer" in flagbridge("check", root, "--gm").output


def test_a_problem_in_the_gms_own_orders_is_whole_but_names_no_secret(root):
    write(root, {"turns/001.yaml": "turn: 1\norders: {Blue: [{move: Van, to: Nook}, {scrap: Anvil}]}"})
    lane, name = problems(root)
    assert (lane["message"], lane["line"]) == ("Van is at Haven, which has no lane to Nook", 2)
    assert "Red" not in name["hint"]
    assert "Anvil is Red's" in flagbridge("check", root, "--gm").output


@pytest.mark.parametrize(
    ("turn", "told"),
    [
        ("outcomes: [{adjust: Blue, points: 30, reason: A wreck}]", "gave it 30 points: A wreck"),
        (
            "outcomes: [{reinforce: Aid, faction: Blue, at: Haven, ships: [{name: A, design: Huron}]}]",
            "gave it 1 ship",
        ),
        ("changes: {factions: [{name: Blue, treasury: 100}]}", "gave it 10 points"),
        (
            "orders: {Blue: [{move: Van, to: Nook, waive: no-lane, reason: A wormhole}]}",
            "waived no-lane for it",
        ),
        ("outcomes: [{adjust: Blue, points: -30, reason: A fine}]", ""),
        ("outcomes: [{adjust: Red, points: 30, reason: A wreck}]", ""),
    ],
)
def test_every_faction_is_told_of_a_favour_to_the_gm(tmp_path, turn, told):
    page = text_of(campaign(tmp_path, THREE, turn), "turns/001.html", faction="Green")
    assert (f"The GM, who plays Blue, {told}" in page, "Van" in page) == (bool(told), False)


def test_anothers_view_takes_leave_and_a_misspelt_faction_is_an_error(root):
    for command in ("state", "next"):
        assert flagbridge(command, root, "--as", "Red").exit_code == 2
        assert "Hammer" in flagbridge(command, root, "--as", "Red", "--gm").stdout
    edit(root / "content/campaign.yaml", "gm_plays: Blue", "gm_plays: Bleu")
    assert [each["hint"] for each in problems(root)] == ["did you mean Blue?"]


def test_state_as_a_faction_works_in_any_campaign(tmp_path):
    root = campaign(tmp_path, LANES, "orders: {ESU: [{move: Red Fleet, to: Tarn}]}")
    seen = json.loads(flagbridge("state", root, "--as", "NAC", "--json").stdout)
    assert seen["factions"]["ESU"] == {"systems": 1}
    assert [ship["name"] for ship in seen["ships"]] == ["Alert", "Valiant"]
    assert "Red Fleet" not in flagbridge("state", root, "--as", "NAC").stdout


def test_the_dice_go_in_the_annex_and_deleting_the_turn_writes_it_again(tmp_path):
    root = campaign(tmp_path, replaced(THREE, {"at: Haven, ships": "at: Gulf, ships"}))
    invited(root, "Red", "Blue")
    paste(root, orders(root, "Blue", 1, "{guard: Van}"), orders(root, "Red", 1, "{move: Hammer, to: Gulf}"))
    flagbridge("next", root)
    first = contents(root)
    assert [b"Hammer" in first[f"turns/{name}.yaml"] for name in ("001", "001-annex")] == [False, True]
    (root / "turns/001.yaml").unlink()
    flagbridge("next", root)
    assert contents(root) == first
