"""Version stamps on addresses, as in `data/search.js?v=1f3a…`, so that no cached file outlives its page.

They are put on finished files, so that what a theme loads is stamped too, however its template names it.
"""

import hashlib
import posixpath
import re
from collections.abc import Callable, Container, Iterator
from functools import cache, lru_cache
from itertools import filterfalse
from urllib.parse import unquote

from flagbridge.publish.index.address_book import MAP_PICTURE
from flagbridge.publish.theme.links import root_from

# The files of these folders change under one name. Photographs and PDFs are named after their bytes.
FOLDERS = ("assets/", "data/", "maps/")

_ADDRESS = rb"""(?P<path>[^\s"'`()<>?#,\\]+)(?P<query>\?[^\s"'`()<>#,\\]*)?"""
_IN_PAGE = re.compile(_ADDRESS)
# A comma comes before the later entries of a `srcset`.
_MARKS = (b'"', b", ", b"'", b"`", b"(", b"=", b",")
_CODE = re.compile(rb"<(script|style)\b(?![^>]*json)", re.IGNORECASE)
_IN_STYLE = re.compile(rb"""(?:\burl\(\s*["']?|@import\s*["'])""" + _ADDRESS, re.IGNORECASE)
_IN_SCRIPT = re.compile(rb"""\b(?:from|import|import\s*\(|URL\s*\()\s*["'`](?=\.\.?/)""" + _ADDRESS)
_IN_ASSET = {".css": _IN_STYLE, ".js": _IN_SCRIPT, ".mjs": _IN_SCRIPT}
_OWN_VERSION = re.compile(rb"[?&;]v=")


def stamp_of(*parts: bytes) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(b"%d:" % len(part))
        digest.update(part)
    return digest.hexdigest()[:10]


def stamped_page(html: bytes, path: str, site_url: str, stamp: Callable[[str], str]) -> bytes:
    """Stamps the addresses in a page. `stamp` is given one from the root, and gives "" for no such file."""
    addresses = sorted(_addresses(html, _openings(root_from(path), site_url)), key=re.Match.start)
    found = [(match, _path(match)) for match in addresses if not _has_version(match)]
    stamps = {file: stamp(file) for _, file in found if file != MAP_PICTURE}
    # Every page names the picture, so a stamp of its own would have each turn rewrite them all.
    stamps[MAP_PICTURE] = stamp_of(html, *map(str.encode, stamps.values())) if site_url else ""
    return _with_stamps(html, [(match, stamps[file]) for match, file in found], b"&amp;")


def stamped_asset(data: bytes, path: str, assets: Container[str], stamp: str) -> bytes:
    """A style sheet or script, with the stamp on each other asset that it imports or shows."""
    folder, pattern = posixpath.dirname(path), _IN_ASSET.get(posixpath.splitext(path)[1].lower())
    matches = _unstamped(pattern, data) if pattern else ()
    found = [(each, stamp) for each in matches if posixpath.normpath(f"{folder}/{_path(each)}") in assets]
    return _with_stamps(data, found, b"&")


@lru_cache(maxsize=32)
def _unstamped(pattern: re.Pattern[bytes], data: bytes) -> list[re.Match[bytes]]:
    """It is remembered, since each private link has the same scripts."""
    return list(filterfalse(_has_version, pattern.finditer(data)))


@cache
def _openings(root: str, site_url: str) -> tuple[bytes, ...]:
    """All that may stand before an address from the site's root, in a page with this way to that root."""
    return tuple(mark + way.encode() for way in (root, f"./{root}", site_url or root) for mark in _MARKS)


def _addresses(html: bytes, openings: tuple[bytes, ...]) -> Iterator[re.Match[bytes]]:
    """Finds the addresses to stamp by searching for each folder's name, which is far quicker than parsing."""
    for folder in map(str.encode, FOLDERS):
        start = html.find(folder)
        while start >= 0:
            opened = html.endswith(openings, 0, start)
            if opened and not _is_text(html, start) and (match := _IN_PAGE.match(html, start)):
                yield match
            start = html.find(folder, start + 1)


def _is_text(html: bytes, offset: int) -> bool:
    """Whether this place is among the words that the page shows, and not in a tag, a script or a style."""
    if html.rfind(b"<", 0, offset) > html.rfind(b">", 0, offset):
        return False
    code = list(_CODE.finditer(html, 0, offset))
    return not code or html.find(b"</" + code[-1][1], code[-1].end(), offset) >= 0


def _has_version(address: re.Match[bytes]) -> bool:
    return bool(address["query"] and _OWN_VERSION.search(address["query"]))


def _path(address: re.Match[bytes]) -> str:
    return unquote(address["path"].decode(errors="replace"))


def _with_stamps(data: bytes, found: list[tuple[re.Match[bytes], str]], ampersand: bytes) -> bytes:
    parts, position = [], 0
    for address, stamp in found:
        if stamp:
            joint = ampersand if address["query"] else b"?"
            parts += [data[position : address.end()], joint, b"v=", stamp.encode()]
            position = address.end()
    return b"".join([*parts, data[position:]])
