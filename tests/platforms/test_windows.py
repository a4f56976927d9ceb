"""Flagbridge in Windows's own Python, under Wine."""

import json
import os
import subprocess

import pytest
from desk import LANES, campaign, copy_sample
from manual import follow_tutorial, in_process

from support import PROJECT, contents, flagbridge, replaced

WINDOWS = PROJECT / ".venv/windows"
SETTINGS = {
    "WINEPREFIX": str(WINDOWS / "wine"),
    "WINEDEBUG": "-all",
    # Wine would otherwise offer to fetch its .NET and its browser.
    "WINEDLLOVERRIDES": "mscoree,mshtml=",
    "PYTHONPATH": f"Z:{PROJECT / 'gen'}",
    "PYTHONPYCACHEPREFIX": f"Z:{WINDOWS / 'compiled'}",
    "PYTHONDONTWRITEBYTECODE": "",
    "LC_ALL": "C.UTF-8",
}
# Opens a file as Excel does, and runs the command meanwhile.
HOLDING = """import subprocess, sys
with open(sys.argv[1]):
    sys.exit(subprocess.call([sys.executable, *sys.argv[2:]]))"""


def python(*words, typed=""):
    """Returns the status, and all that was printed."""
    command = ["wine", WINDOWS / "python/python.exe", *map(str, words)]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(command, env=os.environ | SETTINGS, input=typed.encode(), timeout=600, **streams)
    return done.returncode, done.stdout.decode().replace("\r\n", "\n")


def on_windows(*words, typed=""):
    return python("-m", "flagbridge", *words, typed=typed)


@pytest.fixture(scope="module", autouse=True)
def wine():
    """Wine's services would hold the first command's pipes open, so they are started apart."""
    environment, quiet = os.environ | SETTINGS, {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    (WINDOWS / "wine").mkdir(exist_ok=True)
    subprocess.run(["wineserver", "--persistent"], env=environment, **quiet)
    subprocess.run(["wineboot"], env=environment, check=True, **quiet)
    assert python("-c", "import sys; print(sys.platform)") == (0, "win32\n")
    yield
    subprocess.run(["wineserver", "--kill"], env=environment)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "Zoë's games").mkdir()
    monkeypatch.chdir(tmp_path / "Zoë's games")
    return tmp_path / "Zoë's games"


def test_the_tutorial_can_be_followed(folder):
    # There is no Windows git here, which `diff` needs.
    follow_tutorial(folder, lambda *words: (in_process if words == ("diff",) else on_windows)(*words))
    assert json.loads(flagbridge("state", folder / "cygnus", "--json", "--gm").stdout)["turn"] == 2


def test_the_showcase_is_the_same_site_as_on_linux(folder):
    copy_sample(PROJECT, folder)
    assert on_windows("build")[0] == flagbridge("build", "--out", "linux").exit_code == 0
    windows, linux = contents(folder / "site"), contents(folder / "linux")
    # Windows removes a lock's file when it is released.
    del linux[".flagbridge-lock"]
    assert windows.keys() == linux.keys()
    assert [path for path in linux if windows[path] != linux[path]] == []


def test_a_piped_name_keeps_its_letters(folder):
    campaign(folder, replaced(LANES, {"Tarn": "Łódź"}))
    assert "Łódź" in on_windows("state")[1]


def test_a_file_that_is_held_open_is_named_and_the_old_site_stays_whole(folder):
    campaign(folder, LANES)
    assert on_windows("build")[0] == 0
    before = contents(folder / "site")
    campaign(folder, LANES, "orders: {NAC: [{move: Home Fleet, to: Tarn}]}")
    status, said = python("-c", HOLDING, "site/data/nac.fleets.csv", "-m", "flagbridge", "build")
    assert (status, "nac.fleets.csv" in said) == (1, True), said
    assert contents(folder / "site") == before
