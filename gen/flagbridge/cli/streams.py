"""Standard output and error, made to fail in one way whichever library is writing to them.

Typer and Rich each handle a closed pipe, but give a traceback for a full disk. Catching `OSError` round the
command would not do: a lost warning would stop a build half way, and nothing would tell a failed `print` from
any other failure.
"""

import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TextIO


class _Outlet(io.RawIOBase):
    """Remembers the first failure, and discards all that follows, so that the exit can flush in peace."""

    def __init__(self, stream: TextIO, *, vital: bool) -> None:
        self._stream, self._vital = stream, vital
        # Under PYTHONUNBUFFERED the buffer is itself the raw file.
        self._raw: Any = getattr(stream.buffer, "raw", stream.buffer)
        self.failure: OSError | None = None

    def write(self, data: Any) -> int | None:
        if not self.failure:
            try:
                written: int | None = self._raw.write(data)
                return written
            except OSError as error:
                self.failure = error
                if self._vital:
                    raise SystemExit(1) from None
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._stream.fileno()

    def isatty(self) -> bool:
        return self._stream.isatty()


def _guarded(stream: TextIO | None, *, vital: bool) -> tuple[TextIO, _Outlet]:
    # Python gives None for a stream that the shell closed.
    stream = stream or open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
    outlet = _Outlet(stream, vital=vital)
    prompt = bool(stream.line_buffering or getattr(stream, "write_through", False))
    # For a file or a pipe Windows would choose a code page, which lacks most of the world's letters.
    encoding = stream.encoding if stream.isatty() else "utf-8"
    text = io.TextIOWrapper(io.BufferedWriter(outlet), encoding, "backslashreplace", line_buffering=prompt)
    return text, outlet


def run(command: Callable[[], object]) -> None:
    """Lost results stop the command. Lost problems and notes do not, but it cannot then end as a success."""
    sys.stdout, results = _guarded(sys.stdout, vital=True)
    sys.stderr, notes = _guarded(sys.stderr, vital=False)
    status = None
    try:
        command()
    except SystemExit as ending:
        status = ending.code
    finally:
        with suppress(SystemExit):
            sys.stdout.flush()
        # A reader such as `head` closes the pipe on purpose.
        if results.failure and not isinstance(results.failure, BrokenPipeError):
            print(f"error: cannot write to standard output: {results.failure.strerror}", file=sys.stderr)
        sys.stderr.flush()
    sys.exit(status or (1 if results.failure or notes.failure else 0))
