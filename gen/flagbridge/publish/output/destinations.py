"""Keeps secrets out of a folder that others read, judging it by what was built there before."""

import os
from contextlib import suppress
from pathlib import Path

from flagbridge.publish.output.folder import MANIFEST, Audience, Kind, is_behind_link

_NAMES = {
    Kind.PUBLIC: "a public site",
    Kind.VIEW: "a private view",
    Kind.BRIEFS: "the players' briefs",
    Kind.INVITED: "a player's view",
}
_UNMARKED = "a site that is not marked as public or private"


def objection(out: Path, audience: Audience) -> str | None:
    """Why something for that audience must not be written there."""
    out = out.resolve()
    if audience.kind is Kind.PUBLIC:
        return _secret_inside(out)
    for folder in (out, *out.parents):
        if _has_site(folder) and _has_other_readers(held := _audience_of(folder), audience):
            return (
                f"{folder} holds {_name(held)}, whose readers would get the secrets in {_name(audience)}; "
                "give --out a folder outside it, or delete it first if nobody else reads it"
            )
    return None


def _has_other_readers(held: Audience | None, audience: Audience) -> bool:
    """Whether others may read the folder: a faction's may be shared, and an unmarked site may be public."""
    if held is None or held.kind in (Kind.PUBLIC, Kind.INVITED):
        return True
    if held.kind is Kind.VIEW and audience.kind is Kind.BRIEFS:
        return True
    return held.faction not in ("", audience.faction)


def _secret_inside(out: Path) -> str | None:
    """Objects to a secret that was built further inside the folder, since a build would leave it there."""
    for parent, folders, _ in os.walk(out):
        folders[:] = sorted(
            name for name in folders if not (name.startswith(".") or is_behind_link(Path(parent, name)))
        )
        for folder in (Path(parent, name) for name in folders):
            if _has_site(folder) and (held := _audience_of(folder)) != Audience(Kind.PUBLIC):
                return (
                    f"{folder} holds {_name(held)}, which would be published with the site; "
                    "move it away, or choose another folder with --out"
                )
    return None


def _has_site(folder: Path) -> bool:
    """Whether the folder holds a site, even a copy or an unzipped brief, which has no list of files."""
    return any(os.path.isfile(folder / file) for file in (MANIFEST, "data/turns.js"))  # noqa: PTH113


def _audience_of(folder: Path) -> Audience | None:
    with suppress(OSError):
        return Audience.of(folder)
    return None


def _name(audience: Audience | None) -> str:
    if audience is None:
        return _UNMARKED
    return f"the view of `{audience.faction}`" if audience.faction else _NAMES[audience.kind]
