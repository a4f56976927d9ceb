"""The format's page against the reader: its examples are sound campaigns, and it leaves nothing out."""

import json
import re

import pytest

import reference
from flagbridge import games
from flagbridge.source.schema import schema_of
from flagbridge.source.writeups import FrontMatter
from support import CODES, PROJECT, flagbridge, write

PAGE = (PROJECT / "docs/reference/format.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^## (.*)\n((?s:.*?))(?=^## |\Z)", PAGE, re.MULTILINE))
GAMES = list(games.PACKAGES)

every_game = pytest.mark.parametrize("game", GAMES)


def quoted(text):
    return set(re.findall(r"`([\w -]+)`", text))


def words_of(schema):
    """Every key and keyword."""
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        yield from (word for word in schema.get("enum", ()) if isinstance(word, str))
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from words_of(part)


@every_game
def test_the_example_is_a_campaign_with_no_problems(game, tmp_path):
    blocks = re.findall(r"^```\w+\n(.*?)^```", SECTIONS[game], re.MULTILINE | re.DOTALL)
    write(tmp_path, {re.search(r"# (\S+)", block)[1]: block for block in blocks})
    assert json.loads(flagbridge("check", tmp_path, "--json").stdout)["problems"] == []
    assert json.loads(flagbridge("state", tmp_path, "--json").stdout)["turn"] == 2


@every_game
def test_every_key_and_keyword_is_there(game):
    text = "".join(text for heading, text in SECTIONS.items() if heading == game or heading not in GAMES)
    text += reference.house_rules(game)
    words = {
        *words_of([schema_of(kind, [game], games.grammars()) for kind in ("setup", "turn")]),
        *FrontMatter.model_fields,
    }
    assert words - quoted(text) - set(CODES) == {"places"}


@pytest.mark.parametrize("page", reference.PAGES, ids=lambda page: page.name)
def test_the_tables_that_are_made_from_the_code_are_current(page):
    text = page.read_text(encoding="utf-8")
    assert text == reference.current(text), "run `make docs`"


@every_game
def test_every_verb_says_what_it_names_and_what_it_means(game):
    for kind in (*reference.turn_files(game).ORDERS, *reference.turn_files(game).OUTCOMES):
        assert kind.__doc__, kind.verb
        assert kind.model_fields[kind.verb].description, kind.verb


def test_every_command_and_every_code_has_its_place():
    commands, problems = (
        (PROJECT / "docs/reference" / each).read_text("utf-8") for each in ("commands.md", "problems.md")
    )
    assert set(re.findall(r"<!--made:flags:(\w+)-->", commands)) == set(reference.COMMANDS)
    assert set(re.findall(r"^\| `([\w-]+)`", problems, re.MULTILINE)) == set(CODES)
