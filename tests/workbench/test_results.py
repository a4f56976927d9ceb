"""The sides' results, from their messages to the recorded battle."""

import json

import jsonschema
import pytest
import yaml
from desk import campaign, commit, edit, errors, needs_git, problems, receive, state, text_of

from flagbridge import games
from flagbridge.source.schema import schema_of
from flagbridge.workbench import results
from flagbridge.workbench.intake import Refused
from flagbridge.workbench.opening import open_campaign
from support import contents, flagbridge, replaced

# A Huron is worth 167, and Wild's budget is 4 × 50.
LANES = """\
format: 1
title: Three ways
rules: jump-lanes
house_rules: {neutral_multiplier: 4}
factions: [{name: Blue, treasury: 50}, {name: Red}, {name: Green, treasury: 50}]
designs:
  - {name: Fort, base: star, mass: 40, npv: 140, thrust: 0, hull: 14}
  - {name: Dart, mass: 20, npv: 60, thrust: 6, hull: 5, ortillery: 1}
systems:
  - {name: Haven, owner: Blue, lanes: [Keep, Wild]}
  - {name: Keep, owner: Red, production: 50, lanes: [Nook]}
  - {name: Nook, owner: Green}
  - {name: Wild, production: 50}
fleets:
  - {name: Van, faction: Blue, at: Haven, ships: [{name: Valour, design: Dart}, {name: Swift, design: Dart}]}
  - {name: Scouts, faction: Blue, at: Haven, ships: [{name: Hare, design: Dart}]}
  - {name: Hammer, faction: Red, at: Keep, ships: [{name: Anvil, design: Dart}, {name: Spark, design: Dart}]}
  - {name: Pike, faction: Green, at: Nook, ships: [{name: Leaf, design: Dart}]}
bases: [{name: Gate, faction: Red, at: Keep, design: Fort}]
officers: [{name: Ann, faction: Blue, rank: commodore, ship: Valour}]
"""
ATTACK = "open: true\norders:\n  Blue:\n  - {move: Van, to: Keep, zone: inner}\n"
INTERCEPTED = (
    ATTACK
    + "  - {move: Scouts, to: Keep}\noutcomes:\n- {intercept: Scouts, by: Hammer, roll: 6, evasion: 1}\n"
)
WILD = "open: true\norders: {Blue: [{move: Van, to: Wild, zone: inner}]}\n"
# Gold leaves a ship at Algol, so that Jade must retreat from Mira through hyperspace.
STARS = """\
format: 1
title: Cornered
rules: 4000ad
factions: [{name: Gold, home: Algol}, {name: Jade, home: Rigel}]
fleets:
  - {faction: Gold, at: Algol, ships: [{name: Flare, design: Huron, count: 3}]}
  - {faction: Jade, at: Rigel, ships: [{name: Lamp, design: Huron}]}
  - {faction: Jade, at: Mira, ships: [{name: Moth, design: Waldburg, count: 2}]}
"""
GO = "orders: [{move: Algol, to: Mira, ships: [Flare 1, Flare 2]}]"
BLUE_WON = (
    "winner: Blue,\nlosses: {\n  destroyed: [Swift],\n  damaged: {\n    Valour: {hull_lost: 2},\n  },\n},"
)
RED_LOST = "winner: Blue, losses: {destroyed: [Spark], captured: [Gate]},"


def message(side, body, place="Keep", briefing="", kind="inner", turn=1):
    briefing = briefing or f"{place.lower()}-t{turn}"
    which = f"result: {place}, {f'kind: {kind}, ' * bool(kind)}briefing: {briefing},"
    heading = f"Battle result: {side} at {place}, turn {turn}"
    return f"{heading}\nturn: {turn}, {which}\nfaction: {side},\n{body}\nEnd of result"


def take(root, sender, text):
    return results.take(open_campaign(root), sender, text)


def send(root, side, body, **which):
    return take(root, side.lower(), message(side, body, **which))


def refusal(root, sender, text):
    before = contents(root)
    with pytest.raises(Refused) as refused:
        take(root, sender, text)
    assert contents(root) == before
    return " ".join(refused.value.args)


