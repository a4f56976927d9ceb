import json
import re
from functools import cache

import pytest
import yaml
from desk import SAMPLES
from jsonschema import Draft7Validator

from simulator import RULES, simulate
from support import flagbridge


class EditorLoader(yaml.SafeLoader):
    """An editor reads YAML 1.2, which has no dates."""


EditorLoader.add_constructor("tag:yaml.org,2002:timestamp", yaml.SafeLoader.construct_yaml_str)


@cache
def validator(kind, rules=None):
    schema = json.loads(flagbridge("schema", kind, *(["--rules", rules] if rules else [])).stdout)
    return Draft7Validator(schema)


def complaints(kind, rules, text):
    return [each.message for each in validator(kind, rules).iter_errors(yaml.load(text, EditorLoader))]


def kind_of(folder):
    return {"content": "setup", "turns": "turn"}[folder]


def test_with_no_argument_it_prints_both_and_they_are_sound():
    both = json.loads(flagbridge("schema").stdout)
    assert both == {kind: validator(kind).schema for kind in ("setup", "turn")}
    for schema in both.values():
        Draft7Validator.check_schema(schema)
        assert set(re.findall(r'"#/definitions/(.+?)"', json.dumps(schema))) <= set(schema["definitions"])


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_the_sample_campaigns_are_valid(sample):
    rules = yaml.safe_load((sample / "content/campaign.yaml").read_bytes())["rules"]
    for path in [*sample.glob("content/*.yaml"), *sample.glob("turns/*.yaml")]:
        for game in (rules, None):
            assert complaints(kind_of(path.parent.name), game, path.read_bytes()) == [], path


@pytest.mark.parametrize("rules", RULES)
def test_simulated_games_are_valid(rules):
    game = "jump-lanes" if rules in ("jump-lanes", "club") else "4000ad"
    for file, text in simulate(rules, 1, 5).items():
        if file.endswith(".yaml"):
            assert complaints(kind_of(file.partition("/")[0]), game, text) == [], file


@pytest.mark.parametrize("rules", ["jump-lanes", "4000ad"])
def test_a_new_campaigns_files_name_schemas_that_accept_them(tmp_path, rules):
    flagbridge("new", tmp_path, "--rules", rules)
    flagbridge("next", tmp_path)
    for path in [*tmp_path.glob("content/*.yaml"), tmp_path / "turns/001.yaml"]:
        text, kind = path.read_text(encoding="utf-8"), kind_of(path.parent.name)
        named = re.match(r"# yaml-language-server: \$schema=(.+)", text)[1]
        assert json.loads((path.parent / named).read_bytes()) == validator(kind, rules).schema
        assert complaints(kind, rules, text) == []


@pytest.mark.parametrize(
    ("kind", "rules", "right", "wrong"),
    [
        ("turn", "jump-lanes", "{turn: 1, orders: }", "{turn: 1, ordres: }"),
        (
            "turn",
            "jump-lanes",
            "{turn: 1, faction: NAC, orders: [{fund: A}]}",
            "{turn: 1, orders: [{fund: A}]}",
        ),
        (
            "turn",
            None,
            "{turn: 1, faction: A, orders: [], builds_only: true}",
            "{turn: 1, faction: A, open: true}",
        ),
        ("turn", "jump-lanes", "{turn: 1}", "{title: Spring}"),
        (
            "turn",
            "jump-lanes",
            "{turn: 1, orders: {A: [{move: F, zone: rim}]}}",
            "{turn: 1, orders: {A: [{move: F, zone: outer}]}}",
        ),
        (
            "turn",
            "jump-lanes",
            "{turn: 1, orders: {A: [{transfer: 7, into: F}]}}",
            "{turn: 1, orders: {A: [{transfer: 7}]}}",
        ),
        (
            "turn",
            "4000ad",
            "{turn: 1, orders: {A: [{depart: F, from: S}]}}",
            "{turn: 1, orders: {A: [{promote: F}]}}",
        ),
        (
            "turn",
            "4000ad",
            "{turn: 1, outcomes: [{end: agreed, waive: no-ftl}]}",
            "{turn: 1, outcomes: [{end: agreed, waive: syntax}]}",
        ),
        ("setup", "jump-lanes", "factions: [{name: A, color: red}]", "factions: [{name: A, home: Algol}]"),
        ("setup", "jump-lanes", "systems: [{name: S, pos: [1, 0.5]}]", "systems: [{name: S, pos: [1]}]"),
        ("setup", "4000ad", "house_rules: {battles: classic}", "house_rules: {battles: dice}"),
        ("setup", "4000ad", "rules: 4000ad", "rules: jump-lanes"),
    ],
)
def test_mistakes_are_marked(kind, rules, right, wrong):
    assert complaints(kind, rules, right) == []
    assert complaints(kind, rules, wrong)
