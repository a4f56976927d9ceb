"""Renders every file of a site."""

from collections.abc import Callable

from flagbridge.publish.site import Site


def render(site: Site, advance: Callable[[int], None] = lambda _: None) -> dict[str, bytes]:
    files = {}
    for path in site.plan:
        files[path] = site.make(path)
        advance(1)
    return files
