"""Rewrites the manual's tables that are made from the code. Run it with `make docs`."""

import inspect
import re
from importlib import import_module
from typing import get_origin

import typer
from pydantic import TypeAdapter
from pydantic_core import PydanticUndefined

from flagbridge import codes, games
from flagbridge.cli.app import app
from flagbridge.source.common import Act
from support import PROJECT

PAGES = sorted((PROJECT / "docs").rglob("*.md"))
COMMANDS = typer.main.get_command(app).commands
# A table stands between two such comments, the first of which names its kind and its subject.
TABLE = re.compile(r"(<!--made:([\w-]+):(\S+)-->\n).*?(<!--end-->)", re.DOTALL)


def table(headings, rows):
    escaped = ([cell.replace("|", "\\|") for cell in line] for line in (headings, *rows))
    lines = [f"| {' | '.join(line)} |\n" for line in escaped]
    return "".join([lines[0], "|---" * len(headings) + "|\n", *lines[1:]])


def shown(value):
    return "None" if value is None else f"`{str(value).lower()}`"


def house_rules(game):
    record, chosen = games.load(game).grammar.house_rules, games.load(game).starter.house_rules

    def effect(name):
        by_new = f". `new` writes {shown(chosen[name])}" if name in chosen else ""
        return record.model_fields[name].description + by_new

    rows = ([f"`{name}`", shown(value), effect(name)] for name, value in record.usual().settings().items())
    return table(["House rule", "Default", "Effect"], rows)


def key_of(name, field):
    return f"**`{field.alias or name}`**" if field.is_required() else f"`{field.alias or name}`"


def verbs(kinds):
    def row(kind):
        own = {name: field for name, field in kind.model_fields.items() if name != kind.verb}
        required = [key_of(*each) for each in own.items() if each[1].is_required()]
        optional = [
            key_of(name, f) for name, f in own.items() if not (f.is_required() or name in Act.model_fields)
        ]
        does = " ".join(inspect.getdoc(kind).split()).removesuffix(".")
        return [
            f"`{kind.verb}`: {kind.model_fields[kind.verb].description}",
            ", ".join(required + optional),
            does,
        ]

    return table(["Verb", "Other keys", "Means"], map(row, kinds))


def keys(path):
    """Neighbours that mean the same share a row."""
    module, _, name = path.rpartition(".")
    entry = getattr(import_module(f"flagbridge.{module}"), name)
    fields = {name: field for name, field in entry.model_fields.items() if name != "places"}
    rows = []
    for name, field in fields.items():
        # A game's own lists are plain sequences until that game says what they hold.
        schema = {} if get_origin(field.annotation) else TypeAdapter(field.rebuild_annotation()).json_schema()
        choices = (
            ", ".join(f"`{each}`" for each in schema["enum"]) if isinstance(schema.get("enum"), list) else ""
        )
        default = (
            f"Default {shown(field.default)}"
            if field.default and field.default is not PydanticUndefined
            else ""
        )
        means = ". ".join(filter(None, (field.description, choices, default)))
        if rows and rows[-1][1] == means:
            rows[-1][0] += f", {key_of(name, field)}"
        else:
            rows.append([key_of(name, field), means])
    return table(["Key", "Value"], rows)


def flags(name):
    def value(option):
        return "" if option.is_flag else " " + (option.metavar or option.opts[0].removeprefix("--").upper())

    command = COMMANDS[name]
    options = [each for each in command.params if each.opts[0].startswith("--")]
    usage = " ".join(["flagbridge", name, *(each.metavar for each in command.params if each not in options)])
    rows = [[f"`{each.opts[0]}{value(each)}`", each.help.removesuffix(".")] for each in options]
    return f"`{usage}`: {command.help}\n" + (f"\n{table(['Flag', 'Means'], rows)}" if rows else "")


def problem_codes(group):
    shared = {"reading": codes.READING, "shared": codes.EVERY_GAME}
    listed = shared.get(group) or import_module(f"{games.PACKAGES[group]}.codes").CODES
    return table(["Code", "Rule"], ([f"`{c.name}`{' ✓' * c.waivable}", c.rule] for c in listed.values()))


def styles(game):
    usual = games.load(game).starter

    def row(name, style):
        own = (
            f"`{key}: {str(value).lower()}`"
            for key, value in style.house_rules.items()
            if key not in usual.house_rules
        )
        return [f"`{name}`", str(style.most_players), ", ".join(own)]

    return table(["Style", "Seats", "House rules"], (row(*each) for each in usual.styles.items()))


def turn_files(game):
    return import_module(f"{games.PACKAGES[game]}.turn_files")


MAKERS = {
    "house-rules": house_rules,
    "orders": lambda game: verbs(turn_files(game).ORDERS),
    "outcomes": lambda game: verbs(turn_files(game).OUTCOMES),
    "keys": keys,
    "flags": flags,
    "codes": problem_codes,
    "styles": styles,
}


def current(text):
    return TABLE.sub(lambda found: found[1] + MAKERS[found[2]](found[3]) + found[4], text)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(current(page.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
