"""Whatever a GM or player calls a thing, it is text in every page, map, file name, feed and CSV."""

import csv
import io
import json
import re
from xml.etree import ElementTree

import pygraphviz
import pytest
import yaml
from selectolax.lexbor import LexborHTMLParser
from sites import OPEN_TURN, SETUP, TURNS, Page, dead_links, ford_war, site_of

import simulator
from support import write

NAMES = [
    "<img src=x onerror=alert(1)>",
    "../../x",
    "Слава",
    'Sol: "A" \\N\\',
    "</style></script></svg><img>&amp;]]>",
    "{{ 7*7 }} %s [bold]",
    "=1+1",
    "CON",
]
THINGS = ("The Ford War", "First Ford", "The crossing", "Blue", "Ford", "Haven", "Lance", "Van", "Valour")


def renamed(text, names):
    def walk(value):
        if isinstance(value, dict):
            return {walk(key): walk(each) for key, each in value.items()}
        return [walk(each) for each in value] if isinstance(value, list) else names.get(value, value)

    return yaml.safe_dump(walk(yaml.safe_load(text)), allow_unicode=True, sort_keys=False)


def assert_harmless(files):
    assert dead_links(files) == []
    assert len({path.lower() for path in files}) == len(files)
    for path, data in files.items():
        assert re.fullmatch(r"([a-z]+/)?[a-z0-9][a-z0-9_.-]*", path)
        if path.endswith(".html"):
            tags = [(each.tag, each.attributes) for each in LexborHTMLParser(data).css("*")]
            assert not [each for tag, each in tags if tag == "img" or any(k.startswith("on") for k in each)]
            inline = [each.get("type") for tag, each in tags if tag == "script" and "src" not in each]
            # The page for a wrong address must stand alone, so it has a script of its own.
            assert inline == [None] if path == "404.html" else set(inline) <= {"application/json"}
        elif path.endswith((".svg", ".xml")):
            assert not [each for each in ElementTree.fromstring(data).iter() if each.tag.endswith("img")]
        elif path.endswith(".dot"):
            assert pygraphviz.AGraph(string=data.decode()).nodes()
        elif path.endswith(".csv"):
            cells = [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))) for cell in row]
            assert not [cell for cell in cells if re.match(r"[=+@]|-\D", cell)]


@pytest.mark.parametrize("name", NAMES)
def test_in_jump_lanes(tmp_path, name):
    names = {thing: f"{name} {index}" for index, thing in enumerate((*THINGS, "Ann Blake"))} | {"Ford": name}
    setup = renamed(SETUP + "url: https://example.org/a&b/\n", names)
    root = ford_war(tmp_path, setup=setup, turns=[renamed(turn, names) for turn in (*TURNS, OPEN_TURN)])
    files = site_of(root)
    assert_harmless(files)
    assert_harmless(site_of(root, faction=names["Blue"]))
    assert f"{names['Van']} jumped from {names['Haven']} to {name}." in Page(files["turns/001.html"]).text
    assert name in "".join(ElementTree.fromstring(files["maps/001.svg"]).itertext())
    assert names["First Ford"] in "".join(ElementTree.fromstring(files["feed.xml"]).itertext())
    index = json.loads(files["data/search.js"].decode().partition("=")[2].rstrip(";\n"))
    assert names["Valour"] in [entry[0] for entry in index]
    described = [
        each["content"] for _, each in Page(files["index.html"]).tags if each.get("name") == "description"
    ]
    assert names["Blue"] in described[0]


@pytest.mark.parametrize("name", NAMES)
def test_in_4000ad(tmp_path, name):
    files = simulator.simulate("classic", 2, 5)
    names = {"Amber": name, "Amber Warp 005": f"{name} 1", "A simulated war": f"{name} 2"}
    site = site_of(write(tmp_path, {path: renamed(text, names) for path, text in files.items()}))
    assert_harmless(site)
    assert name in Page(site["index.html"]).text


@pytest.mark.parametrize("name", ["=SUM(A1)", "+1", "-x", "@home"])
def test_a_formula_stays_text_in_a_spreadsheet(tmp_path, name):
    files = site_of(ford_war(tmp_path, setup=renamed(SETUP, {"Valour": name})))
    rows = list(csv.reader(io.StringIO(files["data/blue.fleets.csv"].decode("utf-8-sig"))))
    assert f"'{name}" in [row[0] for row in rows]


def test_names_that_spell_alike_get_pages_of_their_own(tmp_path):
    alike = ["Слава", "Славa", "Eclair", "Éclair", "A B", "A-B", "A_B", "A/B", "?", "!"]
    ships = [{"name": name, "design": "Dart"} for name in alike]
    fleet = yaml.safe_dump({"fleets": [{"name": "Twins", "faction": "Blue", "at": "Haven", "ships": ships}]})
    files = site_of(ford_war(tmp_path, {"content/twins.yaml": fleet}, turns=()))
    assert len([path for path in files if path.startswith("ships/blue-")]) == len(alike) + 2
    assert_harmless(files)
