"""The commands. Only this package prints, and picks exit statuses."""

import atexit
import gc


def main() -> None:
    # A replay makes millions of small objects that all stay alive, so collecting them, often or at the exit,
    # only costs time. The commands that make one site after another collect between them.
    gc.disable()
    atexit.register(gc.freeze)
    from flagbridge.cli import streams
    from flagbridge.cli.app import app

    streams.run(app)
