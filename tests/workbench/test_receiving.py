"""`receive`, order files and `next`, in a jump-lanes campaign."""

import json

import pytest
from desk import LANES, campaign, commit, edit, errors, needs_git, problems, receive, state, text_of

from flagbridge import pipeline
from support import contents, flagbridge, replaced, write

HEADING = "turn: 1\nfaction: NAC\norders:\n"
MOVE = "- {move: Home Fleet, to: Tarn}\n"
BUILD = '- {build: "Hope, Again", design: Huron, at: Albion, pay: 20}\n'
CLEAN = HEADING + MOVE + BUILD
FILE = "turns/001-nac.yaml"


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path / "campaign", LANES)


def where(root, fleet):
    return next(each["system"] for each in state(root)["fleets"] if each["name"] == fleet)


def test_orders_are_stored_and_not_played_until_the_gms_file_is_written(root):
    result = receive(root, "NAC", CLEAN)
    assert result.exit_code == 0
    assert "move Home Fleet, to Tarn" in result.stdout
    assert "waits for the orders of ESU" in result.stderr
    assert (root / FILE).read_text() == CLEAN
    assert (state(root)["turn"], where(root, "Home Fleet")) == (0, "Albion")

    assert "ESU has not handed in, and holds" in flagbridge("next", root).stderr
    assert problems(root) == []
    now = state(root)
    assert (now["turn"], now["open"], where(root, "Home Fleet")) == (1, False, "Tarn")
    assert now["factions"]["NAC"]["treasury"] == 200 - 9 - 20


MANGLED = {
    "greeting and signature": f"Hi Jo,\n\nOrders:\n\n{CLEAN}\nCheers,\n-- \n- Sam\nTel: 555 0100\n",
    "signature at once": f"{CLEAN}— Sam\n",
    "mail headers": f"From: Sam\nDate: Monday\nTo: Jo\nSubject: turn 1\n\n{CLEAN}",
    "fence": f"here:\n```yaml\n{CLEAN}```\nthanks",
    "tight fence": f"```{CLEAN.strip()}```",
    "quoted": "Sam wrote:\n" + "".join(f"> > {line}\n" for line in CLEAN.splitlines()),
    "curly quotes": replaced(CLEAN, {'"Hope, Again"': "“Hope, Again”"}),
    "curly singles": replaced(CLEAN, {'"Hope, Again"': "‘Hope, Again’"}),
    "no-break spaces": replaced(CLEAN, {" ": "\xa0"}),
    "windows": "\ufeff" + replaced(CLEAN, {"\n": "\r\n"}),
    "utf-16": CLEAN.encode("utf-16"),
    "wrapped": replaced(CLEAN, {"Home Fleet": "Home\nFleet", "Hope, Again": "Hope,\nAgain"}),
    "bullets": replaced(CLEAN, {"- {": "• {"}),
    "no bullets": replaced(CLEAN, {"- {": "{"}),
    "double spaced": replaced(CLEAN, {"\n": "\n\n"}),
    "indented": "".join(f"    {line}\n" for line in CLEAN.splitlines()),
    "chat copy": f"[26/12, 10:02] Sam: {CLEAN}",
    "capitals": replaced(CLEAN, {"turn": "Turn", "orders": "Orders"}),
    "twice": f"{CLEAN}\nagain:\n{CLEAN}",
    "a line for each key": f"{HEADING}- move: Home Fleet\n  to: Tarn\n{BUILD}",
    "lost indent": f"{HEADING}- move: Home Fleet\nto: Tarn\n{BUILD}",
    "no heading": f"orders:\n{MOVE}{BUILD}",
}


@pytest.mark.parametrize("name", MANGLED)
def test_a_mangled_message_is_stored_as_the_clean_one(root, name):
    result = receive(root, "nac", MANGLED[name])
    assert result.exit_code == 0, result.output
    assert (root / FILE).read_text() == CLEAN


