"""Changing a campaign's files: one command at a time, and each file whole or not at all."""

import itertools
import os
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from flagbridge.workbench import CannotDo

_LOCK = ".flagbridge-lock"
_PATIENCE_SECONDS = 120


@contextmanager
def locked(root: Path) -> Iterator[None]:
    """Keeps other commands waiting. Hold it from reading the campaign until the result is saved."""
    lock = FileLock(root / _LOCK, timeout=_PATIENCE_SECONDS)
    try:
        lock.acquire()
    except Timeout:
        raise CannotDo(f"another command is still changing {root}: stop it, and try again") from None
    except OSError as error:
        raise CannotDo(f"cannot write in {root}: {error.strerror}") from None
    try:
        yield
    finally:
        # No file is left for the GM to commit by mistake. A waiting filelock notices, and makes another.
        _try((root / _LOCK).unlink)
        lock.release()


def save(root: Path, files: Mapping[str, bytes]) -> None:
    """Writes every file, or none. A turn that was cut off could still be legal, and would count as played."""
    drafts: dict[Path, Path] = {}
    with ExitStack() as undo:
        try:
            for file, data in files.items():
                path = root / file
                for folder in reversed(path.parents):
                    if not folder.is_dir():
                        folder.mkdir()
                        undo.callback(_try, folder.rmdir)
                drafts[path] = path.with_name(f".draft-{secrets.token_hex(8)}")
                undo.callback(_try, drafts[path].unlink)
                drafts[path].write_bytes(data)
            for path, draft in drafts.items():
                draft.replace(path)
        except OSError as error:
            raise CannotDo(f"cannot write {path}: {error.strerror}") from None
        undo.pop_all()


def free_name(root: Path, stem: str) -> str:
    """A name for a new YAML file that no file has yet."""
    names = (f"{stem}{f'-{n}' if n > 1 else ''}.yaml" for n in itertools.count(1))
    return next(name for name in names if not os.path.lexists(root / name))


def _try(remove: Callable[[], None]) -> None:
    with suppress(OSError):
        remove()
