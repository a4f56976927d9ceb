"""Writing a site, without harming anything that it did not write."""

import itertools
import re
import secrets
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from flagbridge.names import listing
from flagbridge.problems import BuildError
from flagbridge.publish.output.staging import Batch, Staged, Stager, folders_of, stage

MANIFEST = ".flagbridge-files"
_LOCK = ".flagbridge-lock"
_STAGING = ".flagbridge-staging"
_SOURCES = ("content", "turns", "themes", ".git")
_PATIENCE = 600
_SECRET_NAME = re.compile("[0-9a-f]{32}")


class Kind(StrEnum):
    """What a folder holds, and so who may read it."""

    PUBLIC = "public"
    VIEW = "view"
    BRIEFS = "briefs"
    # A faction's view behind its private link, in a folder of the public site.
    INVITED = "invited"


class Audience(NamedTuple):
    """Who a folder is for, as the first lines of its list of files say."""

    kind: Kind
    # For one faction's view, that faction's folded name.
    faction: str = ""

    @property
    def lines(self) -> list[str]:
        """The opening lines of the list of files. They begin with a dot, as no path in the list does."""
        return [f".kind {self.kind}", *([f".faction {self.faction}"] if self.faction else [])]

    @classmethod
    def of(cls, folder: Path) -> "Audience | None":
        """Who that folder was built for, or None if no build has marked it."""
        lines = manifest_lines(folder) if (folder / MANIFEST).is_file() else []
        marks = dict(line.partition(" ")[::2] for line in lines if line.startswith("."))
        kind = next((each for each in Kind if each == marks.get(".kind")), None)
        return cls(kind, marks.get(".faction", "")) if kind else None


_INVITED = Audience(Kind.INVITED)


class Written(NamedTuple):
    files: int
    changed: int
    removed: int
    # How many private links' folders were removed.
    links_ended: int


def check_destination(out: Path, root: Path) -> None:
    out, root = out.resolve(), root.resolve()
    if root.is_relative_to(out):
        raise BuildError(f"{out} holds the campaign's own sources; give the site a folder of its own")
    for source in _SOURCES:
        folder = (root / source).resolve()
        if out.is_relative_to(folder) or folder.is_relative_to(out):
            raise BuildError(
                f"{out} overlaps the campaign's sources in {source}/; give the site a folder of its own"
            )


def write(make: Callable[[Stager], Iterable[Staged]], out: Path, audience: Audience) -> Written:
    """`make` stages each batch as it is made, and nothing is moved into place until all have been.

    So the batches need not all be in memory, and an error or a full disk leaves the old site whole.
    """
    try:
        with _locked(out):
            try:
                return _replace(make, out, audience)
            finally:
                shutil.rmtree(out / _STAGING, ignore_errors=True)
    except Timeout:
        raise BuildError(f"another build is still writing to {out}; stop it, and build again") from None
    except OSError as error:
        raise BuildError(
            f"cannot write the site to {out}: {error.strerror or error}; mend that, and build again"
        ) from None


@contextmanager
def _locked(out: Path) -> Iterator[None]:
    """Holds the folder's lock. A first build that fails leaves no trace, as the folder may be another's."""
    new_folders = [folder for folder in (out, *out.parents) if not folder.exists()]
    out.mkdir(parents=True, exist_ok=True)
    _refuse_links(out / MANIFEST, out / _LOCK, out / _STAGING)
    lock = FileLock(out / _LOCK, timeout=_PATIENCE)
    lock.acquire()
    try:
        yield
    finally:
        lock.release()
        if not (out / MANIFEST).exists():
            with suppress(OSError):
                (out / _LOCK).unlink(missing_ok=True)
                for folder in new_folders:
                    folder.rmdir()


def is_behind_link(folder: Path) -> bool:
    """Whether this is a private link's folder. It has a list of files of its own, which says so."""
    return (
        bool(_SECRET_NAME.fullmatch(folder.name))
        and not folder.is_symlink()
        and Audience.of(folder) == _INVITED
    )


def _refuse_links(*paths: Path) -> None:
    if link := next(filter(Path.is_symlink, paths), None):
        raise BuildError(f"{link} is a symbolic link; delete it")


def _replace(make: Callable[[Stager], Iterable[Staged]], out: Path, audience: Audience) -> Written:
    shutil.rmtree(out / _STAGING, ignore_errors=True)
    # A killed build leaves its staged files in the site, where nobody must be able to guess at them.
    staging = out / _STAGING / secrets.token_hex(16)
    staging.mkdir(parents=True)
    site = _Update(out, audience, staging)
    links = [folder.name for folder in out.iterdir() if is_behind_link(folder)]
    views = {link: _Update(out / link, _INVITED, staging) for link in links}

    def update_of(link: str) -> _Update:
        if link and link not in views:
            views[link] = _Update(out / link, _INVITED, staging)
        return views[link] if link else site

    for staged in make(lambda batch: update_of(batch.link).stage(batch)):
        update_of(staged.link).add(staged)
    updates = [*views.values(), site]
    for update in updates:
        update.prepare()
    with ExitStack() as undo:
        for update in updates:
            update.finish(undo)
        undo.pop_all()
    ended = [out / link for link, view in views.items() if not view.paths]
    for folder in ended:
        (folder / MANIFEST).unlink()
        with suppress(OSError):
            folder.rmdir()
    return Written(
        files=sum(len(update.paths) for update in updates),
        changed=sum(len(update.changed) for update in updates),
        removed=sum(len(update.stale) for update in updates),
        links_ended=len(ended),
    )


