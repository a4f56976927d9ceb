"""Rewrites the manual's tables that are made from the code. Run it with `make docs`."""

import inspect
import re
from importlib import import_module

from flagbridge import games
from flagbridge.source.common import Act
from support import PROJECT

# A table stands between two such comments, the first of which names it and its game.
TABLE = re.compile(r"(<!-- made by `make docs`: (\w[\w ]*), (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def house_rules(game):
    record, chosen = games.load(game).grammar.house_rules, games.load(game).starter.house_rules

    def shown(value):
        return "None" if value is None else f"`{str(value).lower()}`"

    def effect(name):
        by_new = f". `flagbridge new` writes {shown(chosen[name])}" if name in chosen else ""
        return record.model_fields[name].description + by_new

    rows = ([f"`{name}`", shown(value), effect(name)] for name, value in record.usual().settings().items())
    return table(["House rule", "Default", "Effect"], rows)


def verbs(kinds):
    def row(kind):
        keys = {field.alias or name: field for name, field in kind.model_fields.items() if name != kind.verb}
        required = [f"**`{key}`**" for key, field in keys.items() if field.is_required()]
        optional = [
            f"`{key}`" for key, f in keys.items() if not f.is_required() and key not in Act.model_fields
        ]
        does = " ".join(inspect.getdoc(kind).split()).removesuffix(".")
        return [
            f"`{kind.verb}`: {kind.model_fields[kind.verb].description}",
            ", ".join(required + optional),
            does,
        ]

    return table(["Verb", "Other keys", "Means"], map(row, kinds))


def turn_files(game):
    return import_module(f"{games.PACKAGES[game]}.turn_files")


MAKERS = {
    "house rules": house_rules,
    "orders": lambda game: verbs(turn_files(game).ORDERS),
    "outcomes": lambda game: verbs(turn_files(game).OUTCOMES),
}


def current(text):
    return TABLE.sub(lambda found: found[1] + MAKERS[found[2]](found[3]) + found[4], text)


if __name__ == "__main__":
    for page in (PROJECT / "docs").glob("*.md"):
        page.write_text(current(page.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
