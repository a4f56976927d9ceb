"""Notices saves, by looking at the campaign's files again and again.

The system's own notices stay with a folder that has been swapped for another, and do not cross into WSL or a
network drive. The polling of watchfiles compares whole seconds, so it misses the second of two quick saves.
"""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from flagbridge.publish.media.attachments import PDF, PICTURE_ENDINGS
from flagbridge.publish.output.folder import MANIFEST
from flagbridge.source.files import YAML

_SOURCES = ("content", "turns", "themes")
# What counts elsewhere: a file that prose may use, the private links, or a turn saved in the wrong place.
_ELSEWHERE = (*PICTURE_ENDINGS, PDF, *YAML)
# A folder with one of these is a built site or a virtual environment: thousands of files, and none the GM's.
_NOT_SOURCES = frozenset([MANIFEST, "pyvenv.cfg"])


class Watch:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._followed: set[Path] = set()
        self._stamps: dict[Path, tuple[int, ...]] = {}
        self._pause = 0.0
        self._look()

    def follow(self, files: Iterable[Path]) -> None:
        """Watches these too. A new one counts as saved, since it may have changed after it was read."""
        self._followed = set(files)

    def saved(self, meanwhile: Callable[[], bool] = lambda: False) -> bool:
        """Waits a moment, and says whether anything has changed since it was last asked.

        It fills the wait with calls to `meanwhile`, for as long as that finds work to do.
        """
        end = time.monotonic() + self._pause
        while time.monotonic() < end and meanwhile():
            pass
        time.sleep(max(0, end - time.monotonic()))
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
        self._stamps = {path: _stamp(path) for path in (*self._files(), *self._followed)}
        # A large campaign or a slow disk is looked at less often.
        self._pause = min(1, max(0.05, 20 * (time.monotonic() - start)))
        return self._stamps != before

    def _files(self) -> Iterator[Path]:
        for source in _SOURCES:
            yield from _walk(self._root / source)
        yield from _walk(self._root, _ELSEWHERE, skipped=_SOURCES)


def _walk(top: Path, endings: tuple[str, ...] = ("",), skipped: tuple[str, ...] = ()) -> Iterator[Path]:
    for parent, folders, names in os.walk(top):
        if Path(parent) != top and not _NOT_SOURCES.isdisjoint(names):
            folders.clear()
            continue
        folders[:] = (name for name in folders if _counts(name) and name not in skipped)
        yield from (Path(parent, name) for name in names if _counts(name) and name.lower().endswith(endings))


def _counts(name: str) -> bool:
    """Editors write their swap, lock and backup files as the GM types."""
    return not (name.startswith((".", "~$")) or name.endswith(("~", "#")))


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        found = path.stat()
    except OSError:
        return ()
    return found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino
