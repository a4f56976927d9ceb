"""The files of a new campaign."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from flagbridge import games
from flagbridge.games.ad4000.rules.board import CORNER_HOMES
from flagbridge.source import files
from flagbridge.source.schema import TITLES, schema_of
from flagbridge.source.writing import inline
from flagbridge.workbench import CannotDo, saving, starmap
from flagbridge.workbench.install_source import InstallSource

SCHEMAS = "schemas"
MOST_PLAYERS = {"jump-lanes": 12, "4000ad": len(CORNER_HOMES)}


class Player(NamedTuple):
    name: str
    title: str
    flagship: str
    escort: str
    officer: str


# The powers are those of Ground Zero Games' setting. The ships and officers are invented.
_PLAYERS = (
    Player("NAC", "New Anglian Confederation", "Steadfast", "Lancer", "Edith Marlowe"),
    Player("ESU", "Eurasian Solar Union", "Zarya", "Sokol", "Pavel Lin"),
    Player("NSL", "Neu Swabian League", "Adler", "Blitz", "Greta Holm"),
    Player("FSE", "Federal Stats Europa", "Gloire", "Dague", "Luc Ferrand"),
    Player("IF", "Islamic Federation", "Najm", "Saif", "Samira Haddad"),
    Player("PAU", "Pan African Union", "Simba", "Mkuki", "Kofi Adeyemi"),
    Player("OU", "Oceanic Union", "Southern Cross", "Petrel", "Moana Reid"),
    Player("IC", "Indonesian Commonwealth", "Garuda", "Keris", "Dewi Santoso"),
    Player("LLAR", "League of Latin American Republics", "Libertad", "Flecha", "Ines Duarte"),
    Player("RH", "Romanov Hegemony", "Slava", "Kazak", "Yuri Belov"),
    Player("FCT", "Free Cal-Tex", "Lone Star", "Mustang", "June Calloway"),
    Player("UNSC", "United Nations Space Command", "Concord", "Warden", "Noor Eriksen"),
)


def schema_comment(kind: str) -> str:
    """The first line of a file in content/ or turns/, which tells an editor where its schema is."""
    return f"# yaml-language-server: $schema=../{SCHEMAS}/{kind}.json"


def starter_files(rules: str, title: str, players: int, seed: int, source: InstallSource) -> dict[str, bytes]:
    if not 2 <= players <= MOST_PLAYERS[rules]:
        raise CannotDo(
            f"a new {rules} campaign has 2 to {MOST_PLAYERS[rules]} players, not {players:,}: "
            "change --players"
        )
    sides = _PLAYERS[:players]
    templates = {
        "content/campaign.yaml": f"{rules}/campaign.yaml",
        "content/fleets.yaml": f"{rules}/fleets.yaml",
        "content/index.md": "index.md",
        "Makefile": "Makefile",
        "requirements.txt": "requirements.txt",
        ".gitignore": "gitignore",
        ".github/workflows/pages.yml": "pages.yml",
    }
    worlds: list[starmap.World] = []
    if rules == "jump-lanes":
        templates["content/map.yaml"] = f"{rules}/map.yaml"
        worlds = starmap.generate([side.name for side in sides], seed)
        homes = [next(world.name for world in worlds if world.owner == side.name) for side in sides]
    else:
        homes = list(CORNER_HOMES[:players])
    jinja = Environment(
        loader=PackageLoader("flagbridge.workbench", "starter"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    jinja.filters["yaml"] = inline
    facts = {
        "schema": schema_comment("setup"),
        "title": " ".join("".join(c if c.isprintable() else " " for c in title).split()) or "A new campaign",
        "players": list(zip(sides, homes, strict=True)),
        "worlds": worlds,
        "seed": seed,
        "requirement": source.requirement,
    }
    made = {file: jinja.get_template(f"{name}.jinja").render(facts) for file, name in templates.items()}
    for kind in TITLES:
        made[f"{SCHEMAS}/{kind}.json"] = (
            json.dumps(schema_of(kind, [rules], games.grammars()), indent=1) + "\n"
        )
    encoded = {file: text.encode() for file, text in made.items()} | {"turns/.gitkeep": b""}
    if source.wheel:
        try:
            encoded[source.requirement] = source.wheel.read_bytes()
        except OSError as error:
            raise CannotDo(f"cannot read {source.wheel}: {error.strerror}") from None
    return encoded


def write_new(root: Path, made: Mapping[str, bytes]) -> None:
    """Writes every file or none."""
    folders = sorted({folder for file in made for folder in (root / file).parents})
    in_the_way = [root / file for file in made if os.path.lexists(root / file)]
    # Unlike Path.is_dir, this does not raise for a link into a folder that may not be entered.
    in_the_way += [each for each in folders if os.path.lexists(each) and not os.path.isdir(each)]  # noqa: PTH112
    # Another campaign's files would be read together with the new ones.
    for part in ("content", "turns"):
        in_the_way += [root / file for file in files.find(root, part, files.YAML, deep=False)]
    if in_the_way:
        listed = ", ".join(map(str, dict.fromkeys(in_the_way)))
        raise CannotDo(f"nothing was written, since these are in the way: {listed}. Name a new folder")
    saving.create(root, made)
