"""Views and briefs are kept out of a public site, wherever that was built."""

import shutil

import pytest
from sites import ford_war

from support import contents, flagbridge, write

PUBLIC, BLUE, GM, BRIEFS = "build", "build --as Blue", "build --gm", "briefs"


@pytest.fixture(autouse=True)
def root(tmp_path, monkeypatch):
    monkeypatch.chdir(ford_war(tmp_path, turns=()))
    return tmp_path


def run(command, out):
    return flagbridge(*command.split(), "--out", out)


def made(command, out):
    assert run(command, out).exit_code == 0


@pytest.mark.parametrize(
    ("first", "out"), [(PUBLIC, "read"), (PUBLIC, "read/for/players"), (BLUE, "read"), (BLUE, "read/briefs")]
)
def test_briefs_never_join_a_site_that_others_read(root, first, out):
    made(first, "read")
    before = contents(root)
    result = run(BRIEFS, out)
    assert (result.exit_code, str(root / "read") in result.stderr) == (2, True), result.stderr
    assert contents(root) == before


@pytest.mark.parametrize(
    ("first", "where", "second", "out"),
    [
        (PUBLIC, "www", BLUE, "www"),
        (PUBLIC, "www", GM, "www"),
        (PUBLIC, "www", GM, "www/gm"),
        (BRIEFS, "www/for/players", PUBLIC, "www"),
        (BLUE, "www/blue", PUBLIC, "www"),
        (GM, "www/gm", PUBLIC, "www"),
        (BLUE, "shared", GM, "shared"),
        (BLUE, "shared", "build --as Red", "shared"),
        (BLUE, "shared", "build --as Red", "shared/red"),
    ],
)
def test_a_build_that_would_give_secrets_to_other_readers_is_refused(root, first, where, second, out):
    made(first, where)
    before = contents(root)
    result = run(second, out)
    assert (result.exit_code, f"error: {root / where}" in result.stderr) == (2, True), result.stderr
    assert contents(root) == before


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (BLUE, "build --as BLUE"),
        (GM, GM),
        (BRIEFS, BRIEFS),
        (GM, BLUE),
        (GM, PUBLIC),
        (BRIEFS, PUBLIC),
        (BRIEFS, BLUE),
    ],
)
def test_any_other_replacement_leaves_nothing_of_the_old(root, first, second):
    made(first, "used")
    assert [run(second, out).exit_code for out in ("used", "fresh")] == [0, 0]
    assert contents(root / "used") == contents(root / "fresh")


def test_a_public_site_that_was_copied_or_linked_to_is_known(root):
    run(PUBLIC, "public")
    shutil.copytree(root / "public", root / "copy", ignore=shutil.ignore_patterns(".*"))
    (root / "link").symlink_to(root / "public/assets")
    assert [run(BRIEFS, out).exit_code for out in ("copy", "link")] == [2, 2]


def test_a_theme_does_not_change_what_a_folder_is_taken_for(root):
    write(root, {"themes/default/templates/front.html": "Welcome"})
    assert [run(GM, "gm").stderr for _ in range(2)] == ["", ""]
    write(root, {"themes/default/templates/front.html": '<p class="banner">The GM’s view: none</p>'})
    run(PUBLIC, "public")
    assert "holds a public site" in run(GM, "public").stderr


def unmark(folder):
    listed = folder / ".flagbridge-files"
    listed.write_bytes(listed.read_bytes().partition(b"\n")[2])


@pytest.mark.parametrize("first", [PUBLIC, GM, BRIEFS])
def test_a_public_build_replaces_all_of_a_site_whose_list_names_no_kind(root, first):
    made(first, "used")
    unmark(root / "used")
    assert [run(PUBLIC, out).exit_code for out in ("used", "fresh")] == [0, 0]
    assert contents(root / "used") == contents(root / "fresh")


@pytest.mark.parametrize("first", [PUBLIC, GM])
@pytest.mark.parametrize("strip", [unmark, lambda folder: (folder / ".flagbridge-files").unlink()])
def test_an_unmarked_site_is_neither_given_secrets_nor_published(root, first, strip):
    made(first, "www/old")
    strip(root / "www/old")
    for command, out in (GM, "www/old/gm"), (BRIEFS, "www/old"), (PUBLIC, "www"):
        refused = run(command, out)
        assert (refused.exit_code, "not marked as public or private" in refused.stderr) == (2, True)
