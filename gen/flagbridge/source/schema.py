"""JSON Schemas for editors, made from the entries that the reader uses."""

from collections.abc import Sequence
from typing import Any

from pydantic.json_schema import models_json_schema

from flagbridge.source.findings import Vocabulary
from flagbridge.source.grammar import Grammars, vocabulary_of

Schema = dict[str, Any]
TITLES = {"setup": "A Flagbridge set-up file", "turn": "A Flagbridge turn"}
_OTHER_SPELLINGS = {"colour": "color", "armour": "armor"}
_BLANK = {"type": "null"}


def schema_of(kind: str, games: Sequence[str], grammars: Grammars) -> Schema:
    """The schema of a `setup` or `turn` file of any of these games, in draft 7, which editors know best."""
    models = [getattr(grammars[game], kind) for game in games]
    if kind == "turn":
        models += [grammars[game].order_file for game in games]
        models += [grammars[game].result_file for game in games]
    refs, made = models_json_schema(
        [(model, "validation") for model in models], ref_template="#/definitions/{model}"
    )
    vocabulary = vocabulary_of(grammars)
    definitions = {name: _as_read(_with_words(each, vocabulary)) for name, each in made["$defs"].items()}
    roots = [definitions.pop(ref["$ref"].rpartition("/")[2]) for ref in refs.values()]
    if kind == "setup":
        for game, root in zip(games, roots, strict=True):
            # The set-up may be spread over several files, so no one file needs any key.
            root.pop("required")
            root["type"] = ["object", "null"]
            root["properties"]["rules"] = {"enum": [game]}
    else:
        roots = [_or_players_file(*roots[index :: len(games)]) for index in range(len(games))]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **(roots[0] if len(roots) == 1 else {"anyOf": roots}),
        "title": TITLES[kind],
        "definitions": definitions,
    }


def _or_players_file(turn: Schema, order_file: Schema, result_file: Schema) -> Schema:
    """A file in turns/ with a `faction` is a player's: a result if it has `result`, and otherwise orders."""
    keys, theirs = turn["properties"], result_file["properties"] | order_file["properties"]
    only_there = {key: False for key in theirs if key not in keys}
    return turn | {
        "properties": theirs | keys | {"orders": {}},
        "if": {"required": ["faction"]},
        "then": {"if": {"required": ["result"]}, "then": result_file, "else": order_file},
        "else": {"properties": {"orders": keys["orders"], **only_there}},
    }


def _with_words(schema: Any, vocabulary: Vocabulary) -> Any:
    """Fills in each list of keywords that the games supply."""
    if isinstance(schema, list):
        return [_with_words(each, vocabulary) for each in schema]
    if not isinstance(schema, dict):
        return schema
    if isinstance(schema.get("enum"), str):
        return schema | {"enum": list(getattr(vocabulary, schema["enum"]))}
    return {key: _with_words(value, vocabulary) for key, value in schema.items()}


def _or_blank(schema: Schema) -> Schema:
    about = {key: value for key, value in schema.items() if key == "description"}
    rest = {key: value for key, value in schema.items() if key != "description"}
    options = rest["anyOf"] if list(rest) == ["anyOf"] else [rest]
    return {**about, "anyOf": options if _BLANK in options else [*options, _BLANK]}


def _as_read(made: Schema) -> Schema:
    """Pydantic's schema, allowing the blanks that the reader allows."""
    schema = {key: value for key, value in made.items() if key not in ("title", "default")}
    if schema.get("type") == "boolean":
        # To an editor, which reads YAML 1.2, these words are text.
        del schema["type"]
        schema["enum"] = [True, False, "yes", "no", "on", "off"]
    if "anyOf" in schema:
        schema["anyOf"] = [_as_read(option) for option in schema["anyOf"]]
    if "prefixItems" in schema:
        schema["items"] = [_as_read(item) for item in schema.pop("prefixItems")]
    elif "items" in schema:
        schema["items"] = _or_blank(_as_read(schema["items"]))
    if isinstance(schema.get("additionalProperties"), dict):
        schema["additionalProperties"] = _or_blank(_as_read(schema["additionalProperties"]))
    if "properties" in schema:
        keys = {}
        for key, value in schema["properties"].items():
            needed = key in schema.get("required", ()) and value.get("type") != "array"
            keys[key] = _as_read(value) if needed else _or_blank(_as_read(value))
        others = {f"^{other}$": keys[key] for key, other in _OTHER_SPELLINGS.items() if key in keys}
        schema |= {"properties": keys} | ({"patternProperties": others} if others else {})
    return schema
