"""The files of a new campaign."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from flagbridge import games
from flagbridge.names import listing
from flagbridge.source import files
from flagbridge.source.common import HouseRules
from flagbridge.source.schema import TITLES, schema_of
from flagbridge.source.writing import inline
from flagbridge.workbench import CannotDo, saving
from flagbridge.workbench.install_source import InstallSource

SCHEMAS = "schemas"
# Each file that every campaign starts with, and its template.
_COMMON_FILES = {
    "content/index.md": "index.md.jinja",
    "Makefile": "Makefile.jinja",
    "requirements.txt": "requirements.txt.jinja",
    ".gitignore": "gitignore.jinja",
    ".github/workflows/pages.yml": "pages.yml.jinja",
}


class Player(NamedTuple):
    name: str
    title: str
    flagship: str
    escort: str
    officer: str

    @property
    def juniors(self) -> tuple[str, ...]:
        return _JUNIORS[self.name]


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
# Each power's other flag officers, the most senior first.
_JUNIORS = {
    "NAC": ("Hugh Carrick", "Nora Pell", "Owen Tasker", "Ruth Ainsley"),
    "ESU": ("Irina Zhao", "Oleg Wen", "Mei Sorokina", "Timur Gao"),
    "NSL": ("Anton Reiss", "Lotte Brandt", "Emil Vogt", "Karin Sauer"),
    "FSE": ("Chiara Conti", "Inigo Vela", "Odile Marchand", "Nuno Serra"),
    "IF": ("Tariq Mansur", "Leila Farouk", "Idris Qasim", "Yasmin Nazari"),
    "PAU": ("Amara Diallo", "Sipho Dube", "Zuri Kamau", "Tunde Okoro"),
    "OU": ("Tane Walsh", "Kiri Dunn", "Sefa Lowe", "Bronte Hale"),
    "IC": ("Agus Wibowo", "Ratna Halim", "Bayu Siregar", "Intan Lubis"),
    "LLAR": ("Mateo Rojas", "Paloma Cruz", "Tiago Neves", "Elena Quiroga"),
    "RH": ("Vera Orlova", "Lev Markin", "Daria Volkova", "Gleb Rudin"),
    "FCT": ("Wade Mercer", "Rosa Tully", "Clay Ortega", "Dell Whitlock"),
    "UNSC": ("Ravi Lindgren", "Hana Moreau", "Jonas Abara", "Alma Sato"),
}


def schema_comment(kind: str) -> str:
    """The first line of a file in content/ or turns/, which tells an editor where its schema is."""
    return f"# yaml-language-server: $schema=../{SCHEMAS}/{kind}.json"


def starter_files(
    rules: str, title: str, players: int, seed: int, source: InstallSource, style: str = ""
) -> dict[str, bytes]:
    starter = games.load(rules).starter
    if style and style not in starter.styles:
        choices = f"choose from {listing(starter.styles, 'or')}" if starter.styles else "leave out --style"
        raise CannotDo(f"{rules} has no style {style}: {choices}")
    starter = starter.styles.get(style, starter)
    if not 2 <= players <= starter.most_players:
        raise CannotDo(
            f"a new {style or rules} campaign has 2 to {starter.most_players} players, not {players:,}: "
            "change --players"
        )
    sides = _PLAYERS[:players]
    start = starter.start([side.name for side in sides], seed)
    own = sorted(starter.folder.glob("*.jinja"))
    templates = {f"content/{path.stem}": path.name for path in own} | _COMMON_FILES
    jinja = Environment(
        loader=FileSystemLoader([starter.folder, Path(__file__).parent / "starter"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    jinja.filters["yaml"] = inline
    facts = {
        "schema": schema_comment("setup"),
        "title": " ".join("".join(c if c.isprintable() else " " for c in title).split()) or "A new campaign",
        "players": list(zip(sides, start.homes, strict=True)),
        **start.values,
        "house_rules": _house_rules(games.load(rules).grammar.house_rules, starter.house_rules),
        "rules": starter.house_rules,
        "requirement": source.requirement,
    }
    made = {file: jinja.get_template(name).render(facts) for file, name in templates.items()}
    for kind in TITLES:
        made[f"{SCHEMAS}/{kind}.json"] = (
            json.dumps(schema_of(kind, [rules], games.grammars()), indent=1) + "\n"
        )
    encoded = {file: text.encode() for file, text in made.items()} | {"turns/.gitkeep": b""}
    if source.wheel:
        encoded[source.requirement] = source.wheel
    return encoded


def _house_rules(record: type[HouseRules], chosen: Mapping[str, object]) -> str:
    """Lines of YAML: the rules that are chosen, and then as comments the defaults of the rest.

    A game that has optional rules has too many to list, so its file points to the manual.
    """
    usual = {name: value for name, value in record.usual().settings().items() if value is not None}
    rest = {} if record.optional else {name: value for name, value in usual.items() if name not in chosen}
    settings = {name: f"{name}: {inline(value)}" for name, value in chosen.items()}
    settings |= {name: f"# {name}: {inline(value)}" for name, value in rest.items()}
    width = max(map(len, settings.values()), default=0)
    return "\n".join(
        f"  {line:{width}}   # {record.model_fields[name].description}" for name, line in settings.items()
    )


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
    saving.save(root, made)
