"""What `receive` makes of a typed message, whatever a chat or a mail program has done to it."""

import json

import pytest
from desk import LANES, campaign, receive

from flagbridge import pipeline
from support import contents, replaced

HEADING = "turn: 1\nfaction: NAC\norders:\n"
MOVE = "- {move: Home Fleet, to: Tarn}\n"
BUILD = '- {build: "Hope, Again", design: Huron, at: Albion, pay: 20}\n'
CLEAN = HEADING + MOVE + BUILD
FILE = "turns/001-nac.yaml"


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path / "campaign", LANES)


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
