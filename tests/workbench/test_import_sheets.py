"""Maps and rosters from spreadsheets. The samples are invented."""

import csv
import io

import pytest
import yaml
from desk import LANES, ROW, SAMPLES, campaign
from manual import blocks, page

from flagbridge import games, pipeline
from flagbridge.chronicle.views import View
from flagbridge.publish.figures.spreadsheets import as_csv
from support import flagbridge, replaced, write

SETUP = """\
format: 1
title: Two Shores
rules: jump-lanes
first_turn: 10
factions: [{name: NAC}, {name: ESU}]
designs:
  - {name: Tower, mass: 40, npv: 140, thrust: 0, base: star}
  - {name: Rock, mass: 40, npv: 140, thrust: 0, base: asteroid}
"""
MAP = """\
system,owner,planet,production,lanes,x,y,defended
Albion,NAC,,120,"Vega, Côte",0,-1.5,
Vega,,Vega Prime,20,Zarya,2,0.5,
Vega,,Wick,5,,,,
Côte,Neutral,,30,,,,no
Zarya,ESU,,100,Cinder;Côte,,,
Cinder,,,,,,,
"""
SYSTEMS = yaml.safe_load("""
systems:
  - {name: Albion, owner: NAC, production: 120, lanes: [Vega, Côte], pos: [0, -1.5]}
  - name: Vega
    planets: [{name: Vega Prime, production: 20}, {name: Wick, production: 5}]
    lanes: [Zarya]
    pos: [2, 0.5]
  - {name: Côte, production: 30, defended: false}
  - {name: Zarya, owner: ESU, production: 100, lanes: [Cinder, Côte]}
  - {name: Cinder}
""")
ROSTER = """\
ship,class,faction,fleet,at,zone,fit,damage,officer,rank,paid,body,facing
Valiant,Huron,NAC,Home Fleet,Albion,,"flag bridge, ecm x2",6,"Lund, Ada",admiral,,,
Alert,Ticonderoga,NAC,Home Fleet,,,,0,,,,,
Wren,Harrison,NAC,,Cinder,rim,,,,,,,
Regina,Huron,NAC,,Albion,,,,,,100,,
High,Tower,NAC,,Albion,,,,,,,,
Deep,Rock,ESU,,Zarya,,,,,,,Ceres,12
Kirov,Huron,ESU,Home Fleet,Zarya,,,,Li; Orlov,rear admiral; commodore,,,
Kirov,,ESU,,,,,,Popov,commodore,,,
,,NAC,,,,,,Pell,commodore,,,
Warsaw 2,Warsaw,Neutral,,Vega,,,3,,,,,
"""
FORCES = yaml.safe_load("""
fleets:
  - name: Home Fleet
    faction: NAC
    at: Albion
    ships:
      - {name: Valiant, design: Huron, fit: [flag bridge, ecm, ecm], damage: {hull_lost: 6}}
      - {name: Alert, design: Ticonderoga}
  - {name: Wren, faction: NAC, at: Cinder, zone: rim, ships: [{name: Wren, design: Harrison}]}
  - {name: Home Fleet, faction: ESU, at: Zarya, ships: [{name: Kirov, design: Huron}]}
  - name: Vega Home Defence
    faction: Neutral
    at: Vega
    ships: [{name: Warsaw 2, design: Warsaw, damage: {hull_lost: 3}}]
hulls: [{name: Regina, faction: NAC, design: Huron, at: Albion, paid: 100}]
bases:
  - {name: High, faction: NAC, design: Tower, at: Albion}
  - {name: Deep, faction: ESU, design: Rock, at: Zarya, body: Ceres, facing: 12}
officers:
  - {name: "Lund, Ada", faction: NAC, rank: admiral, ship: Valiant}
  - {name: Li, faction: ESU, rank: rear admiral, ship: Kirov}
  - {name: Orlov, faction: ESU, rank: commodore, ship: Kirov}
  - {name: Popov, faction: ESU, rank: commodore, ship: Kirov}
  - {name: Pell, faction: NAC, rank: commodore}
""")
PLAIN = "name,design,faction,at\nLance,Huron,Red,West\n"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(sheet, *words, setup=SETUP):
        write(tmp_path, {"in.csv": sheet} | ({"content/campaign.yaml": setup} if setup else {}))
        return flagbridge("import", "in.csv", *words)

    return run


