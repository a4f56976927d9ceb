"""Compiled templates, kept in the user's cache folder as Python keeps its own compiled files."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from pickle import UnpicklingError

import jinja2
import platformdirs
from jinja2.bccache import Bucket

import flagbridge


class _Cache(jinja2.FileSystemBytecodeCache):
    """A build goes on without it if the folder cannot be used."""

    def __init__(self, folder: Path) -> None:
        super().__init__(str(folder))
        self._folder = folder
        # Jinja runs a filter on a constant as it compiles, so a change to the program must compile afresh.
        files = sorted(Path(flagbridge.__file__).parent.rglob("*.py"))
        self._program = f"{jinja2.__version__} {[each.stat().st_mtime_ns for each in files]}"

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(self._program + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        # The last two are what a file that was cut short gives.
        with suppress(OSError, EOFError, UnpicklingError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            super().dump_bytecode(bucket)


@cache
def templates() -> jinja2.BytecodeCache:
    return _Cache(platformdirs.user_cache_path("flagbridge", appauthor=False) / "templates")
