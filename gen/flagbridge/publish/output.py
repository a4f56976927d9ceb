"""Writing a finished site, without harming anything that it did not write."""

import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from flagbridge.names import listing
from flagbridge.problems import BuildError

MANIFEST = ".flagbridge-files"
_LOCK = ".flagbridge-lock"
_STAGING = ".flagbridge-staging"
_SOURCES = ("content", "turns", "themes", ".git")
_PATIENCE = 600


class Kind(StrEnum):
    """What a folder holds, and so who may read it."""

    PUBLIC = "public"
    VIEW = "view"
    BRIEFS = "briefs"

    @property
    def line(self) -> str:
        """In the list of files, where no release takes a line that begins with a dot for a path."""
        return f".kind {self}"


class Written(NamedTuple):
    files: int
    changed: int
    removed: int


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


def write(files: Mapping[str, bytes], out: Path, kind: Kind = Kind.PUBLIC) -> Written:
    """Every file is staged before any is moved into place, so a full disk leaves the old site whole."""
    try:
        # Once before the lock as well, so that a refusal leaves no trace in someone else's folder.
        if not (out / _LOCK).exists() and not (out / MANIFEST).exists():
            _changed(files, out, set())
        out.mkdir(parents=True, exist_ok=True)
        if link := next((name for name in (MANIFEST, _LOCK, _STAGING) if (out / name).is_symlink()), None):
            raise BuildError(f"{out / link} is a symbolic link; delete it")
        with FileLock(out / _LOCK, timeout=_PATIENCE):
            try:
                return _replace(files, out, kind)
            finally:
                shutil.rmtree(out / _STAGING, ignore_errors=True)
    except Timeout:
        raise BuildError(f"another build is still writing to {out}; stop it, and build again") from None
    except OSError as error:
        raise BuildError(
            f"cannot write the site to {out}: {error.strerror or error}; mend that, and build again"
        ) from None


def _replace(files: Mapping[str, bytes], out: Path, kind: Kind) -> Written:
    staging = out / _STAGING
    listed = _read_manifest(out)
    changed = _changed(files, out, listed)
    stale = sorted(listed - files.keys())
    shutil.rmtree(staging, ignore_errors=True)
    staging.mkdir()
    # Plain strings, since thousands of Path objects cost as much as the writing does.
    moves = [(f"{staging}/{number}", f"{out}/{path}") for number, path in enumerate(changed)]
    for (staged, _), path in zip(moves, changed, strict=True):
        with open(staged, "wb", buffering=1 << 20) as stream:  # noqa: PTH123
            stream.write(files[path])
    # Should the build be killed from here on, the next one must know both the old files and the new.
    _write_manifest(out, listed | files.keys(), kind)
    for path in stale:
        with suppress(FileNotFoundError, IsADirectoryError, NotADirectoryError):
            (out / path).unlink()
    for folder in sorted(_folders(stale), reverse=True):
        with suppress(OSError):
            (out / folder).rmdir()
    for folder in sorted(_folders(changed)):
        (out / folder).mkdir(exist_ok=True)
    for staged, final in moves:
        os.replace(staged, final)  # noqa: PTH105
    _write_manifest(out, files, kind)
    return Written(len(files), len(changed), len(stale))


def _folders(paths: Iterable[str]) -> set[str]:
    parents = {path.rpartition("/")[0] for path in paths} - {""}
    return parents | _folders(parents) if parents else parents


def _changed(files: Mapping[str, bytes], out: Path, listed: set[str]) -> list[str]:
    """The files that need writing. Raises if anything that is not the site's own is in their way."""
    if not out.exists():
        return list(files)
    changed: list[str] = []
    foreign: list[str] = []
    for folder in sorted(_folders(files)):
        if (out / folder).is_symlink() or ((out / folder).is_file() and folder not in listed):
            foreign.append(folder)
    for path, data in files.items() if not foreign else ():
        try:
            with open(f"{out}/{path}", "rb") as stream:  # noqa: PTH123
                if stream.read(len(data) + 1) == data:
                    continue
            ours = path in listed
        except (FileNotFoundError, NotADirectoryError):
            ours = path in listed or not (out / path).is_symlink()
        except IsADirectoryError:
            ours = False
        (changed if ours else foreign).append(path)
    if foreign:
        raise BuildError(_in_the_way(foreign, out))
    return changed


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


def _read_manifest(out: Path) -> set[str]:
    """The list may have been edited, so it counts only for plain paths that stay inside the site."""
    paths = {
        line
        for line in manifest_lines(out)
        if line != "CNAME"
        and not set(line) & set("\\:\0")
        and all(0 < len(part.encode()) < 256 and part[0] != "." for part in line.split("/"))
    }
    links = {folder for folder in _folders(paths) if (out / folder).is_symlink()}
    return {path for path in paths if not (links and links & _folders([path]))}


def _write_manifest(out: Path, paths: Iterable[str], kind: Kind) -> None:
    data = "".join(f"{line}\n" for line in (kind.line, *sorted(paths))).encode()
    if not (out / MANIFEST).exists() or (out / MANIFEST).read_bytes() != data:
        (out / _STAGING / "manifest").write_bytes(data)
        (out / _STAGING / "manifest").replace(out / MANIFEST)