def printed(result):
    assert result.exit_code == 0, result.stderr
    return yaml.safe_load(result.stdout)


def saved(rows, **dialect):
    stream = io.StringIO()
    csv.writer(stream, **dialect).writerows(rows)
    return stream.getvalue()


def each_cell(rows, change):
    return [rows[0], *([change(cell) for cell in row] for row in rows[1:])]


FORMS = {
    "as it is": saved,
    "semicolons and decimal commas": lambda rows: saved(
        each_cell(rows, lambda cell: cell.replace(".5", ",5")), delimiter=";"
    ),
    "tabs": lambda rows: saved(rows, delimiter="\t"),
    "marked and quoted": lambda rows: "\ufeff" + saved(rows, quoting=csv.QUOTE_ALL),
    "headings in capitals": lambda rows: saved([[f" {cell.upper()}: " for cell in rows[0]], *rows[1:]]),
    "titles": lambda rows: saved([["The war", ""], [], ["Name", "Ruth"], *rows, [], ["Checked in May"]]),
    "empty rows": lambda rows: saved([each for row in rows for each in (row, [""] * len(row))]),
    "totals": lambda rows: saved([*rows, ["Total", "", "", "275"], ["", "NAC total", "", "120"]]),
    "headings again": lambda rows: saved([*rows[:2], rows[0], *rows[2:]]),
    "more columns": lambda rows: saved([["", *row, "Notes" if row is rows[0] else "?"] for row in rows]),
    "columns reversed": lambda rows: saved([row[::-1] for row in rows]),
    "dashes": lambda rows: saved(each_cell(rows, lambda cell: cell or "–")),
    "two places": lambda rows: saved(each_cell(rows, lambda cell: f"{cell}.00" if cell.isdigit() else cell)),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("sheet", "expected"), [(MAP, SYSTEMS), (ROSTER, FORCES)], ids=["map", "roster"])
def test_a_sheet_gives_the_same_however_it_is_saved(run, sheet, expected, form):
    assert printed(run(FORMS[form](list(csv.reader(io.StringIO(sheet)))))) == expected


def test_what_is_printed_passes_check(run, tmp_path):
    for name, sheet in (("map", MAP), ("roster", ROSTER)):
        result = run(sheet)
        assert result.stderr == ""
        write(tmp_path, {f"content/{name}.yaml": result.stdout})
    assert flagbridge("check").exit_code == 0


@pytest.mark.parametrize(
    "name", ["No", "007", "1e3", "~", "a: b #3", "[x]", "Tan, Mei", "*a", "=A1", "-", "'q"]
)
def test_names_stay_text(run, name):
    ships = as_csv(lambda: [["ship", "design", "fleet", "at"], [name, "Huron", name, name]])
    [fleet] = printed(run(ships, "--faction", name))["fleets"]
    assert fleet == {"name": name, "faction": name, "at": name, "ships": [{"name": name, "design": "Huron"}]}
    systems = as_csv(lambda: [["name", "lanes"], ["Sol", f"{name}, Vega"], [name, ""], ["Vega", ""]])
    assert printed(run(systems))["systems"][:2] == [{"name": "Sol", "lanes": [name, "Vega"]}, {"name": name}]


def test_a_planet_under_a_merged_cell_is_of_the_system_above(run):
    assert printed(run(replaced(MAP, {"Vega,,Wick": ",,Wick"}))) == SYSTEMS


def test_a_lone_ship_does_not_join_a_fleet_of_its_name(run):
    result = run("ship,design,fleet,at\nWren,Huron,,Vega\nKite,Huron,Wren,Vega\n", "--faction", "NAC")
    assert [fleet["name"] for fleet in printed(result)["fleets"]] == ["Wren 2", "Wren"]


def test_what_is_skipped_is_noted(run):
    result = run(
        "ship,design,at,status,crew\nA,Hurn,Vega,resting,9\nB,Huron,Vega,Destroyed,\n", "--faction", "NAC"
    )
    assert [fleet["name"] for fleet in printed(result)["fleets"]] == ["A"]
    for note in ("`crew` is left out", "row 3 is left out", "`resting`", "a design for Hurn"):
        assert note in result.stderr


