"""The time and memory of whole processes."""

import re
import shutil
import statistics
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

# The seconds between one save and the next.
_TYPING = 5


def seconds(command, *made):
    """What an earlier run made is removed first, so that each is cold."""
    for path in made:
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def side_by_side(rounds, **contenders):
    """Each one's times. They take turns, so that a slow spell of the machine falls on all alike."""
    times = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, command_and_made in contenders.items():
            times[name].append(seconds(*command_and_made))
    return times


def spread(times):
    return f"{statistics.median(times):.2f} s ({min(times):.2f} to {max(times):.2f})"


def peak_megabytes(command, out):
    """The largest sum over a process and its children, with shared pages counted once. Linux only."""
    shutil.rmtree(out, ignore_errors=True)
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(OSError, TypeError):
                peak = max(peak, sum(map(_kilobytes, _family(process.pid))))
            time.sleep(0.01)
    assert process.returncode == 0 and peak
    return peak * 1024 / 1e6


def _family(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [pid, *(each for path in lists for child in path.read_text().split() for each in _family(child))]


def _kilobytes(pid):
    return int(re.search(r"^Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.MULTILINE)[1])


def preview_seconds(command, turn, page, rounds):
    """From saving a new title in the turn's file to receiving that turn's page with it."""
    fetch, text, times = build_opener(ProxyHandler({})).open, turn.read_text(encoding="utf-8"), []
    untitled = re.sub(r"^title:.*\n", "", text, flags=re.MULTILINE)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://\S+/", process.stdout.readline())[0] + page
            fetch(address).read()
            for number in range(rounds):
                time.sleep(_TYPING)
                start = time.perf_counter()
                turn.write_text(f"title: Saving {number}\n{untitled}", encoding="utf-8")
                assert process.stdout.readline().startswith("Updated")
                assert f"Saving {number}".encode() in fetch(address).read()
                times.append(time.perf_counter() - start)
        finally:
            process.terminate()
            turn.write_text(text, encoding="utf-8")
    return times
