"""Each turn's systems, fleets and moves, drawn over the lanes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

import graphviz

from flagbridge.chronicle.record import Chronicle
from flagbridge.games.jump_lanes.events import Jump, PlanetHit
from flagbridge.games.jump_lanes.map.layout import CELL, Lane, Layout, lanes_of
from flagbridge.games.jump_lanes.map.provinces import REACH, Provinces
from flagbridge.games.jump_lanes.map.routes import RIM, lanes_drawn
from flagbridge.games.jump_lanes.records import BaseContact, Fleet, Position, System
from flagbridge.names import counted
from flagbridge.publish.arrows import Box, arrow
from flagbridge.publish.colours import Point
from flagbridge.publish.drawing import dot_label, label, mark, outline, pinned, text_width, wrapped
from flagbridge.publish.maps import Frame, Layer, Map, Piece

_ROWS = 3
# Where a zone's chips start.
_CHIPS = {"inner": RIM + 3, "rim": -RIM - 43}


class _Base(NamedTuple):
    """What stays the same until the GM changes the map."""

    places: dict[str, Point]
    lanes: list[Lane]
    svg: str
    provinces: Provinces


class _Drawn(NamedTuple):
    """A system's piece, and the parts of it that would hide an arrow's head."""

    piece: Piece
    obstacles: tuple[Box, ...]


class _Force(NamedTuple):
    """A faction's ships in one zone."""

    zone: str
    faction: str
    # Whether it is only remembered.
    stale: bool
    ships: int


class _Chip(NamedTuple):
    css_class: str
    stale: bool
    words: str


class _Move(NamedTuple):
    origin: str
    to: str
    faction: str


class _Look(NamedTuple):
    """All that a system's piece of the map depends on."""

    system: System
    at: Point
    forces: tuple[_Force, ...]
    # The faction of each.
    bases: tuple[str, ...]
    stale: bool
    # When the other factions' fleets and bases were seen, if they are only remembered.
    contacts_seen: int | None


def _bases(positions: Iterable[Position]) -> Iterator[tuple[int, _Base]]:
    layout, drawn_from = Layout(), None
    for position in positions:
        given = (position.lanes, [(system.id, system.pos) for system in position.systems.values()])
        if given != drawn_from:
            places, lanes = layout.extend(position.systems, position.lanes), lanes_of(position.lanes)
            base = _Base(places, lanes, lanes_drawn(tuple(places.items()), tuple(lanes)), Provinces(places))
            drawn_from = given
        yield position.turn, base


def _totals(ships: Counter[_Force]) -> tuple[_Force, ...]:
    return tuple(sorted(_Force(each.zone, each.faction, each.stale, count) for each, count in ships.items()))


def _moves(position: Position) -> list[_Move]:
    jumps = (event for event in position.events if isinstance(event, Jump))
    return list(dict.fromkeys(_Move(jump.origin.id, jump.system.id, jump.faction) for jump in jumps))


def _when(turn: int) -> str:
    return f"on turn {turn}" if turn else "at the set-up"