def test_a_sheet_with_a_designs_four_columns_is_designs(run):
    result = run("name,class,faction,fleet,mass,npv,thrust\nPicket,Frigate,NAC,Home,20,68,6\n")
    assert printed(result) == {"designs": [{"name": "Picket", "mass": 20, "npv": 68, "thrust": 6}]}


@pytest.mark.parametrize(
    ("sheet", "setup", "words", "named_fleet", "note"),
    [
        (PLAIN, "", [], True, "add `--rules 4000ad`"),
        (PLAIN, LANES, [], True, ""),
        (PLAIN, ROW, [], False, ""),
        (PLAIN, LANES, ["--rules", "4000ad"], False, ""),
        (replaced(PLAIN, {",at": ",star"}), "", [], False, ""),
        (replaced(PLAIN, {",at": ",star"}), LANES, [], False, "the campaign in this folder is of jump-lanes"),
    ],
    ids=["either", "lanes here", "4000ad here", "flag", "columns", "columns against the folder"],
)
def test_the_game_is_never_guessed_silently(run, sheet, setup, words, named_fleet, note):
    result = run(sheet, *words, setup=setup)
    assert ("name" in printed(result)["fleets"][0]) == named_fleet
    assert note in result.stderr if note else result.stderr == ""


FAULTS = [
    (replaced(MAP, {"120": "lots"}), "row 2, column `production`: a whole number belongs here, not `lots`"),
    (replaced(MAP, {"120": "1.000"}), "row 2, column `production`"),
    (replaced(MAP, {"NAC": "#REF!"}), "row 2, column `owner`: `#REF!` is a spreadsheet's error"),
    (
        replaced(MAP, {",Zarya,": ",Zaria,"}),
        "row 3, column `lanes`: there is no system named Zaria; did you mean Zarya?",
    ),
    (replaced(MAP, {",Zarya,": ",Vega,"}), "row 3, column `lanes`: Vega cannot have a lane to itself"),
    (replaced(MAP, {"-1.5": ""}), "row 2, column `x`: a place on the map needs both"),
    (replaced(MAP, {"-1.5": '"1,500"'}), "row 2, column `y`: `1,500` could be read in two ways"),
    (replaced(MAP, {"Wick,5,,": "Wick,5,,3"}), "row 4, column `x`: Vega has `3` here, and `2` in row 3"),
    (replaced(MAP, {"Wick": "Albion"}), "row 4, column `planet`: Albion is also in row 2"),
    (MAP + "Albion,,,1,,,,\n", "row 8, column `system`: Albion is also in row 2"),
    (replaced(MAP, {'"Vega, Côte",0,-1.5,': "Vega, Côte,0,-1.5,no"}), "row 2 has more cells than columns"),
    (
        replaced(MAP, {"production": "prodution"}),
        "row 1: a map has no `prodution`; did you mean `production`?",
    ),
    (replaced(MAP, {"planet": "Owner"}), "row 1: there are two columns named `owner`"),
    (replaced(MAP, {"Vega Prime": '"Vega\nPrime"', ",no": ",maybe"}), "row 5, column `defended`"),
    (MAP.encode("cp1252"), "line 2: this file is not UTF-8"),
    (MAP.splitlines()[0], "a map with nothing in it"),
    (replaced(ROSTER, {",at,": ",where,"}), "row 1: a roster needs a column `at`, `system` or `location`"),
    (replaced(ROSTER, {"faction": "side"}), "give `--faction NAME`"),
    (replaced(ROSTER, {"Alert": "valiant"}), "row 3, column `ship`: valiant is also in row 2"),
    (replaced(ROSTER, {"Ticonderoga": ""}), "row 3, column `class`: this needs a value"),
    (replaced(ROSTER, {"Fleet,,": "Fleet,Vega,"}), "row 3, column `at`: Home Fleet has `Vega` here"),
    (replaced(ROSTER, {"Cinder": ""}), "row 4, column `at`: this needs a value"),
    (replaced(ROSTER, {"rim": "outer"}), "row 4, column `zone`: `inner` or `rim` belongs here"),
    (replaced(ROSTER, {",6,": ",40%,"}), "row 2, column `damage`"),
    (replaced(ROSTER, {"Tower,NAC,": "Tower,NAC,Guard"}), "row 6, column `fleet`: this is a base"),
    (replaced(ROSTER, {"Li; ": ""}), "row 8, column `officer`: this row has 1 officer and 2 ranks"),
    (replaced(ROSTER, {"Ceres,12": "Ceres,13"}), "row 7, column `facing`: 13 is out of range"),
    ("fleet,star,ships,faction\nForce H,hyperspace,4,Red\n", "row 2, column `from`"),
]


