"""`new`: the files that a campaign starts with."""

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from flagbridge import games
from flagbridge.cli import output, report
from flagbridge.cli.options import Rules
from flagbridge.names import listing


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to start the campaign in.")],
    rules: Annotated[
        Rules | None, typer.Option(case_sensitive=False, help="The game. Asked for on a terminal.")
    ] = None,
    style: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            help="A ready-made mix of house rules, such as objectives, frontier or wormholes.",
            show_default=False,
        ),
    ] = "",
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
    """Start a campaign."""
    from flagbridge.workbench import starting

    with_style = (game for game in Rules if style and games.load(game.value).starter.styles)
    rules = rules or next(with_style, None) or _ask_rules()
    with report.failures(folder):
        origin = starting.start(folder, rules.value, players, seed, title, source, style.lower())
    output.say(f"Started a {rules} campaign for {players} players. Its set-up is in {folder / 'content'}.")
    if origin.wheel:
        output.say(f"`make` and GitHub will install Flagbridge from {origin.requirement}: commit it too.")
    output.say(f"Edit it, and give each player a link: flagbridge invite FACTION {shlex.quote(str(folder))}")
    output.say("From then on, `flagbridge status` says what to do next.")
    for warning in origin.warnings:
        output.aside("warning", warning)


def _ask_rules() -> Rules:
    from rich.prompt import Prompt

    games = [game.value for game in Rules]
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        output.fail(f"say which game: {listing((f'`--rules {game}`' for game in games), 'or')}", 2)
    return Rules(Prompt.ask("Which rules?", choices=games, default=games[0], console=output.console()))
