"""Renders the files of a site, or several whole sites, with a second process to help if there is much to do.

This process works from the front of the list and the helper from the back, until they meet. Neighbouring
pages share most of their fragments, so little is made twice.
"""

import multiprocessing
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from flagbridge.publish.site import Site

LEAST_FILES = 500

T = TypeVar("T")
# It is told how many are done.
Report = Callable[[int], None]


def render(site: Site, report: Report = lambda _: None) -> dict[str, bytes]:
    return _made(site.make, list(site.plan), report, helped=len(site.plan) >= LEAST_FILES)


def render_views(
    site_of: Callable[[str], Site], factions: list[str], report: Report
) -> dict[str, dict[str, bytes]]:
    """Each process takes whole views, so that the cutting of them is shared out too."""

    def files_of(faction: str) -> dict[str, bytes]:
        site = site_of(faction)
        return {path: site.make(path) for path in site.plan}

    return _made(files_of, factions, report, helped=len(factions) > 1)


def _made(make: Callable[[str], T], names: list[str], report: Report, *, helped: bool) -> dict[str, T]:
    # Only Linux forks safely. Sending the campaign to a spawned helper costs more than the helper saves.
    helped = helped and sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1
    done = _with_helper(make, names, report) if helped else {}
    # Whatever the helper failed at is made here, so a fault is reported as it would be without one.
    for name in names:
        if name not in done:
            done[name] = make(name)
            report(len(done))
    return {name: done[name] for name in names}


def _with_helper(make: Callable[[str], T], names: list[str], report: Report) -> dict[str, T]:
    context = multiprocessing.get_context("fork")
    # How many each has begun. No lock is needed: at worst both make the same thing.
    begun = context.RawArray("i", 2)
    inbox, outbox = context.Pipe(duplex=False)
    helper = context.Process(target=_help, args=(make, names, begun, inbox, outbox), daemon=True)
    helper.start()
    outbox.close()
    done = {}
    try:
        while sum(begun) < len(names):
            name = names[begun[0]]
            begun[0] += 1
            done[name] = make(name)
            report(sum(begun))
        # Until the helper closes its end, or dies.
        with suppress(EOFError, OSError):
            while True:
                name, made = inbox.recv()
                done[name] = made
    finally:
        helper.kill()
        helper.join()
        inbox.close()
    return done


def _help(
    make: Callable[[str], object], names: list[str], begun: Any, inbox: Connection, outbox: Connection
) -> None:
    # With this end closed, sending fails if the build has been killed, and the helper ends too.
    inbox.close()
    done = {}
    with suppress(Exception, KeyboardInterrupt):
        while sum(begun) < len(names):
            begun[1] += 1
            name = names[-begun[1]]
            done[name] = make(name)
        for each in done.items():
            outbox.send(each)
    outbox.close()
