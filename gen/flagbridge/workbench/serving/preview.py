"""Keeps a preview up to date with the campaign's files."""

import gc
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from flagbridge import pipeline
from flagbridge.chronicle.public import is_delayed
from flagbridge.chronicle.record import NoSuchView
from flagbridge.chronicle.views import View
from flagbridge.names import counted
from flagbridge.problems import BuildError, Problem, ProblemError, has_errors
from flagbridge.source import invitations
from flagbridge.workbench import CannotDo, summary
from flagbridge.workbench.opening import allowed_view
from flagbridge.workbench.serving.server import Note, Server
from flagbridge.workbench.serving.watching import Watch

# A faction's view may be shown to its player, and a problem may quote anyone's orders.
_IN_THE_TERMINAL = "The terminal has the details."
_RELOAD_SECONDS = 0.6


class Update(NamedTuple):
    """What the GM should be told after the campaign has been read again."""

    problems: Sequence[Problem] = ()
    # What stopped the site, if that is not at a line of the campaign.
    failure: str = ""
    # How much the public site holds back, if it is delayed.
    delay: str = ""


class Preview:
    """`describe` words a campaign's problems for the browser, as the terminal words them."""

    def __init__(
        self, root: Path, view: View, port: int, describe: Callable[[Path, list[Problem]], str]
    ) -> None:
        # The full name is kept, in case the campaign's own folder is swapped.
        self.root = root.resolve()
        self._asked, self._view, self._describe = view, view, describe
        self._reader, self._replays = pipeline.new_reader(), pipeline.ReplayCache()
        self.server = Server(port)
        self._watch = Watch(self.root)

    @property
    def leaves_out_links(self) -> bool:
        return self._view == View() and invitations.exist(self.root)

    def start(self) -> Update:
        """Starts to serve. Raises `NoSuchView`, since that is a mistake in the command and not in a file."""
        update = self._refresh()
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        return update

    def after_next_save(self) -> Update:
        """Waits until a file changes, and brings the site up to date."""
        self._watch.follow(self.server.site.library.attachments() if self.server.site else ())
        self._wait()
        with self.server.lock:
            try:
                return self._refresh()
            except (NoSuchView, CannotDo) as error:
                self.server.complain(f"error: {error}")
                return Update(failure=str(error))

    def _wait(self) -> None:
        """Plays ahead until the next save, once the browser has had time to fetch its page."""
        reloaded = time.monotonic() + _RELOAD_SECONDS
        while time.monotonic() < reloaded:
            if self._watch.saved():
                return
        with self.server.lock:
            gc.collect()
        while not self._watch.saved(meanwhile=self._play_ahead):
            pass

    def _play_ahead(self) -> bool:
        """Under the lock, so that it does not slow a page that is being made."""
        with self.server.lock:
            return self._replays.advance()

    def _refresh(self) -> Update:
        gm, through, server = self._asked.gm, self._asked.through, self.server
        chronicle, problems = pipeline.check(self.root, self._reader, through, self._replays, gm=gm)
        if chronicle:
            self._view = allowed_view(chronicle.gm_plays, self._asked)
        view = self._view
        failure = delay = ""
        if chronicle and not has_errors(problems):
            try:
                site = pipeline.site_of(self.root, chronicle, view)
                # Pages are made on request. Only a new override can break one, so that is tried on them all.
                if site.theme.overridden and not (
                    server.site and server.site.theme.sources == site.theme.sources
                ):
                    for path in site.plan:
                        site.make(path)
                if view == View() and is_delayed(chronicle):
                    delay = f"{summary.what_is_public(chronicle)}. `flagbridge serve --gm` shows every turn"
                server.show(site, self._notes(problems, delay))
            except ProblemError as error:
                problems = [*problems, error.problem]
            except BuildError as error:
                failure = str(error)
                server.complain(f"error: {error}")
        if has_errors(problems):
            server.complain(_IN_THE_TERMINAL if view.faction else self._describe(self.root, problems))
        return Update(problems, failure, delay)

    def _notes(self, warnings: list[Problem], delay: str) -> list[Note]:
        notes = [Note(delay)] if delay else []
        tally = counted(len(warnings), "warning")
        if warnings and self._view.faction:
            notes.append(Note(f"{tally}. {_IN_THE_TERMINAL}"))
        elif warnings:
            more = ", and more" if warnings[1:] else ""
            notes.append(Note(f"{tally}: {warnings[0].message}{more}", self._describe(self.root, warnings)))
        return notes
