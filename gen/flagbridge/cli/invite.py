"""`invite`: a player's private link."""

from typing import Annotated

import typer

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE, Folder


def invite(
    faction: Annotated[str, typer.Argument(metavar="FACTION", help="Whose link it is.")],
    folder: Folder = HERE,
    renew: Annotated[bool, typer.Option("--renew", help="Replace the link with a new one.")] = False,
    revoke: Annotated[bool, typer.Option("--revoke", help="End the link.")] = False,
) -> None:
    """Print a player's private link, at which `build` puts that faction's view."""
    from flagbridge.source.invitations import FILE
    from flagbridge.workbench import inviting, summary

    if renew and revoke:
        output.fail("--renew gives a new link and --revoke leaves none: give one of them", 2)
    with report.failures(folder):
        if revoke:
            inviting.revoke(folder, faction)
            output.say(f"Revoked. The link still works until you commit {FILE} and publish the site.")
            return
        link = inviting.invite(folder, faction, renew=renew)
    output.say(link.site + link.path)
    if not link.site:
        output.aside("note", "put the site's address in front of it, or set `url` in the set-up")
    if link.is_new:
        old = ", and any old link stops" if renew else ""
        output.aside("note", f"it works once you commit {FILE} and publish the site{old}")
        output.aside("note", "it is secret only if the repository is private, and the host lists no folders")
    output.aside("note", summary.delay_in_force(link.delay))
