"""`publish`, against a stand-in for Cloudflare."""

import json
import re
import subprocess
import sys

import keyring
import keyring.backend
import keyring.backends.null
import pytest
from desk import LANES, campaign, edit, on_terminal, receive
from manual import blocks, page
from typer.testing import CliRunner

from cloudflare_stand_in import ACCOUNT, HOUR, TOKEN, Refusal, Worker, standing_in
from flagbridge.cli import publish as command
from flagbridge.cli.app import app
from flagbridge.workbench.publishing import parcel
from support import contents, flagbridge, write

URL = "https://two-shores.club.workers.dev/"
TURN = """\
title: The first spring
notes: A **storm** closes in on [[Vega]].
gm_note: Nobody must know.
orders_due: Friday
orders: {NAC: [{move: Home Fleet, to: Tarn, zone: inner}, {build: Hidden Blade, design: Tacoma, at: Albion}]}
"""


@pytest.fixture
def host(tmp_path):
    with standing_in(tmp_path / "home") as host:
        yield host


@pytest.fixture
def root(tmp_path, host):
    return campaign(tmp_path / "war", LANES)


@pytest.fixture
def typing(monkeypatch, root):
    """Publishes as a person at a terminal, who has set no variable and types these lines."""
    monkeypatch.delenv("CLOUDFLARE_API_TOKEN")
    monkeypatch.delenv("CLOUDFLARE_ACCOUNT_ID")
    monkeypatch.setattr(command, "_is_terminal", lambda: True)

    def run(*lines):
        typed = "".join(f"{line}\n" for line in lines)
        return CliRunner().invoke(app, ["publish", str(root)], input=typed, catch_exceptions=False)

    return run


def published(root, *flags):
    result = flagbridge("publish", root, *flags)
    assert result.exit_code == 0, result.output
    return result


def invite(root, faction, *flags):
    return flagbridge("invite", faction, root, *flags).stdout.strip()


def sources(root):
    return {path: data for path, data in contents(root).items() if not path.startswith(("site/", "."))}


class Ring(keyring.backend.KeyringBackend):
    priority = 0

    def __init__(self):
        self.held = {}

    def get_password(self, service, username):
        return self.held.get((service, username))

    def set_password(self, service, username, password):
        self.held[service, username] = password


def test_the_first_run_walks_through_token_account_subdomain_and_name(root, host, typing, tmp_path):
    host.subdomain, host.accounts = None, {"cd" * 16: "Work"} | host.accounts
    result = typing("a wrong one", "wrong", "wrong again", TOKEN)
    assert result.exit_code == 2, "three wrong tokens end it"
    result = typing("wrong", TOKEN, "9", "2", "taken", "No good", "lion", "-", "")
    assert result.exit_code == 0, result.output
    assert "dash.cloudflare.com/profile/api-tokens?" in result.stdout
    assert result.stdout.endswith("https://two-shores.lion.workers.dev/\n")
    assert host.visit("https://two-shores.lion.workers.dev/")[0] == 200
    assert ACCOUNT in (root / "publish.yaml").read_text()
    assert "url: https://two-shores.lion.workers.dev/\n" in (root / "content/campaign.yaml").read_text()
    assert TOKEN not in result.output
    assert not any(TOKEN.encode() in data for data in contents(root).values())
    (kept,) = (tmp_path / "home").rglob("*.token")
    assert (kept.read_text(), kept.stat().st_mode & 0o077) == (TOKEN, 0)
    assert typing().exit_code == 0


@pytest.mark.parametrize(("ring", "files"), [(Ring, 0), (keyring.backends.null.Keyring, 1)])
def test_a_keyring_that_works_holds_the_token_until_it_is_refused(host, typing, tmp_path, ring, files):
    keyring.set_keyring(ring())
    assert typing(TOKEN, "").exit_code == 0
    assert len(contents(tmp_path / "home")) == files
    host.tokens = {"a-new-one"}
    assert "kept is refused" in typing("a-new-one").stderr
    assert typing().exit_code == 0


def test_with_both_variables_it_asks_nothing_even_on_a_terminal_and_shows_a_bar(root, host, tmp_path):
    host.subdomain = None
    status, shown = on_terminal("publish", root)
    assert (status, "Uploading" in shown, TOKEN in shown) == (0, True, False)
    assert host.visit(f"https://two-shores.{host.subdomain}.workers.dev/")[0] == 200
    assert [each for each in contents(tmp_path / "home") if "/templates/" not in each] == []


@pytest.mark.parametrize(
    ("variables", "flags", "words"),
    [
        ({"API_TOKEN": ""}, [], "in a terminal"),
        ({"API_TOKEN": "refused-token"}, [], "was refused"),
        ({"API_TOKEN": "refused-token\nin two lines"}, [], "was refused"),
        ({"ACCOUNT_ID": "my account"}, [], "must be an account's ID"),
        ({"ACCOUNT_ID": ""}, [], "several accounts"),
        ({"BASE_URL": "nonsense"}, [], "https://"),
        ({}, ["--name", "Two Shores"], "small letters"),
    ],
)
def test_what_cannot_work_is_refused_and_changes_nothing(root, host, monkeypatch, variables, flags, words):
    host.accounts |= {f"{number:032x}": "Another" for number in range(60)}
    for name, value in variables.items():
        monkeypatch.setenv(f"CLOUDFLARE_{name}", value)
    before, result = contents(root), flagbridge("publish", root, *flags)
    assert (result.exit_code, contents(root), host.workers) == (2, before, {})
    assert words in result.stderr
    assert "refused-token" not in result.output