def standing(root):
    return [(each.awaited, each.disagreement) for each in results.standing(open_campaign(root).chronicle)]


def fought(root):
    return open_campaign(root).chronicle.now.battles


def close(root):
    edit(root / "turns/001.yaml", "open: true\n", "")


def test_results_that_agree_are_as_good_as_the_gms_entry(tmp_path):
    root = campaign(tmp_path / "sent", LANES, ATTACK)
    gms_file = (root / "turns/001.yaml").read_bytes()
    taken = send(root, "Blue", BLUE_WON)
    assert "Still to come: Red." in taken.reply
    assert yaml.safe_load((root / taken.file).read_text()) == {
        "turn": 1,
        "result": "Keep",
        "kind": "inner",
        "faction": "Blue",
        "winner": "Blue",
        "losses": {"destroyed": ["Swift"], "damaged": {"Valour": {"hull_lost": 2}}},
    }
    schema = schema_of("turn", ["jump-lanes"], games.grammars())
    jsonschema.validate(yaml.safe_load((root / taken.file).read_text()), schema)
    assert standing(root) == [(("red",), "")]
    assert "Results are in from Blue. Still to come: Red." in text_of(root, "index.html", faction="Red")
    assert "the battle is recorded" in send(root, "Red", RED_LOST).reply
    assert (standing(root), (root / "turns/001.yaml").read_bytes()) == ([], gms_file)
    close(root)
    typed = """outcomes:
- battle: Keep
  winner: Blue
  losses: {Blue: {destroyed: Swift, damaged: {Valour: 2}}, Red: {destroyed: Spark, captured: Gate}}
"""
    assert state(root) == state(
        campaign(tmp_path / "typed", LANES, ATTACK.removeprefix("open: true\n") + typed)
    )
    assert problems(root) == []


def test_a_disagreement_is_told_to_the_sides_and_lasts_until_one_gives_way(tmp_path):
    root = campaign(tmp_path, LANES, ATTACK)
    send(root, "Blue", BLUE_WON)
    clause = "Blue says that Blue won and Red says that it was a draw"
    assert clause in send(root, "Red", "winner: draw,").reply
    assert standing(root) == [((), clause)]
    assert "They disagree" in text_of(root, "briefings/keep-t1.html", faction="Blue")
    assert "They disagree" not in text_of(root, "briefings/keep-t1.html")
    close(root)
    [error] = errors(root)
    assert (error["code"], clause in error["message"]) == ("battle-missing", True)
    edit(root / "turns/001.yaml", "orders:", "open: true\norders:")
    assert "in place of the earlier one" in send(root, "Red", RED_LOST).reply
    # It can still be corrected once the battle is recorded.
    send(root, "Blue", "winner: Blue,")
    assert [side.lost for side in fought(root)[0].sides] == [0, 2]
    assert len(list(root.glob("turns/*"))) == 3
    close(root)
    assert "closed" in refusal(root, "blue", message("Blue", BLUE_WON))


def test_the_gms_entry_overrules_them(tmp_path):
    root = campaign(tmp_path, LANES, ATTACK + "outcomes:\n")
    send(root, "Blue", BLUE_WON)
    send(root, "Red", RED_LOST + ' report: "We were robbed.",')
    edit(root / "turns/001.yaml", "outcomes:", "outcomes: [{battle: Keep, winner: Red}]")
    assert [(each.winner, each.reports) for each in fought(root)] == [("red", ())]
    assert "No such battle" in refusal(root, "blue", message("Blue", BLUE_WON))
    assert problems(root) == []


@pytest.mark.parametrize(
    "mangle",
    [
        lambda text: "[21:40] Ruth: " + text.replace("  ", "") + "\nGood game!",
        lambda text: "On Monday Ruth wrote:\r\n" + "".join(f"> > {line}\r\n" for line in text.split("\n")),
        lambda text: "".join(f"<ruth> {line}\n" for line in text.split("\n")),
        lambda text: replaced(
            text, {"Keep, turn": "Keep,\nturn", "A long": "A\nlong", "lost: 2": "lost:\n2"}
        ),
        lambda text: replaced(text, {'"A': "“A", 'day"': "day”"}),
        lambda text: replaced(text, {"winner: Blue": "winner: draw"}) + "\nSorry, I meant:\n" + text,
    ],
)
def test_a_message_survives_a_chat(tmp_path, mangle):
    text = message("Blue", BLUE_WON + '\ntitle: "A long, long day",')
    assert results.is_result(mangle(text)) and not results.is_result("orders: []")
    one, other = (campaign(tmp_path / name, LANES, ATTACK) for name in "ab")
    take(one, "blue", text)
    take(other, "blue", mangle(text))
    assert contents(one) == contents(other)


