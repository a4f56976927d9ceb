"""Keeps a preview up to date with the campaign's files."""

import gc
import threading
import time
from contextlib import suppress
from pathlib import Path

from flagbridge import pipeline
from flagbridge.chronicle.public import is_delayed
from flagbridge.chronicle.record import NoSuchView
from flagbridge.chronicle.views import View
from flagbridge.cli import output, report
from flagbridge.cli.server import Note, Server
from flagbridge.cli.watching import Watch
from flagbridge.names import counted
from flagbridge.problems import BuildError, Problem, ProblemError, has_errors
from flagbridge.publish.theme.loading import Theme
from flagbridge.source import invitations
from flagbridge.source.campaign import Reader
from flagbridge.workbench import summary

# A faction's view may be shown to its player, and a problem may quote anyone's orders.
_IN_THE_TERMINAL = "The terminal has the details."


def run(root: Path, view: View, port: int) -> None:
    # By its full name, in case the campaign's own folder is swapped.
    root = root.resolve()
    reader, replays = pipeline.new_reader(), pipeline.ReplayCache()
    with Server(port) as server, suppress(KeyboardInterrupt):
        watch = Watch(root)
        # A view that does not exist is a mistake in the command, which no edit will mend.
        _refresh(server, root, view, reader, replays)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        output.say(f"Previewing at {server.address} (Ctrl-C stops it)")
        if view == View() and invitations.exist(root):
            output.aside("note", "private links are not previewed; `flagbridge serve --as FACTION` shows one")
        while True:
            watch.follow(server.site.library.attachments() if server.site else ())
            _wait(watch, replays)
            with server.lock:
                try:
                    _refresh(server, root, view, reader, replays)
                except NoSuchView as error:
                    _refuse(server, error)
                if not server.fault:
                    output.say("Updated.")


def _wait(watch: Watch, replays: pipeline.ReplayCache) -> None:
    """Until the next save. The browser has the first moments, to fetch its page."""
    quiet, collected = time.monotonic() + 0.1, False
    while not watch.saved():
        if time.monotonic() < quiet:
            continue
        if not collected:
            gc.collect()
            collected = True
        _play_ahead(replays)


def _play_ahead(replays: pipeline.ReplayCache) -> None:
    """In short spells, so that a save is not kept waiting."""
    end = time.monotonic() + 0.1
    while time.monotonic() < end and replays.advance():
        pass


def _refresh(server: Server, root: Path, view: View, reader: Reader, replays: pipeline.ReplayCache) -> None:
    chronicle, problems = pipeline.check(root, reader, view.through, replays)
    delay = ""
    if chronicle and not has_errors(problems):
        try:
            site = pipeline.site_of(root, chronicle, view)
            # Pages are made as they are asked for. Only a new override can break one, so it is tried on all.
            if site.theme.overridden and _differs(site.theme, server):
                for path in site.plan:
                    site.make(path)
            if view == View() and is_delayed(chronicle):
                delay = f"{summary.what_is_public(chronicle)}. `flagbridge serve --gm` shows every turn"
            server.show(site, _notes(root, view, problems, delay))
        except ProblemError as error:
            problems = [*problems, error.problem]
        except BuildError as error:
            _refuse(server, error)
    report.show(root, problems)
    if delay:
        output.aside("note", delay)
    if has_errors(problems):
        server.complain(_IN_THE_TERMINAL if view.faction else report.described(root, problems).plain)


def _notes(root: Path, view: View, warnings: list[Problem], delay: str) -> list[Note]:
    notes = [Note(delay)] if delay else []
    if warnings and view.faction:
        notes.append(Note(f"{counted(len(warnings), 'warning')}. {_IN_THE_TERMINAL}"))
    elif warnings:
        headline = f"{counted(len(warnings), 'warning')}: {warnings[0].message}"
        notes.append(
            Note(headline + (", and more" if warnings[1:] else ""), report.described(root, warnings).plain)
        )
    return notes


def _differs(theme: Theme, server: Server) -> bool:
    return server.site is None or server.site.theme.sources != theme.sources


def _refuse(server: Server, error: Exception) -> None:
    output.aside("error", str(error))
    server.complain(f"error: {error}")
