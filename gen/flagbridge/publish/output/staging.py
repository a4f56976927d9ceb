"""Finds which of a batch's files differ from the site's, and writes those to one side."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

Files = Mapping[str, bytes]


class Batch(NamedTuple):
    """Some of a site's files."""

    files: Files
    # The secret name of their folder, if they are behind a private link.
    link: str = ""


class Staged(NamedTuple):
    """What is left of a batch once it is on the disk, which is little for a worker to send back."""

    link: str
    paths: list[str]
    # Each is in `folder`, named by its place in this list.
    changed: list[str]
    folder: Path
    # What is in the way, and is not the site's own.
    foreign: list[str]


Stager = Callable[[Batch], Staged]


def stage(batch: Batch, out: Path, listed: set[str], staging: Path) -> Staged:
    """`listed` is what the last build wrote in `out`."""
    changed, foreign = _compared(batch.files, out, listed)
    folder = staging / secrets.token_hex(8)
    folder.mkdir()
    for number, path in enumerate(changed):
        (folder / str(number)).write_bytes(batch.files[path])
    return Staged(batch.link, list(batch.files), changed, folder, foreign)


def folders_of(paths: Iterable[str]) -> set[str]:
    parents = {path.rpartition("/")[0] for path in paths} - {""}
    return parents | folders_of(parents) if parents else parents


def _compared(files: Files, out: Path, listed: set[str]) -> tuple[list[str], list[str]]:
    """The files that need writing, and whatever is in their way that is not the site's own."""
    changed: list[str] = []
    foreign: list[str] = []
    new_folders = set()
    for folder in sorted(folders_of(files)):
        if (out / folder).is_symlink() or ((out / folder).is_file() and folder not in listed):
            foreign.append(folder)
        elif not (out / folder).exists():
            new_folders.add(folder)
    for path, data in files.items() if not foreign else ():
        if path.rpartition("/")[0] in new_folders:
            changed.append(path)
            continue
        try:
            with (out / path).open("rb") as stream:
                if stream.read(len(data) + 1) == data:
                    continue
            ours = path in listed
        except (FileNotFoundError, NotADirectoryError):
            ours = path in listed or not (out / path).is_symlink()
        except IsADirectoryError:
            ours = False
        (changed if ours else foreign).append(path)
    return changed, foreign
