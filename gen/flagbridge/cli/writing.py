"""`new`, `next` and `import`: the commands that write a campaign's files for the GM."""

import random
import shlex
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE, Folder, Rules
from flagbridge.names import listing

_MOST_ERRORS = 50


class Fighters(StrEnum):
    INCLUDED = "included"
    EXCLUDED = "excluded"


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to start the campaign in.")],
    rules: Annotated[
        Rules | None, typer.Option(case_sensitive=False, help="The game. Asked for on a terminal.")
    ] = None,
    players: Annotated[int, typer.Option(metavar="N", help="From 2 to as many as the game seats.")] = 2,
    seed: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help="Picks the map, in a game that makes one. Default: at random."),
    ] = None,
    title: Annotated[str, typer.Option(help="Default: the folder's name.", show_default=False)] = "",
    source: Annotated[
        str | None,
        typer.Option(
            metavar="URL|PATH",
            help="Where `make` installs Flagbridge from. Default: where this copy came from.",
        ),
    ] = None,
) -> None:
    """Start a campaign, with a Makefile and a GitHub Pages workflow."""
    from flagbridge.workbench import founding, install_source

    rules = rules or _ask_rules()
    name = folder.resolve().name.replace("-", " ").replace("_", " ")
    with output.failures(folder):
        origin = install_source.of_this_copy() if source is None else install_source.as_given(source, folder)
        made = founding.starter_files(
            rules.value,
            title or (name.title() if name.islower() else name),
            players,
            random.randrange(100_000) if seed is None else seed,
            origin,
        )
        founding.write_new(folder, made)
    output.say(f"Started a {rules} campaign for {players} players. Its set-up is in {folder / 'content'}.")
    if origin.wheel:
        output.say(f"`make` and GitHub will install Flagbridge from {origin.requirement}: commit it too.")
    output.say(f"Edit it, and give each player a link: flagbridge invite FACTION {shlex.quote(str(folder))}")
    output.say("Take their orders with `flagbridge receive`, and play each turn only once they are in.")
    for warning in origin.warnings:
        output.aside("warning", warning)


def _ask_rules() -> Rules:
    from rich.prompt import Prompt

    games = [game.value for game in Rules]
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        report.fail(f"say which game: {listing((f'`--rules {game}`' for game in games), 'or')}", 2)
    return Rules(Prompt.ask("Which rules?", choices=games, default=games[0], console=report.console()))


def next_turn(
    folder: Folder = HERE,
    faction: Annotated[
        str | None,
        typer.Option("--as", metavar="FACTION", help="Print this faction's order sheet, and write nothing."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Write the turn though nobody has handed in.")
    ] = False,
) -> None:
    """Write the next turn's file, or print the battles to record."""
    from flagbridge.workbench import drafting

    with output.failures(folder):
        if faction is not None:
            output.chat_text(drafting.order_sheet_text(folder, faction))
            return
        done = drafting.next_turn(folder, force=force)
    if isinstance(done, drafting.Reminder):
        output.file_text(done.entries)
        for note in done.notes:
            output.aside("note", note)
    else:
        output.say(f"Wrote {folder / done.file}")
        for warning in done.warnings:
            output.aside("warning", warning)


def import_file(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="Ship Builder JSON, or CSV.", exists=True, dir_okay=False)
    ],
    fighters: Annotated[
        Fighters | None, typer.Option(case_sensitive=False, help="Whether the file's points count fighters.")
    ] = None,
    faction: Annotated[
        str, typer.Option(metavar="NAME", help="Whose ships a roster lists, where it does not say.")
    ] = "",
    rules: Annotated[
        Rules | None,
        typer.Option(case_sensitive=False, help="The game. Default: that of the campaign in this folder."),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write this YAML file instead of printing."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Let --out replace a file that is there.")] = False,
) -> None:
    """Print a file of designs, a map or a roster as set-up YAML."""
    from flagbridge.workbench.importing import files

    if out and out.suffix.lower() not in (".yaml", ".yml"):
        report.fail(f"{out} is not a YAML file; give --out a name such as content/{file.stem}.yaml", 2)
    options = files.Options(fighters.value if fighters else None, faction, rules.value if rules else "")
    with output.failures(HERE):
        text, notes, errors = files.import_file(file, options, HERE)
    for note in notes:
        output.aside("note", note)
    for error in errors[:_MOST_ERRORS]:
        output.aside("error", f"{file}: {error}")
    if len(errors) > _MOST_ERRORS:
        output.aside("note", f"{_MOST_ERRORS} of {len(errors):,} errors are shown")
    if errors:
        raise typer.Exit(1)
    if out is None:
        output.file_text(text)
        return
    with output.failures(HERE):
        files.save(text, out, force=force)
    output.say(f"Wrote {out}")
