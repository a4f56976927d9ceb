"""Keeps a preview up to date with the campaign's files."""

import gc
import itertools
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from flagbridge import pipeline
from flagbridge.chronicle.views import NoSuchView, View
from flagbridge.cli import output, report
from flagbridge.cli.server import Server
from flagbridge.problems import BuildError, ProblemError, has_errors
from flagbridge.publish.theme import Theme
from flagbridge.source.campaign import Reader

_SOURCES = ("content", "turns", "themes")


def run(root: Path, view: View, port: int) -> None:
    reader, replays = pipeline.new_reader(), pipeline.ReplayCache()
    with Server(port) as server, suppress(KeyboardInterrupt):
        saves = _saves(root)
        next(saves)
        # A view that does not exist is a mistake in the command, which no edit will mend.
        _refresh(server, root, view, reader, replays)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        output.say(f"Previewing at {server.address} (Ctrl-C stops it)")
        for was_saved, saved in itertools.pairwise(itertools.chain([False], saves)):
            if not saved:
                if was_saved:
                    gc.collect()
                _play_ahead(replays)
                continue
            with server.lock:
                try:
                    _refresh(server, root, view, reader, replays)
                except NoSuchView as error:
                    _refuse(server, error)
                if not server.fault:
                    output.say("Updated.")


def _play_ahead(replays: pipeline.ReplayCache) -> None:
    """In short spells, so that a save is not kept waiting."""
    end = time.monotonic() + 0.1
    while time.monotonic() < end and replays.advance():
        pass


def _refresh(server: Server, root: Path, view: View, reader: Reader, replays: pipeline.ReplayCache) -> None:
    chronicle, problems = pipeline.check(root, reader, view.through, replays)
    if chronicle and not has_errors(problems):
        try:
            site = pipeline.site_of(root, chronicle, view)
            # Pages are made as they are asked for. Only a new override can break one, so it is tried on all.
            if site.theme.overridden and _differs(site.theme, server):
                for path in site.plan:
                    site.make(path)
            server.show(site)
        except ProblemError as error:
            problems = [*problems, error.problem]
        except BuildError as error:
            _refuse(server, error)
    report.show(root, problems)
    if has_errors(problems):
        server.complain(report.described(root, problems).plain)


def _differs(theme: Theme, server: Server) -> bool:
    return server.site is None or server.site.theme.sources != theme.sources


def _refuse(server: Server, error: Exception) -> None:
    output.aside("error", str(error))
    server.complain(f"error: {error}")


def _saves(root: Path) -> Iterator[bool]:
    """True once the watch has begun, and again after each save; False after each quiet moment."""

    def folders() -> list[Path]:
        return [root / name for name in _SOURCES if (root / name).is_dir()]

    # The whole campaign is not watched, since it may hold a virtual environment and thousands of pages.
    while True:
        watched, begun = folders(), False
        with suppress(FileNotFoundError):
            for changes in watchfiles.watch(
                *(watched or [root]),
                recursive=bool(watched),
                step=20,
                rust_timeout=100,
                yield_on_timeout=True,
            ):
                if folders() != watched:
                    break
                yield bool(changes) or not begun
                begun = True
