"""The files that prose may show or link to: how they are found, and PDFs."""

import hashlib
import os
import posixpath
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path

from flagbridge.names import fold, slug
from flagbridge.problems import ProblemError, Span

PICTURE_ENDINGS = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".gif", ".heic", ".heif")
PDF = ".pdf"
RECORDING_ENDINGS = (".mp4", ".mov", ".m4v", ".webm", ".mkv", ".avi", ".ogv", ".mp3", ".m4a", ".wav")
MOST_BYTES = 100 * 1024 * 1024


def tidied(written: str) -> str:
    return written.replace("\\", "/").lstrip("/")


def ends_in(file: str, written: str) -> bool:
    """Whether `written` is that file's name, perhaps with some of its folders."""
    return f"/{fold(file)}".endswith(f"/{fold(tidied(written))}")


class Finder:
    """Finds a name in any letter case and any encoding of its accents, so that every machine agrees."""

    def __init__(self, root: Path) -> None:
        self._root = root.resolve()
        self._listings: dict[Path, dict[str, str]] = {}

    def at(self, written: str, folders: tuple[str, ...]) -> Path | None:
        """The file at this path from one of the folders. An exact spelling comes first."""
        paths = [posixpath.normpath(posixpath.join(folder, tidied(written))) for folder in folders]
        candidates = chain((self._root / path for path in paths), map(self._as_stored, paths))
        return next(filter(None, map(self._allowed, candidates)), None)

    def named(self, written: str) -> list[str]:
        """The files of this name in any folder under content/, by their paths from the root."""
        namesakes = self._content.get(fold(posixpath.basename(tidied(written))), [])
        return [file for file in namesakes if ends_in(file, written) and self._allowed(self._root / file)]

    @cached_property
    def _content(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for file in sorted(self._walk()):
            found.setdefault(fold(posixpath.basename(file)), []).append(file)
        return found

    def _walk(self) -> Iterator[str]:
        """The files under content/, but not in hidden folders, where an editor keeps what it has deleted."""
        for parent, folders, names in os.walk(self._root / "content"):
            folders[:] = (name for name in folders if not name.startswith("."))
            yield from (Path(parent, name).relative_to(self._root).as_posix() for name in names)

    def _as_stored(self, path: str) -> Path:
        found = self._root
        for part in path.split("/"):
            if found not in self._listings:
                self._listings[found] = {}
                with suppress(OSError, ValueError):
                    self._listings[found] = {fold(each.name): each.name for each in sorted(found.iterdir())}
            found /= self._listings[found].get(fold(part), part)
        return found

    def _allowed(self, path: Path) -> Path | None:
        with suppress(OSError, ValueError, RuntimeError):
            if path.is_file() and (real := path.resolve()).is_relative_to(self._root):
                return real
        return None


def read_attachment(path: Path, span: Span) -> bytes:
    """The bytes of a file that is not too large to publish. Raises `ProblemError`."""
    try:
        if path.stat().st_size > MOST_BYTES:
            raise ProblemError("too-large", span, f"{path.name} is over 100 MB", "export a smaller copy")
        return path.read_bytes()
    except OSError as error:
        message = f"{path.name} cannot be read: {error.strerror}"
        raise ProblemError("broken-link", span, message, "check it, and its permissions") from None


@dataclass(frozen=True)
class Document:
    """A PDF, which is published as it is."""

    path: Path
    address: str


def open_document(path: Path, span: Span) -> Document:
    """Checks that a file is a PDF, and gives it its address. Raises `ProblemError`."""
    data = read_attachment(path, span)
    if b"%PDF-" not in data[:1024]:
        raise ProblemError("broken-link", span, f"{path.name} is not a PDF", "export it as a PDF again")
    return Document(path, f"files/{slug(path.stem)}-{hashlib.sha256(data).hexdigest()[:8]}{PDF}")
