"""`make bench`: the long campaign beside its peers. docs/development/performance.md gives the method."""

import compileall
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import yaml

import sealing
import simulator
from bench import peers
from bench.crowded import crowded_campaign
from bench.measure import peak_megabytes, preview_seconds, side_by_side, spread
from flagbridge import pipeline
from support import PROJECT, write

ROUNDS = 5
CLUB_RULES = {"jump_range": 4, "supply_range": 3, "exploration": "shared"}
FLAGBRIDGE = Path(sys.executable).with_name("flagbridge")
SAFE_LOAD = """\
import pathlib, sys, yaml
for path in pathlib.Path(sys.argv[1]).glob("*/*.yaml"):
    yaml.safe_load(path.read_bytes())
"""


def row(measure, ours, beside="", theirs="", ratio=None):
    print(f"| {measure} | {ours} | {beside} | {theirs} | {f'{ratio:.2f}' if ratio else ''} |", flush=True)


def timed_row(measure, ours, beside, theirs):
    row(measure, spread(ours), beside, spread(theirs), median(ours) / median(theirs))


def megabytes(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


def run(*arguments):
    subprocess.run([FLAGBRIDGE, *arguments], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def with_everyone_invited(campaign, root):
    shutil.copytree(campaign, root, ignore=shutil.ignore_patterns("site"))
    for player in pipeline.check(root).chronicle.now.players:
        run("invite", player.name, root)
    return [FLAGBRIDGE, "build", root], root / "site"


def pages_of(site):
    return {page.relative_to(site): page.read_bytes() for page in site.rglob("*.html")}


def page_rows(campaign, earlier):
    """`earlier` is where to build the campaign as it stood before its last turn."""
    shutil.copytree(campaign, earlier, ignore=shutil.ignore_patterns("site", "100*.yaml"))
    run("build", earlier)
    before, after = pages_of(earlier / "site"), pages_of(campaign / "site")
    changed = sum(before.get(path) != data for path, data in after.items())
    row("Pages that turn 100 changes or adds", changed, "All pages", len(after), changed / len(after))


def heaviest_row(which, root):
    page = max((root / "site").rglob("*.html"), key=lambda path: path.stat().st_size)
    row(
        f"The heaviest page, {which}: `{page.relative_to(root / 'site')}`",
        f"{page.stat().st_size / 1000:.0f} KB",
    )


def as_a_player_would(order):
    return json.dumps({key: value for key, value in order.items() if key != "gm_note"})


def receive_row(invited):
    """Turn 100's orders, as 8 sealed messages in one chat."""
    last, chat = invited / "turns/100.yaml", invited / "chat.txt"
    given = yaml.safe_load(last.read_bytes())["orders"]
    last.unlink()
    messages = (
        sealing.orders(invited, name, 100, *map(as_a_player_would, orders)) for name, orders in given.items()
    )
    chat.write_text("".join(messages), encoding="utf-8")
    stored = [invited / f"turns/100-{name.lower()}.yaml" for name in given]
    receive = [FLAGBRIDGE, "receive", chat, invited], *stored, invited / "replies.yaml"
    times = side_by_side(ROUNDS, receive=receive, check=([FLAGBRIDGE, "check", invited],))
    assert len(stored) == 8 and all(map(Path.exists, stored))
    timed_row("`receive` of 8 sealed messages", times["receive"], "`check`", times["check"])


def showcase_row(root):
    for folder in ("content", "turns"):
        shutil.copytree(PROJECT / folder, root / folder)
    build, check = [FLAGBRIDGE, "build", root], [FLAGBRIDGE, "check", root]
    times = side_by_side(ROUNDS, build=(build, root / "site"), check=(check,))
    timed_row("The showcase's `build`", times["build"], "Its `check`", times["check"])


def main(tools, scratch):
    # As pip does for the peers. An editable install is otherwise compiled afresh if Python may not save it.
    compileall.compile_dir(PROJECT / "gen", quiet=1)
    roots = {turns: write(scratch / str(turns), simulator.long_campaign(turns)) for turns in (30, 100, 300)}
    builds = {turns: ([FLAGBRIDGE, "build", root], root / "site") for turns, root in roots.items()}
    long = roots[100]
    club = write(scratch / "club", simulator.long_campaign(house_rules=CLUB_RULES))
    crowded = write(scratch / "crowded", crowded_campaign())
    for each in (long, crowded):
        run("build", each)
    pages = peers.bodies(long / "site")
    outs = {peer: scratch / f"{peer.__name__}-site" for peer in (peers.hugo, peers.pelican)}
    others = {p.__name__: (p(tools, scratch / p.__name__, pages, out), out) for p, out in outs.items()}

    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print(f"{len(pages):,} pages, {megabytes(long / 'site'):.0f} MB with maps and data; {ROUNDS} rounds\n")
    print("| Measure | Flagbridge | Beside | Its figure | Ratio |\n|---|---|---|---|---|")
    times = side_by_side(
        ROUNDS,
        build=builds[100],
        **others,
        invited=with_everyone_invited(long, scratch / "invited"),
        first=(
            ["env", f"XDG_CACHE_HOME={scratch / 'cache'}", *builds[100][0]],
            long / "site",
            scratch / "cache",
        ),
        club=([FLAGBRIDGE, "build", club], club / "site"),
        check=([FLAGBRIDGE, "check", long],),
        load=([sys.executable, "-c", SAFE_LOAD, long],),
        short=builds[30],
        longest=builds[300],
    )
    assert all(len(list(out.rglob("*.html"))) == len(pages) for out in outs.values())
    timed_row("Cold `build`", times["build"], "Hugo", times["hugo"])
    timed_row("Cold `build`", times["build"], "Pelican", times["pelican"])
    timed_row("`build`, 8 players invited", times["invited"], "Cold `build`", times["build"])
    timed_row("The first `build` after installing", times["first"], "Cold `build`", times["build"])
    timed_row("`build`, with hexes, supply and exploration", times["club"], "Cold `build`", times["build"])
    receive_row(scratch / "invited")
    page_rows(long, scratch / "earlier")
    heaviest_row("100 turns", long)
    heaviest_row("1,800 ships of one design", crowded)
    showcase_row(scratch / "showcase")
    timed_row("`check`", times["check"], "`yaml.safe_load`", times["load"])
    serve = [FLAGBRIDGE, "serve", long, "--port", "0"]
    saves = preview_seconds(serve, long / "turns/100.yaml", "turns/100.html", ROUNDS)
    timed_row("`serve`, save to page", saves, "Cold `build`", times["build"])
    timed_row("300 turns, time", times["longest"], "30 turns", times["short"])
    memory = {turns: peak_megabytes(*build) for turns, build in builds.items()}
    sizes = {turns: megabytes(root / "site") for turns, root in roots.items()}
    for name, figures in (("memory", memory), ("bytes", sizes)):
        most, least = figures[300], figures[30]
        row(f"300 turns, {name}", f"{most:.0f} MB", "30 turns", f"{least:.0f} MB", most / least)
    row("Peak memory, 100 turns", f"{memory[100]:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]).absolute(), Path(folder))
