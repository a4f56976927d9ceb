"""A fair jump-lanes map: one realm and its border, repeated round a ring for each player."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

_STARS = """
    Acamar Achernar Acrux Adhara Albireo Alcor Alcyone Aldebaran Algieba Algol Alhena Alioth Alkaid Almach
    Alnair Alnilam Alphard Altair Aludra Ankaa Antares Arcturus Arneb Ascella Atria Avior Bellatrix Canopus
    Capella Caph Castor Cursa Deneb Diphda Dubhe Electra Elnath Eltanin Enif Fomalhaut Gacrux Gienah Hadar
    Hamal Izar Kochab Lesath Maia Markab Matar Megrez Meissa Menkar Merak Merope Mimosa Mintaka Mira Mirfak
    Mizar Naos Nashira Nihal Nunki Phact Phecda Polaris Pollux Procyon Rastaban Regulus Rigel Ruchbah Sabik
    Sadr Saiph Sargas Scheat Shaula Sirius Spica Suhail Tarazed Thuban Vega Wezen Zaurak Zosma
"""
_REALM_TOTAL = 500
# A realm's worlds, by their place in its list. The capital's neighbour on each flank faces a border.
_CAPITAL, _LEFT, _RIGHT, _FRONT, _REAR = range(5)
_OPTIONAL_LANES = ((_LEFT, _FRONT), (_RIGHT, _FRONT), (_LEFT, _REAR), (_RIGHT, _REAR))


@dataclass
class World:
    name: str
    production: int
    owner: str = ""
    lanes: list[str] = field(default_factory=list)
    # Its other keys.
    more: dict[str, object] = field(default_factory=dict)

    @property
    def entry(self) -> dict[str, object]:
        keys = {
            "name": self.name,
            "owner": self.owner,
            "production": self.production,
            **self.more,
            "lanes": self.lanes,
        }
        return {key: value for key, value in keys.items() if value not in ("", [])}


def star_names(dice: Random) -> Iterator[str]:
    stars = _STARS.split()
    return iter(dice.sample(stars, len(stars)))


def _productions(dice: Random) -> list[int]:
    """Five figures from 70 to 130 with the same total on every map, the capital's being the largest."""
    while True:
        figures = [dice.randrange(70, 131, 5) for _ in range(5)]
        if sum(figures) == _REALM_TOTAL and figures[_CAPITAL] == max(figures):
            return figures


def generate(factions: Sequence[str], seed: int) -> list[World]:
    """Each faction's five worlds, capital first, and then the neutrals."""
    dice = Random(seed)
    names = star_names(dice)
    figures = _productions(dice)
    lanes = [(_CAPITAL, other) for other in (_LEFT, _RIGHT, _FRONT, _REAR)] + dice.sample(_OPTIONAL_LANES, 2)
    realms = [[World(next(names), figure, faction) for figure in figures] for faction in factions]
    for realm in realms:
        for one, other in lanes:
            realm[one].lanes.append(realm[other].name)

    outer, inner = dice.randrange(30, 51, 5), dice.randrange(55, 81, 5)
    neutrals = []
    hub = World(next(names), dice.randrange(100, 131, 5))
    for realm, neighbour in zip(realms, realms[1:] + realms[:1], strict=True):
        flank = World(next(names), outer, lanes=[realm[_RIGHT].name, neighbour[_LEFT].name])
        march = World(next(names), inner, lanes=[realm[_FRONT].name, neighbour[_FRONT].name, flank.name])
        hub.lanes.append(march.name)
        neutrals += [flank, march]
    return [*(world for realm in realms for world in realm), *neutrals, hub]


def unsettled(factions: Sequence[str], seed: int) -> list[World]:
    """The same map, with only the capitals held.

    Each realm's other worlds have the same figures in another order, so that one's own tell less of the rest.
    """
    worlds, dice = generate(factions, seed), Random(seed)
    for faction in factions:
        _, *others = (world for world in worlds if world.owner == faction)
        for world, figure in zip(
            others, dice.sample([each.production for each in others], len(others)), strict=True
        ):
            world.owner, world.production = "", figure
    # The file's order would show which worlds lie together, to a GM who only glances at it.
    return sorted(worlds, key=lambda world: (not world.owner, "" if world.owner else world.name))
