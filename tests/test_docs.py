"""The manual's links lead somewhere, and what it promises to themes is there."""

import re

import pytest

from support import PROJECT, contents, flagbridge, write

PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_link_is_dead(page):
    links = re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    assert links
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
    theme = {"base": re.search(r"```jinja\n(.*?)```", (PROJECT / "docs/site.md").read_text("utf-8"), re.S)[1]}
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
