"""The Ship Builder's weapons and systems, as the entries of a design's `systems`."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from flagbridge.names import ARCS, keyword
from flagbridge.workbench.importing.values import tidy

# A design has keys for these, so they are listed only if they are of a special kind.
COUNTED = ("drive", "ecm", "ftl", "ortillery", "sensors")
# Any other name is spelt out from the Builder's own, as `fireControl` is.
_NAMES = {
    "adfc": "area-defence fire control",
    "ads": "area-defence system",
    "amt": "antimatter missile",
    "antimattermissile": "antimatter missile",
    "boardingtorpedomagazine": "boarding torpedo",
    "cloakdevice": "cloaking device",
    "cloakfield": "cloaking field",
    "damagecontrol": "damage control party",
    "ecm": "ECM",
    "emp": "EMP projector",
    "ftl": "FTL",
    "fusion": "fusion array",
    "gatling": "gatling battery",
    "gravitic": "gravitic gun",
    "hangar": "fighter bay",
    "kgun": "K-gun",
    "magazine": "salvo",
    "meson": "meson projector",
    "missile": "heavy missile",
    "mkp": "MKP pack",
    "needle": "needle beam",
    "particle": "twin particle array",
    "pbl": "plasma bolt launcher",
    "pds": "point defence",
    "salvo": "salvo rack",
    "scattergun": "scattergun",
    "shroud": "vapour shroud",
    "spinalnova": "nova cannon",
    "spinalwave": "wave gun",
    "submunition": "submunition pack",
    "suicide": "suicide charge",
    "torpedopulse": "pulse torpedo",
    "transporter": "transporter beam",
}
_FLAGS = {"advanced": "advanced", "area": "area", "heavy": "heavy", "highIntensity": "high-intensity"}
_VARIANTS = {
    "er": "extended-range",
    "twostage": "multistage",
    **{reach: f"{reach}-range" for reach in ("short", "medium", "long")},
    "none": "",
    "undefined": "",
}
_MAGAZINES = ("magazine", "boardingtorpedomagazine")


def spelt_out(name: str) -> str:
    return tidy(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:60])).lower()


def systems_of(parts: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """Like parts are counted together, in an order that does not depend on the file's."""
    tally: Counter[tuple[str, str]] = Counter()
    for part in parts:
        kind, name = keyword(part["name"]), _name(part)
        special = kind != "sensors" and name.lower() != kind
        if name and (special or kind not in COUNTED):
            tally[name, _arcs(part)] += _figure(part, "capacity" if kind in _MAGAZINES else "level") or 1
    return [
        {"name": name, "count": count} | ({"arcs": arcs} if arcs else {})
        for (name, arcs), count in sorted(tally.items())
    ]


def _figure(part: Mapping[str, Any], key: str) -> int:
    return int(text) if re.fullmatch("[0-9]{1,3}", text := str(part.get(key))) else 0


def _name(part: Mapping[str, Any]) -> str:
    kind = keyword(part["name"])
    variants = [part[key] for key in ("modifier", "range", "mode", "type") if isinstance(part.get(key), str)]
    words = [
        f"class {size}" if (size := _figure(part, "class")) else "",
        *(word for flag, word in _FLAGS.items() if part.get(flag) is True),
        *(_VARIANTS.get(variant, spelt_out(variant[:20])) for variant in variants),
        "fighter rack" if part.get("isRack") is True else _NAMES.get(kind, spelt_out(part["name"])),
        f"({holds})" if (holds := _figure(part, "capacity")) and kind not in _MAGAZINES else "",
    ]
    return " ".join(filter(None, words))


def _arcs(part: Mapping[str, Any]) -> str:
    first, count = part.get("leftArc", part.get("arc")), _figure(part, "numArcs") or 1
    if count >= len(ARCS):
        return "all"
    return " ".join((ARCS * 2)[ARCS.index(first) :][:count]) if first in ARCS else ""
