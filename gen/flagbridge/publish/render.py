"""Renders the files of a site, and of the views behind its private links."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple

from flagbridge.publish import workers
from flagbridge.publish.private_head import with_private_heads
from flagbridge.publish.site import Site

# A smaller site is done before more workers would have paid for themselves.
LEAST_FILES = 500
# Neighbours in a plan share much of their work, so they go to a worker together.
BATCH = 50

# It is told how many jobs are done, and how many there are.
Report = Callable[[int, int], None]


class Rendered(NamedTuple):
    files: dict[str, bytes]
    # By the name of each link's folder.
    invited: dict[str, dict[str, bytes]]


def render(
    site: Site, invited: Mapping[str, Callable[[], Site]] = {}, report: Report = lambda *_: None
) -> Rendered:
    paths = [path for path in site.plan if path not in site.turn_files]
    # A view is one job, so that it is cut only once, and so are the turns, so that each map is drawn once.
    # These go first, and the short jobs fill the gaps.
    jobs = [partial(_behind_link, site_of) for site_of in invited.values()]
    jobs.append(partial(_files, site, site.turn_files))
    jobs += [partial(_files, site, paths[start : start + BATCH]) for start in range(0, len(paths), BATCH)]
    count = workers.available() if invited or len(site.plan) >= LEAST_FILES else 1
    done = []
    for files in workers.results(jobs, count):
        done.append(files)
        report(len(done), len(jobs))
    return Rendered(
        files={path: data for files in done[len(invited) :] for path, data in files.items()},
        invited=dict(zip(invited, done, strict=False)),
    )


def _files(site: Site, paths: Iterable[str]) -> dict[str, bytes]:
    return {path: site.make(path) for path in paths}


def _behind_link(site_of: Callable[[], Site]) -> dict[str, bytes]:
    site = site_of()
    return with_private_heads(_files(site, site.plan), site.chronicle.title)
