"""What each view shows and hides."""

import io
import zipfile

import pytest
from sites import (
    OPEN_TURN,
    SETUP,
    TURNS,
    Page,
    dead_links,
    differences,
    ford_war,
    mentions,
    photograph,
    site_of,
)

from support import contents, flagbridge

PROSE = {
    "content/plan.md": "---\nfaction: Red\n---\nOperation Nutcracker.\n\n![a](plan.png)",
    "content/plan.png": photograph(kind="PNG"),
    "content/later.md": "---\nturn: 3\n---\nHindsight.",
    "content/gossip.md": "They say [[Sleeper|a scout]] and [[Anvil|a cruiser]] are about.",
    "content/olga.md": "---\nabout: Quiet Olga\n---\nA spymaster.",
}
VIEWS = {
    "public": {},
    "turn 1": {"through": 1},
    "Blue": {"faction": "blue"},
    "Red": {"faction": "Red"},
    "Blue on turn 1": {"faction": "Blue", "through": 1},
    "GM": {"gm": True},
}


@pytest.fixture(scope="module")
def views(tmp_path_factory):
    root = ford_war(tmp_path_factory.mktemp("ford"), PROSE, turns=(*TURNS, OPEN_TURN))
    return {name: site_of(root, **view) for name, view in VIEWS.items()}


@pytest.mark.parametrize(
    ("words", "shown_in"),
    [
        ("Fudge nothing", {"GM"}),
        ("Red wants a raider", {"GM"}),
        ("Nutcracker", {"Red", "GM"}),
        ("photos/", {"Red", "GM"}),
        ("Hindsight", {"public", "Blue", "Red", "GM"}),
        ("spymaster", {"public", "turn 1", "Red", "GM"}),
        ("Quiet Olga", {"public", "turn 1", "Red", "GM"}),
        ("Hidden Blade", {"public", "turn 1", "Red", "GM"}),
        ("Sleeper", {"public", "turn 1", "Red", "GM"}),
        ("7,777", {"public", "turn 1", "Red", "GM"}),
        ("Anvil", {"public", "turn 1", "Blue", "Red", "GM"}),
        ("Rudi Kern", {"public", "turn 1", "Blue", "Red", "GM"}),
        ("First Ford", {"public", "Blue", "Red", "GM"}),
        ("Latecomer", {"public", "Blue", "GM"}),
        ("Sealed Order", {"Blue", "GM"}),
        ("Red Order", {"Red", "GM"}),
    ],
)
def test_who_is_told(views, words, shown_in):
    assert {name for name, files in views.items() if mentions(files, words)} == shown_in


@pytest.mark.parametrize("view", VIEWS)
def test_no_view_has_a_dead_link(views, view):
    assert dead_links(views[view]) == []


def test_a_faction_gets_a_banner_an_intelligence_report_and_its_last_sightings(views):
    files = views["Blue"]
    assert "what Blue knows" in Page(files["index.html"]).text
    report = Page(files["turns/002.html"]).text.partition("Intelligence report")[2]
    assert "2 ships of Red entered Ford" in report
    assert "Ford was lost to Red" in report
    assert "last seen on turn 2" in Page(files["systems/ford.html"]).text
    assert "Last met on turn 2, at Ford" in Page(files["ships/red-anvil.html"]).text


def test_a_link_to_what_it_does_not_know_is_plain_text(views):
    assert (
        b'They say a scout and <a class="ship" href="../ships/red-anvil.html">'
        in views["Blue"]["pages/gossip.html"]
    )


def test_a_factions_briefing_has_its_own_sheet_alone(views):
    briefing = Page(views["Blue"]["briefings/haven-t4.html"]).text
    assert "Blue at Haven" in briefing
    assert "Any ship of Red 12″ 24″ 36″" in briefing
    assert "Anvil" not in briefing


@pytest.mark.parametrize(
    ("delay", "ending", "last"),
    [(1, "", 2), (3, "", 0), *((each, "outcomes: [{end: agreed}]", 3) for each in (2, "end"))],
)
def test_the_public_site_runs_behind_until_the_end(tmp_path, delay, ending, last):
    root = ford_war(tmp_path, setup=f"{SETUP}publish_delay: {delay}\n", turns=(*TURNS[:2], TURNS[2] + ending))
    assert differences(site_of(root), site_of(root, through=last)) == []
    assert "turns/003.html" in site_of(root, gm=True)
    assert "turns/003.html" in site_of(root, faction="Blue")


def test_an_illegal_later_turn_does_not_stop_an_earlier_archive(tmp_path):
    root = ford_war(tmp_path, turns=(*TURNS[:2], "orders: {Blue: [{move: Van, to: Cellar}]}"))
    assert [flagbridge("build", root, "--through", turn).exit_code for turn in (2, 3)] == [0, 1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["build", "--gm"], "needs --out"),
        (["build", "--as", "Red"], "needs --out"),
        (["build", "--as", "Red", "--out", "site/red"], "outside the published site"),
        (["briefs", "--out", "site"], "outside the published site"),
        (["build", "--as", "Red", "--gm", "--out", "x"], "one of them"),
        (["build", "--as", "Green", "--out", "x"], "choose from Blue or Red"),
        (["build", "--as", "Neutral", "--out", "x"], "choose from Blue or Red"),
        (["build", "--as", "", "--out", "x"], "choose from Blue or Red"),
        (["build", "--through", "4"], "the last is 3"),
        (["briefs", "--through", "4"], "the last is 3"),
        (["serve", "--as", "Green", "--port", "0"], "choose from Blue or Red"),
    ],
)
def test_wrong_usage_writes_nothing(tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(ford_war(tmp_path))
    result = flagbridge(*words)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["content", "turns"]


def test_a_view_built_over_a_fuller_one_leaves_nothing_of_it(tmp_path):
    root = ford_war(tmp_path / "campaign", PROSE)
    flagbridge("build", root, "--gm", "--out", tmp_path / "used")
    assert mentions(contents(tmp_path / "used"), "Hidden Blade")
    for out in ("used", "fresh"):
        flagbridge("build", root, "--as", "Blue", "--out", tmp_path / out)
    used, fresh = (
        {each.relative_to(tmp_path / out) for each in (tmp_path / out).rglob("*")}
        for out in ("used", "fresh")
    )
    assert used == fresh
    assert differences(contents(tmp_path / "used"), contents(tmp_path / "fresh")) == []


def test_briefs_are_one_zip_of_each_view(tmp_path, views):
    root = ford_war(tmp_path, PROSE, turns=(*TURNS, OPEN_TURN))
    assert flagbridge("briefs", root).exit_code == 0
    for name in ("Blue", "Red"):
        with zipfile.ZipFile(io.BytesIO((root / f"briefs/{name.lower()}.zip").read_bytes())) as archive:
            files = {path.partition("/")[2]: archive.read(path) for path in archive.namelist()}
        assert differences(files, views[name]) == []
    assert not (root / "site").exists()


@pytest.mark.parametrize("view", [{}, {"faction": "Blue"}])
def test_every_view_has_a_designs_present_price(tmp_path, view):
    changes = "changes: {designs: [{name: Lance, npv: 200}, {name: Pike, mass: 9, npv: 33, thrust: 2}]}"
    files = site_of(ford_war(tmp_path, turns=[changes]), **view)
    assert "The Lance design was revised: NPV 200." in Page(files["turns/001.html"]).text
    designs = Page(files["designs.html"]).text
    assert "Lance as first built Mass 50 NPV 170" in designs
    assert "Lance Mass 50 NPV 200" in designs
    assert "Pike Mass 9 NPV 33" in designs
