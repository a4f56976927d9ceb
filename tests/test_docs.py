"""The manual's links lead somewhere, and what it promises to themes is there."""

import os
import re
import shutil
import subprocess
import sys

import pytest

import reference
from support import PROJECT, campaign_files, contents, flagbridge, write
from workbench.desk import LANES

PAGES = [PROJECT / "README.md", PROJECT / "CHANGELOG.md", *reference.PAGES]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_link_is_dead(page):
    links = re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), (path, anchor)


def test_a_theme_can_use_every_public_name(tmp_path):
    named = "{{ X.id }} {{ X.name }} {{ link(X) }}"
    subjects = {kind: named.replace("X", kind) for kind in ("faction", "ship", "officer", "system")} | {
        "battle": "{{ battle.id }} {{ battle.turn }} {{ link(battle) }}",
        "briefing": "{{ battle.id }} {{ battle.turn }}",
        "turn": "{{ position.turn }} {{ position.title }} {{ position.date }}",
        "front": "{{ root }} {{ path }} {{ chronicle.title }}",
        "article": "",
    }
    blocks = ("title", "description", "head", "content")
    theme = {
        "base": re.search(
            r"```jinja\n(.*?)```", (PROJECT / "docs/reference/site.md").read_text("utf-8"), re.S
        )[1]
    }
    for page, values in subjects.items():
        theme[page] = f'{{% extends "default/{page}.html" %}}' + "".join(
            f"{{% block {block} %}}{{{{ super() }}}} {page}-{block} {values}{{% endblock %}}"
            for block in blocks
        )
    frozen = PROJECT / "tests/frozen/jump-lanes"
    write(tmp_path, contents(frozen) | {f"themes/default/templates/{k}.html": v for k, v in theme.items()})
    assert flagbridge("build", tmp_path).exit_code == 0
    site = b"".join(contents(tmp_path / "site").values()).decode(errors="replace")
    assert [(page, block) for page in subjects for block in blocks if f"{page}-{block}" not in site] == []
    assert "Thursdays at the Red Lion" in site


def test_an_order_can_be_added_as_the_architecture_page_says(tmp_path):
    page = (PROJECT / "docs/development/architecture.md").read_text(encoding="utf-8")
    for part in ("gen", "themes"):
        shutil.copytree(PROJECT / part, tmp_path / part)
    order = re.search(r'```python\n("""The order `survey`.*?)```', page, re.DOTALL)[1]
    write(tmp_path / "gen/flagbridge/games/jump_lanes/orders", {"survey.py": order})
    with (tmp_path / "themes/default/templates/jump-lanes/sentences.html").open("a") as sentences:
        sentences.write(re.search(r"`(\{% macro survey.*)`", page)[1])
    root = write(tmp_path / "war", campaign_files(LANES, ["orders: {NAC: [{survey: Tarn}]}"]))
    command = [sys.executable, "-m", "flagbridge", "build", root, "--as", "NAC", "--out", tmp_path / "view"]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(tmp_path / "gen")}, check=True)
    turn, form = ((tmp_path / "view" / each).read_text("utf-8") for each in ("turns/001.html", "orders.html"))
    assert ["was surveyed" in turn, "Surveys" in turn] == [True, True]
    assert re.search(r'\["survey", ?"Tarn"\]', form)
