"""The commands. Only this package prints, and picks exit statuses."""

import atexit
import gc
import io
import sys


def main() -> None:
    # A replay makes millions of small objects that all stay alive, so collecting them, often or at the exit,
    # only costs time. The commands that make one site after another collect between them.
    gc.set_threshold(200_000, 20, 100)
    atexit.register(gc.freeze)
    from flagbridge.cli.app import app

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    app()
