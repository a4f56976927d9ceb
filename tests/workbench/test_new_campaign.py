import json
import os
import shutil
import subprocess
import sys
from importlib import metadata
from types import SimpleNamespace

import networkx
import networkx as nx
import pytest
import yaml
from desk import commit, edit, git, needs_git, on_terminal, problems, state

from flagbridge import pipeline
from support import contents, flagbridge, replaced, write

URL = "git+https://example.org/club/flagbridge.git"
VENDORED = "./vendor/flagbridge-7-py3-none-any.whl"


def new(root, rules="jump-lanes", *words, source=URL):
    return flagbridge("new", root, "--rules", rules, *(["--source", source] if source else []), *words)


def requirement(root):
    lines = (root / "requirements.txt").read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@pytest.mark.parametrize(
    ("rules", "players", "seed"),
    [("jump-lanes", players, seed) for players, seed in ((2, 0), (3, 1), (5, 99), (12, 7))]
    + [("4000ad", players, 0) for players in (2, 3, 4)],
)
def test_it_checks_at_once_and_so_does_its_first_turn(tmp_path, rules, players, seed):
    assert new(tmp_path, rules, "--players", players, "--seed", seed).exit_code == 0
    assert problems(tmp_path) == []
    assert flagbridge("next", tmp_path).exit_code == 0
    assert problems(tmp_path) == []
    factions = list(state(tmp_path)["factions"].values())
    assert factions == [factions[0]] * players


@pytest.mark.parametrize(("players", "seed"), [(2, 0), (2, 1), (2, 2), (3, 3), (4, 4), (7, 5), (12, 6)])
def test_the_map_is_fair_and_connected(tmp_path, players, seed):
    new(tmp_path, "jump-lanes", "--players", players, "--seed", seed)
    systems = {
        each["name"]: each for each in yaml.safe_load((tmp_path / "content/map.yaml").read_text())["systems"]
    }
    chart = networkx.Graph({name: each.get("lanes", []) for name, each in systems.items()})
    assert networkx.is_connected(chart)
    owners = {name: each.get("owner") for name, each in systems.items()}
    assert all(owners[a] == owners[b] or None in (owners[a], owners[b]) for a, b in chart.edges)
    outlooks = []
    for fleet in state(tmp_path)["fleets"]:
        realm = [name for name in systems if owners[name] == fleet["faction"]]
        assert len(realm) == 5
        assert all(70 <= systems[name]["production"] <= 130 for name in realm)
        assert networkx.is_connected(chart.subgraph(realm))
        # How far each world is from its fleet, what it makes, and whether it is its own or neutral.
        steps = networkx.shortest_path_length(chart, fleet["system"])
        outlooks.append(
            sorted((steps[n], systems[n]["production"], n in realm, not owners[n]) for n in systems)
        )
    assert outlooks == [outlooks[0]] * players


def test_the_seed_settles_the_map_and_a_random_one_is_recorded(tmp_path):
    def chart(name, *words):
        new(tmp_path / name, "jump-lanes", *words)
        return (tmp_path / name / "content/map.yaml").read_text()

    chance = chart("chance")
    seed = int(chance.partition("--seed ")[2].partition(".")[0])
    assert chart("again", "--seed", seed) == chance
    assert yaml.safe_load(chart("other", "--seed", seed + 1)) != yaml.safe_load(chance)


@pytest.mark.parametrize("rules", ["jump-lanes", "4000ad"])
def test_every_commented_setting_works_once_its_mark_is_removed(tmp_path, rules):
    new(tmp_path, rules)
    before = state(tmp_path)
    path = tmp_path / "content/campaign.yaml"
    text = replaced(path.read_text(), {"\n  # ": "\n  ", "# url": "url", "# publish": "publish"})
    path.write_text(text)
    assert len(yaml.safe_load(text)["house_rules"]) == {"jump-lanes": 4, "4000ad": 9}[rules]
    assert problems(tmp_path) == []
    assert state(tmp_path) == before


def test_a_4000ad_campaign_turns_classic_as_its_comment_says(tmp_path):
    new(tmp_path, "4000ad")
    edit(tmp_path / "content/campaign.yaml", "# battles: tabletop", "battles: classic")
    (tmp_path / "content/fleets.yaml").unlink()
    assert [fleet["strength"] for fleet in state(tmp_path)["fleets"]] == [15, 15]


