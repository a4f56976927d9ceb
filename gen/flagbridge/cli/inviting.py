"""`invite`: a player's private link."""

from pathlib import Path
from typing import Annotated

import typer

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE, Folder
from flagbridge.names import fold, listing
from flagbridge.problems import ProblemError


def invite(
    faction: Annotated[str, typer.Argument(metavar="FACTION", help="Whose link it is.")],
    folder: Folder = HERE,
    renew: Annotated[bool, typer.Option("--renew", help="Replace the link with a new one.")] = False,
    revoke: Annotated[bool, typer.Option("--revoke", help="End the link.")] = False,
) -> None:
    """Print a player's private link, at which `build` puts that faction's view."""
    if renew and revoke:
        report.fail("--renew gives a new link and --revoke leaves none: give one of them", 2)
    try:
        with output.refusals():
            if revoke:
                _revoke(folder, faction)
            else:
                _print_link(folder, faction, renew=renew)
    except ProblemError as error:
        report.stop_on_errors(folder, [error.problem])


def _revoke(folder: Path, faction: str) -> None:
    """Without a replay, so that it serves for a faction that has gone."""
    from flagbridge.source.invitations import FILE
    from flagbridge.workbench import inviting

    inviting.revoke(folder, faction)
    output.say(f"Revoked. The link still works until you commit the change to {FILE} and publish the site.")


def _print_link(folder: Path, faction: str, *, renew: bool) -> None:
    from flagbridge import pipeline
    from flagbridge.source.invitations import FILE
    from flagbridge.workbench import inviting

    chronicle, problems = pipeline.play(folder)
    names = {fold(player.name): player.name for player in (chronicle.now.players if chronicle else ())}
    if chronicle is None or fold(faction) not in names:
        # It may be an error that hides the faction.
        report.stop_on_errors(folder, problems)
        report.fail(f"there is no faction {faction}: choose from {listing(names.values(), 'or')}", 2)
    secret, is_new = inviting.invite(folder, names[fold(faction)], renew=renew)
    site = chronicle.url.rstrip("/") + "/" if chronicle.url else ""
    output.say(f"{site}{secret}/index.html")
    if not site:
        output.aside("note", "put the site's address in front of it, or set `url` in the set-up")
    if is_new:
        old = ", and any old link stops" if renew else ""
        output.aside("note", f"it works once you commit {FILE} and publish the site{old}")
        output.aside("note", "it is secret only if the repository is private, and the host lists no folders")
    if is_new and not chronicle.publish_delay:
        output.aside("note", "with no `publish_delay`, the public site shows everyone every closed turn")
