"""Notices saves, by looking at the campaign's files again and again.

The system's own notices stay with a folder that has been swapped for another, and do not cross into WSL or a
network drive. The polling of watchfiles compares whole seconds, so it misses the second of two quick saves.
"""

import hashlib
import os
import stat
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from flagbridge.publish.output import MANIFEST

_SOURCES = ("content", "turns", "themes")
_PICTURES = (".jpg", ".jpeg", ".png", ".webp", ".gif")
# A folder with one of these is a built site or a virtual environment: thousands of files, and none the GM's.
_NOT_SOURCES = frozenset([MANIFEST, "pyvenv.cfg"])
# In seconds. FAT keeps times to two, so within that a file can change and keep its time.
_COARSEST_CLOCK = 3
_LARGEST_READ = 1 << 20


class _Stamp(NamedTuple):
    status: tuple[int, ...] = ()
    digest: bytes = b""


class Watch:
    def __init__(self, root: Path) -> None:
        self._root = str(root)
        self._followed: set[str] = set()
        self._stamps: dict[str, _Stamp] = {}
        self._fresh: set[str] = set()
        self._pause = 0.0
        self._look()

    def follow(self, files: Iterable[Path]) -> None:
        """Watches these too. A new one counts as saved, since it may have changed after it was read."""
        self._followed = set(map(str, files))

    def saved(self) -> bool:
        """Waits a moment, and says whether anything has changed since it was last asked."""
        time.sleep(self._pause)
        if not self._look():
            return False
        # An editor or git saves in several steps.
        for _ in range(50):
            time.sleep(0.02)
            if not self._look():
                break
        return True

    def _look(self) -> bool:
        start, before = time.monotonic(), self._stamps
        # A name that comes or goes at the top may be a turn saved in the wrong place.
        stamps = dict.fromkeys(self._top_names(), _Stamp())
        self._stamps = stamps | {path: self._stamp(path) for path in {*self._files(), *self._followed}}
        # A large campaign or a slow disk is looked at less often.
        self._pause = min(1, max(0.05, 20 * (time.monotonic() - start)))
        return self._stamps != before

    def _top_names(self) -> list[str]:
        try:
            return [name for name in os.listdir(self._root) if _counts(name)]  # noqa: PTH208
        except OSError:
            return []

    def _files(self) -> Iterator[str]:
        for source in _SOURCES:
            for parent, folders, names in os.walk(f"{self._root}{os.sep}{source}"):
                folders[:] = filter(_counts, folders)
                yield from (f"{parent}{os.sep}{name}" for name in names if _counts(name))
        # Prose may show a picture from anywhere in the campaign, even one that is not there yet.
        for parent, folders, names in os.walk(self._root):
            if parent == self._root:
                folders[:] = (name for name in folders if name not in _SOURCES)
            elif not _NOT_SOURCES.isdisjoint(names):
                folders.clear()
                continue
            folders[:] = filter(_counts, folders)
            yield from (f"{parent}{os.sep}{name}" for name in names if name.lower().endswith(_PICTURES))

    def _stamp(self, path: str) -> _Stamp:
        try:
            found = os.stat(path)  # noqa: PTH116
            status = (found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino)
            last = self._stamps.get(path, _Stamp())
            if last.status == status and path not in self._fresh:
                return last
            fresh = abs(time.time() - found.st_mtime) < _COARSEST_CLOCK
            (self._fresh.add if fresh else self._fresh.discard)(path)
            small = stat.S_ISREG(found.st_mode) and found.st_size <= _LARGEST_READ
            if small and (fresh or last.status == status):
                return _Stamp(status, hashlib.sha256(Path(path).read_bytes()).digest())
            return _Stamp(status)
        except OSError:
            return _Stamp()


def _counts(name: str) -> bool:
    """Editors write their swap, lock and backup files as the GM types."""
    return not (name.startswith((".", "~$")) or name.endswith(("~", "#")))