@pytest.mark.parametrize("title", ["Hull #3: a war", "No", "[draft]", 'Ærø\'s "gap"', "007"])
def test_any_title_comes_back_unchanged(tmp_path, title):
    new(tmp_path, "4000ad", "--title", title)
    assert flagbridge("state", tmp_path).stdout.splitlines()[0] == f"{title}: the set-up"


@pytest.mark.parametrize(
    "obstacle", ["Makefile", ".github/workflows/pages.yml", "content/old.yml", "turns/1.yaml", "content"]
)
def test_it_writes_nothing_if_a_file_is_in_the_way(tmp_path, obstacle):
    write(tmp_path, {obstacle: "mine"})
    result = new(tmp_path)
    assert result.exit_code == 2
    assert str(tmp_path / obstacle) in result.stderr
    assert contents(tmp_path) == {obstacle: b"mine"}


def test_it_starts_beside_other_files(tmp_path):
    write(tmp_path, {"README.md": "mine"})
    assert new(tmp_path).exit_code == 0
    assert (tmp_path / "README.md").read_text() == "mine"


@pytest.mark.parametrize(("rules", "players"), [("jump-lanes", 1), ("jump-lanes", 13), ("4000ad", 5)])
def test_a_player_count_out_of_range_is_refused(tmp_path, rules, players):
    result = new(tmp_path, rules, "--players", players)
    assert (result.exit_code, contents(tmp_path)) == (2, {})
    assert "--players" in result.stderr


def test_without_a_terminal_it_asks_nothing(tmp_path):
    command = [sys.executable, "-m", "flagbridge", "new", tmp_path]
    done = subprocess.run(command, input="4000ad\n", capture_output=True, text=True)
    assert (done.returncode, done.stdout, contents(tmp_path)) == (2, "", {})
    assert "--rules" in done.stderr


def test_on_a_terminal_it_asks_for_the_rules(tmp_path):
    status, shown = on_terminal("new", tmp_path, typed="4000ad\n")
    assert status == 0
    assert "Which rules?" in shown
    assert "rules: 4000ad" in (tmp_path / "content/campaign.yaml").read_text()


@pytest.mark.parametrize(
    ("source", "line", "warning"),
    [
        (f"{URL}@v1", f"flagbridge @ {URL}@v1", ""),
        (f"flagbridge @ {URL}", f"flagbridge @ {URL}", ""),
        ("https://example.org/club/flagbridge.git", f"flagbridge @ {URL}", ""),
        ("https://example.org/a b.whl", "flagbridge @ https://example.org/a%20b.whl", ""),
        (
            "git+https://gm:secret@example.org/club/flagbridge.git",
            f"flagbridge @ {URL}",
            "login was left out",
        ),
        (
            "git+ssh://git@example.org/f.git",
            "flagbridge @ git+ssh://git@example.org/f.git",
            "use an https one",
        ),
    ],
)
def test_the_source_goes_into_requirements(tmp_path, source, line, warning):
    result = new(tmp_path, source=source)
    assert requirement(tmp_path) == [line]
    assert warning in result.stderr
    assert bool(warning) == bool(result.stderr)