@pytest.mark.parametrize(("sheet", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_a_faulty_sheet_prints_nothing_and_names_the_place(run, sheet, message):
    result = run(sheet)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
    assert result.stderr.count("error:") == 1


def downloads(root, through=None):
    """The rosters of every faction, by file name."""
    chronicle, problems = pipeline.play(root, through)
    assert chronicle, problems
    seen = pipeline.view_of(chronicle, View(None, gm=True))
    pages = games.load(seen.game.rules).pages(seen)
    return {
        f"{faction.id}.{name}": as_csv(rows)
        for faction in seen.now.factions.values()
        for name, rows in pages.spreadsheets(faction).items()
        if name != "ledger"
    }


def test_every_column_of_a_download_comes_back(run, tmp_path):
    harm = {"hull_lost": 2, "armour_lost": 1, "thrust": 0, "ftl": False, "flag_bridge": False, "beams": []}
    harm |= {"fighters": 0, "fast_fighters": 0, "systems_out": ["fire control", "screen"]}
    harm |= {"ortillery": 0, "ecm": 0, "sensors": ["standard"]}
    ship = {"name": "=Kent", "design": "Lab", "fit": ["flag bridge"], "damage": harm}
    lab = "beams: [2], fighters: 1, fast_fighters: 1, ortillery: 1, ecm: 1, sensors: superior"
    setup = f"{SETUP}  - {{name: Lab, mass: 90, npv: 300, thrust: 4, hull: 20, armour: 4, {lab}}}\n"
    site = {"faction": "NAC", "at": "Albion", "body": "Ceres", "facing": 3, "rotates": True}
    place = {"faction": "NAC", "at": "Vega", "zone": "rim", "entered_from": "Albion", "jump_back": True}
    forces = {
        "fleets": [{"name": "Home", **place, "ships": [ship]}],
        "bases": [{"name": "Deep", "design": "Rock", **site}],
        "hulls": [
            {"name": "Ajax", "faction": "NAC", "at": "Albion", "design": "Huron", "paid": 0, "price": 9}
        ],
    }
    root = campaign(tmp_path / "old", setup + yaml.safe_dump(SYSTEMS | forces))
    assert printed(run(downloads(root)["nac.fleets"], setup="")) == forces


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_sample_campaigns_downloads_make_the_same_forces_again(run, tmp_path, sample):
    now, before = pipeline.play(sample, 9).chronicle.now, downloads(sample, 9)
    setup = {"first_turn": now.turn + 1}
    for file in (sample / "content").glob("*.yaml"):
        setup |= yaml.safe_load(file.read_text(encoding="utf-8"))
    for key in ("fleets", "bases", "officers"):
        setup.pop(key, None)
    owners = {system.name: system.controller for system in now.systems.values()}
    for system in setup.get("systems", ()):
        system["owner"] = owners[system["name"]] or "Neutral"
    for name, sheet in before.items():
        if len(sheet.splitlines()) > 1:
            result = run(sheet, setup=yaml.safe_dump(setup))
            assert printed(result)
            write(tmp_path, {f"content/{name}.yaml": result.stdout})
    after = downloads(tmp_path)
    for name, sheet in before.items():
        assert sorted(after[name].splitlines()) == sorted(sheet.splitlines())


def test_the_manuals_map_and_roster_pass_check(run, tmp_path):
    star_map, roster, _ = (block.text for block in blocks(page("importing.md")) if "," in block.text)
    for name, sheet in (("map", star_map), ("roster", roster)):
        write(tmp_path, {f"content/{name}.yaml": run(sheet).stdout})
    assert flagbridge("check").exit_code == 0
    assert {"Valiant", "Kent", "Wren", "Regina", "Kirov"} == {
        ship.name for ship in pipeline.play(tmp_path).chronicle.now.ships.values()
    }
