"""`invite`, and the players' views that `build` then writes inside the site."""

import re
import signal
from functools import partial

import pytest
from sites import SETUP, TURNS, Page, dead_links, differences, ford_war, mentions, photograph, site_of

from flagbridge.source import invitations
from processes import Command, die_after_moving, limit_files
from support import contents, flagbridge, write

FILE = "private-links.yaml"


@pytest.fixture
def root(tmp_path):
    return ford_war(tmp_path, setup=f"{SETUP}url: https://example.org/war\npublish_delay: 2\n")


def invite(root, faction, *flags):
    link = flagbridge("invite", faction, root, *flags).stdout
    return re.fullmatch(r"https://example\.org/war/([0-9a-f]{32})/index\.html\n", link)[1]


def built(root, *flags):
    result = flagbridge("build", root, *flags)
    assert (result.exit_code, result.stderr) == (0, "")
    return contents(root / "site")


def outside(files, secret):
    return {path: data for path, data in files.items() if not path.startswith(f"{secret}/")}


def test_a_link_leads_to_the_factions_view_and_the_rest_of_the_site_does_not_change(root):
    public = built(root)
    blue, red = invite(root, "blue"), invite(root, "Red")
    assert invite(root, "Blue") == blue != red
    said = flagbridge("build", root).output
    assert ("Blue and Red" in said, blue in said, red in said) == (True, False, False)
    site = built(root)
    assert differences(outside(outside(site, blue), red), public) == []
    assert mentions(outside(site, blue), blue) == []
    view, alone = contents(root / "site" / blue), site_of(root, faction="Blue")
    del view[".flagbridge-files"]
    assert {path: data.split(b"<body")[-1] for path, data in view.items()} == {
        path: data.split(b"<body")[-1] for path, data in alone.items()
    }
    assert ("turns/003.html" in view, "turns/003.html" in site, dead_links(view)) == (True, False, [])


@pytest.mark.parametrize(
    "base",
    [
        '{% extends "default/base.html" %}',
        '{% extends "default/base.html" %}{% block head %}<META name=referrer content=unsafe-url>'
        '<meta content="a > {{ path }}" name="twitter:title">{% endblock %}',
        "<!doctype html><title>{% block title %}{% endblock %}</title>"
        '<meta name="viewport" content="width=device-width">{% block content %}{% endblock %}',
    ],
)
def test_whatever_the_theme_a_page_tells_others_only_the_campaigns_title(root, base):
    blue = invite(write(root, {"themes/default/templates/base.html": base}), "Blue")
    site = built(root)
    for path in ("index.html", "ships/blue-valour.html", "turns/002.html"):
        page = site[f"{blue}/{path}"]
        metas = [each for tag, each in Page(page).tags if tag == "meta" and "content" in each]
        told = {(each.get("name") or each["property"], each["content"]) for each in metas}
        assert "width=device-width" in dict(told)["viewport"]
        assert {each for each in told if each[0] != "viewport"} == {
            ("referrer", "no-referrer"),
            ("robots", "noindex, nofollow"),
            *((name, "The Ford War") for name in ("description", "og:title", "og:description")),
        }
        assert re.findall(rb"<title>(.*?)</title>", page.split(b"<svg")[0]) == [b"The Ford War"]


def test_a_view_shares_the_public_sites_photographs_and_keeps_its_own(root):
    write(
        root,
        {
            "content/club.md": "![The club](club.jpg)",
            "content/club.jpg": photograph((40, 30)),
            "content/plan.md": "---\nfaction: Blue\n---\n![The plan](plan.jpg)",
            "content/plan.jpg": photograph((40, 30), "red"),
        },
    )
    blue = invite(root, "Blue")
    site = built(root)
    assert sorted(path.rpartition("/")[0] for path in site if path.endswith(".jpg")) == sorted(
        [f"{blue}/photos", "photos"]
    )
    assert dead_links(site) == []
    assert sum(path.endswith(".jpg") for path in site_of(root, faction="Blue")) == 2


def test_renewing_and_revoking_remove_the_old_folder_and_nothing_foreign(root):
    theirs = {f"{'a' * 32}/index.html": b"mine"}
    public = built(write(root, {f"site/{path}": data for path, data in theirs.items()}))
    old, red = invite(root, "Blue"), invite(root, "Red")
    built(root)
    new = invite(root, "Blue", "--renew")
    assert {f"{new}/index.html", f"{red}/index.html"} <= built(root).keys()
    assert not (root / "site" / old).exists()
    write(root / "site", {f"{new}/ships/mine.txt": "mine"})
    assert [flagbridge("invite", name, root, "--revoke").exit_code for name in ("Blue", "red")] == [0, 0]
    assert differences(built(root), public | theirs) == [f"{new}/ships/mine.txt"]
    assert invitations.read(root) == {}