def test_the_bare_name_is_never_a_source(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = new("war", source="flagbridge")
    assert (result.exit_code, contents(tmp_path)) == (2, {})
    assert "not on PyPI" in result.stderr


def test_a_wheel_on_this_computer_is_copied_in(tmp_path):
    wheel = "flagbridge-1-py3-none-any.whl"
    write(tmp_path, {f"my downloads/{wheel}": b"PK\xff"})
    result = new(tmp_path / "war", source=tmp_path / "my downloads" / wheel)
    assert result.stderr == ""
    assert requirement(tmp_path / "war") == [f"./vendor/{wheel}"]
    assert (tmp_path / "war/vendor" / wheel).read_bytes() == b"PK\xff"


@pytest.mark.parametrize(
    ("record", "line"),
    [
        (
            {"url": URL.removeprefix("git+"), "vcs_info": {"vcs": "git", "commit_id": "abc123"}},
            f"flagbridge @ {URL}@abc123",
        ),
        ({"url": "https://example.org/f.whl?token=secret"}, "flagbridge @ https://example.org/f.whl"),
        ({"url": "file:///checkout"}, VENDORED),
        ({"url": "file:///since/deleted/flagbridge-7-py3-none-any.whl"}, VENDORED),
        ({"url": "file:///checkout", "vcs_info": {"vcs": "git", "commit_id": "abc123"}}, VENDORED),
        ({"url": "ssh://git@example.org/f.git", "vcs_info": {"vcs": "git", "commit_id": "abc123"}}, VENDORED),
        (None, VENDORED),
    ],
)
def test_by_default_the_source_is_this_copys_own_or_else_a_wheel_of_it(tmp_path, monkeypatch, record, line):
    installed = SimpleNamespace(read_text=lambda name: record and json.dumps(record), version="7")
    real = metadata.distribution
    monkeypatch.setattr(
        metadata, "distribution", lambda name: installed if name == "flagbridge" else real(name)
    )
    result = new(tmp_path, source=None)
    assert (requirement(tmp_path), result.stderr) == ([line], "")
    assert (tmp_path / VENDORED).exists() == (line == VENDORED)


def test_the_wheel_that_it_makes_installs_and_builds_the_same_site(tmp_path):
    root, installed = tmp_path / "war", tmp_path / "installed"
    new(root, source=None)
    (wheel,) = root.glob("vendor/*.whl")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-deps", "--no-compile"]
    subprocess.run([*pip, "--disable-pip-version-check", "--target", installed, wheel], check=True)
    (packed,) = metadata.distributions(path=[str(installed)])
    assert packed.requires == metadata.requires("flagbridge")
    command = [sys.executable, installed / "bin/flagbridge", "build", root, "--out", tmp_path / "site"]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(installed)}, check=True)
    flagbridge("build", root)
    assert contents(tmp_path / "site") == contents(root / "site")


@pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")
def test_the_makefile_installs_from_requirements_and_builds_though_the_site_exists(tmp_path):
    new(tmp_path)
    (tmp_path / "site").mkdir()

    def make(*words):
        return subprocess.run(["make", *words], cwd=tmp_path, capture_output=True, text=True)

    planned = make("-n").stdout
    assert planned.index("-r requirements.txt") < planned.index("flagbridge build")
    assert "flagbridge serve" in make("-n", "serve").stdout
    edit(tmp_path / "requirements.txt", f"flagbridge @ {URL}", "")
    refused = make("check")
    assert refused.returncode != 0
    assert "Say in requirements.txt" in refused.stderr
    assert not (tmp_path / ".venv").exists()


@needs_git
def test_git_ignores_the_output_but_not_prose_in_folders_of_the_same_names(tmp_path):
    new(tmp_path)
    output = ["site/index.html", "briefs/nac/index.html", ".venv/pyvenv.cfg"]
    prose = ["content/briefs/vega.md", "content/site/about.md"]
    write(tmp_path, dict.fromkeys(output + prose, "text"))
    assert set(git(commit(tmp_path), "ls-files").split()) & {*output, *prose} == set(prose)


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_the_workflow_passes_actionlint(tmp_path):
    new(tmp_path)
    command = ["actionlint", ".github/workflows/pages.yml"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("style", ["objectives", "frontier", "wormholes"])
def test_each_style_is_legal_and_gives_every_player_the_same_prospects(tmp_path, style, players):
    assert flagbridge("new", tmp_path, "--style", style, "--players", players).exit_code == 0
    assert flagbridge("check", tmp_path, "--strict").exit_code == 0
    now = pipeline.play(tmp_path).chronicle.now

    def prospects(home):
        if style == "objectives":
            turns = {key: -(-each.hex.distance(home.hex) // 6) for key, each in now.systems.items()}
        else:
            turns = nx.shortest_path_length(now.lanes, home.id)
        near = (each for each in now.systems.values() if style == "objectives" or turns[each.id] < 2)
        return tuple(sorted((turns[each.id], each.production, each.vp) for each in near))

    assert len({prospects(now.systems[fleet.system]) for fleet in now.fleets}) == 1
