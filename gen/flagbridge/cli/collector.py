"""Keeps Python's garbage collector away from a replay, whose many small objects all stay alive."""

import atexit
import gc


def pause() -> None:
    gc.disable()
    # Python collects once more as it exits.
    atexit.register(gc.freeze)


def resume() -> None:
    """Collects again, since rendering does leave garbage. What is alive by now is never looked at."""
    if not gc.isenabled():
        gc.freeze()
        gc.set_threshold(50_000)
        gc.enable()