def test_a_campaign_with_errors_never_reaches_the_host(root, host):
    write(root, {"turns/001.yaml": "turn: 1\norders: {NAC: [{move: Nobody, to: Vega}]}"})
    result = flagbridge("publish", root)
    assert (result.exit_code, host.steps, "unknown-name" in result.stderr) == (1, [], True)


def test_it_sends_the_plain_build_alone_and_then_only_what_changed(root, host):
    link = invite(root, "NAC")
    flagbridge("build", root, "--through", 0)
    write(root, {"site/briefs.zip": "secret"})
    result = published(root)
    built = {path: data for path, data in contents(root / "site").items() if "/." not in f"/{path}"}
    assert host.files("two-shores") | {"briefs.zip": b"secret"} == built
    assert "briefs.zip" not in host.files("two-shores")
    assert ("not briefs.zip" in result.stderr, link[:32] in result.output) == (True, False)
    assert host.visit(URL + link)[:2] == (200, "text/html; charset=utf-8")
    assert host.visit(f"{URL}assets/site.js")[1] == "text/javascript; charset=utf-8"

    host.steps, host.received = [], []
    assert "sent 0 of" in published(root).stderr
    assert (host.received, host.steps[-2:]) == ([], ["manifest", "deploy"])

    write(root, {"content/index.md": "A new introduction."})
    published(root)
    now = host.files("two-shores")
    assert 0 < len(host.received) == sum(built.get(path) != data for path, data in now.items()) < 9
    for flag in ("--gm", "--as=NAC", "--through=0", "--out=elsewhere"):
        assert flagbridge("publish", root, flag).exit_code == 2


def test_a_renewed_link_ends_at_every_address(root, host):
    old = invite(root, "NAC")
    published(root)
    assert not host.workers["two-shores"].previews_enabled
    host.workers["two-shores"].previews_enabled = True
    assert host.visit(URL.replace("//", "//v1-") + old)[0] == 200
    new = invite(root, "NAC", "--renew")
    published(root)
    assert [host.visit(each)[0] for each in (new, URL.replace("//", "//v1-") + old)] == [200, 404]
    status, _, shown = host.visit(URL + old)
    assert (status, b"Ask your GM" in shown) == (404, True)


def test_it_tries_again_after_faults_that_pass_and_waits_out_the_rate_limit(root, host):
    host.fail("upload", Refusal(502, 0, ""), ConnectionError(), Refusal(500, 10013, "Unknown error"))
    host.rate_limit = 7
    result = published(root)
    assert (host.waits[:3], 300 in host.waits) == ([1, 2, 4], True)
    assert "Trying again in 300 seconds" in result.stderr
    assert host.visit(URL)[0] == 200


@pytest.mark.parametrize("step", ["upload", "deploy"])
def test_when_leave_to_upload_expires_it_goes_on_from_where_it_was(root, host, step):
    host.bucket_size = 10

    def an_hour_passes():
        if host.steps.count(step) == {"upload": 2, "deploy": 1}[step]:
            host.now += HOUR

    host.before[step] = an_hour_passes
    published(root)
    assert (host.steps.count("manifest"), host.visit(URL)[0]) == (2, 200)
    assert len(host.received) == len(set(host.received))


@pytest.mark.parametrize(
    ("step", "status", "tries"),
    [("address", 400, 1), ("manifest", 400, 1), ("upload", 503, 6), ("deploy", 401, 3)],
)
def test_a_failure_leaves_the_old_site_up_and_quotes_no_secret(root, host, step, status, tries):
    link = invite(root, "NAC")
    published(root)
    old, host.steps = host.files("two-shores"), []
    write(root, {"content/index.md": "A new introduction."})
    host.fail(step, *[Refusal(status, 10304, f"Not /{link} from {TOKEN}")] * 9)
    result = flagbridge("publish", root)
    assert (result.exit_code, host.steps.count(step), host.files("two-shores")) == (1, tries, old)
    assert ("still up" in result.stderr, result.stdout) == (True, "")
    assert not re.search(f"{link[:32]}|{TOKEN}", result.stderr)


def test_a_first_run_that_is_cut_short_knows_its_own_worker(root, host):
    host.fail("address", Refusal(400, 10304, "No"))
    assert flagbridge("publish", root).exit_code == 1
    published(root)
    assert (list(host.workers), host.visit(URL)[0]) == (["two-shores"], 200)


