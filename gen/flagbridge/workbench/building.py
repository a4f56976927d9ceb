"""Writing the site, and each player's brief."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from flagbridge import pipeline
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.record import Chronicle
from flagbridge.chronicle.views import View
from flagbridge.names import fold
from flagbridge.problems import Problem, has_errors
from flagbridge.publish.output.batches import Report, all_files, render
from flagbridge.publish.output.destinations import objection
from flagbridge.publish.output.folder import Audience, Kind, Written, check_destination, write
from flagbridge.publish.output.staging import Batch
from flagbridge.publish.output.zip_file import zipped
from flagbridge.source import invitations
from flagbridge.workbench import CannotDo, HasErrors, summary

# Is given the campaign's problems before any page is made, since rendering may be slow, or fail.
ShowProblems = Callable[[list[Problem]], None]
# Shows how a piece of work with that label is getting on.
Progress = Callable[[str], AbstractContextManager[Report]]


class Built(NamedTuple):
    folder: Path
    # The last turn that any part of the site shows.
    reached: Position
    written: Written
    # Whether this view is the one that is published, and so carries the private links.
    has_links: bool
    # The factions whose private links it has.
    invited: list[str]
    # For the GM, if there is a delay or a link: how much of the campaign everyone can read.
    what_is_public: str
    # Whether the GM plays, so that even a count of the files could tell them a secret.
    is_discreet: bool


def build(root: Path, view: View, out: Path | None, show: ShowProblems, progress: Progress) -> Built:
    """Checks the campaign and writes that view. Raises `CannotDo` if secrets would reach other readers."""
    gm = view.gm
    if not view.is_public:
        _keep_private(root, out, "--gm" if view.faction is None else "--as")
    out = out or root / "site"
    # A view that is written for another player is not shown to the GM, so it needs no leave.
    view = view if view.faction is None else View(view.through, view.faction)
    _check_folder(root, out, _audience(view))
    chronicle = _checked(root, view.through, show, gm=gm)
    site = pipeline.site_of(root, chronicle, view)
    has_links = view == View()
    invited = _invited(root, chronicle) if has_links else {}
    views = {
        secret: partial(pipeline.site_of, root, chronicle, View(faction=name), site.attachments)
        for name, secret in invited.items()
    }
    with progress("Rendering") as report:
        written = write(partial(render, site, views, report), out, _audience(view))
    reached = chronicle.now if has_links else site.chronicle.now
    is_discreet = bool(chronicle.gm_plays) and not gm
    has_secrets = has_links and (invited or chronicle.publish_delay)
    public = summary.what_is_public(chronicle) if has_secrets else ""
    return Built(out, reached, written, has_links, list(invited), public, is_discreet)


def briefs(
    root: Path, through: int | None, out: Path | None, show: ShowProblems, progress: Progress
) -> dict[str, Path]:
    """Checks the campaign and writes each player's zip file. Returns their paths, by the faction's name."""
    out = out or root / "briefs"
    _keep_private(root, out, "briefs")
    _check_folder(root, out, Audience(Kind.BRIEFS))
    chronicle = _checked(root, through, show, gm=False)
    turn = chronicle.now.turn if through is None else through
    zip_files, paths = {}, {}
    for faction, name in chronicle.player_names(through).items():
        site = pipeline.site_of(root, chronicle, View(through, name))
        with progress(name) as report:
            zip_files[f"{faction}.zip"] = zipped(all_files(site, report), f"{faction}-turn-{turn}")
        paths[name] = out / f"{faction}.zip"
    write(lambda stage: [stage(Batch(zip_files))], out, Audience(Kind.BRIEFS))
    return paths


def _checked(root: Path, through: int | None, show: ShowProblems, *, gm: bool) -> Chronicle:
    chronicle, problems = pipeline.check(root, through=through, gm=gm)
    show(problems)
    if chronicle is None or has_errors(problems):
        # They have been shown, so none is left to report.
        raise HasErrors([])
    return chronicle


def _audience(view: View) -> Audience:
    if view.faction is not None:
        return Audience(Kind.VIEW, fold(view.faction))
    return Audience(Kind.VIEW if view.gm else Kind.PUBLIC)


def _keep_private(root: Path, out: Path | None, what: str) -> None:
    if out is None or out.resolve().is_relative_to((root / "site").resolve()):
        raise CannotDo(f"{what} shows secrets, so it needs --out with a folder outside the published site/")


def _check_folder(root: Path, out: Path, audience: Audience) -> None:
    check_destination(out, root)
    if reason := objection(out, audience):
        raise CannotDo(reason)


def _invited(root: Path, chronicle: Chronicle) -> dict[str, str]:
    """Each invited player's secret, by the faction's name."""
    invited = invitations.read(root)
    names = chronicle.player_names().values()
    return {name: invited[fold(name)].secret for name in names if fold(name) in invited}
