"""Shares out jobs among the machine's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from flagbridge.problems import BuildError

T = TypeVar("T")
# Each comes to hold its own copy of the campaign.
MOST_WORKERS = 4

# In a worker. It inherits them, so only their numbers are sent to it.
_jobs: Sequence[Callable[[], Any]] = ()


def available() -> int:
    # Only Linux forks safely. Sending the campaign to a spawned worker costs more than the worker saves.
    return min(MOST_WORKERS, len(os.sched_getaffinity(0))) if sys.platform == "linux" else 1


def results(jobs: Sequence[Callable[[], T]], workers: int) -> Iterator[T]:
    """Runs the jobs, and gives each result as it is ready, so that none waits in memory behind a long job."""
    if workers == 1:
        yield from (job() for job in jobs)
        return
    with ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _begin, (jobs,)) as pool:
        try:
            yield from _as_finished(dict.fromkeys(pool.submit(_run, number) for number in range(len(jobs))))
        except BrokenProcessPool:
            raise BuildError(
                "part of the build was stopped, most likely for lack of memory; "
                "close other programs, and build again"
            ) from None
        finally:
            pool.shutdown(cancel_futures=True)


def _as_finished(waiting: dict[Future[T], None]) -> Iterator[T]:
    for finished in as_completed(waiting):
        if finished.exception():
            # The earliest job's fault is raised, as it would be by a single process.
            for job in waiting:
                job.result()
        del waiting[finished]
        yield finished.result()


def _begin(jobs: Sequence[Callable[[], Any]]) -> None:
    global _jobs
    _jobs = jobs
    # Ctrl-C is the build's to report.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_build, daemon=True).start()


def _end_with_build() -> None:
    """Ends this worker when the build ends. It would otherwise wait for ever on one that had been killed."""
    build = multiprocessing.parent_process()
    assert build
    build.join()
    os._exit(1)


def _run(number: int) -> Any:
    return _jobs[number]()