def noted(note):
    return f"{HEADING}- {{move: Home Fleet, to: Tarn, note: {json.dumps(note)}}}\n"


REFUSED = {
    "illegal": (HEADING + "- {move: Home Fleet, to: Zarya}\n", "no lane"),
    "another's": (replaced(CLEAN, {"NAC": "ESU"}), "only NAC"),
    "another's, nested": (f"{HEADING}  ESU:\n  {MOVE}", "ESU:"),
    "later turn": (replaced(CLEAN, {"turn: 1": "turn: 2"}), "now for turn 1"),
    "waive": (HEADING + "- {move: Home Fleet, to: Zarya, waive: no-lane, reason: x}\n", "`waive`"),
    "waive, respelt": (HEADING + '- {move: Home Fleet, to: Zarya, "W\\x61ive": no-lane}\n', "`waive`"),
    "waive, merged": (HEADING + "- {move: Home Fleet, to: Zarya, <<: {waive: no-lane}}\n", "`waive`"),
    "gm_note": (HEADING + "- {move: Home Fleet, to: Tarn, GM_Note: x}\n", "`gm_note`"),
    "outcomes": (CLEAN + "outcomes:\n- {adjust: NAC, points: 9}\n", "`outcomes`"),
    "changes first": ("changes: {}\n" + CLEAN, "`changes`"),
    "an outcome": (CLEAN + "- {adjust: NAC, points: 9}\n", "not an order"),
    "picture": (noted("![x](a.png)"), "no picture"),
    "picture by reference": (noted("![x][a]\n\n[a]: https://example.org/a.png"), "no picture"),
    "file link": (noted("see[^a]\n\n[^a]: [x](<secret plan.md>)"), "no picture"),
    "two sets": (CLEAN + "\nor rather\n" + HEADING + MOVE, "more than one set"),
    "order after signature": (f"{HEADING}{MOVE}Cheers\n{BUILD}", "Cheers"),
    "order in a postscript": (CLEAN + "PS also {scrap: Alert}\n", "looks like an order"),
    "order before heading": (MOVE + HEADING + BUILD, "looks like an order"),
    "order in words": (CLEAN + "\n- scrap Alert\n", "scrap Alert"),
    "misspelt after a gap": (CLEAN + "\n- scarp: Alert\n", "`scarp`"),
    "key cut off": (f"{HEADING}- move: Home Fleet\n  to: Tarn\n\n  zone: rim\n", "zone: rim"),
    "cut short": (CLEAN[:-12], "cut short"),
    "nothing": ("Sorry, tomorrow!", "no orders"),
    "heading alone": (HEADING, "no orders"),
    "not text": (b"\x89PNG\xff\x00", "not accepted"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refused_message_stores_nothing_and_says_why(root, name):
    message, reason = REFUSED[name]
    before = contents(root)
    result = receive(root, "NAC", message)
    assert (result.exit_code, contents(root)) == (1, before)
    assert reason in result.stdout


def test_a_note_may_link_to_the_web_and_to_a_name(root):
    note = "For [[Tarn]]! `![x](a.png)`\n[Song](https://example.org/)"
    assert receive(root, "NAC", noted(note)).exit_code == 0
    [order] = pipeline.new_reader().read(root).call.order_files["nac"].orders
    assert order.note.text == note


ROCK = "designs: [{name: Rock, mass: 10, npv: 40, thrust: 0, base: asteroid}]\n"
SECRETS = {
    "names": ("[{name: Kirov, design: Huron}]", "[{name: Hammer, design: Huron}]"),
    "fleet": ("Red Fleet", "Hammer"),
    "holder": ("alliances: []", "outcomes: [{give: Vega, to: ESU}]"),
    "base": ("bases: []", "bases: [{name: Eye, faction: ESU, design: Rock, at: Zarya, body: Io, facing: 3}]"),
    "officer": ("officers:\n", "officers:\n  - {name: Hammer, faction: ESU, rank: admiral}\n"),
    "orders": ("orders: []", "orders: [{move: Nobody, to: Vega}]"),
}
# For each secret, the orders that would find it out.
PROBES = {
    "names": "{scrap: Hammer}",
    "fleet": "{move: Hammer, to: Tarn}",
    "holder": "{build: A, design: Huron, at: Vega, pay: 1}",
    "base": "{build: B, design: Rock, at: Zarya, body: Io, facing: 3}",
    "officer": "{promote: Hammer}",
    "orders": "{scrap: Nobody}",
}


@pytest.mark.parametrize("secret", SECRETS)
def test_a_changed_secret_leaves_the_reply_unchanged(tmp_path, secret):
    files = {
        "content/campaign.yaml": replaced(LANES, {"production: 20,": "production: 20, defended: false,"})
        + f"{ROCK}bases: []\n",
        "turns/001.yaml": "turn: 1\nalliances: []\n",
        "turns/002-esu.yaml": "turn: 2\nfaction: ESU\norders: []\n",
    }
    changed = {file: text.replace(*SECRETS[secret]) for file, text in files.items()}
    assert changed != files
    probe = f"orders:\n- {PROBES[secret]}"
    legal = 'orders:\n- {transfer: Alert, into: Hammers, note: "[[Hammer]]"}\n'
    replies = [
        [(result.exit_code, result.stdout) for result in (receive(root, "NAC", m) for m in (probe, legal))]
        for root in (write(tmp_path / "a", files), write(tmp_path / "b", changed))
    ]
    assert replies[0] == replies[1]
    assert [status for status, _ in replies[0]] == [1, 0]


@pytest.mark.parametrize(
    ("cost", "pay", "status"),
    [("", ", pay: 0", 1), ("", "", 1), (3, ", pay: 11", 1), (3, ", pay: 12", 0), (3, "", 0)],
)
def test_a_repair_is_taken_only_at_the_repair_cost(tmp_path, cost, pay, status):
    setup = f"{LANES}house_rules:\n  repair_cost: {cost}\n"
    root = campaign(
        tmp_path, replaced(setup, {"Valiant, design: Huron": "Valiant, design: Huron, damage: 4"})
    )
    result = receive(root, "NAC", f"orders:\n- {{repair: Valiant, at: Albion{pay}}}")
    assert (result.exit_code, "Only the GM" in result.stdout) == (status, bool(status))


def test_only_force_replaces_orders_or_changes_a_played_turn(root):
    receive(root, "NAC", CLEAN)
    assert receive(root, "NAC", HEADING + MOVE).exit_code == 2
    assert receive(root, "NAC", HEADING + "- {scrap: Nobody}", "--force").exit_code == 1
    assert (root / FILE).read_text() == CLEAN
    assert receive(root, "NAC", HEADING + MOVE, "--force").exit_code == 0
    assert contents(root / "turns") == {"001-nac.yaml": (HEADING + MOVE).encode()}

    flagbridge("next", root)
    late = "turn: 1\nfaction: ESU\norders:\n- {scrap: Kirov}\n"
    assert "has been played" in receive(root, "ESU", late).stdout
    assert receive(root, "ESU", late, "--force").exit_code == 0
    assert [fleet["name"] for fleet in state(root)["fleets"]] == ["Home Fleet"]
    assert receive(root, "Nobody", late).exit_code == 2


def test_orders_in_two_places_are_an_error_that_names_both(root):
    write(root, {FILE: CLEAN, "turns/001.yaml": "turn: 1\norders: {NAC: []}\n"})
    assert problems(root) == []
    edit(root / "turns/001.yaml", "[]", "[{scrap: Alert}]")
    [error] = errors(root)
    assert FILE in error["message"]
    assert "turns/001.yaml" in error["message"]


@pytest.mark.parametrize(
    "text",
    [HEADING + "- {scrap: Nobody}", HEADING + "- {scarp: Alert}", CLEAN[:-5], replaced(CLEAN, {"1": "7"})],
)
def test_an_error_in_orders_that_are_not_played_stops_only_check_and_next(root, text):
    write(root, {FILE: text})
    assert [error["file"] for error in errors(root)] == [FILE]
    statuses = [flagbridge(command, root).exit_code for command in ("check", "next", "state", "build")]
    assert statuses == [1, 1, 0, 0]


def test_a_collecting_turn_is_not_played_but_its_changes_can_be_ordered_against(root):
    lane = "changes: {systems: [{name: Nova, production: 0, lanes: [Albion]}]}"
    write(root, {"turns/001.yaml": f"turn: 1\ncollecting: true\n{lane}\n"})
    assert receive(root, "NAC", "orders:\n- {move: Home Fleet, to: Nova}").exit_code == 0
    assert state(root)["turn"] == 0
    assert "remove that line" in flagbridge("next", root).stderr
    edit(root / "turns/001.yaml", "collecting: true\n", "")
    assert where(root, "Home Fleet") == "Nova"


def test_the_front_page_says_who_has_handed_in_and_shows_only_its_readers_orders(root):
    write(root, {"turns/001.yaml": "turn: 1\norders_due: Friday at 8\n"})
    receive(root, "NAC", replaced(CLEAN, {"turn: 1": "turn: 2"}))
    for view, shown in (
        ({}, False),
        ({"faction": "ESU"}, False),
        ({"faction": "NAC"}, True),
        ({"gm": True}, True),
    ):
        page = text_of(root, "index.html", **view)
        assert "Due: Friday at 8. Handed in: NAC. Still to come: ESU." in page
        assert ("Hope, Again" in page) == shown
    edit(root / "content/campaign.yaml", "rules:", "publish_delay: 1\nrules:")
    assert "Handed in" not in text_of(root, "index.html")


def test_an_interception_is_offered_to_the_gm_and_to_the_faction_that_could_try_it(root):
    campaign(root, LANES, f"orders:\n  NAC:\n  {MOVE}")
    receive(root, "ESU", "orders:\n- {move: Red Fleet, to: Tarn}")
    assert "may try to intercept" in flagbridge("next", root).stderr
    assert state(root)["open"]
    above_standings, _ = text_of(root, "index.html", faction="NAC").split("Standings")
    assert "Home Fleet can try to intercept 1 ship of ESU" in above_standings
    assert "Red Fleet" not in text_of(root, "index.html", faction="NAC")
    for view in ({}, {"faction": "ESU"}):
        assert "try to intercept" not in text_of(root, "index.html", **view)

    offer = flagbridge("next", root)
    assert "no battle is due" not in offer.stderr
    with (root / "turns/002.yaml").open("a") as file:
        file.write(replaced(offer.stdout.replace("DIE", "6", 1), {"# - ": "- ", "DIE": "1"}))
    assert state(root)["pending"] == ["Tarn"]
    assert "intercept:" not in flagbridge("next", root).stdout
    assert "still open" in receive(root, "NAC", "orders: []").stdout


@needs_git
def test_diff_passes_over_orders_that_are_not_played(root):
    write(commit(root), {FILE: HEADING + "- {scarp: Alert}"})
    result = flagbridge("diff", root, "--json")
    assert (result.exit_code, json.loads(result.stdout)["turns"]) == (0, {"was": 0, "now": 0})


def test_a_preview_follows_an_order_file_of_an_earlier_turn(root):
    write(campaign(root, LANES, "", ""), {FILE: HEADING + MOVE})
    reader, replays = pipeline.new_reader(), pipeline.ReplayCache()
    pipeline.check(root, reader, None, replays)
    replays.advance()
    edit(root / FILE, "Tarn", "Vega")
    chronicle, _ = pipeline.check(root, reader, None, replays)
    assert chronicle.now.fleets[0].system == "vega"