class _Update:
    """Brings one folder, and its list of files, up to date."""

    def __init__(self, out: Path, audience: Audience, staging: Path) -> None:
        if audience == _INVITED:
            _refuse_links(out, out / MANIFEST)
        self._out, self._audience = out, audience
        self._listed = _read_manifest(out)
        self.paths: set[str] = set()
        # Each with where it is staged.
        self.changed: dict[str, Path] = {}
        # What is in the way, and is not the site's own.
        self._foreign: set[str] = set()
        self._staging = staging / secrets.token_hex(8)
        self._numbers = itertools.count()

    @property
    def stale(self) -> list[str]:
        return sorted(self._listed - self.paths)

    def stage(self, batch: Batch) -> Staged:
        """Changes nothing here, since it may be called in a worker."""
        return stage(batch, self._out, self._listed, self._staging.parent)

    def add(self, staged: Staged) -> None:
        self.paths.update(staged.paths)
        self._foreign.update(staged.foreign)
        self.changed |= {path: staged.folder / str(number) for number, path in enumerate(staged.changed)}

    def prepare(self) -> None:
        """Refuses if anything is in the way, and stages the lists of files. Call it once all are staged."""
        if self._foreign:
            raise BuildError(_in_the_way(sorted(self._foreign), self._out))
        self._staging.mkdir()
        # Should the build be killed while it moves files, the next one must know both the old and the new.
        for name, paths in (("during", self._listed | self.paths), ("after", self.paths)):
            lines = (*self._audience.lines, *sorted(paths))
            (self._staging / name).write_bytes("".join(f"{line}\n" for line in lines).encode())

    def finish(self, undo: ExitStack) -> None:
        """Each old file is set aside, and not deleted, so that `undo` can put the whole site back."""
        out = self._out
        out.mkdir(exist_ok=True)
        self._place_manifest("during", undo)
        for path in self.stale:
            self._set_aside(path, undo)
        for folder in sorted(folders_of(self.stale), reverse=True):
            with suppress(OSError):
                (out / folder).rmdir()
                undo.callback(_try, (out / folder).mkdir)
        for folder in sorted(folders_of(self.changed)):
            if not (out / folder).is_dir():
                (out / folder).mkdir()
                undo.callback(_try, (out / folder).rmdir)
        for path, staged in self.changed.items():
            self._place(staged, path, undo)
        self._place_manifest("after", undo)

    def _place_manifest(self, name: str, undo: ExitStack) -> None:
        staged, manifest = self._staging / name, self._out / MANIFEST
        old = manifest.read_bytes() if manifest.exists() else None
        if old != staged.read_bytes():
            # It is never set aside: a build that was killed just then would leave a folder with no list.
            staged.replace(manifest)
            undo.callback(_try, manifest.unlink if old is None else partial(manifest.write_bytes, old))

    def _place(self, staged: Path, path: str, undo: ExitStack) -> None:
        if path in self._listed:
            self._set_aside(path, undo)
        file = self._out / path
        staged.replace(file)
        undo.callback(_try, file.unlink)

    def _set_aside(self, path: str, undo: ExitStack) -> None:
        file, aside = self._out / path, self._staging / f"old-{next(self._numbers)}"
        try:
            if file.is_symlink() or file.is_file():
                file.replace(aside)
                undo.callback(_try, partial(aside.replace, file))
        except OSError as error:
            # A private link's folder is not named, since a build's log may have many readers.
            where = f"{path}, behind a private link" if self._audience == _INVITED else file
            raise BuildError(
                f"cannot replace {where}: {error.strerror}. If a program such as Excel has it open, close "
                "that, and build again. The site is as it was"
            ) from None


def _try(step: Callable[[], object]) -> None:
    with suppress(OSError):
        step()


def _in_the_way(foreign: list[str], out: Path) -> str:
    harm = f"the site would overwrite {listing(foreign, most=5)} in {out}"
    remedy = "move that away, or choose another folder with --out"
    if (out / MANIFEST).exists():
        return f"{harm}, which {MANIFEST} does not list as written by Flagbridge; {remedy}"
    return (
        f"{harm}, which Flagbridge has no record of writing; {remedy}\n"
        f"If this is a site that was copied without its hidden file {MANIFEST}, "
        "copy that too, or delete the old site's files"
    )


def manifest_lines(out: Path) -> list[str]:
    try:
        return (out / MANIFEST).read_text(encoding="utf-8", errors="replace").splitlines()
    except FileNotFoundError:
        return []


def written_files(out: Path) -> list[str]:
    """What the last build wrote in a site's or a private link's folder, without the hidden files."""
    return sorted(_read_manifest(out))


def _read_manifest(out: Path) -> set[str]:
    """The paths that the last build wrote. The list may be edited, so only plain ones in the site count."""
    paths = {
        line
        for line in manifest_lines(out)
        if line != "CNAME"
        and not set(line) & set("\\:\0")
        and all(0 < len(part.encode()) < 256 and part[0] != "." for part in line.split("/"))
    }
    links = {folder for folder in folders_of(paths) if (out / folder).is_symlink()}
    return {path for path in paths if not (links and links & folders_of([path]))}
