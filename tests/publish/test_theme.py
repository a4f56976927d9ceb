"""How templates are laid out, found and given their values."""

import re
import shutil

import pytest
from sites import SETUP, Page, ford_war, photograph, site_of

import simulator
from flagbridge.engine import designs
from flagbridge.games.jump_lanes import numbers
from flagbridge.publish.theme.built_in import TEMPLATES, THEME
from support import write

OWN = "themes/default/templates/"


def words(files):
    return {path: Page(data).text for path, data in files.items() if path.endswith(".html")}


def test_no_line_of_a_template_is_too_long_to_read():
    lines = {path: path.read_text("utf-8").splitlines() for path in TEMPLATES.rglob("*.*")}
    assert len(lines) > 20
    assert [(path, line) for path in lines for line in lines[path] if len(line) > 110] == []


def test_indentation_is_dropped_only_from_built_in_templates(tmp_path):
    files = site_of(ford_war(tmp_path, {f"{OWN}ship.html": "<p>\n    Ahoy\n</p>"}))
    assert files["ships/blue-valour.html"] == b"<p>\n    Ahoy\n</p>"
    assert not re.search(rb"\n  +<", files["factions/blue.html"])


@pytest.mark.parametrize("rules", ["jump-lanes", "tabletop"])
def test_a_copy_of_the_whole_theme_reads_the_same(tmp_path, rules):
    root = write(tmp_path, simulator.simulate(rules, 3, 6, open_turn=True))
    before = words(site_of(root))
    shutil.copytree(THEME, root / "themes/default")
    assert words(site_of(root)) == before


def test_root_is_a_real_string_in_pages_includes_and_macros(tmp_path):
    base = """\
{% extends "default/base.html" %}
{% from "mine.html" import way_home %}
{% block footer %}{{ root|tojson }} {{ way_home() }} {% include "signed.html" %}{% endblock %}"""
    theme = {
        f"{OWN}base.html": base,
        f"{OWN}mine.html": "{% macro way_home() %}{{ root|length }}{% endmacro %}",
        f"{OWN}signed.html": "{{ (root ~ path)|urlencode }}",
    }
    pages = words(site_of(ford_war(tmp_path, theme)))
    assert pages["index.html"].endswith('"" 0 index.html')
    assert pages["ships/blue-valour.html"].endswith('"../" 3 ../ships/blue-valour.html')


def test_prose_and_maps_link_from_where_their_page_is(tmp_path):
    text = "[[Valour]], [the club](club.md) and ![a table](table.jpg)"
    prose = {"content/index.md": text, "content/club.md": text, "content/table.jpg": photograph()}
    files = site_of(ford_war(tmp_path, prose, setup=SETUP + "url: https://example.org/ford\n"))
    for path, root in (("index.html", ""), ("pages/club.html", "../")):
        links = Page(files[path]).links
        assert {f"{root}ships/blue-valour.html", f"{root}pages/club.html"} <= set(links)
        assert any(link.startswith(f"{root}photos/") for link in links)
    assert "../systems/ford.html" in Page(files["turns/001.html"]).links
    assert "https://example.org/ford/systems/ford.html" in Page(files["maps/001.svg"]).links
    assert rb"href=\"systems/ford.html\"" in files["data/turns.js"]
    assert [path for path in files if b"\0" in files[path] and not path.endswith((".jpg", ".png"))] == []


@pytest.mark.parametrize("folder", ["", "jump-lanes/"])
def test_a_games_template_is_overridden_with_or_without_its_folder(tmp_path, folder):
    officer = '{% extends "default/officer.html" %}{% block content %}Hail. {{ super() }}{% endblock %}'
    move = "{% macro move(e, fleet, origin, system, zone, ships) %}{{ ships|length }} sailed.{% endmacro %}"
    theme = {f"{OWN}{folder}officer.html": officer, f"{OWN}{folder}sentences.html": move}
    pages = words(site_of(ford_war(tmp_path, theme)))
    assert "Hail. Blue · commodore Ann Blake" in pages["officers/blue-ann-blake.html"]
    assert "2 sailed." in pages["turns/002.html"]
    assert "Red took Ford from Blue." in pages["turns/002.html"]


def test_the_rules_page_prints_the_engines_numbers(tmp_path, monkeypatch):
    monkeypatch.setattr(numbers, "ORTILLERY", 77)
    monkeypatch.setattr(numbers, "REFIT_MULTIPLE", 5)
    monkeypatch.setattr(designs, "FAST_GROUP", 31)
    rules = Page(site_of(ford_war(tmp_path))["rules.html"]).text
    assert "plus 77 for each ortillery system" in rules
    assert "A refit costs 5 times the fitting’s points" in rules
    assert "(31 if fast)" in rules
