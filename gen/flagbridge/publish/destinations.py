"""Keeps secrets out of a folder that others read, judging it by what was built there before."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Literal

from flagbridge.publish.output import MANIFEST, Kind, is_behind_link, manifest_lines

# A copy of a site, or an unzipped brief, has no list of files to say who may read it. So it counts as public
# when secrets would join it, and as secret when it would be published.
_Held = Kind | Literal["unmarked"]
_NAMES: dict[_Held, str] = {
    Kind.PUBLIC: "a public site",
    Kind.VIEW: "a private view",
    Kind.BRIEFS: "the players' briefs",
    Kind.INVITED: "a player's view",
    "unmarked": "a site that is not marked as public or private",
}
# Briefs hold every faction's secrets, and a view's folder may be shared with its player.
_KEPT_FROM: dict[Kind, tuple[_Held, ...]] = {
    Kind.PUBLIC: (),
    Kind.VIEW: (Kind.PUBLIC, "unmarked"),
    Kind.BRIEFS: (Kind.PUBLIC, Kind.VIEW, Kind.INVITED, "unmarked"),
}


def objection(out: Path, kind: Kind) -> str | None:
    """Why this kind of thing should not be written there."""
    out = out.resolve()
    for folder in (out, *out.parents) if _KEPT_FROM[kind] else ():
        if (held := _held(folder)) and held in _KEPT_FROM[kind]:
            return (
                f"{folder} holds {_NAMES[held]}, whose readers would get the secrets in {_NAMES[kind]}; "
                "give --out a folder outside it, or delete it first if nobody else reads it"
            )
    # What the folder itself holds is replaced, but what was built further in would stay.
    for parent, folders, _ in os.walk(out) if kind is Kind.PUBLIC else ():
        folders[:] = sorted(
            name for name in folders if not (name.startswith(".") or is_behind_link(Path(parent, name)))
        )
        for folder in (Path(parent, name) for name in folders):
            if (held := _held(folder)) and held is not Kind.PUBLIC:
                return (
                    f"{folder} holds {_NAMES[held]}, which would be published with the site; "
                    "move it away, or choose another folder with --out"
                )
    return None


def _held(folder: Path) -> _Held | None:
    with suppress(OSError):
        lines = manifest_lines(folder) if (folder / MANIFEST).is_file() else []
        for kind in Kind:
            if kind.line in lines:
                return kind
        if lines or (folder / "data/turns.js").is_file():
            return "unmarked"
    return None
