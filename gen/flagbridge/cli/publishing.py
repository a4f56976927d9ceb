"""`build`, `briefs` and `serve`: the commands that make sites."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from flagbridge.cli import collector, github, output, report
from flagbridge.cli.options import HERE, Folder
from flagbridge.names import counted, fold, listing
from flagbridge.problems import BuildError, ProblemError, has_errors

if TYPE_CHECKING:
    from flagbridge.chronicle.record import Chronicle
    from flagbridge.chronicle.views import View
    from flagbridge.publish.output import Kind
    from flagbridge.publish.render import Report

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
    from flagbridge import pipeline
    from flagbridge.chronicle.views import View
    from flagbridge.publish.output import Kind, write
    from flagbridge.publish.render import render

    view = _view(through, faction, gm)
    kind = Kind.VIEW if faction is not None or gm else Kind.PUBLIC
    if kind is Kind.VIEW:
        _keep_private(out, folder, "--gm" if gm else "--as")
    out = out or folder / "site"
    with _failures(folder):
        _check_destination(out, folder, kind)
        chronicle = _checked(folder, through)
        site = pipeline.site_of(folder, chronicle, view)
        invited = _invited(folder, chronicle) if view == View() else {}
        views = {
            secret: partial(pipeline.site_of, folder, chronicle, View(faction=name), site.attachments)
            for name, secret in invited.items()
        }
        collector.resume()
        with _progress("Rendering") as show:
            written = write(render(site, views, show), out, kind)
    now = site.chronicle.now
    built = "only the map" if now.map_only else "the set-up" if now.is_setup else f"through turn {now.turn}"
    output.say(
        f"Built {built}: {counted(written.files, 'file')}, "
        f"{written.changed:,} written{f', {written.removed:,} removed' if written.removed else ''}. "
        f"Open {out / 'index.html'}"
    )
    # Never the links themselves, since a build's log may have more readers than the campaign has.
    if invited:
        output.say(f"With the private {'links' if len(invited) > 1 else 'link'} of {listing(invited)}.")
    if written.links_ended:
        why = "" if view == View() else " Only a build without --through, --as or --gm writes them."
        output.say(f"Removed {counted(written.links_ended, 'private link')}.{why}")


def _invited(folder: Path, chronicle: "Chronicle") -> dict[str, str]:
    """Each invited player's secret, by the faction's name."""
    from flagbridge.source import invitations

    invited = invitations.read(folder)
    names = (player.name for player in chronicle.now.players)
    return {name: invited[fold(name)].secret for name in names if fold(name) in invited}


def briefs(
    folder: Folder = HERE,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Default: the campaign's briefs/.")] = None,
    through: Through = None,
) -> None:
    """Build each faction's own view, as a zip file to send to its player."""
    from flagbridge import pipeline
    from flagbridge.chronicle.views import View
    from flagbridge.publish.output import Batch, Kind, write
    from flagbridge.publish.render import all_files
    from flagbridge.publish.zip_file import zipped

    out = out or folder / "briefs"
    _keep_private(out, folder, "briefs")
    with _failures(folder):
        _check_destination(out, folder, Kind.BRIEFS)
        chronicle = _checked(folder, through)
        last = chronicle.now if through is None else chronicle.at(through)
        zip_files = {}
        collector.resume()
        for player in last.players:
            site = pipeline.site_of(folder, chronicle, View(through, player.name))
            with _progress(player.name) as show:
                files = all_files(site, show)
            zip_files[f"{player.id}.zip"] = zipped(files, f"{player.id}-turn-{last.turn}")
        write([Batch(zip_files)], out, Kind.BRIEFS)
    for player, name in zip(last.players, zip_files, strict=True):
        output.say(f"{player.name}: {out / name}")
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

    with _failures(folder):
        run(folder, _view(through, faction, gm), port)


def _view(through: int | None, faction: str | None, gm: bool) -> "View":
    from flagbridge.chronicle.views import View

    if faction is not None and gm:
        report.fail("--as and --gm are different views: give one of them", 2)
    return View(through, faction, gm)


def _keep_private(out: Path | None, folder: Path, what: str) -> None:
    if out is None or out.resolve().is_relative_to((folder / "site").resolve()):
        report.fail(f"{what} shows secrets, so it needs --out with a folder outside the published site/", 2)


def _check_destination(out: Path, folder: Path, kind: "Kind") -> None:
    from flagbridge.publish.destinations import objection
    from flagbridge.publish.output import Kind, check_destination

    check_destination(out, folder)
    reason = objection(out, kind)
    if reason and kind is Kind.BRIEFS:
        report.fail(reason, 2)
    elif reason:
        # A script may mean to put a view inside a site, at an address that only its player has.
        output.aside("warning", reason)


@contextmanager
def _failures(folder: Path) -> Iterator[None]:
    from flagbridge.chronicle.record import NoSuchView

    try:
        yield
    except NoSuchView as error:
        report.fail(str(error), 2)
    except BuildError as error:
        report.fail(str(error))
    except ProblemError as error:
        report.show(folder, [error.problem])
        raise typer.Exit(1) from None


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
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    from rich.markup import escape
    from rich.progress import Progress

    # Redrawn from this thread, since rendering may fork.
    with Progress(console=report.console(stderr=True), transient=True, auto_refresh=False) as progress:
        task = progress.add_task(escape(report.printable(label)))
        yield lambda done, total: progress.update(task, completed=done, total=total, refresh=True)
