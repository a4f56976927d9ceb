"""The files that are published: those that the build wrote, and no others."""

import hashlib
import mimetypes
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from flagbridge.names import listing
from flagbridge.problems import BuildError
from flagbridge.publish.output.folder import written_files
from flagbridge.source import files
from flagbridge.workbench import CannotDo

# The limits of Cloudflare's free plan.
MOST_FILES = 20_000
MOST_BYTES = 25 * 1024 * 1024
_LATER_TYPES = {".js": "text/javascript", ".webp": "image/webp", ".woff": "font/woff", ".woff2": "font/woff2"}


class File(NamedTuple):
    site: Path
    path: str
    # The faction behind whose private link it is. Its path is then a secret.
    faction: str
    size: int
    hash: str

    @property
    def media_type(self) -> str:
        return _media_type(Path(self.path).suffix.lower())

    def read(self) -> bytes:
        data = _bytes_of(self.site, self.path)
        if _hash(self.path, data) != self.hash:
            raise BuildError(f"{self.site} changed while it was being published: publish again")
        return data


def packed(site: Path, links: Mapping[str, str]) -> list[File]:
    """`links` has each invited faction's name, by its secret. Raises `CannotDo` past the host's limits."""
    parcel = []
    for folder, faction in {"": "", **{f"{secret}/": name for secret, name in links.items()}}.items():
        for path in (folder + each for each in written_files(site / folder)):
            data = _bytes_of(site, path)
            parcel.append(File(site, path, faction, len(data), _hash(path, data)))
    _check_limits(parcel)
    return parcel


def left_out(site: Path, parcel: Sequence[File]) -> list[str]:
    """What the GM has added to the site's folder. Nothing behind a link is named."""
    sent = {file.path for file in parcel}
    links = tuple({file.path.partition("/")[0] for file in parcel if file.faction})
    found = files.find(site, "", ("",), deep=True)
    return [path for path in found if path not in sent and not path.startswith(links)]


def _check_limits(parcel: Sequence[File]) -> None:
    if len(parcel) > MOST_FILES:
        raise CannotDo(
            f"nothing was sent, since the site and its private links have more than the {MOST_FILES:,} files "
            "that Cloudflare's free plan takes: choose another host, such as GitLab Pages"
        )
    large = [file for file in parcel if file.size > MOST_BYTES]
    if named := dict.fromkeys(f"a file in {f.faction}'s view" if f.faction else f.path for f in large):
        raise CannotDo(
            f"nothing was sent, since Cloudflare takes no file over {MOST_BYTES / 2**20:g} MiB: "
            f"shrink or remove {listing(named, most=5)}"
        )


def _bytes_of(site: Path, path: str) -> bytes:
    try:
        return (site / path).read_bytes()
    except OSError as error:
        raise BuildError(f"cannot read a file in {site}: {error.strerror}; publish again") from None


def _hash(path: str, data: bytes) -> str:
    """The host keeps one media type for each hash, so the file's ending is part of it."""
    return hashlib.sha256(Path(path).suffix.encode() + b"\0" + data).hexdigest()[:32]


@cache
def _media_type(suffix: str) -> str:
    # Python's own table, since some Windows registries say that a script is plain text.
    known = mimetypes.MimeTypes().types_map[True] | _LATER_TYPES
    kind = known.get(suffix, "application/octet-stream")
    return f"{kind}; charset=utf-8" if kind.startswith("text/") else kind
