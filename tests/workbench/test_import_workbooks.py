"""Workbooks, and cells as people fill them in. The samples are invented."""

import csv
import io

import openpyxl
import pytest
import yaml
from odf import opendocument, table, text
from test_import_sheets import FORCES, MAP, ROSTER, SETUP, SYSTEMS, printed, saved

from support import campaign_files, flagbridge, replaced, write

DESIGNS = [["name", "mass", "npv", "thrust", "hull"], ["Pike", 20, 60, 6, 5]]


def rows_of(sheet):
    """With numbers as a spreadsheet keeps them."""

    def cell(written):
        try:
            return float(written)
        except ValueError:
            return written or None

    return [list(map(cell, row)) for row in csv.reader(io.StringIO(sheet))]


def save_xlsx(path, sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)


def save_ods(path, sheets):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(sheet := table.Table(name=name))
        for row in rows:
            sheet.addElement(line := table.TableRow())
            for value in row:
                if isinstance(value, str):
                    line.addElement(cell := table.TableCell(valuetype="string"))
                    cell.addElement(text.P(text=value))
                else:
                    line.addElement(
                        table.TableCell(**{} if value is None else {"valuetype": "float", "value": value})
                    )
    book.save(str(path))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write(tmp_path, {"content/campaign.yaml": SETUP})


def imported(folder, rows):
    write(folder, {"in.csv": saved(rows)})
    return flagbridge("import", "in.csv")


@pytest.mark.parametrize(("name", "save"), [("war.xlsx", save_xlsx), ("War.ODS", save_ods)])
def test_every_sheet_of_a_workbook_is_imported(folder, name, save):
    sheets = {
        "Roster": rows_of(ROSTER),
        "Tea rota": [["Thursday", "Jo"]],
        "Map": rows_of(MAP),
        "Ships": DESIGNS,
    }
    save(folder / name, sheets)
    result = flagbridge("import", name)
    pike = {"name": "Pike", "mass": 20, "npv": 60, "thrust": 6, "hull": 5}
    found = printed(result)
    assert pike.items() <= found.pop("designs")[0].items()
    assert found == SYSTEMS | FORCES
    assert "sheet Tea rota is left out" in result.stderr


@pytest.mark.parametrize("bad", ["lots", "#REF!"])
def test_a_bad_cell_is_named_with_its_sheet(folder, bad):
    save_xlsx(folder / "war.xlsx", {"Map": [[], ["system", "production", "lanes"], ["Vega", bad]]})
    result = flagbridge("import", "war.xlsx")
    assert (result.exit_code != 0, result.stdout) == (True, "")
    assert "sheet Map, row 3" in result.stderr


def test_a_file_that_is_no_workbook_says_so(folder):
    write(folder, {"war.xlsx": MAP})
    assert "this workbook cannot be read" in flagbridge("import", "war.xlsx").stderr


def test_the_lines_of_a_cell_are_a_list(folder):
    chart = [
        ["system", "lanes"],
        ["Vega", "Fallow\nLantern"],
        ["Fallow", ""],
        ["Lantern", "New\nHope"],
        ["New Hope", ""],
    ]
    lanes = [each.get("lanes") for each in printed(imported(folder, chart))["systems"]]
    assert lanes == [["Fallow", "Lantern"], None, ["New Hope"], None]
    roster = [
        ["ship", "design", "faction", "at", "fit"],
        ["Wren", "Huron", "NAC", "Vega", "flag bridge\r\necm"],
    ]
    assert printed(imported(folder, roster))["fleets"][0]["ships"][0]["fit"] == ["flag bridge", "ecm"]


@pytest.mark.parametrize(
    ("status", "held_by", "expected"),
    [
        ("K.I.A.", "", {"killed": True}),
        ("Prisoner", "ESU", {"held_by": "ESU"}),
        ("Active", "", {}),
        ("Prisoner", "", "does not say who holds"),
        ("MIA", "", "`MIA` does not say whether"),
    ],
)
def test_an_officers_status_is_kept_or_refused(folder, status, held_by, expected):
    rows = [
        ["officer", "rank", "faction", "status", "held by"],
        ["Pell", "commodore", "NAC", status, held_by],
    ]
    result = imported(folder, rows)
    if isinstance(expected, str):
        assert expected in result.stderr and "row 2" in result.stderr
    else:
        assert printed(result)["officers"] == [
            {"name": "Pell", "faction": "NAC", "rank": "commodore"} | expected
        ]


def test_a_roster_may_repeat_its_designs_figures(folder):
    heading = ["name", "design", "faction", "fleet", "at", "mass", "npv", "thrust"]
    found = printed(imported(folder, [heading, ["Wren", "Huron", "NAC", "Van", "Vega", 50, 167, 6]]))
    ships = [{"name": "Wren", "design": "Huron"}]
    assert found == {"fleets": [{"name": "Van", "faction": "NAC", "at": "Vega", "ships": ships}]}


def test_a_hull_in_our_own_roster_keeps_the_fleet_that_it_will_join(folder):
    setup = replaced(SETUP, {"first_turn: 10\n": ""}) + yaml.safe_dump(SYSTEMS)
    fleets = "fleets: [{name: Van, faction: NAC, at: Albion, ships: [{name: Wren, design: Huron}]}]\n"
    build = "orders: {NAC: [{build: Slow, design: Huron, at: Albion, pay: 30, into: Van}]}"
    played = write(folder / "played", campaign_files(setup + fleets, [build]))
    assert flagbridge("build", played).exit_code == 0
    [roster] = (played / "site").rglob("nac.fleets.csv")
    assert printed(flagbridge("import", roster))["hulls"][0]["into"] == "Van"
