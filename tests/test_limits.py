"""Input far past the limits is a located problem, in a process that has 2 GB and the usual stack."""

import gc
import json
import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor

import pytest

from flagbridge.cli import collector
from flagbridge.problems import ProblemError
from flagbridge.source import files, tree
from support import flagbridge, write

resource = pytest.importorskip("resource")

SETUP = """\
format: 1
title: The Narrows
rules: jump-lanes
factions: [{name: NAC}]
systems: [{name: Albion, owner: NAC, production: 120}]
"""
TURN, MORE, TALE = "turns/001.yaml", "content/more.yaml", "content/tale.md"
MEGABYTE = 1024 * 1024


def bomb(first, each):
    return f"a0: &a0 {first}\n" + "".join(
        f"a{n + 1}: &a{n + 1} {each.replace('*', ', '.join([f'*a{n}'] * 9))}\n" for n in range(12)
    )


def ships(entries):
    listed = "".join(f"{{name: S{n}x, design: Harrison, count: {count}}}," for n, count in enumerate(entries))
    return f"fleets: [{{name: Swarm, faction: NAC, at: Albion, ships: [{listed}]}}]"


# Made only when run, since some are large.
EXCESSES = {
    "an alias bomb": (TURN, lambda: bomb("[x]", "[*]"), "too-large"),
    "a merge bomb": (TURN, lambda: bomb("{x: [y]}", "{k: [*], <<: [*]}"), "too-large"),
    "an alias bomb in front matter": (TALE, lambda: f"---\n{bomb('[x]', '[*]')}---\n", "too-large"),
    "long text aliased often": (TURN, lambda: f"a: &a {'x' * MEGABYTE}\nb: [{'*a,' * 99_999}]", "too-large"),
    "a cycle": (TURN, lambda: "orders: &a {NAC: [{<<: *a}]}", "too-large"),
    "nested brackets": (TURN, lambda: "orders: " + "[" * 200_000 + "]" * 200_000, "too-large"),
    "nested braces left open": (MORE, lambda: "{a: " * 200_000, "too-large"),
    "nested dashes": (TURN, lambda: "- " * 200_000, "too-large"),
    "30 MB of YAML": (MORE, lambda: "# a comment\n" * (30 * MEGABYTE // 12), "too-large"),
    "30 MB of Markdown": (TALE, lambda: "word " * 6 * MEGABYTE, "too-large"),
    "a huge count": (MORE, lambda: ships([999_999_999]), "too-large"),
    "many large counts": (MORE, lambda: ships([1000] * 5000), "too-large"),
    "a million digits": (TURN, lambda: "turn: " + "9" * MEGABYTE, "too-large"),
    "a million zeros and a letter": (TURN, lambda: "turn: " + "0" * MEGABYTE + "x", "bad-value"),
    "the last turn there can be": (TURN, lambda: "turn: 1000000000", "turn-sequence"),
    "a very long name": (MORE, lambda: f"systems: [{{name: {'x' * MEGABYTE}}}]", "too-large"),
    "a page of accents": (TURN, lambda: "turn: 1\nopen: a" + "\u0301\u0316" * MEGABYTE, "bad-value"),
    "a flood of unknown keys": (TURN, lambda: "".join(f"k{n}: x\n" for n in range(50_000)), "too-large"),
    "a flood of bad values": (MORE, lambda: f"systems: [{'x,' * 100_000}]", "too-large"),
    "a flood of merges": (
        TURN,
        lambda: f"<<: [{''.join(f'{{k{n}: x}},' for n in range(40_000))}]",
        "too-large",
    ),
}


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (2048 * MEGABYTE, 2048 * MEGABYTE))


def check_in_a_child(root):
    collector.pause()
    done = flagbridge("check", "--json", root)
    gc.collect()
    return done.exit_code, done.stdout, done.stderr


@pytest.fixture(scope="module")
def capped():
    """A process with little memory. A new one for each excess would spend most of its time starting."""
    # macOS does not enforce this limit, and refuses to set it.
    cap = cap_memory if sys.platform == "linux" else None
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), cap) as process:
        yield process


@pytest.mark.parametrize("excess", EXCESSES)
def test_an_excess_is_a_located_problem(excess, capped, tmp_path):
    file, make, code = EXCESSES[excess]
    root = write(tmp_path, {"content/campaign.yaml": SETUP, file: make()})
    status, output, errors = capped.submit(check_in_a_child, root).result()
    assert (status, errors) == (1, "")
    problems = json.loads(output)["problems"]
    assert (code, file) in {(each["code"], each["file"]) for each in problems}
    assert max(len(each["message"] + each["hint"]) for each in problems) < 500


@pytest.mark.parametrize(
    ("make", "most"),
    [
        (lambda depth: "[" * depth + "]" * depth, 50),
        (lambda depth: f"- &a {'[' * 25}{']' * 25}\n- {'[' * (depth - 26)}*a{']' * (depth - 26)}", 50),
        # The outer list, then 499 times a list of 999 and itself, then single values.
        (lambda values: f"[&a [{'x,' * 999}],{'*a,' * 498}{'x,' * (values - 499_001)}]", 500_000),
    ],
    ids=["nesting", "nesting through an alias", "values"],
)
def test_a_limit_is_exact(make, most):
    assert isinstance(tree.parse(make(most).encode(), TURN), tree.Items)
    with pytest.raises(ProblemError, match="too-large"):
        tree.parse(make(most + 1).encode(), TURN)


def test_five_megabytes_is_the_largest_file(tmp_path):
    write(tmp_path, {TALE: b"x" * 5 * MEGABYTE, MORE: b"x" * (5 * MEGABYTE + 1)})
    assert len(files.read(tmp_path, TALE)) == 5 * MEGABYTE
    with pytest.raises(ProblemError, match="too-large"):
        files.read(tmp_path, MORE)
