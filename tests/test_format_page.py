"""docs/format.md against the reader: its examples are sound campaigns, and it leaves nothing out."""

import json
import re
from typing import get_args

import pytest

from flagbridge import games
from flagbridge.games.ad4000 import entries as ad4000
from flagbridge.games.jump_lanes import entries as jump_lanes
from flagbridge.source import common
from flagbridge.source.schema import schema_of
from flagbridge.source.writeups import FrontMatter
from support import CODES, PROJECT, flagbridge, write

PAGE = (PROJECT / "docs/format.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^## (.*)\n((?s:.*?))(?=^## |\Z)", PAGE, re.MULTILINE))
GAMES = {"jump-lanes": jump_lanes, "4000ad": ad4000}

every_game = pytest.mark.parametrize("game", GAMES)


def quoted(text):
    return set(re.findall(r"`([\w -]+)`", text))


def row_of(key, text):
    [row] = re.findall(rf"^\| `{key}`[: ].*", text, re.MULTILINE)
    return row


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
    words = {
        *words_of([schema_of(kind, [game], games.grammars()) for kind in ("setup", "turn")]),
        *FrontMatter.model_fields,
    }
    assert words - quoted(text) - set(CODES) == {"places"}


@every_game
def test_each_verbs_row_has_its_keys_with_the_required_ones_in_bold(game):
    acts = [act for kind in ("Order", "Outcome") for act in acts_of(getattr(GAMES[game], kind))]
    for act in (act for act in acts if act.verb != "battle"):
        listed = row_of(act.verb, SECTIONS[game] + SECTIONS["Outcomes of both games"]).split("|")[2]
        own = {
            field.alias or name: field.is_required()
            for name, field in act.model_fields.items()
            if name != act.verb and (field.is_required() or name not in common.Act.model_fields)
        }
        assert own.keys() <= quoted(listed), act.verb
        assert {key for key in own if own[key]} == set(re.findall(r"\*\*`(\w+)`", listed)), act.verb


def acts_of(annotation):
    return get_args(get_args(annotation)[1].json_schema_input_type)


@every_game
def test_the_house_rules_defaults_are_right(game):
    defaults = {name: field.default for name, field in GAMES[game].HouseRules.model_fields.items()}
    del defaults["places"]
    shown = {name: row_of(name, SECTIONS[game]).split("|")[3].strip(" `") for name in defaults}
    assert shown == {name: str(value).lower() for name, value in defaults.items()}
