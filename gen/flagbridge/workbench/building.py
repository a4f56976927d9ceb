"""Writing the site, and each player's brief."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from flagbridge import pipeline
from flagbridge.chronicle.record import Chronicle, Position
from flagbridge.chronicle.views import View
from flagbridge.names import fold
from flagbridge.publish.output.batches import Report, all_files, render
from flagbridge.publish.output.destinations import objection
from flagbridge.publish.output.folder import Audience, Batch, Kind, Written, check_destination, write
from flagbridge.publish.output.zip_file import zipped
from flagbridge.source import invitations
from flagbridge.workbench import CannotDo

# Shows how a piece of work with that label is getting on.
Progress = Callable[[str], AbstractContextManager[Report]]


class Built(NamedTuple):
    # The last turn that any part of the site shows.
    reached: Position
    written: Written
    # The factions whose private links it has.
    invited: list[str]


def site_folder(root: Path, out: Path | None, view: View) -> Path:
    """Where that view is to be written. Raises `CannotDo` if its secrets would reach other readers."""
    if not view.is_public:
        _keep_private(root, out, "--gm" if view.gm else "--as")
    return _safe(root, out or root / "site", _audience(view))


def briefs_folder(root: Path, out: Path | None) -> Path:
    out = out or root / "briefs"
    _keep_private(root, out, "briefs")
    return _safe(root, out, Audience(Kind.BRIEFS))


def build(root: Path, chronicle: Chronicle, view: View, out: Path, progress: Progress) -> Built:
    site = pipeline.site_of(root, chronicle, view)
    invited = _invited(root, chronicle) if view == View() else {}
    views = {
        secret: partial(pipeline.site_of, root, chronicle, View(faction=name), site.attachments)
        for name, secret in invited.items()
    }
    with progress("Rendering") as report:
        written = write(render(site, views, report), out, _audience(view))
    return Built(chronicle.now if view == View() else site.chronicle.now, written, list(invited))


def briefs(
    root: Path, chronicle: Chronicle, through: int | None, out: Path, progress: Progress
) -> dict[str, Path]:
    """Each player's zip file, by the faction's name."""
    turn = chronicle.now.turn if through is None else through
    zip_files, paths = {}, {}
    for faction, name in chronicle.player_names(through).items():
        site = pipeline.site_of(root, chronicle, View(through, name))
        with progress(name) as report:
            zip_files[f"{faction}.zip"] = zipped(all_files(site, report), f"{faction}-turn-{turn}")
        paths[name] = out / f"{faction}.zip"
    write([Batch(zip_files)], out, Audience(Kind.BRIEFS))
    return paths


def _audience(view: View) -> Audience:
    if view.faction is not None:
        return Audience(Kind.VIEW, fold(view.faction))
    return Audience(Kind.VIEW if view.gm else Kind.PUBLIC)


def _keep_private(root: Path, out: Path | None, what: str) -> None:
    if out is None or out.resolve().is_relative_to((root / "site").resolve()):
        raise CannotDo(f"{what} shows secrets, so it needs --out with a folder outside the published site/")


def _safe(root: Path, out: Path, audience: Audience) -> Path:
    check_destination(out, root)
    if reason := objection(out, audience):
        raise CannotDo(reason)
    return out


def _invited(root: Path, chronicle: Chronicle) -> dict[str, str]:
    """Each invited player's secret, by the faction's name."""
    invited = invitations.read(root)
    names = chronicle.player_names().values()
    return {name: invited[fold(name)].secret for name in names if fold(name) in invited}
