"""What the workbench's tests share: small invented campaigns, and ways to run the commands."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from markupsafe import Markup
from typer.testing import CliRunner

from flagbridge import pipeline
from flagbridge.chronicle.views import View
from flagbridge.cli.app import app
from support import PROJECT, campaign_files, flagbridge, write

# Upkeep is (mass * 0.06) ^ 1.6: 6 for a Huron (mass 50), 3 for a Ticonderoga (30) and 2 for a Warsaw (28).
LANES = """\
format: 1
title: Two Shores
rules: jump-lanes
factions: [{name: NAC}, {name: ESU}]
systems:
  - {name: Albion, owner: NAC, production: 120, lanes: [Vega, Tarn]}
  - {name: Tarn, owner: NAC, production: 80}
  - {name: Vega, production: 20, lanes: [Zarya]}
  - {name: Zarya, owner: ESU, production: 100, lanes: [Tarn]}
fleets:
  - name: Home Fleet
    faction: NAC
    at: Albion
    ships: [{name: Valiant, design: Huron}, {name: Alert, design: Ticonderoga}]
  - {name: Red Fleet, faction: ESU, at: Zarya, ships: [{name: Kirov, design: Huron}]}
officers:
  - {name: Ada Lund, faction: NAC, rank: admiral, ship: Valiant}
"""
# Three sectors in a row, so that a fleet from either end can travel two steps.
ROW = """\
format: 1
title: The Row
rules: 4000ad
board: [3, 1, 1]
stars:
  - {name: West, sector: [1, 1, 1], resources: both}
  - {name: Wick, sector: [1, 1, 1]}
  - {name: Mid, sector: [2, 1, 1], resources: both}
  - {name: Moor, sector: [2, 1, 1]}
  - {name: East, sector: [3, 1, 1], resources: both}
  - {name: Eyot, sector: [3, 1, 1]}
factions: [{name: Red, home: West}, {name: Blue, home: East}]
"""
CLASSIC = ROW + "house_rules: {battles: classic}\n"
TABLETOP = (
    ROW
    + """\
fleets:
  - {faction: Red, at: West, ships: [{name: Lance, design: Ticonderoga, count: 3}]}
  - {faction: Blue, at: East, ships: [{name: Pike, design: Ticonderoga, count: 2}]}
"""
)
SAMPLES = [PROJECT, *sorted(path.parent for path in PROJECT.glob("examples/*/turns"))]

needs_git = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")


def campaign(root, setup, *turns):
    return write(root, campaign_files(setup, turns))


def copy_sample(sample, root):
    for part in ("content", "turns"):
        shutil.copytree(sample / part, root / part, ignore=shutil.ignore_patterns("*.jpg"))
    return root


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def problems(root):
    return json.loads(flagbridge("check", root, "--json").stdout)["problems"]


def errors(root):
    return [problem for problem in problems(root) if problem["severity"] == "error"]


def state(root):
    result = flagbridge("state", root, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def receive(root, faction, message, *flags):
    words = ["receive", "-", str(root), "--from", faction, *flags]
    return CliRunner().invoke(app, words, input=message, catch_exceptions=False)


def invited(root, *factions):
    for faction in factions:
        assert flagbridge("invite", faction, root).exit_code == 0
    return root


def paste(root, *messages, flags=()):
    """Gives `receive` a chat with these messages among the talk."""
    chat = "".join(
        f"[21:0{n % 10}] Sam: here you go\n{each}\nJo: pub on Friday?\n" for n, each in enumerate(messages)
    )
    return CliRunner().invoke(app, ["receive", "-", str(root), *flags], input=chat, catch_exceptions=False)


def text_of(root, address, **view):
    """The words of one page of a view."""
    chronicle, _ = pipeline.check(root)
    page = pipeline.site_of(root, chronicle, View(**view)).make(address).decode()
    return Markup(page).striptags()


def unwrapped(text):
    """With each comment on one line."""
    return re.sub(r"\n *#     ", " ", text)


def git_environment():
    """Free of the settings of whoever runs the tests, and of a repository that a hook has named."""
    kept = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
    person = {"NAME": "The GM", "EMAIL": "gm@example.org"}
    who = {f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in person.items()}
    return kept | who | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


def git(root, *words):
    return subprocess.run(
        ["git", *words], cwd=root, env=git_environment(), check=True, capture_output=True, text=True
    ).stdout


def commit(root, message="Record the campaign"):
    git(root, "init", "-b", "main")
    git(root, "add", ".")
    git(root, "commit", "-m", message)
    return root


def on_terminal(*words, typed="", **variables):
    """Runs the command with a terminal for all three streams. Returns its status and what it showed."""
    pty = pytest.importorskip("pty")
    forced = ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "GITHUB_ACTIONS")
    env = {key: value for key, value in os.environ.items() if key not in forced} | {"TERM": "xterm"}
    screen, line = pty.openpty()
    command = [sys.executable, "-m", "flagbridge", *map(str, words)]
    with subprocess.Popen(command, stdin=line, stdout=line, stderr=line, env=env | variables) as process:
        os.close(line)
        os.write(screen, typed.encode())
        shown = b""
        try:
            while chunk := os.read(screen, 4096):
                shown += chunk
        except OSError:
            pass  # Linux reports the other end's closing as an error.
    os.close(screen)
    return process.returncode, shown.decode()
