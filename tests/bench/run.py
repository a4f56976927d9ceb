"""`make bench`: the long campaign beside its peers. docs/performance.md gives the method."""

import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import simulator
from bench import peers
from bench.measure import peak_megabytes, preview_seconds, side_by_side, spread
from support import write

ROUNDS = 5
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


def main(tools, scratch):
    roots = {turns: write(scratch / str(turns), simulator.long_campaign(turns)) for turns in (30, 100, 300)}
    builds = {turns: ([FLAGBRIDGE, "build", root], root / "site") for turns, root in roots.items()}
    long = roots[100]
    subprocess.run(builds[100][0], check=True, stdout=subprocess.DEVNULL)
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
        check=([FLAGBRIDGE, "check", long], None),
        load=([sys.executable, "-c", SAFE_LOAD, long], None),
        short=builds[30],
        longest=builds[300],
    )
    assert all(len(list(out.rglob("*.html"))) == len(pages) for out in outs.values())
    timed_row("Cold `build`", times["build"], "Hugo", times["hugo"])
    timed_row("Cold `build`", times["build"], "Pelican", times["pelican"])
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
