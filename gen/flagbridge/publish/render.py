"""Renders every file of a site, with a second process to help if the site is large.

This process works from the front of the plan and the helper from the back, until they meet. Neighbouring
pages share most of their fragments, so little is made twice.
"""

import multiprocessing
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from flagbridge.publish.site import Site

LEAST_FILES = 500


def render(site: Site, report: Callable[[int], None] = lambda _: None) -> dict[str, bytes]:
    """`report` is told how many files are done."""
    paths = list(site.plan)
    # Only Linux forks safely. Sending the campaign to a spawned helper costs more than the helper saves.
    helped = sys.platform == "linux" and len(paths) >= LEAST_FILES and len(os.sched_getaffinity(0)) > 1
    files = _with_helper(site, paths, report) if helped else {}
    # Whatever the helper failed at is made here, so a fault is reported as it would be without one.
    for path in paths:
        if path not in files:
            files[path] = site.make(path)
            report(len(files))
    return {path: files[path] for path in paths}


def _with_helper(site: Site, paths: list[str], report: Callable[[int], None]) -> dict[str, bytes]:
    context = multiprocessing.get_context("fork")
    # How many each has begun. No lock is needed: at worst both make the same file.
    begun = context.RawArray("i", 2)
    inbox, outbox = context.Pipe(duplex=False)
    helper = context.Process(target=_help, args=(site, begun, inbox, outbox), daemon=True)
    helper.start()
    outbox.close()
    files = {}
    try:
        while sum(begun) < len(paths):
            path = paths[begun[0]]
            begun[0] += 1
            files[path] = site.make(path)
            report(sum(begun))
        # Until the helper closes its end, or dies.
        with suppress(EOFError, OSError):
            while True:
                path = inbox.recv_bytes().decode()
                files[path] = inbox.recv_bytes()
    finally:
        helper.kill()
        helper.join()
        inbox.close()
    return files


def _help(site: Site, begun: Any, inbox: Connection, outbox: Connection) -> None:
    # With this end closed, sending fails if the build has been killed, and the helper ends too.
    inbox.close()
    paths, files = list(site.plan), {}
    with suppress(Exception, KeyboardInterrupt):
        while sum(begun) < len(paths):
            begun[1] += 1
            path = paths[-begun[1]]
            files[path] = site.make(path)
        for path, data in files.items():
            outbox.send_bytes(path.encode())
            outbox.send_bytes(data)
    outbox.close()