def test_it_replaces_anothers_worker_only_when_told_to(root, host, tmp_path):
    host.workers["two-shores"] = Worker(tags=["shop"])
    assert "left alone" in flagbridge("publish", root, "--name", "two-shores").stderr
    assert published(root).stdout.endswith("https://two-shores-2.club.workers.dev/\n")
    assert host.workers["two-shores"] == Worker(tags=["shop"])

    rival = campaign(tmp_path / "rival", LANES)
    published(rival, "--name", "two-shores-2", "--replace")
    assert flagbridge("publish", root).exit_code == 2
    (root / "publish.yaml").unlink()
    assert flagbridge("publish", root).exit_code == 2, "its `url` still leads to that Worker"
    assert len(host.workers["two-shores-2"].versions) == 2


def test_on_a_terminal_it_asks_before_replacing(host, typing):
    host.workers["shop"] = Worker()
    assert typing(TOKEN, "shop", "", "war").exit_code == 0
    assert (host.workers["shop"], len(host.workers["war"].versions)) == (Worker(), 1)
    host.workers["war"].tags = []
    assert [typing(answer).exit_code for answer in ("n", "y")] == [2, 0]
    assert len(host.workers["war"].versions) == 2


def test_a_published_site_is_not_moved_by_accident(root, host, monkeypatch):
    published(root)
    assert flagbridge("publish", root, "--name", "other").exit_code == 2
    edit(root / "content/campaign.yaml", URL, "https://war.example.org/")
    assert published(root).stdout.endswith("https://war.example.org/\n")
    host.accounts["cd" * 16] = "Work"
    monkeypatch.setenv("CLOUDFLARE_ACCOUNT_ID", "cd" * 16)
    assert flagbridge("publish", root).exit_code == 2
    edit(root / "publish.yaml", "two-shores", "../other")
    assert "publish.yaml:4:" in flagbridge("publish", root).stderr


def test_it_knows_the_hosts_limits(host):
    assert (host.most_files, host.most_bytes) == (parcel.MOST_FILES, parcel.MOST_BYTES)


@pytest.mark.parametrize(("limit", "value"), [("MOST_FILES", 60), ("MOST_BYTES", 20_000)])
def test_past_a_limit_it_refuses_before_it_uploads(root, host, monkeypatch, limit, value):
    link = invite(root, "NAC")
    monkeypatch.setattr(parcel, limit, value)
    result = flagbridge("publish", root)
    assert (result.exit_code, "manifest" in host.steps, link[:32] in result.output) == (2, False, False)
    assert "nothing was sent" in result.stderr


def test_a_dry_run_says_what_would_go_and_changes_nothing(root, host):
    link, before = invite(root, "NAC"), sources(root)
    assert "rules.html" in published(root, "--dry-run").stdout.splitlines()
    assert (sources(root), host.steps) == (before, [])
    published(root)
    old, host.received = host.files("two-shores"), []
    write(root, {"content/index.md": "A new introduction."})
    said = published(root, "--dry-run").stdout
    assert (host.files("two-shores"), host.received, link[:32] in said) == (old, [], False)
    published(root)
    changed = [path for path, data in host.files("two-shores").items() if old.get(path) != data]
    assert said.split() == [path for path in changed if link[:32] not in path]


def announcement(root):
    return published(root).stdout.splitlines()


def test_the_announcement_of_a_secret_war(root):
    changes = "changes: {designs: [{name: Picket, mass: 20, npv: 68, thrust: 6, hull: 6}]}\n"
    campaign(root, LANES, TURN + changes)
    invite(root, "NAC")
    assert receive(root, "ESU", "orders: []").exit_code == 0
    title, notes, change, call, url = announcement(root)
    assert (title, notes) == ("Two Shores · Turn 1: The first spring", "A storm closes in on Vega.")
    assert (change[:2], "Picket" in change) == ("- ", True)
    assert (call, url) == ("Orders for turn 2, due: Friday. Waiting for NAC.", URL)


def test_the_announcement_with_open_books_and_with_a_delay(root):
    campaign(root, LANES, TURN, "title: The second spring")
    assert announcement(root)[0] == "Two Shores · Turn 2: The second spring"
    edit(root / "content/campaign.yaml", "rules:", "publish_delay: 1\nrules:")
    said = "\n".join(announcement(root))
    assert ["Turn 1" in said, "Home Fleet" in said] == [True, True]
    assert not re.search("second|Waiting|Friday|Nobody", said)


def test_nothing_that_it_prints_depends_on_a_secret(tmp_path):
    said = []
    for number, turn in enumerate([TURN, re.sub("orders:.*", "", TURN)]):
        with standing_in(tmp_path / "home"):
            root = campaign(tmp_path / str(number), LANES, turn)
            write(root, {"private-links.yaml": json.dumps({"NAC": "1f" * 16})})
            said.append([published(root, "--dry-run").output, published(root).output])
    assert said[0] == said[1]


def test_the_manuals_gitlab_file_fits_gitlabs_schema(tmp_path):
    (block,) = (each for each in blocks(page("publishing.md")) if each.language == "yaml")
    file = write(tmp_path, {"ci.yml": block.text}) / "ci.yml"
    check = [sys.executable, "-m", "check_jsonschema", "--builtin-schema", "vendor.gitlab-ci", file]
    done = subprocess.run(check, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
