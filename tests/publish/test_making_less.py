"""A new turn rewrites few pages, and no page grows with the whole campaign."""

from sites import TURNS, Page, dead_links, differences, ford_war, mentions, site_of

from flagbridge.publish.pages import index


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
