"""What `receive` makes of a typed message, whatever a chat or a mail program has done to it."""

import json
from email.message import EmailMessage
from urllib.parse import quote

import pytest
from desk import LANES, campaign, receive

from flagbridge import pipeline
from flagbridge.source.messages import CLOSING, OPENING
from flagbridge.source.writing import inline
from flagbridge.workbench import intake
from support import contents, replaced

HEADING = "turn: 1\nfaction: NAC\norders:\n"
MOVE = "- {move: Home Fleet, to: Tarn}\n"
BUILD = '- {build: "Hope, Again", design: Huron, at: Albion, pay: 20}\n'
CLEAN = HEADING + MOVE + BUILD
FILE = "turns/001-nac.yaml"


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path / "campaign", LANES)


def quoted(text):
    return "".join(f"> {line}\n" for line in text.splitlines())


def mail(text, **encoding):
    message = EmailMessage()
    message["Subject"] = "Orders"
    message.set_content(text, **encoding)
    return bytes(message)


FROM_FORM = replaced(CLEAN, {"orders:": OPENING}) + f"{CLOSING}\n"
REFUSAL = "This message from NAC was not accepted.\n\nIn line 4, {move: Home Fleet, to: Zarya}\nHint: no"
BY_KEYS = f"{HEADING}- build: Hope\n  design: Huron\n  at: Albion\n  pay: 9\n  into: Home"
MANGLED = {
    "greeting and signature": f"Hi Jo,\n\nOrders:\n\n{CLEAN}\nCheers,\n-- \n- Sam\nTel: 555 0100\n",
    "signature at once": f"{CLEAN}— Sam\n",
    "mail headers": f"From: Sam\nDate: Monday\nTo: Jo\nSubject: turn 1\n\n{CLEAN}",
    "fence": f"here:\n```yaml\n{CLEAN}```\nthanks",
    "tight fence": f"```{CLEAN.strip()}```",
    "quoting itself": f"{CLEAN}\nSam wrote:\n{quoted(CLEAN)}",
    "above our refusal": f"{CLEAN}\nOn Monday, Jo wrote:\n{quoted(REFUSAL)}",
    "below our refusal": f"On Monday, Jo wrote:\n{quoted(REFUSAL)}\n{CLEAN}",
    "sender before orders": f"[26/12/2026, 10:02] Sam: orders:\n{MOVE}{BUILD}",
    "commas": replaced(CLEAN, {"- {": "{", "}\n": "},\n"}),
    "edited": f"26/12/2026, 6:12\u202fpm - Sam: {CLEAN.strip()} <This message was edited>",
    "edited, in brackets": f"{CLEAN.strip()} (edited)",
    "percent-encoded": quote(CLEAN),
    "outlook's bullets": replaced(CLEAN, {"- {": "o\t{"}),
    "ctrl-z": f"{CLEAN}\x1a\r\n",
    "turn with no colon": f"Turn 1\norders:\n{MOVE}{BUILD}",
    "saved mail": mail(CLEAN, cte="quoted-printable"),
    "saved mail in base 64": mail(f"Voilà\n{CLEAN}", cte="base64", charset="latin-1"),
    "from the form": FROM_FORM,
    "from the form, without its hash": replaced(FROM_FORM, {CLOSING: "END"}),
    "added inside the form's": replaced(FROM_FORM, {BUILD: f"{BUILD}\n"}),
    "added below the form's": replaced(FROM_FORM, {BUILD: ""}) + BUILD,
    "added to a pass": replaced(CLEAN, {"orders:": "orders: []"}),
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
    "only quoted": (f"Sorry, not this:\n{quoted(CLEAN)}", "quoted from another"),
    "only quoted, by outlook": (f"Sorry, no.\n\nFrom: Sam\nSent: Monday\n\n{CLEAN}", "quoted from another"),
    "only quoted, with no marks": (f"No.\nOn Monday, Sam wrote:\n{CLEAN}", "quoted from another"),
    "quoting other orders": (HEADING + MOVE + quoted(CLEAN), "more than one set"),
    "another's, from a chat": ("[26/12/2026, 10:02] Sam: faction: ESU\norders: []", "only NAC"),
    "later turn, with no colon": (f"Turn 7\norders:\n{MOVE}", "now for turn 1"),
    "later turn, in prose": (f"Mine for turn 7.\norders:\n{MOVE}", "now for turn 1"),
    "verb with no bullet": (f"{CLEAN}scrap Alert", "`scrap Alert`"),
    "verb in a later message": (f"{CLEAN}[26/12, 10:03] Sam: Scrap Alert", "Scrap Alert"),
    "wrapped name": (f"{BY_KEYS}\nFleet", "`Fleet`"),
    "indented signature": (f"{BY_KEYS} Fleet\n    Sam", "`Sam`"),
    "edited name": (f"{BY_KEYS} Fleet (edited)", "(edited)"),
    "name with a comment": (f"{BY_KEYS} #2", "Home #2"),
    "wrapped at a hyphen": (replaced(CLEAN, {"Hope, Again": "Ark-\nRoyal"}), "inside a name"),
    "half curled": (replaced(CLEAN, {'"Hope, Again"': "“Hope”", "Huron": '"Huron"'}), "straight quotes"),
    "html": (replaced(CLEAN, {'"Hope, Again"': "R&amp;D"}), "straight quotes"),
    "misread letters": (replaced(CLEAN, {"Hope": "RÃ©solue"}), "letters were changed"),
    "undecoded mail": (replaced(CLEAN, {"Hope": "R=C3=A9solue"}), "letters were changed"),
    "mail with no plain part": (mail(CLEAN, subtype="html"), "no plain text"),
    "aliases": (f"{HEADING}- {{scrap: &a Alert}}", "`&`"),
    "endless order": (HEADING + "- {move: Home Fleet,\n" + "a\n" * 200, "too long"),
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
    [order] = pipeline.new_reader().read(root).next_turn.order_files["nac"].orders
    assert order.note.text == note


def test_the_forms_message_is_refused_wherever_it_is_cut():
    for length in range(len(FROM_FORM.strip())):
        with pytest.raises(intake.Refused):
            intake.orders_in(FROM_FORM[:length], "jump-lanes", 1, "NAC")


def test_what_follows_the_orders_is_kept_for_the_reply():
    message = f"Hi Jo\n{HEADING}{MOVE}# and a Huron\n{BUILD}Also build a Tacoma.\n\n> Due Friday\n"
    orders = intake.orders_in(message, "jump-lanes", 1, "NAC")
    assert orders.passed_over == ["# and a Huron", "Also build a Tacoma.", "> Due Friday"]


@pytest.mark.parametrize(
    ("order", "hint"),
    [
        ("{scrap: Alert, colour: red}", "its keys are note and scrap"),
        ("{scrap: Alert, waiv: x}", "its keys are note and scrap"),
        ("{scrap: Alert, gm_not: x}", "its keys are note and scrap"),
        ("{build: Big, design: Huron, at: Albion}", "Albion never makes that much"),
    ],
)
def test_no_hint_gives_a_player_advice_that_is_for_the_gm(tmp_path, order, hint):
    root = campaign(tmp_path, f"{LANES}house_rules: {{instalments: false}}")
    assert f"Hint: {hint}\n" in receive(root, "NAC", f"orders:\n- {order}").stdout


@pytest.mark.parametrize("name", ["R&amp;D", "_Ghost_", "A\\.B"])
def test_a_name_that_looks_marked_up_is_taken_as_the_form_writes_it(tmp_path, name):
    root = campaign(tmp_path, replaced(LANES, {"Home Fleet": f"'{name}'"}))
    assert receive(root, "NAC", f"orders:\n- {inline({'guard': name})}").exit_code == 0
