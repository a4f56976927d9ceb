"""`build`, `briefs` and `serve`: the commands that make sites."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from flagbridge.cli import collector, github, output, report
from flagbridge.cli.options import HERE, Folder
from flagbridge.names import as_sentence, counted, listing
from flagbridge.problems import has_errors

if TYPE_CHECKING:
    from flagbridge.chronicle.record import Chronicle
    from flagbridge.chronicle.views import View
    from flagbridge.publish.output.batches import Report

Through = Annotated[int | None, typer.Option(min=0, metavar="N", help="The archive as it stood on turn N.")]
As = Annotated[str | None, typer.Option("--as", metavar="FACTION", help="Only what this faction knows.")]
Gm = Annotated[bool, typer.Option("--gm", help="Everything, with the GM's notes and no delay.")]


def build(
    folder: Folder = HERE,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Default: the campaign's site/.")] = None,
    through: Through = None,
    faction: As = None,
    gm: Gm = False,
) -> None:
    """Check the campaign, and write its site."""
    from flagbridge.chronicle.views import View
    from flagbridge.workbench import building, summary

    view = _view(through, faction, gm)
    with output.failures(folder):
        out = building.site_folder(folder, out, view)
        chronicle = _checked(folder, through)
        reached, written, invited = building.build(folder, chronicle, view, out, _progress)
    output.say(
        f"Built {'the set-up' if reached.is_setup else f'through turn {reached.turn}'}: "
        f"{counted(written.files, 'file')}, {written.changed:,} written"
        f"{f', {written.removed:,} removed' if written.removed else ''}. Open {out / 'index.html'}"
    )
    # Never the links themselves, since a build's log may have more readers than the campaign has.
    if invited:
        output.say(f"With the private {'links' if len(invited) > 1 else 'link'} of {listing(invited)}.")
    if written.links_ended:
        why = "" if view == View() else " Only a build without --through, --as or --gm writes them."
        output.say(f"Removed {counted(written.links_ended, 'private link')}.{why}")
    if view == View() and (invited or chronicle.publish_delay):
        output.say(as_sentence(summary.what_is_public(chronicle)))


def briefs(
    folder: Folder = HERE,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Default: the campaign's briefs/.")] = None,
    through: Through = None,
) -> None:
    """Build each faction's own view, as a zip file to send to its player."""
    from flagbridge.workbench import building

    with output.failures(folder):
        out = building.briefs_folder(folder, out)
        written = building.briefs(folder, _checked(folder, through), through, out, _progress)
    for name, path in written.items():
        output.say(f"{name}: {path}")
    output.say("Send each player their own. They unzip it, and open index.html.")


def serve(
    folder: Folder = HERE,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = 8000,
    through: Through = None,
    faction: As = None,
    gm: Gm = False,
) -> None:
    """Preview the site on this machine, and reload the browser on each save."""
    from flagbridge.cli.preview import run

    with output.failures(folder):
        run(folder, _view(through, faction, gm), port)


def _view(through: int | None, faction: str | None, gm: bool) -> "View":
    from flagbridge.chronicle.views import View

    if faction is not None and gm:
        report.fail("--as and --gm are different views: give one of them", 2)
    return View(through, faction, gm)


def _checked(folder: Path, through: int | None) -> "Chronicle":
    from flagbridge import pipeline

    chronicle, problems = pipeline.check(folder, through=through)
    report.show(folder, problems)
    github.annotate(folder, problems, as_json=False)
    if chronicle is None or has_errors(problems):
        raise typer.Exit(1)
    return chronicle


@contextmanager
def _progress(label: str) -> Iterator["Report"]:
    collector.resume()
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    from rich.markup import escape
    from rich.progress import Progress

    # Redrawn from this thread, since rendering may fork.
    with Progress(console=report.console(stderr=True), transient=True, auto_refresh=False) as progress:
        task = progress.add_task(escape(report.printable(label)))
        yield lambda done, total: progress.update(task, completed=done, total=total, refresh=True)
