"""Whatever saves time must give the bytes of a cold build in one process."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time

import pytest
from desk import invited
from sites import ford_war

import simulator
from flagbridge import games, pipeline
from flagbridge.chronicle.views import View
from flagbridge.publish.output import batches, workers
from flagbridge.publish.site import Site
from processes import Command
from support import contents, flagbridge, write

needs_workers = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has workers")


def cold(root):
    """From a new process, which remembers nothing."""
    assert Command("build", root).ending()[0] == 0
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
        return batches.all_files(pipeline.site_of(root, chronicle, View()))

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
def in_workers(monkeypatch):
    """Even a small site is shared out. Takes what a worker does before each file."""
    if sys.platform != "linux":
        pytest.skip("only Linux has workers")
    monkeypatch.setattr(batches, "LEAST_FILES", 0)
    monkeypatch.setattr(batches, "BATCH", 5)
    monkeypatch.setattr(workers, "available", lambda: 2)
    make, build = Site.make, os.getpid()

    def arrange(before=lambda: None):
        def watched(site, path):
            assert os.getpid() != build
            before()
            return make(site, path)

        monkeypatch.setattr(Site, "make", watched)

    return arrange


def test_workers_make_the_same_site_as_one_process(in_workers, tmp_path):
    root = ford_war(tmp_path)
    site = pipeline.site_of(root, pipeline.check(root).chronicle, View())
    alone = {path: site.make(path) for path in site.plan}
    in_workers()
    assert batches.all_files(pipeline.site_of(root, pipeline.check(root).chronicle, View())) == alone


def test_workers_write_the_same_private_links_as_one_process(in_workers, monkeypatch, tmp_path):
    root = invited(ford_war(tmp_path / "war"), "Blue", "Red")
    with monkeypatch.context() as alone:
        alone.setattr(workers, "available", lambda: 1)
        assert flagbridge("build", root, "--out", tmp_path / "alone").exit_code == 0
    in_workers()
    assert flagbridge("build", root).exit_code == 0
    assert contents(root / "site") == contents(tmp_path / "alone")
    assert len(list(root.glob("site/*/orders.html"))) == 2
    assert ", 0 written" in flagbridge("build", root).output


def test_a_worker_that_is_stopped_stops_the_build_with_a_message(in_workers, tmp_path):
    root = ford_war(tmp_path)
    in_workers(lambda: os._exit(1))
    result = flagbridge("build", root)
    assert (result.exit_code, "build again" in result.stderr) == (1, True)
    assert not (root / "site").exists()


def test_a_fault_that_a_worker_meets_is_reported(in_workers, tmp_path):
    root = write(ford_war(tmp_path), {"themes/default/templates/parts/caption.html": "{{ nothing }}"})
    in_workers()
    result = flagbridge("build", root)
    assert (result.exit_code, "caption.html:1" in result.stderr) == (1, True)
    assert not (root / "site").exists()


@needs_workers
def test_of_two_faults_the_earlier_jobs_is_raised_though_it_comes_last():
    may_fail = multiprocessing.Event()

    def first():
        may_fail.wait(60)
        time.sleep(0.1)
        raise KeyError

    def second():
        may_fail.set()
        raise IndexError

    with pytest.raises(KeyError):
        list(workers.results([first, second], 2))


@needs_workers
def test_workers_end_with_a_build_that_is_killed():
    script = """if True:
        import time
        from flagbridge.publish.output import workers
        list(workers.results([lambda: (print(flush=True), time.sleep(120))] * 2, 2))
    """
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as build:
        assert build.stdout.readline()
        build.send_signal(signal.SIGKILL)
        # The pipe ends only when no worker holds it open.
        assert not build.communicate(timeout=60)[0].strip()


def test_compiled_templates_change_nothing_even_when_cut_short_or_not_kept(tmp_path, monkeypatch):
    root = ford_war(tmp_path / "war")

    def built(cache):
        monkeypatch.setenv("XDG_CACHE_HOME", str(cache))
        assert Command("build", root).ending()[0] == 0
        return contents(root / "site")

    cold = built(tmp_path / "cache")
    kept = sorted((tmp_path / "cache").rglob("*.cache"))
    assert len(kept) > 20
    for size, file in zip((0, 9, 20, 70, 500), kept, strict=False):
        file.write_bytes(file.read_bytes()[:size])
    assert built(tmp_path / "cache") == cold
    assert built(kept[-1] / "not-a-folder") == cold


@pytest.mark.parametrize("rules", simulator.RULES)
def test_turns_that_are_seen_in_passing_leave_a_faction_knowing_the_same(rules, tmp_path):
    chronicle, _ = pipeline.play(write(tmp_path, simulator.simulate(rules, 2, 8)))
    *earlier, last = chronicle.positions

    def known(faction, in_passing):
        fog = games.load(chronicle.game.rules).fog(faction)
        for position in earlier:
            fog.see(position, in_passing=in_passing)
        seen = fog.see(last)
        fleets = [(each.name, each.faction, each.system, each.strength) for each in seen.fleets]
        ships = [(each.name, each.faction, each.status, each.damage) for each in seen.ships.values()]
        others = sorted(each.name for kind in seen.other_entities.values() for each in kind.values())
        return seen.systems, fleets, sorted(ships, key=str), others

    for faction in last.players:
        assert known(faction.id, in_passing=True) == known(faction.id, in_passing=False)
