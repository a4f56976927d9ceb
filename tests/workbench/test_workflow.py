"""A turn from the GM's phone, by the workflow that `new` writes. And the file for GitLab."""

import itertools
import re
import shutil
import subprocess
import sys
from functools import partial

import pytest
import workflow
import yaml
from desk import LANES, commit, git, invited, needs_git, state
from manual import blocks, page

from cloudflare_stand_in import TOKEN, standing_in
from flagbridge.source import invitations
from sealing import orders, result
from support import flagbridge, write

pytestmark = [needs_git, pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")]
ATTACK = "{move: Red Fleet, to: Tarn, zone: inner}"


@pytest.fixture
def root(tmp_path):
    root = tmp_path / "war"
    assert (
        flagbridge("new", root, "--rules", "jump-lanes", "--source", "https://example.org/f.git").exit_code
        == 0
    )
    for file in root.glob("content/*"):
        file.unlink()
    write(root, {"content/campaign.yaml": LANES + "gm_plays: NAC\nhouse_rules: {guards_only: true}\n"})
    git(tmp_path, "clone", "--bare", commit(invited(root, "NAC", "ESU")), "remote.git")
    return root


@pytest.fixture
def run(root, tmp_path):
    """Runs the workflow, and then pulls what it has pushed."""
    scratches = (tmp_path / f"run-{number}" for number in itertools.count())

    def run(**options):
        done = workflow.run(tmp_path / "remote.git", next(scratches), **options)
        git(root, "pull", tmp_path / "remote.git", "main")
        return done

    return run


def one_line(*messages):
    return " ".join(" ".join(messages).split())


def test_a_turn_with_a_battle_is_played_and_published_by_the_steps_alone(root, run, tmp_path):
    touch = f"touch {tmp_path}/hacked"
    script = f"'\"; {touch}; $({touch}) `{touch}` é ${{{{ secrets }}}}"
    with standing_in(tmp_path / "home") as host:
        run = partial(run, secrets={"CLOUDFLARE_API_TOKEN": TOKEN})
        chat = [orders(root, "ESU", 1, ATTACK, "{build: Dirk, design: Warsaw, at: Zarya, pay: 5}"), script]
        runs = [run(chat=one_line(*chat, orders(root, "NAC", 1, "{move: Home Fleet, to: Tarn}")))]
        assert (runs[0].passed, state(root)["pending"]) == (True, ["Tarn"]), runs[0].log
        runs.append(
            run(chat=one_line(*(result(root, side, 1, "Tarn", "winner: NAC,") for side in ("NAC", "ESU"))))
        )
        [worker] = host.workers.values()
    assert (runs[1].passed, state(root)["open"], runs[1].pages) == (True, False, None), runs[1].log
    assert ("Taken: NAC's result" in runs[1].summary, "Orders for turn 2" in runs[1].summary) == (True, True)
    links = [each.secret for each in invitations.read(root).values()]
    assert f"/{links[0]}/battles/tarn-t1.html" in worker.versions[-1][0]
    assert not re.search("|".join([*links, TOKEN, "Dirk", "Red Fleet", "hacked"]), str(runs))
    assert not (tmp_path / "hacked").exists()


def test_the_ticks_play_without_the_late_and_put_off_a_battle(root, run):
    chat = one_line(orders(root, "NAC", 1, "{move: Home Fleet, to: Vega, zone: inner}"))
    refused = run(chat=f"{chat} {one_line(orders(root, 'ESU', 1, '{scrap: Nobody}'))}", late=True)
    assert (refused.passed, state(root)["turn"]) == (True, 0), refused.log
    link = invitations.read(root)["esu"].secret
    assert "no ship named Nobody" in (refused.pages / link / "index.html").read_text()
    run(chat="", late=True)
    assert (state(root)["turn"], state(root)["open"]) == (1, True)
    run(postpone=True, late=True)
    assert (state(root)["turn"], state(root)["open"], state(root)["pending"]) == (1, False, ["Vega"])


def test_a_public_repository_takes_no_orders_and_publishes_nothing(root, run):
    done = run(private=False, chat=one_line(orders(root, "NAC", 1)))
    assert (done.passed, done.pages, list(root.glob("turns/*.yaml"))) == (False, None, [])


def test_a_pull_request_is_checked_with_no_leave_to_write(root):
    steps = yaml.load((root / ".github/workflows/pages.yml").read_text(), yaml.BaseLoader)
    check, build = steps["jobs"]["check"], steps["jobs"]["build"]
    on_a_request = {"github.ref": "refs/pull/1/merge"}
    assert [workflow.value_of(job["if"], on_a_request) for job in (check, build)] == [True, False]
    assert (steps["permissions"], "permissions" in check) == ({"contents": "read"}, False)
    assert check["steps"][-1] == {"run": "make site"}


@pytest.mark.parametrize(("slip", "status"), [("", 0), ("  when: sometimes\n", 1)])
def test_the_file_for_gitlab_fits_its_schema(tmp_path, slip, status):
    [text] = [block.text for block in blocks(page("publishing.md")) if ".gitlab-ci.yml" in block.lead]
    file = write(tmp_path, {"ci.yml": text + slip}) / "ci.yml"
    command = [sys.executable, "-m", "check_jsonschema", "--builtin-schema", "vendor.gitlab-ci", file]
    assert subprocess.run(command, capture_output=True).returncode == status