@pytest.mark.parametrize(
    ("sender", "changes", "reason"),
    [
        ("blue", {"\nEnd of result": ""}, "cut short"),
        ("blue", {"[Swift],": "[Swift,"}, "altered"),
        ("blue", {"Swift": "Swifft"}, "did you mean Swift"),
        ("blue", {"hull_lost: 2": "hull_lost: 5"}, "leaves none"),
        ("blue", {"winner: Blue,": ""}, "who won"),
        ("blue", {"winner: Blue": "winner: Green"}, "Green was not in this battle"),
        ("blue", {"[Swift]": "all", "Valour: {hull_lost: 2},": ""}, "cannot have won"),
        ("blue", {"winner:": "number: 2, winner:"}, "Only the GM"),
        ("blue", {"winner:": "gm_note: x, winner:"}, "no key `gm_note`"),
        ("blue", {"winner:": 'report: "![](../private-links.yaml)", winner:'}, "no picture"),
        ("blue", {"kind: inner": "kind: intercept"}, "No such battle"),
        ("blue", {"turn: 1": "turn: 2"}, "no battles yet"),
        ("red", {}, "only for Red"),
        ("green", {}, "No such battle"),
        ("red", {"faction: Blue": "faction: Red", BLUE_WON: "winner: Blue,"}, "what became of Gate"),
    ],
)
def test_a_faulty_result_is_refused(tmp_path, sender, changes, reason):
    root = campaign(tmp_path, LANES, ATTACK)
    assert reason in refusal(root, sender, replaced(message("Blue", BLUE_WON), changes))


def test_a_refusal_does_not_tell_whether_the_enemy_has_a_ship_of_that_name(tmp_path):
    text = message("Blue", "winner: Red, losses: {destroyed: [Anvil], killed: [Ann]},")
    setups = (LANES, replaced(LANES, {"Anvil": "Tongs"}))
    assert (
        len({refusal(campaign(tmp_path / str(n), s, ATTACK), "blue", text) for n, s in enumerate(setups)})
        == 1
    )


def test_two_battles_in_one_system_are_recorded_in_order_whatever_order_they_come_in(tmp_path):
    root = campaign(tmp_path, LANES, INTERCEPTED + "- {bombard: Keep, by: Van}\n")
    send(root, "Blue", BLUE_WON, briefing="keep-t1_2")
    assert "once all that comes before" in send(root, "Red", RED_LOST, briefing="keep-t1_2").reply
    assert (standing(root), fought(root)) == ([(("blue", "red"), ""), ((), "")], ())
    send(root, "Blue", "winner: Red, losses: {destroyed: Hare},", kind="intercept")
    send(root, "Red", "winner: Red,", kind="intercept")
    assert [(each.kind, each.winner) for each in fought(root)] == [("intercept", "red"), ("inner", "blue")]
    close(root)
    assert errors(root) == []
    assert "bombard" in [event.kind for event in open_campaign(root).chronicle.now.events]


def test_a_result_that_an_earlier_battle_spoils_is_awaited_again(tmp_path):
    root = campaign(tmp_path, LANES, INTERCEPTED)
    taken = send(root, "Red", RED_LOST, briefing="keep-t1_2")
    send(root, "Blue", "winner: Red,", kind="intercept")
    send(root, "Red", "winner: Red, losses: {destroyed: Spark},", kind="intercept")
    assert standing(root) == [(("blue", "red"), "")]
    assert [(each["severity"], each["file"]) for each in problems(root)] == [("warning", taken.file)]


