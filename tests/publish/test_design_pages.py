"""A design's page, and the story that a file adds to it."""

from sites import SETUP, Page, dead_links, ford_war, mentions, site_of

from support import replaced

STORY = {"content/lance.md": "---\nabout: Lance\n---\nBuilt in a hurry."}


def test_a_story_is_on_its_designs_page(tmp_path):
    files = site_of(ford_war(tmp_path, STORY))
    assert "About Lance Built in a hurry." in Page(files["designs/lance.html"]).text
    assert "pages/lance.html" not in files
    assert "../designs/lance.html" in Page(files["ships/blue-valour.html"]).links
    assert dead_links(files) == []


def test_a_faction_learns_nothing_of_ships_that_it_has_not_met(tmp_path):
    setup = replaced(SETUP, {"Sleeper, design: Dart": "Sleeper, design: Gorshkov"})
    assert "designs/gorshkov.html" in site_of(ford_war(tmp_path, setup=setup))
    files = site_of(tmp_path, faction="Blue")
    assert "designs/gorshkov.html" not in files
    assert "Spark" in Page(files["designs/dart.html"]).text
    assert mentions(files, "Hidden Blade") == []
