"""`build`: the site, or one reader's view of it."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE, As, Folder, Gm, Through, view_of
from flagbridge.names import as_sentence, counted, listing


def build(
    folder: Folder = HERE,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Default: the campaign's site/.")] = None,
    through: Through = None,
    faction: As = None,
    gm: Gm = False,
) -> None:
    """Check the campaign, and write its site."""
    from flagbridge.workbench import building

    view = view_of(folder, through, faction, gm)
    with report.failures(folder):
        built = building.build(
            folder, view, out, partial(report.show_and_annotate, folder), output.progress_bar
        )
    reached, written, invited = built.reached, built.written, built.invited
    removed = f", {written.removed:,} removed" if written.removed else ""
    tally = (
        ""
        if built.is_discreet
        else f": {counted(written.files, 'file')}, {written.changed:,} written{removed}"
    )
    extent = "the set-up" if reached.is_setup else f"through turn {reached.turn}"
    output.say(f"Built {extent}{tally}. Open {built.folder / 'index.html'}")
    # Never the links themselves, since a build's log may have more readers than the campaign has.
    if invited:
        output.say(f"With the private {'links' if len(invited) > 1 else 'link'} of {listing(invited)}.")
    if written.links_ended:
        why = "" if built.has_links else " Only a build without --through, --as or --gm writes them."
        output.say(f"Removed {counted(written.links_ended, 'private link')}.{why}")
    if built.what_is_public:
        output.say(as_sentence(built.what_is_public))
