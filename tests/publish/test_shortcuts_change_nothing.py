"""Whatever saves time must give the bytes of a cold build in one process."""

import multiprocessing
import os
import subprocess
import sys

import pytest
from sites import ford_war

import simulator
from flagbridge import pipeline
from flagbridge.chronicle.views import View
from flagbridge.publish import render
from flagbridge.publish.site import Site
from support import contents, flagbridge, write


def cold(root):
    """From a new process, which remembers nothing."""
    subprocess.run([sys.executable, "-m", "flagbridge", "build", root], check=True, capture_output=True)
    return {path: data for path, data in contents(root / "site").items() if not path.startswith(".")}


@pytest.mark.parametrize("rules", ["jump-lanes", "tabletop"])
def test_a_preview_after_many_edits_equals_a_cold_build(rules, tmp_path):
    files = simulator.simulate(rules, 1, 5, tally=False, ships=12)
    last = files.pop("turns/005.yaml")
    root, reader, replays = write(tmp_path, files), pipeline.new_reader(), pipeline.ReplayCache()
    setup = next(file for file, text in files.items() if "rules:" in text)

    def preview(edit):
        while replays.advance():
            pass
        chronicle, problems = pipeline.check(write(root, edit), reader, replays=replays)
        assert problems == pipeline.check(root).problems
        return render.render(pipeline.site_of(root, chronicle, View()))

    before = preview({})
    for edit in [
        {"turns/005.yaml": last},
        {"turns/005.yaml": f"title: The last\n{last}"},
        {"turns/002.yaml": f"title: An old one\n{files['turns/002.yaml']}"},
        {setup: f"url: https://example.org/war/\n{files[setup]}"},
    ]:
        preview({"turns/003.yaml": "turn: 3\norders: {Nobody: [{scrap: Nothing}]}"})
        preview({"turns/003.yaml": files["turns/003.yaml"]})
        after = preview(edit)
        assert after == cold(root) != before
        before = after


@pytest.fixture
def helped(monkeypatch):
    """Even a small site gets a helper, and this process begins only when the helper has."""
    if sys.platform != "linux":
        pytest.skip("only Linux has the helper")
    monkeypatch.setattr(render, "LEAST_FILES", 0)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1})
    make, main, begun, own = Site.make, os.getpid(), multiprocessing.get_context("fork").Event(), []

    def arrange(in_helper=lambda: None):
        def watched(site, path):
            if os.getpid() == main:
                assert begun.wait(60)
                own.append(path)
            else:
                begun.set()
                in_helper()
            return make(site, path)

        monkeypatch.setattr(Site, "make", watched)
        return own

    return arrange


def test_two_processes_make_the_same_site_as_one(helped, tmp_path):
    root, own = ford_war(tmp_path), helped()
    files = render.render(pipeline.site_of(root, pipeline.check(root).chronicle, View()))
    assert files == cold(root)
    assert 0 < len(own) < len(files)


def test_a_helper_that_dies_loses_no_file(helped, tmp_path):
    root = ford_war(tmp_path)
    helped(lambda: os._exit(1))
    assert render.render(pipeline.site_of(root, pipeline.check(root).chronicle, View())) == cold(root)


def test_a_fault_in_the_helpers_share_is_reported(helped, tmp_path):
    # The time machine's data, which uses this template, is last in the plan.
    root = write(ford_war(tmp_path), {"themes/default/templates/parts/caption.html": "{{ nothing }}"})
    helped()
    result = flagbridge("build", root)
    assert (result.exit_code, "caption.html:1" in result.stderr) == (1, True)
    assert not (root / "site").exists()
