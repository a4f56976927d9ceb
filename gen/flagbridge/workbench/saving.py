"""Creating a campaign's files: all of them whole, or none."""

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


def _try(remove: Callable[[], None]) -> None:
    with suppress(OSError):
        remove()
