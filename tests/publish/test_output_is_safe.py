"""A build harms nothing that it did not write, whatever goes wrong."""

import errno
import os
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from sites import TURNS, Page, differences, ford_war

from flagbridge.publish.output import folder as site_folder
from processes import Command, die_after_moving, limit_files
from support import contents, flagbridge, write

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


@pytest.fixture
def root(tmp_path):
    """Built through turn 2, with turn 3 still to publish."""
    campaign = ford_war(tmp_path / "campaign")
    assert flagbridge("build", campaign, "--through", 2).exit_code == 0
    return campaign


def pages(folder):
    return {path: data for path, data in contents(folder).items() if not path.startswith(".flagbridge")}


def cold(root):
    flagbridge("build", root, "--out", root.parent / "cold")
    return pages(root.parent / "cold")


def test_only_its_own_stale_files_are_removed(root):
    theirs = {"CNAME": b"example.org", ".git/HEAD": b"main", "ships/mine.html": b"mine"}
    write(root / "site", theirs)
    flagbridge("build", root, "--through", 0)
    after = contents(root / "site")
    assert theirs.items() <= after.items()
    assert "turns/002.html" not in after
    assert not (root / "site/battles").exists()


def test_unchanged_files_are_not_rewritten(root):
    files = [root / "site" / path for path in pages(root / "site")]
    for file in files:
        os.utime(file, (1, 1))
    assert "0 written" in flagbridge("build", root, "--through", 2).stdout
    assert {file.stat().st_mtime for file in files} == {1}


@pytest.mark.parametrize("path", ["index.html", "turns", "assets/site.css/x"])
def test_a_file_that_it_did_not_write_is_not_overwritten(root, path):
    out = write(root.parent / "blog", {path: "mine"})
    result = flagbridge("build", root, "--out", out)
    assert result.exit_code == 1
    assert f"overwrite {path.removesuffix('/x')}" in result.stderr
    assert contents(out) == {path: b"mine"}


@pytest.mark.parametrize("out", [".", "..", "content", "turns/site", "themes", "link"])
def test_the_sources_are_not_written_over(root, out):
    (root / "link").symlink_to(root / "content")
    before = contents(root.parent)
    result = flagbridge("build", root, "--out", root / out)
    assert (result.exit_code, "sources" in result.stderr) == (1, True)
    assert contents(root.parent) == before


def test_a_file_in_place_of_the_folder_is_named(root):
    result = flagbridge("build", root, "--out", write(root, {"notes.txt": "mine"}) / "notes.txt")
    assert (result.exit_code, "notes.txt" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"turns/003.yaml": "turn: 3\norders: {Blue: [{move: Van, to: Cellar}]}"}, "no-lane"),
        ({"themes/default/templates/ship.html": "ok\n{% if %}"}, "themes/default/templates/ship.html:2"),
        ({"themes/default/templates/ship.html": "{{ shipp.name }}"}, "'shipp' is undefined"),
        ({"themes/default/templates/ship.html": "{{ 1 // 0 }}"}, "ZeroDivisionError"),
        ({"themes/default/templates/ship.html": '{% extends "ship.html" %}'}, '"default/"'),
        ({"themes/default/templates/ship.html": '{% include "gone.html" %}'}, "gone.html"),
        ({"themes/default/templates/ship.html": b"caf\xe9"}, "not UTF-8"),
    ],
)
def test_a_failed_build_says_why_and_changes_nothing(root, files, cause):
    before = contents(root / "site")
    result = flagbridge("build", write(root, files))
    assert (result.exit_code, cause in result.stderr) == (1, True), result.stderr
    assert contents(root / "site") == before


def test_an_override_can_extend_what_it_replaces(root):
    ship = '{% extends "default/ship.html" %}'
    ship += "{% block content %}Ahoy, {{ ship.name }}. {{ super() }}{% endblock %}"
    write(root / "themes/default", {"templates/ship.html": ship, "assets/custom.css": "h1 {color: red}"})
    files = cold(root)
    assert "Ahoy, Valour. Blue · Lance Valour" in Page(files["ships/blue-valour.html"]).text
    assert files["assets/custom.css"] == b"h1 {color: red}"


def test_an_override_can_change_one_sentence(root):
    macro = "{% macro control(e, system, loser) %}{{ link(system) }} fell.{% endmacro %}"
    text = Page(cold(write(root, {"themes/default/templates/sentences.html": macro}))["turns/002.html"]).text
    assert "Ford fell." in text
    assert "Hammer jumped from Keep to Ford." in text


