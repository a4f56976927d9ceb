"""A list that is too long for one page runs on to others, and loses nothing."""

import re

import pytest
from sites import Page, dead_links, site_of

from flagbridge import pipeline
from flagbridge.publish.pages import faction, index, long_lists
from simulator import simulate
from support import write


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return write(
        tmp_path_factory.mktemp("war"), simulate("jump-lanes", 1, 12, ships=30, systems=9, battles=2)
    )


@pytest.fixture
def short_pages(monkeypatch):
    monkeypatch.setattr(long_lists, "_A_PAGE", dict.fromkeys(long_lists._A_PAGE, 2) | {"record": 15})
    monkeypatch.setattr(index, "MOST_SHIPS", 5)
    for name in ("MOST_CASUALTIES", "MOST_BATTLES", "MOST_TURNS", "MOST_ROSTERED"):
        monkeypatch.setattr(faction, name, 2)


def links(files, first, more):
    """All that a list's pages link to, in order."""
    pages = [
        first,
        *sorted((each for each in files if each.startswith(more)), key=lambda each: (len(each), each)),
    ]
    assert len(pages) > 2
    return [link.removeprefix("../") for page in pages for link in Page(files[page]).links]


@pytest.mark.parametrize("view", [{}, {"faction": "Amber"}])
def test_every_kind_of_list_runs_on_and_no_link_is_dead(root, short_pages, view):
    files = site_of(root, **view)
    assert {found[1] for each in files if (found := re.match(r"more/(\w+)", each))} == set(long_lists._A_PAGE)
    assert dead_links(files) == []
    reached = {
        link.removeprefix("../")
        for each in files
        if each.endswith(".html")
        for link in Page(files[each]).links
    }
    assert [each for each in files if each.startswith("more/") and each not in reached] == []


def test_each_entry_is_on_one_page(root, short_pages):
    files, chronicle = site_of(root), pipeline.play(root).chronicle
    battles = [each for each in links(files, "battles.html", "more/battles.") if each.startswith("battles/")]
    whole = [f"battles/{each}.html" for each in reversed(chronicle.battles)]
    assert battles[: len(whole)] == whole
    turns = [each for each in links(files, "turns.html", "more/turns.") if each.startswith("turns/")]
    assert turns == [f"turns/{turn:03}.html" for turn in range(12, -1, -1)]
    hulls = [
        link.removeprefix("../ships/").removesuffix(".html")
        for each in files
        if each.startswith(("designs/", "more/hulls."))
        for link in Page(files[each]).links
        if link.startswith("../ships/")
    ]
    assert set(hulls) == set(chronicle.ships)


def test_a_navy_that_is_listed_by_fleet_links_to_each_fleets_roster(root, short_pages):
    now = pipeline.play(root).chronicle.now
    page = Page(site_of(root)["factions/amber.html"])
    named = [each for each in now.fleets if each.faction == "amber" and each.strength > 1]
    assert named
    assert [each.name for each in named if f"../fleets/{each.id}.html" not in page.links] == []
