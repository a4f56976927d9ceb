"""Keeps a preview up to date with the campaign's files."""

import gc
import threading
import time
from contextlib import suppress
from pathlib import Path

from flagbridge import pipeline
from flagbridge.chronicle.record import NoSuchView, Position
from flagbridge.chronicle.views import View
from flagbridge.cli import output, report
from flagbridge.cli.server import Note, Server
from flagbridge.cli.watching import Watch
from flagbridge.names import counted
from flagbridge.problems import BuildError, Problem, ProblemError, has_errors
from flagbridge.publish.theme import Theme
from flagbridge.source import invitations
from flagbridge.source.campaign import Reader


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
        if view == View() and (root / invitations.FILE).exists():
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
            delay = _delay(view, site.chronicle.now, chronicle.now.turn)
            server.show(site, _notes(root, problems, delay))
        except ProblemError as error:
            problems = [*problems, error.problem]
        except BuildError as error:
            _refuse(server, error)
    report.show(root, problems)
    if delay:
        output.aside("note", delay)
    if has_errors(problems):
        server.complain(report.described(root, problems).plain)


def _delay(view: View, shown: Position, last: int) -> str:
    if view.through is not None or (shown.turn >= last and not shown.map_only):
        return ""
    hidden = f"turn {last}" if shown.turn + 1 == last else f"turns {shown.turn + 1} to {last}"
    hidden = "all but the map" if shown.map_only else hidden
    return f"`publish_delay` hides {hidden} from the public site; `flagbridge serve --gm` shows every turn"


def _notes(root: Path, warnings: list[Problem], delay: str) -> list[Note]:
    notes = [Note(delay)] if delay else []
    if warnings:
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
