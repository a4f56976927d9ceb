import json
from random import Random

import pytest
import yaml
from desk import LANES, campaign, errors, state

from support import flagbridge, replaced, write


def ship(name="Picket", mass=20, points=68, **more):
    """As the Ship Builder saves one, with invented figures."""
    systems = [{"name": "drive", "thrust": 6, "advanced": False, "id": "a1"}, {"name": "ftl", "id": "a2"}]
    parts = {
        "hull": {"points": 6, "rows": 4},
        "armour": [],
        "systems": systems,
        "weapons": [],
        "fighters": [],
    }
    return {"name": name, "class": "Frigate", "mass": mass, "points": points, "cpv": 1, **parts, **more}


def beams(*classes):
    return [{"name": "beam", "class": each, "leftArc": "F", "numArcs": 3} for each in classes]


def groups(count, kind="standard", *mods):
    return [{"name": "fighters", "type": kind, "mods": list(mods)}] * count


PICKET = {"name": "Picket", "type": "Frigate", "mass": 20, "npv": 68, "thrust": 6, "hull": 6}
HURON = ship("HURON", 50, 167, hull={"points": 15}, weapons=beams(1, 2, 2, 1, 2))
TABLE = "name,type,mass,npv,thrust,hull\nPicket,Frigate,20,68,6,6\n"
ARMED = "name,mass,npv,thrust,beams,fighters,base\nPicket,20,68,6,"


@pytest.fixture
def run(tmp_path):
    def run(given, *words):
        """Text or bytes are a table, and anything else is JSON."""
        name, data = ("in.csv", given) if isinstance(given, str | bytes) else ("in.json", json.dumps(given))
        return flagbridge("import", write(tmp_path, {name: data}) / name, *words)

    return run


@pytest.fixture
def designs(run, tmp_path):
    def designs(given, *words, note=""):
        """What is printed, which must be a valid set-up file."""
        result = run(given, *words)
        assert result.exit_code == 0, result.stderr
        assert note in result.stderr
        write(campaign(tmp_path, LANES), {"content/designs.yaml": result.stdout_bytes})
        assert errors(tmp_path) == []
        return yaml.safe_load(result.stdout_bytes)["designs"]

    return designs


@pytest.mark.parametrize(
    "file",
    [
        ship(),
        {"name": "Fleet", "ships": [ship()]},
        [{"name": "A", "ships": [ship()]}, {"name": "B", "ships": []}],
    ],
)
def test_a_file_is_a_ship_a_fleet_or_a_list_of_fleets(designs, file):
    assert designs(file) == [PICKET]


def test_every_figure_is_carried_over_and_nothing_else(designs):
    systems = [{"name": "drive", "thrust": 2}, {"name": "sensors", "advanced": True}, {"name": "hangar"}]
    systems += [{"name": "ecm"}] * 2 + [{"name": "ortillery"}] * 3
    weapons = [*beams(1, 3), {"name": "graser", "class": 2}, {"name": "pds"}]
    given = ship(armour=[[3, 1], 2], systems=systems, weapons=weapons, notes="**x**", silhouette="<svg/>")
    figures = {"thrust": 2, "armour": 6, "beams": [3, 1], "ftl": False, "ortillery": 3, "ecm": 2}
    [design] = designs(given)
    assert len(design.pop("systems")) == 5
    notes = "Armour layers, inner first: 4, 2. Regenerative armour: 1."
    assert design == PICKET | figures | {"sensors": "superior", "notes": notes}


def test_every_weapon_and_system_is_kept_with_its_arcs(designs):
    kgun = {"name": "kgun", "class": 5, "modifier": "none", "leftArc": "F", "numArcs": 1}
    weapons = [kgun, {"name": "scatterGun"}, kgun, {"name": "mkp", "arc": "AP"}, {"name": "sporeThrower"}]
    weapons += [{"name": "beam", "class": 1, "leftArc": "A", "numArcs": 6}]
    ordnance = [{"name": "salvoLauncher", "leftArc": "FP", "numArcs": 3, "magazine": "m"}]
    systems = [{"name": "drive", "thrust": 6, "advanced": True}, {"name": "ftl"}, {"name": "fireControl"}]
    systems += [{"name": "magazine", "capacity": 3, "modifier": "er"}, {"name": "screen", "level": 2}]
    [design] = designs(
        ship(weapons=weapons, ordnance=ordnance, systems=systems, hull={"points": 6, "rows": 3})
    )
    assert design["hull_rows"] == 3
    assert design["systems"] == [
        {"name": "MKP pack", "arcs": "AP"},
        "advanced drive",
        {"name": "class 1 beam", "arcs": "all"},
        {"name": "class 5 K-gun", "count": 2, "arcs": "F"},
        {"name": "extended-range salvo", "count": 3},
        "fire control",
        {"name": "salvo launcher", "arcs": "FP F FS"},
        "scattergun",
        {"name": "screen", "count": 2},
        "spore thrower",
    ]