class LaneMap(Map[Position]):
    def __init__(self, chronicle: Chronicle[Position]) -> None:
        super().__init__(chronicle)
        self._bases = dict(_bases(chronicle.positions))
        xs, ys = zip(
            *(place for each in self._bases.values() for place in each.places.values()), (0, 0), strict=True
        )
        xs, ys = xs[:-1] or xs, ys[:-1] or ys
        width, height = max(420, max(xs) - min(xs) + CELL[0] + 16), max(240, max(ys) - min(ys) + 2 * REACH)
        self.frame = Frame(
            round((max(xs) + min(xs) - width) / 2),
            round((max(ys) + min(ys) - height) / 2),
            round(width),
            round(height),
        )
        # A style sheet cannot reach into a symbol in every browser, so the rim has its own colours.
        self.own_symbols = (
            f'<g id="rim"><circle r="40" fill-opacity="0"/>'
            f'<circle r="{RIM}" fill="#101b2e" stroke="#3d4f6e"/></g>'
            '<rect id="pill" width="40" height="18" rx="9"/>'
        ) + "".join(
            f'<path id="pip-{each.css_class}" transform="translate(10 9)" d="{outline(each.shape, 5)}"/>'
            for each in self.liveries.values()
        )
        self._realm = cache(self._draw_realm)
        self._system = cache(self._draw_system)
        self._statement = cache(self._dot_system)
        self._lane_statements: dict[str, list[str]] = {}
        # A turn's page, SVG and DOT are made one after another.
        self._looks = lru_cache(maxsize=1)(self._survey)

    def _survey(self, turn: int) -> list[_Look]:
        position = self.chronicle.at(turn)
        forces: dict[str, Counter[_Force]] = {}
        for fleet in position.fleets:
            force = _Force(fleet.zone, fleet.faction, fleet.seen not in (None, position.turn), ships=0)
            forces.setdefault(fleet.system, Counter())[force] += fleet.strength
        bases: dict[str, list[str]] = {}
        for ship in position.ships.values():
            if ship.is_standing_base and ship.met is None:
                bases.setdefault(ship.system, []).append(ship.faction)
        for contact in position.base_contacts:
            bases.setdefault(contact.system, []).extend([contact.faction] * contact.bases)
        contacts: list[Fleet | BaseContact] = [*position.fleets, *position.base_contacts]
        remembered = {each.system: each.seen for each in contacts if each.seen not in (None, turn)}
        places = self._bases[position.turn].places
        return [
            _Look(
                system,
                places[system.id],
                _totals(forces[system.id]) if system.id in forces else (),
                tuple(bases.get(system.id, ())),
                bool(self.chronicle.viewer) and system.seen != position.turn,
                remembered.get(system.id),
            )
            for system in position.systems.values()
        ]

    def pieces(self, position: Position) -> list[Piece]:
        base = self._bases[position.turn]
        places = base.places
        pieces = [Piece(Layer.BASE, base.svg), *self._realms(position), *self.battle_marks(position, places)]
        obstacles = {}
        for look in self._looks(position.turn):
            piece, obstacles[look.system.id] = self._system(look)
            pieces.append(piece)
            if self.changed_hands(position, look.system):
                pieces.append(self.flag(look.system, look.at))
        abreast: Counter[Lane] = Counter()
        for origin, to, faction in _moves(position):
            abreast[origin, to] += 1
            bend, css_class = 6 + 16 * abreast[origin, to], self.liveries.css_class(faction)
            svg = arrow(
                places[origin], places[to], css_class, RIM + 8, bend, obstacles[to] + obstacles[origin]
            )
            pieces.append(Piece(Layer.MOVES, svg))
        for system in dict.fromkeys(
            each.planet.id for each in position.events if isinstance(each, PlanetHit)
        ):
            x, y = places[system]
            pieces.append(Piece(Layer.MARKS, mark("bolt", (x + 18, y - 28), "bolt")))
        return pieces

    def places(self, position: Position) -> dict[str, Point]:
        return self._bases[position.turn].places

    def lines_about(self, position: Position, system: str) -> list[tuple[Point, Point]]:
        places = self.places(position)
        ends = sorted(position.lanes.neighbors(system))
        return [(places[min(system, other)], places[max(system, other)]) for other in ends]

    def _realms(self, position: Position) -> Iterator[Piece]:
        """Each faction's territory, with its name on the largest stretch."""
        base = self._bases[position.turn]
        holders = {system.id: system.controller for system in position.systems.values()}
        largest: dict[str, tuple[str, ...]] = {}
        for faction, realm in base.provinces.realms(holders):
            yield self._realm(base.provinces, faction, realm)
            largest[faction] = max(largest.get(faction, ()), realm, key=len)
        battles = [base.places[each.system.id] for each in (*position.battles, *position.due)]
        for faction, realm in largest.items():
            yield self.realm_name(faction, [base.places[system] for system in realm], battles)

    def _draw_realm(self, provinces: Provinces, faction: str, realm: tuple[str, ...]) -> Piece:
        return self.territory(faction, provinces.borders(realm))

    def _holder(self, look: _Look) -> str:
        system = look.system
        if system.unseen:
            return "not yet seen"
        if system.lost:
            return f"lost on turn {system.seen} to an enemy unseen"
        holder = self.chronicle.now.factions[system.controller].name if system.controller else "neutral"
        return f"{holder} when last seen {_when(system.seen or 0)}" if look.stale else holder

    def _facts(self, look: _Look) -> list[str]:
        system, factions = look.system, self.chronicle.now.factions
        # A faction does not know what bombardment has done to others' planets.
        figure = "output" if self.chronicle.viewer in ("", system.controller) else "production"
        seen = "" if look.contacts_seen is None else f", {_when(look.contacts_seen)}"
        return [
            f"{self._holder(look)}, {figure} {system.output}",
            *(
                f"{factions[faction].name}: {counted(ships, 'ship')}, {zone}{seen * stale}"
                for zone, faction, stale, ships in look.forces
            ),
            *(
                f"{factions[faction].name}: {counted(bases, 'base')}{seen}"
                for faction, bases in Counter(look.bases).items()
            ),
        ]

    def _draw_system(self, look: _Look) -> _Drawn:
        system, css_class = look.system, self.liveries.css_class(look.system.controller)
        output = "?" if system.holder_unknown else system.output if system.planets else ""
        if system.controller:
            core = f'<use href="#shape-{css_class}" class="held {css_class}"/>'
        else:
            kind = "defended" if system.defence else "empty"
            core = f'<circle class="{kind}" r="{15 if output != "" else 5}"/>'
        if output != "":
            core += label(str(output), 0, 4.5, 12, 29, "output" if system.controller else "output free")
        parts = ['<use href="#rim"/>', f'<g class="stale">{core}</g>' if look.stale else core]
        lines = wrapped(system.name, 15, 2)
        # On a phone the theme enlarges each name as far as its cell allows.
        width = text_width(system.name, 1) if len(lines) == 1 else CELL[0]
        size = next((size for size in (25, 21) if width * size <= CELL[0] * 1.08), 16)
        enlarged = f" s{size}" * (size > 16)
        parts += [
            label(line, 0, 40 + 16 * row, 16, CELL[0] - 8, f"name{enlarged}")
            for row, line in enumerate(lines)
        ]
        half = min(CELL[0], max(text_width(line, size) for line in lines)) / 2
        obstacles = [Box(-half, 26, half, 32 + 16 * len(lines))]
        for zone, left in _CHIPS.items():
            if chips := self._chips([force for force in look.forces if force.zone == zone], left, zone):
                parts += chips
                obstacles.append(Box(left, -10 * len(chips), left + 40, 10 * len(chips)))
        if look.bases:
            obstacles.append(Box(-7, -RIM - 11, 7, -RIM))
            faded = " stale" * (look.contacts_seen is not None)
            parts.append(mark("base", (0, -RIM - 6), f"held {self.liveries.css_class(look.bases[0])}{faded}"))
            parts += [f'<text class="small" x="-14" y="{-RIM - 2}">{len(look.bases)}</text>'] * (
                len(look.bases) > 1
            )
        if look.stale and system.seen not in (None, self.chronicle.setup.turn):
            obstacles.append(Box(-22, -RIM - 14 - 13 * bool(look.bases), 22, -RIM))
            parts.append(
                f'<text class="small" y="{-RIM - 4 - 13 * bool(look.bases)}">turn {system.seen}</text>'
            )
        piece = self.linked(system, look.at, f"{system.name}: {'; '.join(self._facts(look))}", "".join(parts))
        return _Drawn(piece, tuple(each.at(look.at) for each in obstacles))

    def _chips(self, forces: list[_Force], left: int, zone: str) -> list[str]:
        rows = [_Chip(self.liveries.css_class(each.faction), each.stale, str(each.ships)) for each in forces]
        if len(rows) > _ROWS:
            rows[_ROWS - 1 :] = [_Chip("fn", False, f"+{sum(each.ships for each in forces[_ROWS - 1 :])}")]
        chips = []
        for row, (css_class, stale, words) in enumerate(rows):
            top = round(19 * (row - len(rows) / 2)) - 2 * (len(rows) == _ROWS)
            chips.append(
                f'<g class="chip {zone} {css_class}{" stale" * stale}" transform="translate({left} {top})">'
                f'<use href="#pill" class="pill"/><use href="#pip-{css_class}"/>'
                f"{label(words, 26, 14, 13, 20, 'count')}</g>"
            )
        return chips

    def _dot_system(self, look: _Look, node: str, fought: bool) -> str:
        graph = graphviz.Digraph()
        colour = self.liveries[look.system.controller].on_paper if look.system.controller else "gray50"
        words = dot_label(look.system.name, *self._facts(look), *["battle"] * fought)
        graph.node(
            node,
            words,
            pos=pinned(*look.at),
            color=colour,
            fontcolor=colour,
            peripheries="2" if fought else None,
        )
        return str(graph.body[0])

    def dot(self, position: Position) -> str:
        base = self._bases[position.turn]
        nodes = {system: f"n{index}" for index, system in enumerate(position.systems)}
        graph = graphviz.Digraph(graph_attr={"layout": "neato", "inputscale": "72", "splines": "true"})
        graph.attr("node", shape="box", style="rounded", fontname="Helvetica", fontsize="9")
        fought = {battle.system.id for battle in (*position.battles, *position.due)}
        graph.body += [
            self._statement(look, nodes[look.system.id], look.system.id in fought)
            for look in self._looks(position.turn)
        ]
        if base.svg not in self._lane_statements:
            lanes: Any = graphviz.Digraph()
            for one, other in base.lanes:
                lanes.edge(nodes[one], nodes[other], dir="none", color="gray60")
            self._lane_statements[base.svg] = lanes.body
        graph.body += self._lane_statements[base.svg]
        for origin, to, faction in _moves(position):
            graph.edge(nodes[origin], nodes[to], color=self.liveries[faction].on_paper)
        return str(graph.source)
