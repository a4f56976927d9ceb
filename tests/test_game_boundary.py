"""A game is one package and one line in the registry."""

import json
import re

import pytest

from flagbridge import games
from flagbridge.workbench import founding
from flagbridge.workbench.install_source import InstallSource
from publish.sites import Page, dead_links
from support import PROJECT, campaign_files, contents, flagbridge, write

SETUP = """\
format: 1
title: The Dark Coast
rules: beacons
factions: [{name: Gull, treasury: 100}, {name: Tern, treasury: 100}]
beacons: [North Head, The Stack]
"""
TURNS = ["orders: {Gull: [{light: North Head, pay: 37}]}", "orders: {Tern: [{light: The Stack, pay: 50}]}"]


@pytest.fixture
def coast(tmp_path, monkeypatch):
    monkeypatch.setitem(games.PACKAGES, "beacons", "beacons")
    return write(tmp_path / "coast", campaign_files(SETUP, TURNS))


def test_a_third_game_is_played_by_its_own_rules(coast):
    assert flagbridge("check", coast, "--strict").exit_code == 0
    factions = json.loads(flagbridge("state", coast, "--json").stdout)["factions"]
    # 100 - 37 + 5, and 100 - 50.
    assert [(each["treasury"], each["spent"]) for each in factions.values()] == [(68, 0), (50, 50)]
    assert "Holds North Head" in flagbridge("state", coast).stdout


def test_it_has_problem_codes_of_its_own(coast):
    order = "turn: 3\norders: {Tern: [{light: North Head, pay: 1%s}]}"
    write(coast, {"turns/003.yaml": order % ""})
    assert "error[already-lit]" in flagbridge("check", coast).stderr
    assert "Only a dark beacon" in flagbridge("explain", "already-lit").stdout
    write(coast, {"turns/003.yaml": order % ", waive: already-lit, reason: A storm"})
    assert flagbridge("check", coast, "--strict").exit_code == 0


@pytest.mark.parametrize(
    ("view", "told"),
    [([], "Gull lit North Head, for 37."), (["--as", "Tern"], "Gull lit North Head.")],
)
def test_it_builds_in_each_view(coast, tmp_path, view, told):
    assert flagbridge("build", coast, "--out", tmp_path / "out", *view).exit_code == 0
    site = contents(tmp_path / "out")
    assert told in Page(site["turns/001.html"]).text
    assert "Lamp oil" in Page(site["turns/002.html"]).text
    assert "pays its keeper 5" in Page(site["rules.html"]).text
    assert dead_links(site) == []


def test_it_can_be_started_and_drafted(coast, tmp_path):
    new = write(tmp_path / "new", founding.starter_files("beacons", "Lights", 2, 0, InstallSource("")))
    assert flagbridge("next", new).exit_code == 0
    assert json.loads(flagbridge("state", new, "--json").stdout)["turn"] == 1


def test_shared_code_and_templates_name_no_game():
    registry = PROJECT / "gen/flagbridge/games/__init__.py"
    own = {*games.PACKAGES, *(package.rpartition(".")[2] for package in games.PACKAGES.values())}
    files = [*(PROJECT / "gen").rglob("*.py"), *(PROJECT / "themes/default/templates").rglob("*.*")]
    shared = [path for path in files if own.isdisjoint(path.relative_to(PROJECT).parts) and path != registry]
    words = re.compile(r"jump.lanes|4000 ?a|ad4000|\.(zone|warp|lanes|sector|officers)\b", re.IGNORECASE)
    assert len(shared) > 100
    assert [path.name for path in shared if words.search(path.read_text(encoding="utf-8"))] == []