def test_a_saved_game_gives_the_ships_that_it_placed(designs):
    commands = [{"name": "placeShip", "object": ship()}, {"name": "moveShip", "id": "a"}]
    assert designs({"name": "Skirmish", "commands": commands}) == [PICKET]


def test_a_flawed_ships_fighters_cost_four_fifths(designs):
    given = ship(mass=90, points=246, flawed=True, fighters=groups(1, "torpedo"))
    [design] = designs(given, "--fighters", "excluded")
    assert design["npv"] + 18 == 275  # 246 + 80% of 36, rounded up
    assert design["notes"] == "Flawed design. Fighters: 1 torpedo group."


def test_a_table_has_no_systems_or_notes(designs):
    table = "name,type,mass,npv,thrust,hull,systems,note,hull rows\nPicket,Frigate,20,68,6,6,PDS,Sam's,3\n"
    assert designs(table, note="the column `systems` is left out") == [PICKET]


def test_system_names_match_in_any_case(designs):
    given = ship(systems=[{"name": " Drive", "thrust": "6"}, {"name": "FTL"}, {"name": "Sensors"}])
    assert designs(given) == [PICKET | {"sensors": "enhanced"}]


@pytest.mark.parametrize(
    ("fighters", "flag", "npv", "worth"),
    [
        (groups(2), "included", 364, 400),
        (groups(2), "excluded", 400, 436),
        (groups(1) + groups(1, "standard", "fast"), "included", 358, 400),
        (groups(1, "torpedo", "heavy", "longRange"), "excluded", 442, 460),
        (groups(1, "attack", "fast"), "included", 376, 400),
        (groups(1, "multiRole"), "excluded", 412, 430),
    ],
)
def test_a_carrier_is_worth_what_the_builder_makes_it(designs, tmp_path, fighters, flag, npv, worth):
    assert designs(ship(points=400, fighters=fighters), "--fighters", flag)[0]["npv"] == npv
    campaign(tmp_path, replaced(LANES, {"Alert, design: Ticonderoga": "Alert, design: Picket"}))
    assert [each["value"] for each in state(tmp_path)["ships"] if each["name"] == "Alert"] == [worth]


@pytest.mark.parametrize(
    ("name", "mass", "points"), [("Tender", 200, 798), ("Ark Royal", 199, 798), ("Ark Royal", 200, 750)]
)
def test_whether_points_include_fighters_is_never_guessed(run, name, mass, points):
    result = run([ship(), ship(name, mass, points, fighters=groups(6))])
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"ship 2 ({name})" in result.stderr
    assert f"{points} or {points + 108}" in result.stderr
    assert "--fighters included" in result.stderr


@pytest.mark.parametrize("points", [690, 798])
@pytest.mark.parametrize("flag", [(), ("--fighters", "included"), ("--fighters", "excluded")])
def test_a_stock_design_of_the_same_name_and_mass_settles_it(designs, points, flag):
    (design,) = designs(ship("Ark Royal", 200, points, fighters=groups(6)), *flag, note="replaces the stock")
    assert (design["npv"], design["fighters"]) == (690, 6)


def test_a_stock_ship_is_noted_and_left_out(designs):
    assert designs([HURON, ship()], note="ship 1 (HURON) is left out: it is the stock Huron") == [PICKET]
    assert designs(HURON | {"hull": {"points": 15, "rows": 3}}) == []
    assert designs("name,mass,npv,thrust,beams\nhuron,50,167,6,1 1 2 2 2\n", note="stock Huron") == []


