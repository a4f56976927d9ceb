"""The tutorial is run as it is written, and the command reference's samples are held to it."""

import json
import re

import pytest
import yaml
from desk import edit, git, needs_git, problems, state
from manual import blocks, follow_tutorial, page

from flagbridge.source import invitations
from support import contents, flagbridge, write


@pytest.fixture(scope="module")
def tutorial(tmp_path_factory):
    """The folder in which it was followed."""
    folder = tmp_path_factory.mktemp("tutorial")
    follow_tutorial(folder)
    return folder


@pytest.fixture
def committed(tutorial, tmp_path):
    """A fresh clone of what it committed."""
    git(tmp_path, "clone", tutorial / "cygnus", "cygnus")
    return tmp_path / "cygnus"


def section(heading):
    return re.split(r"\n##+ ", page("commands.md").partition(f"## {heading}\n")[2])[0]


def sample(heading):
    (block,) = blocks(section(heading))
    return block.text


@needs_git
def test_what_the_tutorial_commits_builds_the_site_that_it_showed(tutorial, committed):
    assert flagbridge("check", committed, "--strict").exit_code == 0
    assert flagbridge("build", committed).exit_code == 0
    assert contents(committed / "site") == contents(tutorial / "cygnus/site")
    [battle] = re.findall(r"`(battles/\S+)`", page("tutorial.md"))
    link = invitations.read(committed)["nac"].secret
    shown = (committed / "site" / link / battle).read_text(encoding="utf-8")
    assert "First Nihal" in shown
    assert "The militia of <a " in shown


@needs_git
def test_the_sample_of_state_is_part_of_the_tutorials(committed):
    shown, real = json.loads(sample("state")), state(committed)
    assert shown.keys() == real.keys()
    for key, value in shown.items():
        if value and isinstance(value, dict):
            assert value == {name: real[key][name] for name in value}
        elif value and isinstance(value, list):
            assert value == [each for each in real[key] if each in value]
        else:
            assert value == real[key]


@needs_git
def test_the_sample_of_check_is_real(committed):
    edit(committed / "turns/001-nac.yaml", "to: Algieba", "to: Nihal")
    assert problems(committed) == json.loads(sample("check"))["problems"]


@needs_git
def test_the_sample_of_diff_is_part_of_the_tutorials(tutorial):
    shown = json.loads(sample("diff"))
    real = json.loads(flagbridge("diff", tutorial / "cygnus", "--json").stdout)
    assert shown == real | {"against": shown["against"], "changes": real["changes"][:1]}


def test_the_sample_spreadsheet_imports(tmp_path):
    sheet = blocks(page("importing.md"))[-1].text
    result = flagbridge("import", write(tmp_path, {"a.csv": sheet}) / "a.csv")
    assert result.stderr == ""
    assert [each["beams"] for each in yaml.safe_load(result.stdout)["designs"]] == [[2, 1], [1, 1], [3, 2, 2]]
