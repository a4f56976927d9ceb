"""A command whose output or file cannot be written says so plainly, and leaves nothing half done."""

import errno
import os
import subprocess
import sys
from functools import partial

import pytest
from desk import LANES, campaign, commit, needs_git

from processes import limit_files
from support import contents, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and POSIX limits")
WARNED = "notes: '[[Nobody]]'"
# Between them, every way of printing: Rich, `print`, bytes, and Typer's own.
PRINTERS = ["state", "state --json", "check", "import ships.csv", "schema", "--help"]
OTHERS = ["build", "briefs", "next", "explain", "serve --port 0", "--version"]


@pytest.fixture
def root(tmp_path):
    return write(campaign(tmp_path, LANES, ""), {"ships.csv": "name,mass,npv,thrust\nPicket,20,68,6\n"})


def run(root, words, env=(), **streams):
    # Unless output is buffered, as it is by default, no fault waits for the exit.
    kept = {
        key: value for key, value in os.environ.items() if key not in ("PYTHONUNBUFFERED", "GITHUB_ACTIONS")
    }
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    command = [sys.executable, "-m", "flagbridge", *words.split()]
    return subprocess.run(command, cwd=root, env=kept | dict(env), text=True, timeout=120, **streams)


@pytest.fixture
def full():
    with open("/dev/full", "w") as stream:  # noqa: PTH123
        yield stream


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.mark.parametrize("words", [*PRINTERS, *OTHERS, pytest.param("diff", marks=needs_git)])
def test_a_full_disk_is_one_line_and_status_1(root, full, words):
    done = run(commit(root) if words == "diff" else root, words, stdout=full)
    said = f"error: cannot write to standard output: {os.strerror(errno.ENOSPC)}\n"
    assert (done.returncode, done.stderr) == (1, said)


@pytest.mark.parametrize("words", PRINTERS)
def test_a_closed_pipe_is_silent_and_status_1(root, closed_pipe, words):
    done = run(root, words, stdout=closed_pipe)
    assert (done.returncode, done.stderr) == (1, "")


def test_unbuffered_output_that_is_cut_short_is_a_failure(root):
    with (root / "designs.yaml").open("w") as file:
        done = run(
            root,
            "import ships.csv",
            {"PYTHONUNBUFFERED": "1"},
            stdout=file,
            preexec_fn=partial(limit_files, 20),
        )
    assert (done.returncode, os.strerror(errno.EFBIG) in done.stderr) == (1, True)


def test_lost_warnings_fail_the_command_but_do_not_stop_its_work(root, full):
    assert run(campaign(root, LANES, WARNED), "build", stderr=full).returncode == 1
    assert (root / "site/index.html").exists()
    assert run(root, "state --turn 9", stderr=full).returncode == 2


def test_a_stream_that_was_never_open_is_only_discarded(root):
    assert run(campaign(root, LANES, WARNED), "build", preexec_fn=lambda: os.close(2)).returncode == 0


def test_next_leaves_no_cut_off_turn(root):
    before = contents(root)
    done = run(root, "next", preexec_fn=partial(limit_files, 200))
    assert (done.returncode, f"turns/002.yaml: {os.strerror(errno.EFBIG)}" in done.stderr) == (2, True)
    assert contents(root) == before


def test_new_leaves_not_even_a_folder(tmp_path):
    words = "new club/war --rules 4000ad --source git+https://example.org/flagbridge.git"
    assert run(tmp_path, words, preexec_fn=partial(limit_files, 3000)).returncode == 2
    assert list(tmp_path.iterdir()) == []