def test_a_variant_replaces_the_stock_design_unless_the_file_has_both(designs):
    variant = HURON | {"armour": [[2, 0]]}
    assert [each["name"] for each in designs(variant, note="differs in armour")] == ["HURON"]
    assert [each["name"] for each in designs([variant, HURON])] == ["HURON 2"]


def test_repeated_and_missing_names_come_out_distinct(designs):
    fleet = [ship(), ship(), ship("picket", 22), ship("Picket 2", 24), ship(None, 26), ship("", 28)]
    found = designs(fleet, note="it is the same as ship 1")
    assert [(each["name"], each["mass"]) for each in found] == [
        ("Picket", 20),
        ("picket 3", 22),
        ("Picket 2", 24),
        ("Frigate", 26),
        ("Frigate 2", 28),
    ]


@pytest.mark.parametrize(
    "name", ["Hull #3", "No", "007", "A: B, [C]", "*Star", "Côte d'Or", "長城", "null", "- x"]
)
def test_names_that_yaml_would_misread_come_back_unchanged(designs, name):
    assert designs(ship(name))[0]["name"] == name


def test_an_unfinished_ship_is_left_out(designs):
    assert designs([ship("Sketch", None), ship()], note="ship 1 (Sketch) is left out") == [PICKET]


@pytest.mark.parametrize(
    "table",
    [
        TABLE,
        "\ufeff" + replaced(TABLE, {"\n": "\r\n"}),
        replaced(TABLE, {"\n": "\r"}),
        replaced(TABLE, {",": ";"}),
        replaced(TABLE, {",": "\t"}),
        replaced(TABLE, {",": " , "}),
        "sep=;\n" + replaced(TABLE, {",": ";"}),
        'HULL,"Thrust",NPV,Mass,Type,Name\n6,6,"68",20.0,Frigate,Picket',
        "Our designs,,,\n,,,\n\n" + TABLE + ",,,,,\n\n",
        replaced(TABLE, {"6,6": "6,6,,"}),
        TABLE + "Total,,20,68,6,6\n",
        TABLE + "Cruisers,,,,,\n" + TABLE,
        f"```csv\n{TABLE}```\n",
        "name,type,mass,npv,thrust,hull,painted by,\nPicket,Frigate,20,68,6,6,Sam,\n",
    ],
)
def test_a_table_is_read_however_it_was_saved(designs, table):
    assert designs(table) == [PICKET]


