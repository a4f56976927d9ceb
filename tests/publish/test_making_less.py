"""A new turn rewrites few pages, and no page grows with the whole campaign."""

from sites import TURNS, Page, dead_links, differences, ford_war, mentions, site_of

from flagbridge.publish.pages import faction, index, turn
from support import replaced


def test_a_quiet_turn_leaves_ships_battles_and_old_turns_as_they_were(tmp_path):
    before = site_of(ford_war(tmp_path, turns=TURNS[:3]))
    after = site_of(ford_war(tmp_path, {"turns/004.yaml": "turn: 4"}, turns=TURNS[:3]))
    changed = differences(before, after)
    kept = ("ships/", "officers/", "battles/", "designs/", "fleets/", "systems/", "pages/")
    kept += ("turns/001", "turns/002")
    assert [path for path in changed if path.startswith(kept)] == []
    assert "turns/004.html" in Page(after["latest.html"]).links


def test_a_long_menu_leads_to_a_list_of_all_its_pages(tmp_path):
    essays = {f"content/essay-{number:02}.md": f"# Essay {number:02}\n\nWords." for number in range(30)}
    files = site_of(ford_war(tmp_path, essays))
    assert "pages.html" in Page(files["rules.html"]).links
    assert "rules.html" not in mentions(files, "Essay 29")
    assert {f"pages/essay-{number:02}.html" for number in range(30)} <= {*Page(files["pages.html"]).links}


def test_a_large_index_has_a_page_for_each_letter_and_loses_nothing(tmp_path, monkeypatch):
    def listed(*pages):
        return {link.removeprefix("../") for page in pages for link in Page(page).links if "#" not in link}

    root = ford_war(
        tmp_path, {"content/greek.md": "# Ωμέγα\n\nWords.", "content/year.md": "# 2183\n\nWords."}
    )
    whole = site_of(root)["a-z.html"]
    monkeypatch.setattr(index, "MOST_SHIPS", 0)
    files = site_of(root)
    letters = [path for path in files if path.startswith("a-z/")]
    assert listed(*(files[path] for path in letters)) - {*letters} == listed(whole)
    assert {*letters} <= listed(files["a-z.html"])
    assert dead_links(files) == []


def test_a_large_turn_names_its_fleets_and_leads_to_the_detail(tmp_path, monkeypatch):
    root = ford_war(tmp_path)
    assert "../ships/blue-valour.html" in Page(site_of(root)["turns/000.html"]).links
    monkeypatch.setattr(turn, "MOST_SHIPS", 1)
    files = site_of(root)
    links = Page(files["turns/000.html"]).links
    assert "../ships/blue-valour.html" not in links
    assert {"../fleets/blue-van.html", "../data/blue.ledger.csv?v=0"} <= {*links}
    assert "../ships/blue-valour.html" in Page(files["fleets/blue-van.html"]).links
    assert dead_links(files) == []


def test_a_long_roll_of_the_lost_has_a_page_of_its_own(tmp_path, monkeypatch):
    def roll(html):
        links = Page(html.partition(b"The roll of the lost</h")[2]).links
        return sorted(link.removeprefix("../ships/") for link in links if "ships/" in link)

    monkeypatch.setattr(faction, "MOST_CASUALTIES", 1)
    files = site_of(ford_war(tmp_path, turns=(TURNS[0], replaced(TURNS[1], {"[Swift]": "[Swift, Valour]"}))))
    assert len(roll(files["factions/blue.html"])) == 1
    assert "../lost/blue.html" in Page(files["factions/blue.html"]).links
    assert roll(files["lost/blue.html"]) == ["blue-swift.html", "blue-valour.html"]