def test_the_gm_can_record_the_second_battle_after_the_players_have_the_first(tmp_path):
    root = campaign(tmp_path, LANES, INTERCEPTED)
    for side in ("Blue", "Red"):
        send(root, side, "winner: Red,", kind="intercept")
    assert "number: 2" in text_of(root, "briefings/keep-t1_2.html", gm=True)
    edit(root / "turns/001.yaml", "evasion: 1}\n", "evasion: 1}\n- {battle: Keep, number: 2, winner: draw}\n")
    assert [(each.kind, each.winner) for each in fought(root)] == [("intercept", "red"), ("inner", None)]


def test_a_result_that_would_make_a_later_outcome_an_error_is_not_stored(tmp_path):
    root = campaign(tmp_path, LANES, ATTACK + "outcomes: [{bombard: Keep, by: Van}]\n")
    send(root, "Blue", "winner: Red,")
    told = refusal(root, "red", message("Red", "winner: Red,"))
    assert "does not fit" in told and "Van" not in told


def test_allies_may_each_name_themselves_unless_there_is_a_prize(tmp_path):
    turn = "alliances: [[Blue, Green]]\n" + ATTACK + "  Green: [{move: Pike, to: Keep, zone: inner}]\n"
    root = campaign(tmp_path, LANES, turn)
    send(root, "Blue", "winner: Blue,")
    send(root, "Green", "winner: Green,")
    send(root, "Red", RED_LOST)
    assert "Green says that Green won" in standing(root)[0][1]
    send(root, "Red", "winner: Green, losses: {destroyed: Gate},")
    assert [side.faction for side in fought(root)[0].sides if side.won] == ["blue", "green"]


def test_a_battle_that_was_put_off_is_reported_on_the_turn_that_it_is_fought(tmp_path):
    first = ATTACK.removeprefix("open: true\n") + "outcomes: [{postpone: Keep, reason: Flu}]\n"
    setup = LANES + "first_turn: 7\n"
    root = campaign(tmp_path, setup, "turn: 7\n" + first)
    assert "put off" in refusal(root, "blue", message("Blue", BLUE_WON, turn=7))
    campaign(root, setup, "turn: 7\n" + first, "turn: 8\nopen: true\n")
    send(root, "Blue", BLUE_WON, turn=8, briefing="keep-t7")
    send(root, "Red", RED_LOST, turn=8, briefing="keep-t7")
    assert [(each.id, each.turn) for each in fought(root)] == [("keep-t7", 8)]


def neutrals(body, kind="inner"):
    return message("Neutral", body, place="Wild", briefing=f"wild-neutral-{kind}-t1", kind=kind)


def test_any_other_player_buys_the_neutrals_ships_and_the_latest_stands(tmp_path):
    root = campaign(tmp_path, LANES, WILD)
    one = "winner: Blue, garrison: [{design: Huron, count: 1}], losses: {destroyed: [Huron 1]},"
    assert standing(root) == [(("blue", "neutral"), "")]
    assert "No such battle" in refusal(root, "blue", neutrals(one))
    assert "has no ships" in refusal(root, "red", neutrals("winner: Blue,"))
    assert "budget is 200" in refusal(root, "red", neutrals(replaced(one, {"count: 1": "count: 2"})))
    assert "not a stock design" in refusal(
        root, "red", neutrals(replaced(one, {"design: Huron": "design: Dart"}))
    )
    first = take(root, "red", neutrals(replaced(one, {"destroyed": "captured"})))
    assert "room for 33 points more" in first.reply
    assert take(root, "green", neutrals(one)).file == first.file
    assert "sent_by: Green" in (root / first.file).read_text()
    send(root, "Blue", "winner: Blue,", place="Wild")
    close(root)
    now = open_campaign(root).chronicle.now
    assert [(loss.ship.name, loss.fate) for loss in now.battles[0].sides[1].losses] == [
        ("Huron 1", "destroyed")
    ]
    assert now.systems["wild"].controller == "blue"


def test_the_gms_interception_by_a_home_defence_takes_its_ships_from_their_result(tmp_path):
    caught = "outcomes: [{intercept: Van, by: Wild Home Defence, roll: 6, evasion: 1}]\n"
    root = campaign(tmp_path, LANES, replaced(WILD, {", zone: inner": ""}) + caught)
    take(root, "red", neutrals("winner: Blue, garrison: [{design: Huron}],", "intercept"))
    take(root, "red", neutrals("winner: Neutral,", "intercept"))
    send(root, "Blue", "winner: Neutral,", place="Wild", kind="intercept")
    assert [(each.kind, each.winner) for each in fought(root)] == [("intercept", "neutral")]