@pytest.mark.parametrize("cell", ["3 2 2", '"3, 2, 2"', "3/2/2", '"[3, 2, 2]"'])
def test_a_tables_other_columns(designs, cell):
    table = f"name,mass,npv,thrust,Armor,Beams,FTL,Fast Fighters,base\nFort,40,140,0,6,{cell},FALSE,1,Star\n"
    figures = {"name": "Fort", "mass": 40, "thrust": 0, "armour": 6, "beams": [3, 2, 2], "ftl": False}
    figures |= {"fast_fighters": 1, "base": "star"}
    assert designs(table) == [figures | {"npv": 140}]
    assert designs(table, "--fighters", "included") == [figures | {"npv": 116}]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (replaced(TABLE, {"68": "about 70"}), "line 2, npv: a whole number belongs here, not `about 70`"),
        (replaced(TABLE, {"68": "1.000"}), "line 2, npv: `1.000` could be read in two ways"),
        (replaced(TABLE, {"68": ""}), "line 2: a design needs `npv`"),
        (replaced(TABLE, {"Picket": "Picket, Mk 2"}), "line 2 has more cells than columns"),
        (replaced(TABLE, {"Picket": '"Picket'}), "line 2: this is not CSV"),
        (ARMED + "2,1,,", "line 2 has more cells than columns"),
        (ARMED + "3/2/2002,,", "line 2, beams: `3/2/2002` looks like a date"),
        (ARMED + "322,,", "line 2, beams: `322` looks like a date, or classes run together"),
        (replaced(TABLE, {"npv": "points"}), "there is no column `npv`"),
        (replaced(TABLE, {"hull": "hul"}), "did you mean `hull`?"),
        (replaced(TABLE, {"hull": "Mass"}), "two columns named `mass`"),
        (replaced(TABLE, {"Picket": "Côte"}).encode("cp1252"), "line 2: this file is not UTF-8"),
        (TABLE.encode("utf-16"), "not UTF-8"),
        ("", "no row names the columns"),
        ("name,mass,npv,thrust\n", "no finished design"),
        ({"title": "Something else"}, "not a Ship Builder ship"),
        (ship(mass="heavy"), "ship 1 (Picket), mass: "),
        (ship(mass=0), "ship 1 (Picket), mass: 0 is out of range"),
        (ship(hull=6), "hull: this should be an object"),
        (ship(armour=[[10**4299] * 20]), "armour.0: "),
        (ship(weapons=[{"name": "beam.", "class": 2}]), "no `beam.`; did you mean `beam`?"),
        (ship(systems=[{"name": "sensor"}]), "no `sensor`; did you mean `sensors`?"),
        (ship(systems=[{"name": "drive"}]), "its drive has no `thrust`"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_faulty_file_prints_nothing_and_names_the_cause(run, given, message):
    result = run(given)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    ("name", "data", "status", "message"),
    [
        ("a.json", b"", 1, "this file is empty"),
        ("a.json", b'{\n"mass": 20,}', 1, "this is not JSON"),
        ("a.json", b'{"mass": 20, "mass": 30}', 1, "`mass` is given twice"),
        ("a.json", b'{"name": "C\xf4te"}', 1, "not UTF-8"),
        ("a.json", b"[" * 100_000, 1, "not a Ship Builder file"),
        ("a.numbers", b"PK", 2, ".xlsx, .ods or .csv"),
    ],
    ids=["empty", "comma", "twice", "latin", "deep", "workbook"],
)
def test_a_file_that_cannot_be_parsed(tmp_path, name, data, status, message):
    result = flagbridge("import", write(tmp_path, {name: data}) / name)
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    ("fighters", "flag", "message"),
    [
        (groups(4), "included", "cannot include fighters"),
        (groups(1, "psionic"), "excluded", "is not known"),
        (groups(1, "x" * 199), "excluded", "is not known"),
    ],
)
def test_fighters_that_cannot_be_priced_are_refused(run, fighters, flag, message):
    result = run(ship(fighters=fighters), "--fighters", flag)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "x" * 100 not in result.stderr
    assert message in result.stderr


ODD = [
    None,
    True,
    -1,
    0,
    2.5,
    1e400,
    10**12,
    "",
    " ",
    "x" * 199,
    "\ud800",
    "\ufffe",
    "\u200b",
    "a\u2028b",
    "#",
    "&a",
    "~",
]
ODD += ["Huron", "beam", "fast", "3", [], {}, [[]], [None], [1, [2]], {"name": "drive"}, {"ships": 1}]


def mangled_json(dice, value):
    if dice.random() < 0.02:
        return dice.choice(ODD)
    if isinstance(value, dict):
        return {key: mangled_json(dice, each) for key, each in value.items() if dice.random() > 0.02}
    return [mangled_json(dice, each) for each in value] if isinstance(value, list) else value


def mangled_table(dice, text):
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(text))
        scrap = dice.choice([*',;"\n\r\t\0#-.0', "", str(dice.choice(ODD))])
        text = text[:at] + scrap + text[at + dice.choice((0, 1, 6)) :]
    return text.encode(errors="surrogatepass")


def mangled(dice):
    if dice.random() < 0.5:
        carrier = ship("Tender", 90, 300, armour=[[1, 1]], fighters=groups(1, "attack", "fast"))
        return [mangled_json(dice, {"ships": [HURON, carrier, ship()]})]
    return mangled_table(
        dice, 'name,mass,npv,thrust,beams,fighters\nHuron,50,167,6,,\nTender,90,300,2,"2,1",2\n'
    )


def test_a_mangled_file_gives_a_valid_set_up_or_an_error(run, tmp_path):
    dice, statuses = Random(1), set()
    campaign(tmp_path, LANES)
    for _ in range(120):
        given = mangled(dice)
        result = run(given, "--fighters", dice.choice(["included", "excluded"]))
        statuses.add(result.exit_code)
        assert ("error: " in result.stderr, result.stdout == "") == (result.exit_code == 1,) * 2, given
        assert errors(write(tmp_path, {"content/designs.yaml": result.stdout_bytes})) == [], given
    assert statuses == {0, 1}