def test_an_edited_list_of_files_deletes_nothing_outside(root):
    victim = write(root, {"notes/diary.txt": "mine"}) / "notes/diary.txt"
    write(root / "site", {".git/HEAD": "main", "CNAME": "example.org"})
    (root / "site/link").symlink_to(victim.parent)
    with (root / "site" / site_folder.MANIFEST).open("a") as manifest:
        manifest.write(f"../notes/diary.txt\n{victim}\nlink/diary.txt\nships/../../notes/diary.txt\n")
        manifest.write(".git/HEAD\nCNAME\n\0\n\nships\n" + "x" * 5000)
    assert flagbridge("build", root).exit_code == 0
    assert all(path.exists() for path in (victim, root / "site/.git/HEAD", root / "site/CNAME"))


def test_nothing_is_written_through_a_link(root):
    victim = write(root, {"diary.txt": "mine"}) / "diary.txt"
    (root / "site/index.html").unlink()
    (root / "site/index.html").symlink_to(victim)
    flagbridge("build", root)
    assert victim.read_text() == "mine"


def test_running_out_of_room_leaves_the_old_site_whole(root):
    before = contents(root / "site")
    status, said = Command("build", root, before=partial(limit_files, 4000)).ending()
    assert (status, os.strerror(errno.EFBIG) in said) == (1, True), said
    assert contents(root / "site") == before
    flagbridge("build", root)
    assert differences(pages(root / "site"), cold(root)) == []


def test_no_room_for_a_maps_scratch_file_names_the_page(root):
    status, said = Command("build", root, before=partial(limit_files, 50)).ending()
    assert status == 1
    assert f"cannot make turns/000.html: {os.strerror(errno.EFBIG)}" in said


@posix
def test_a_read_only_folder_is_named(root, monkeypatch):
    before = contents(root / "site")
    (root / "site").chmod(0o555)
    if os.geteuid() == 0:
        # Permissions do not bind root.
        def refuse(*_, **__):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

        monkeypatch.setattr(os, "mkdir", refuse)
    result = flagbridge("build", root)
    (root / "site").chmod(0o755)
    assert (result.exit_code, f"{root / 'site'}: Permission denied" in result.stderr) == (1, True)
    assert contents(root / "site") == before


@pytest.mark.parametrize("moves", [0, 1, 25])
def test_a_killed_build_leaves_whole_files_and_the_next_recovers(root, moves):
    old, new = pages(root / "site"), cold(root)
    status, _ = Command("build", root, before=partial(die_after_moving, moves)).ending()
    assert status == -signal.SIGKILL
    assert all(data in (old.get(path), new.get(path)) for path, data in pages(root / "site").items())
    # What the killed build added must go too, if the next has no use for it.
    assert flagbridge("build", root, "--through", 2).exit_code == 0
    assert differences(pages(root / "site"), old) == []
    assert not (root / "site/.flagbridge-staging").exists()


def test_builds_at_once_leave_one_whole_site(tmp_path):
    out = tmp_path / "site"
    code = (
        "import sys, pathlib; from flagbridge.publish.output.folder import *; me = sys.argv[1]\n"
        "files = {f'{folder}/{n}': me.encode() for folder in ('both', me) for n in range(100)}\n"
        "print(flush=True); input()\n"
        "out = pathlib.Path(sys.argv[2])\n"
        "for _ in range(10): write(lambda stage: [stage(Batch(files))], out, Audience(Kind.PUBLIC))"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    builds = [subprocess.Popen([sys.executable, "-c", code, name, out], **pipes) for name in "abc"]
    for build in builds:
        build.stdout.readline()
    for build in builds:
        os.write(build.stdin.fileno(), b"\n")
    assert [build.communicate() and build.returncode for build in builds] == [0, 0, 0]
    assert (len(pages(out)), len(set(pages(out).values()))) == (200, 1)


def test_check_writes_nothing(tmp_path):
    root = ford_war(tmp_path, turns=TURNS)
    before = contents(root)
    assert flagbridge("check", root).exit_code == 0
    assert contents(root) == before


def test_a_site_copied_without_its_list_of_files_is_told_so(root):
    (root / "site" / site_folder.MANIFEST).unlink()
    result = flagbridge("build", root)
    assert (result.exit_code, f"copied without its hidden file {site_folder.MANIFEST}" in result.stderr) == (
        1,
        True,
    )


def test_a_file_that_is_held_open_is_named_and_the_old_site_stays_whole(tmp_path, monkeypatch):
    root = ford_war(tmp_path, turns=TURNS[:1])
    assert flagbridge("build", root).exit_code == 0
    before, replace = contents(root / "site"), Path.replace

    def as_windows_does(self, target):
        if "red.fleets.csv" in (self.name, Path(target).name):
            raise PermissionError(13, "Access denied")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", as_windows_does)
    result = flagbridge("build", ford_war(root))
    assert (result.exit_code, "fleets.csv: Access denied" in result.stderr) == (1, True)
    assert contents(root / "site") == before
