"""Compiled templates, kept in the user's cache folder as Python keeps its own compiled files."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from pickle import UnpicklingError
from types import CodeType

import jinja2
import platformdirs
from jinja2.bccache import Bucket

import flagbridge


class _Cache(jinja2.FileSystemBytecodeCache):
    """A build goes on without it if the folder cannot be used."""

    def __init__(self, folder: Path) -> None:
        super().__init__(str(folder))
        self._folder = folder
        # Each folder and each view of a site loads the templates again.
        self._loaded: dict[str, tuple[str, CodeType | None]] = {}
        # Jinja runs a filter on a constant as it compiles, so a change to the program must compile afresh.
        files = sorted(Path(flagbridge.__file__).parent.rglob("*.py"))
        times = [each.stat().st_mtime_ns for each in files]
        self._program = super().get_source_checksum(f"{jinja2.__version__} {times}")

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(self._program + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._loaded.get(bucket.key, ("", None))
        if code and checksum == bucket.checksum:
            bucket.code = code
            return
        # The last two are what a file that was cut short gives.
        with suppress(OSError, EOFError, UnpicklingError):
            super().load_bytecode(bucket)
        self._loaded[bucket.key] = bucket.checksum, bucket.code

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._loaded[bucket.key] = bucket.checksum, bucket.code
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            super().dump_bytecode(bucket)


@cache
def templates() -> jinja2.BytecodeCache:
    return _Cache(platformdirs.user_cache_path("flagbridge", appauthor=False) / "templates")