def test_other_builds_have_no_links_and_a_plain_one_brings_them_back(root):
    blue = invite(root, "Blue")
    whole = built(root)
    assert "Removed 1 private link" in flagbridge("build", root, "--through", 1).stdout
    assert mentions(contents(root / "site"), blue) == []
    flagbridge("build", root, "--as", "Blue", "--out", root / "blue")
    assert differences(contents(root / "blue"), site_of(root, faction="Blue")) == [
        ".flagbridge-files",
        ".flagbridge-lock",
    ]
    assert differences(built(root), whole) == []


def test_a_copy_of_a_players_folder_is_warned_of_and_left(root):
    blue = invite(root, "Blue")
    built(root)
    (root / "site" / blue).rename(root / "site/blue")
    assert "would be published" in flagbridge("build", root).stderr
    assert (root / "site/blue/index.html").exists()


def test_a_fault_in_one_view_leaves_the_old_site_whole(root):
    invite(root, "Blue")
    before = built(root)
    invite(root, "Blue", "--renew")
    write(root, {"themes/default/templates/ship.html": "{{ 1 // (0 if chronicle.viewer else 1) }}"})
    assert flagbridge("build", root).exit_code == 1
    assert contents(root / "site") == before


def test_a_full_disk_loses_neither_the_links_nor_the_site(root):
    invite(root, "Blue")
    built(root)
    invite(root, "Blue", "--renew")
    before = contents(root)
    room = partial(limit_files, 99)
    assert Command("invite", "Red", root, before=room).ending()[0] == 2
    assert Command("build", root, before=room).ending()[0] == 1
    assert contents(root) == before


@pytest.mark.parametrize("moves", [0, 9])
def test_a_killed_build_gives_no_secret_away_and_the_next_clears_up(root, moves):
    public, blue = built(root), invite(root, "Blue")
    status, _ = Command("build", root, before=partial(die_after_moving, moves)).ending()
    assert status == -signal.SIGKILL
    rest = outside(contents(root / "site"), blue)
    assert mentions(rest, blue) == []
    staged = mentions(rest, "Blue eyes only")
    assert staged and all(re.search("/[0-9a-f]{32}/", path) for path in staged)
    flagbridge("invite", "Blue", root, "--revoke")
    assert differences(built(root), public) == []


@pytest.mark.parametrize(
    "words", [["Green"], ["Neutral"], ["Blue", "--revoke"], ["Blue", "--renew", "--revoke"]]
)
def test_a_request_that_cannot_be_met_writes_nothing(root, words):
    assert flagbridge("invite", words[0], root, *words[1:]).exit_code == 2
    assert not (root / FILE).exists()


def test_a_faction_that_joins_later_has_a_link_while_it_is_there(root):
    write(root, {"turns/004.yaml": "turn: 4\nchanges: {factions: [{name: 'No: 1'}]}"})
    secret = invite(root, "no: 1")
    assert f"{secret}/index.html" in built(root)
    (root / "turns/004.yaml").unlink()
    result = flagbridge("build", root)
    assert (result.exit_code, f"{FILE}:3:1" in result.stderr) == (0, True)
    assert not (root / "site" / secret).exists()


def test_without_a_url_the_link_is_the_part_after_the_sites_address(tmp_path):
    result = flagbridge("invite", "Blue", ford_war(tmp_path, turns=TURNS[:1]))
    assert result.stdout.strip() in built(tmp_path)
    assert ("`url`" in result.stderr, "`publish_delay: end`" in result.stderr) == (True, True)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("Blue: blue", "1:7"),
        ("Blue: ../content", "1:7"),
        (f"Blue: {'a' * 32}\nRed: {'a' * 32}", "2:6"),
        (f"Blue: {'a' * 32}\nblue: {'b' * 32}", "2:1"),
        ("- Blue", "1:1"),
    ],
)
def test_a_spoilt_file_is_an_error_at_its_place_and_is_not_rewritten(root, text, place):
    write(root, {FILE: text})
    for words in (["check"], ["build"], ["invite", "Red"]):
        result = flagbridge(*words, root)
        assert (result.exit_code, f"{FILE}:{place}" in result.stderr) == (1, True)
    assert ((root / FILE).read_text(), (root / "site").exists()) == (text, False)