def test_reports_are_the_battles_writeups_for_those_who_saw_it(tmp_path):
    root = campaign(tmp_path, LANES, ATTACK)
    send(root, "Red", RED_LOST + ' title: Black Monday, report: "<b>We</b> were *robbed*.",')
    assert "robbed" not in text_of(root, "data/search.js", gm=True)
    send(root, "Blue", BLUE_WON + ' title: "The Gate: #1", report: "[[Valour]] led.",')
    page = text_of(root, "battles/keep-t1.html", faction="Blue")
    assert "The Gate: #1" in page
    assert "Blue’s report Valour led. Red’s report <b>We</b> were robbed." in page
    assert "robbed" not in text_of(root, "data/search.js", faction="Green")


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("Swift", "Swifft", "unknown-name"),
        ("result: Keep", "result: Kepe", "unknown-name"),
        ("faction: Blue", "faction: Bleu", "unknown-name"),
        ("winner", "winer", "unknown-key"),
        ("faction: Blue", "faction: Red", "duplicate-key"),
    ],
)
def test_a_slip_in_a_result_file_is_one_error_there(tmp_path, old, new, code):
    root = campaign(tmp_path, LANES, ATTACK)
    file = send(root, "Blue", BLUE_WON).file
    send(root, "Red", RED_LOST)
    close(root)
    edit(root / file, old, new)
    [error] = errors(root)
    assert (error["code"], "-result-keep-" in error["file"]) == (code, True)


def test_a_result_of_no_battle_is_a_warning(tmp_path):
    root = campaign(tmp_path, LANES, ATTACK)
    edit(root / send(root, "Blue", BLUE_WON).file, "result: Keep", "result: Nook")
    assert [each["message"] for each in problems(root)] == ["Blue has no battle at Nook on turn 1"]
    edit(root / "turns/001-result-keep-blue.yaml", "turn: 1", "turn: 5")
    assert [each["code"] for each in problems(root)] == ["turn-sequence"]


@needs_git
def test_diff_shows_what_a_result_changed(tmp_path):
    root = campaign(tmp_path, LANES, ATTACK)
    send(root, "Blue", BLUE_WON)
    send(commit(root), "Red", RED_LOST)
    changes = json.loads(flagbridge("diff", root, "--json").stdout)["changes"]
    assert [(each["was"], each["now"]) for each in changes if each["kind"] == "battle"] == [
        ("due", "won by Blue")
    ]


def test_in_4000_ad_the_loser_chooses_its_retreat_and_the_goes_go_on(tmp_path):
    root = campaign(tmp_path, STARS)
    assert receive(root, "Gold", GO).exit_code == 0
    [due] = results.standing(open_campaign(root).chronicle)
    refuge = due.battle.retreat_of("jade").stars[-1]
    lost = message(
        "Jade", 'winner: Gold, losses: {captured: Moth 1}, report: "Ouch.",', place="Mira", kind=""
    )
    assert "must choose where to retreat" in refusal(root, "jade", lost)
    assert "cannot retreat to Algol" in refusal(
        root, "jade", replaced(lost, {"losses": "retreat_to: Algol, losses"})
    )
    take(root, "jade", replaced(lost, {"losses": f"retreat_to: {refuge.name}, losses"}))
    assert "the battle is recorded" in send(root, "Gold", "winner: Gold,", place="Mira", kind="").reply
    assert "Ouch." in text_of(root, "battles/mira-t1.html", faction="Gold")
    call = open_campaign(root).chronicle.call
    assert call.awaited == ("jade",)
    assert [fleet.warp.bound_for for fleet in call.so_far.fleets if fleet.warp] == [refuge.id]
    assert receive(root, "Jade", "orders: []").exit_code == 0
    campaign(root, STARS, "")
    assert errors(root) == []
    assert {ship["name"]: ship["faction"] for ship in state(root)["ships"]}["Moth 1"] == "Gold"
