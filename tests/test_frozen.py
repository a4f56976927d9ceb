"""The promise that every release reads a format 1 campaign as the first did.

`frozen/` holds invented campaigns, each with its `state --json` and its addresses. Never edit or regenerate
them to make this pass: a release may add keys and pages, and may alter a figure only if it was wrong.
An address may go only if CHANGELOG.md withdraws it, and the page that it names instead is there.
"""

import json
import re
import shutil

import pytest

from support import PROJECT, contents, flagbridge, write

FROZEN = PROJECT / "tests/frozen"
FIRST_KEYS = ["jump-lanes", "4000ad-tabletop", "4000ad-classic"]
# With order files, private links, a late start, repairs, and players who come and go.
OPTIONAL_KEYS = ["jump-lanes-under-way", "4000ad-under-way"]
# Of 0.2.0. Each has the chat whose sealed messages made its turns.
SEALED = ["jump-lanes-sealed", "jump-lanes-gm-plays", "4000ad-sealed"]
every_campaign = pytest.mark.parametrize("name", [*FIRST_KEYS, *OPTIONAL_KEYS, *SEALED, "jump-lanes-hexes"])


def facts(value, path=()):
    """Each figure with the way to it. The order of lists is not promised."""
    if isinstance(value, dict):
        return {fact for key, each in value.items() for fact in facts(each, (*path, key))}
    if isinstance(value, list):
        found = {fact for each in value for fact in facts(each, (*path, identity(each)))}
        return found | {(*path, "length", len(value))}
    return {(*path, json.dumps(value))}


def identity(entry):
    if isinstance(entry, dict):
        return entry.get("url") or (entry["faction"], entry["name"], entry["system"])
    return entry


def successors(address):
    """The addresses that the changelog's tables of withdrawn addresses give in place of this one."""
    changelog = (PROJECT / "CHANGELOG.md").read_text(encoding="utf-8")
    for table in re.findall(r"^\| Withdrawn address \|.*\n((?:\|.*\n)+)", changelog, re.MULTILINE):
        for old, new in re.findall(r"^\| `(.+?)`.*\|(.*)\|$", table, re.MULTILINE):
            if match := re.fullmatch("([0-9a-f]{32}/|)" + re.escape(old).replace("ID", "([^/]+)"), address):
                yield from (match[1] + each.replace("ID", match[2]) for each in re.findall("`(.+?)`", new))


@every_campaign
def test_its_state_is_the_same(name):
    then = json.loads((FROZEN / name / "state.json").read_bytes())
    now = json.loads(flagbridge("state", FROZEN / name, "--json", "--gm").stdout)
    assert facts(then) - facts(now) == set()


@every_campaign
def test_it_builds_with_no_problem_and_keeps_its_addresses(name, tmp_path):
    root = shutil.copytree(FROZEN / name, tmp_path / name)
    if name in OPTIONAL_KEYS:
        # This is the changelog's upgrade step, for a campaign that has links and is to keep open books.
        write(root, {"content/upgrade.yaml": "publish_delay: 0"})
    result = flagbridge("build", root)
    assert (result.exit_code, result.stderr) == (0, "")
    addresses = (root / "addresses.txt").read_text(encoding="utf-8").splitlines()
    assert "index.html" in addresses
    built = contents(root / "site").keys()
    assert [each for each in addresses if built.isdisjoint([each, *successors(each)])] == []


@pytest.mark.parametrize("name", OPTIONAL_KEYS)
def test_without_the_upgrade_step_only_the_public_site_is_held_back(name, tmp_path):
    root = shutil.copytree(FROZEN / name, tmp_path / name)
    assert flagbridge("build", root).exit_code == 0
    addresses = (root / "addresses.txt").read_text(encoding="utf-8").splitlines()
    built, linked = (
        contents(root / "site").keys(),
        [each for each in addresses if re.match("[0-9a-f]{32}/", each)],
    )
    assert linked
    assert [each for each in linked if built.isdisjoint([each, *successors(each)])] == []
    assert [each for each in built if each.startswith(("ships/", "battles/", "fleets/"))] == []


@pytest.mark.parametrize("name", SEALED)
def test_its_chat_still_plays_the_same_turns(name, tmp_path):
    root = shutil.copytree(
        FROZEN / name, tmp_path / name, ignore=shutil.ignore_patterns("turns", "replies.yaml")
    )
    for paste in (root / "chat.txt").read_text(encoding="utf-8").split("\n---\n"):
        write(root, {"paste.txt": paste})
        assert flagbridge("receive", root / "paste.txt", root).exit_code == 0
        assert flagbridge("next", root).exit_code == 0
    then = json.loads((root / "state.json").read_bytes())
    assert facts(then) - facts(json.loads(flagbridge("state", root, "--json", "--gm").stdout)) == set()
