"""`publish_delay`: what the public site holds back, and that nothing else lets it out."""

import pytest
from sites import OPEN_TURN, SETUP, STARS, TURNS, Page, dead_links, differences, ford_war, mentions, site_of

import simulator
from flagbridge import pipeline
from support import contents, flagbridge, replaced, write

END = "publish_delay: end\n"
ATTACK = (
    "orders: {Blue: [{move: Van, to: Ford, zone: inner}], Red: [{move: Hammer, to: Ford, zone: inner}]}\n"
)
PUT_OFF = "outcomes: [{postpone: Ford, reason: Away}]\n"
FOUGHT = "outcomes: [{battle: Ford, winner: Red}]\n"
BOTH_GAMES = pytest.mark.parametrize("setup", [SETUP, STARS], ids=["jump-lanes", "4000ad"])


def public_part(root):
    return {path: data for path, data in contents(root / "site").items() if len(path.split("/")[0]) != 32}


@BOTH_GAMES
def test_inviting_a_player_holds_everything_back_even_once_the_link_is_revoked(tmp_path, setup):
    root = ford_war(tmp_path, setup=setup, turns=["", "", ""])
    assert "publish_delay" not in flagbridge("build", root).output
    assert mentions(public_part(root), "Spark")
    assert "`publish_delay: end` is in force" in flagbridge("invite", "Blue", root).stderr
    said = flagbridge("build", root).stdout
    assert ("Built through turn 3" in said, "`publish_delay: end` is in force" in said) == (True, True)
    assert mentions(public_part(root), "Spark") == []
    flagbridge("invite", "Blue", root, "--revoke")
    assert mentions(site_of(root), "Spark") == []


@pytest.mark.parametrize(("delay", "said"), [(0, "every closed turn in full"), (1, "now shows turn 2")])
def test_a_delay_that_is_written_overrules_the_default(tmp_path, delay, said):
    root = ford_war(tmp_path, setup=f"{SETUP}publish_delay: {delay}\n")
    assert f"`publish_delay: {delay}` is in force" in flagbridge("invite", "Blue", root).stderr
    assert said in flagbridge("build", root).stdout
    assert mentions(public_part(root), "Hidden Blade")


def test_the_front_page_has_what_every_faction_knows_and_says_why_there_is_no_more(tmp_path):
    news = (
        "title: Thaw\nnotes: Bring biscuits.\norders_due: Friday\n"
        "changes: {house_rules: {capital_mass: 77}, systems: [{name: Mere, production: 9, lanes: [Ford]}]}"
    )
    more = {"turns/005-red.yaml": "{turn: 5, faction: Red, orders: []}", "content/index.md": "Welcome, all."}
    site = site_of(ford_war(tmp_path, more, setup=SETUP + END, turns=(*TURNS, news)))
    front = Page(site["index.html"]).text
    told = ("Turn 4: Thaw", "Bring biscuits", "Due: Friday", "Handed in: Red", "Still to come: Blue", "Mere")
    assert [words for words in (*told, "Welcome, all", "when the campaign ends") if words not in front] == []
    assert "77" in Page(site["rules.html"]).text
    assert "Not yet public" in Page(site["battles.html"]).text
    assert dead_links(site) == []


def test_no_play_changes_a_byte_until_the_end(tmp_path):
    story = {"content/olga.md": "---\nabout: Quiet Olga\n---\nA spy.", "content/battles/ford.md": "Red won."}
    played = [TURNS[0], replaced(TURNS[1], {"title: First": "writeup: battles/ford.md\n    title: First"})]
    played += [TURNS[2] + "outcomes: [{give: Cellar, to: Blue}, {bombard: Ford, by: Hammer}]", OPEN_TURN]
    idle = ["date: 2026-03-05", "title: The crossing", "", "open: true"]
    other = replaced(SETUP, {"7777": "5", "Sleeper, design: Dart": "Ash, design: Lance, count: 3"})
    one = site_of(ford_war(tmp_path / "one", story, setup=SETUP + END, turns=played))
    assert differences(one, site_of(ford_war(tmp_path / "other", setup=other + END, turns=idle))) == []


@pytest.mark.parametrize("rules", simulator.RULES)
def test_a_simulated_war_names_no_ship_fleet_officer_or_battle(tmp_path, rules):
    files = simulator.simulate(rules, 3, 6, open_turn=True)
    root = write(tmp_path, files | {"private-links.yaml": ""})
    positions, site = pipeline.play(root).chronicle.positions, site_of(root)
    kinds = [kind.values() for each in positions for kind in (each.ships, *each.other_entities.values())]
    names = {thing.name for kind in kinds for thing in kind}
    names |= {fleet.name for each in positions for fleet in each.fleets if fleet.has_own_name}
    assert names
    everything = b"".join(site.values()).decode(errors="replace")
    assert [name for name in names if f">{name}<" in everything or f'"{name}"' in everything] == []
    assert [path for path in site if path.split("/")[0] in ("ships", "fleets", "battles", "briefings")] == []
    assert dead_links(site) == []


@BOTH_GAMES
def test_the_set_up_is_delayed_like_any_turn(tmp_path, setup):
    shown = [
        bool(
            mentions(site_of(ford_war(tmp_path, setup=f"{setup}publish_delay: 3\n", turns=[""] * n)), "Spark")
        )
        for n in (0, 1, 2, 3)
    ]
    assert shown == [False, False, False, True]


@pytest.mark.parametrize(("delay", "statuses"), [(2, [0, 0, 2, 2]), (9, [2] * 4), ("end", [2] * 4)])
def test_through_shows_no_turn_that_is_held_back(tmp_path, delay, statuses):
    root = ford_war(tmp_path, setup=f"{SETUP}publish_delay: {delay}\n")
    results = [flagbridge("build", root, "--through", turn) for turn in range(4)]
    assert [result.exit_code for result in results] == statuses
    assert "holds turn 3 back" in results[-1].stderr
    assert mentions(contents(root / "site"), "First Ford") == []
    assert flagbridge("build", root, "--through", 3, "--gm", "--out", root / "gm").exit_code == 0


@pytest.mark.parametrize("delay", [1, 2])
def test_the_delay_counts_from_a_battle_that_is_still_unfought(tmp_path, delay):
    def last_shown(*turns):
        site = site_of(ford_war(tmp_path, setup=f"{SETUP}publish_delay: {delay}\n", turns=("", "", *turns)))
        last = max(int(path[6:9]) for path in site if path.startswith("turns/"))
        return last, any(path.startswith("briefings/") for path in site)

    waiting = [ATTACK + PUT_OFF, PUT_OFF, PUT_OFF]
    for turns in (waiting[:1], waiting[:2], [*waiting[:2], "open: true"], waiting):
        assert last_shown(*turns) == (3 - delay, False)
    assert "until the battle that was put off" in flagbridge("build", tmp_path).stdout
    assert last_shown(*waiting, FOUGHT) == (6 - delay, True)
