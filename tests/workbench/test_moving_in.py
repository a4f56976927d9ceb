"""A campaign that is under way moves in from its spreadsheets."""

import json
import shutil
from pathlib import Path

import pytest
from desk import problems
from manual import blocks, follow, page

from support import PROJECT, flagbridge, write

ORIGINAL = PROJECT / "tests/frozen/jump-lanes"
# All that its GM would bring: two sheets, and a set-up file to type.
BROUGHT = Path(__file__).with_name("lantern-at-turn-9")
LATER_TURNS = (10, 11, 12, 13)


def test_the_manuals_page_works_as_it_is_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for step in blocks(page("moving-in.md")):
        follow(step)
    assert problems(tmp_path / "marches") == []
    assert (tmp_path / "marches/site/turns/010.html").is_file()


@pytest.fixture(scope="module")
def moved_in(tmp_path_factory):
    root = tmp_path_factory.mktemp("lantern")
    for file in ("content/designs.yaml", *(f"turns/{turn:03}.yaml" for turn in LATER_TURNS)):
        write(root, {file: (ORIGINAL / file).read_bytes()})
    shutil.copy(BROUGHT / "campaign.yaml", root / "content")
    write(root, {f"content/battles/{name}.md": "" for name in ("saint-brendans-day", "lyonesse")})
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(root)
        for sheet in ("map", "roster"):
            result = flagbridge("import", BROUGHT / f"{sheet}.csv", "--out", f"content/{sheet}.yaml")
            assert (result.exit_code, result.stderr) == (0, "")
    return root


def standing(root, turn):
    state = json.loads(flagbridge("state", root, "--turn", turn, "--json").stdout)
    ships = [ship for ship in state["ships"] if ship["status"] in ("active", "building")]
    return {
        "treasuries": {name: faction["treasury"] for name, faction in state["factions"].items()},
        "control": {name: system["controller"] for name, system in state["systems"].items()},
        "fleets": {(f["faction"], f["name"]): f | {"ships": sorted(f["ships"])} for f in state["fleets"]},
        "ships": {(ship["faction"], ship["name"]): ship | {"id": "", "url": ""} for ship in ships},
        "pending": state["pending"],
    }


@pytest.mark.parametrize("turn", [9, *LATER_TURNS])
def test_the_showcase_moves_in_at_turn_9_and_plays_on_alike(moved_in, turn):
    assert standing(moved_in, turn) == standing(ORIGINAL, turn)


def test_it_takes_few_typed_lines_and_draws_no_warning(moved_in):
    assert len((BROUGHT / "campaign.yaml").read_text(encoding="utf-8").splitlines()) <= 25
    assert problems(moved_in) == []


@pytest.mark.parametrize(
    ("sheet", "out", "status"),
    [("name,production\nVega,lots\n", "map.yaml", 1), ("name,production\nVega,5\n", "map.csv", 2)],
    ids=["a faulty sheet", "the sheet itself"],
)
def test_out_loses_nothing_by_a_slip(sheet, out, status, tmp_path):
    write(tmp_path, {"map.csv": sheet, "map.yaml": "systems: []\n"})
    before = (tmp_path / out).read_bytes()
    assert flagbridge("import", tmp_path / "map.csv", "--out", tmp_path / out).exit_code == status
    assert (tmp_path / out).read_bytes() == before
