"""Creating a campaign's files: all of them whole, or none."""

import itertools
import os
import secrets
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from flagbridge.workbench import CannotDo


def create(root: Path, files: Mapping[str, bytes]) -> None:
    """Overwrites nothing. A turn that was cut off could still be legal, and would count as played."""
    with ExitStack() as undo:
        for file, data in files.items():
            path = root / file
            try:
                for folder in reversed(path.parents):
                    if not folder.is_dir():
                        folder.mkdir()
                        undo.callback(_try, folder.rmdir)
                with path.open("xb") as stream:
                    undo.callback(_try, path.unlink)
                    stream.write(data)
            except OSError as error:
                raise CannotDo(f"cannot write {path}: {error.strerror}") from None
        undo.pop_all()


def overwrite(root: Path, file: str, data: bytes) -> None:
    """The old file stays whole if the new one cannot be written."""
    path = root / file
    spare = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    create(spare.parent, {spare.name: data})
    try:
        spare.replace(path)
    except OSError as error:
        _try(spare.unlink)
        raise CannotDo(f"cannot write {path}: {error.strerror}") from None


def free_name(root: Path, stem: str) -> str:
    """For a new YAML file."""
    names = (f"{stem}{f'-{n}' if n > 1 else ''}.yaml" for n in itertools.count(1))
    return next(name for name in names if not os.path.lexists(root / name))


def _try(remove: Callable[[], None]) -> None:
    with suppress(OSError):
        remove()
