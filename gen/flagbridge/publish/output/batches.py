"""Renders the files of a site, and of the views behind its private links."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from operator import attrgetter
from typing import TypeVar

from flagbridge.publish.output import workers
from flagbridge.publish.output.private_head import with_private_heads
from flagbridge.publish.output.staging import Batch
from flagbridge.publish.site import Site

T = TypeVar("T")

# A smaller site is done before more workers would have paid for themselves.
LEAST_FILES = 500
# Neighbours in a plan share much of their work, so they go to a worker together.
BATCH = 50

# It is told how many jobs are done, and how many there are.
Report = Callable[[int, int], None]


def render(
    site: Site, invited: Mapping[str, Callable[[], Site]], report: Report, keep: Callable[[Batch], T]
) -> Iterator[T]:
    """Makes every file of a site. `invited` makes the view behind each private link, by its folder's name.

    Each batch is handed to `keep` in the worker that made it, and only the result is sent back.
    """
    paths = [path for path in site.plan if path not in site.turn_files and path not in site.search_files]
    # A view is one job, so that it is cut only once, and so are the turns, so that each map is drawn once.
    # These go first, and the short jobs fill the gaps.
    jobs = [partial(_behind_link, link, site_of) for link, site_of in invited.items()]
    jobs += [partial(_batch, site, site.turn_files), partial(_batch, site, site.search_files)]
    jobs += [partial(_batch, site, paths[start : start + BATCH]) for start in range(0, len(paths), BATCH)]
    count = workers.available() if invited or len(site.plan) >= LEAST_FILES else 1
    for done, kept in enumerate(workers.results([partial(_kept, job, keep) for job in jobs], count), 1):
        report(done, len(jobs))
        yield kept


def all_files(site: Site, report: Report = lambda *_: None) -> dict[str, bytes]:
    batches = render(site, {}, report, attrgetter("files"))
    return {path: data for files in batches for path, data in files.items()}


def _kept(job: Callable[[], Batch], keep: Callable[[Batch], T]) -> T:
    return keep(job())


def _batch(site: Site, paths: Iterable[str]) -> Batch:
    return Batch({path: site.make(path) for path in paths})


def _behind_link(link: str, site_of: Callable[[], Site]) -> Batch:
    site = site_of()
    return Batch(with_private_heads(_batch(site, site.plan).files, site.chronicle.title), link)
