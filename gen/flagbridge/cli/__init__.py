"""The commands. Only this package prints, and picks exit statuses."""

import gc
import io
import sys


def main() -> None:
    from flagbridge.cli.app import app

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # A replay makes millions of small objects that all stay alive, so frequent collection only costs time.
    gc.set_threshold(200_000, 20, 100)
    app()
