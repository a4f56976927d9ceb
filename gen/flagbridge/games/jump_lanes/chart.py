"""What one reader knows of a map that has to be explored."""

from collections.abc import Iterator
from dataclasses import replace

import networkx as nx

from flagbridge.chronicle.events import Change, Event
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.records import Position, System


class Chart:
    """It is given each position in turn, since a system that has once been seen stays on it."""

    def __init__(self, viewer: str) -> None:
        self._viewer = viewer
        self._named: set[str] = set()
        # Positions share their lanes until these change.
        self._lanes: tuple[object, nx.Graph[str]] = (None, nx.Graph())

    def knows(self, system: System) -> bool:
        return system.known_to is None or self._viewer in system.known_to

    def cut(self, position: Position) -> Position:
        """Without the systems, lanes and changes that the reader does not know of."""
        explored = {key for key, system in position.systems.items() if self.knows(system)}
        if len(explored) == len(position.systems):
            self._named |= explored
            return position
        hides_lanes = position.house_rules.hidden_lanes
        lanes = [ends for ends in position.lanes.edges if not (hides_lanes and explored.isdisjoint(ends))]
        self._named.update(explored if hides_lanes else position.systems, *lanes, self._mentioned(position))
        systems = {
            key: each if key in explored else _unexplored(each)
            for key, each in position.systems.items()
            if key in self._named
        }
        told = tuple(
            each for each in position.events if self._may_tell(each, explored, hides_lanes=hides_lanes)
        )
        graph = self._graph(list(systems), lanes) if hides_lanes else position.lanes
        return replace(position, systems=systems, lanes=graph, events=told)

    def _mentioned(self, position: Position) -> Iterator[str]:
        """A fleet that is given to it may have come by a way that it does not know."""
        for fleet in position.fleets:
            if fleet.faction == self._viewer:
                yield from filter(None, [fleet.entered_from, fleet.jump_back])

    def _may_tell(self, event: Event, explored: set[str], *, hides_lanes: bool) -> bool:
        if not isinstance(event, Change):
            return True
        places = {ref.id for ref in event.refs() if ref.kind == "system"}
        if isinstance(event, events.SystemAdded):
            return places <= self._named
        if isinstance(event, events.LaneChanged):
            return not hides_lanes or (places <= self._named and not places.isdisjoint(explored))
        return places <= explored

    def _graph(self, systems: list[str], lanes: list[tuple[str, str]]) -> "nx.Graph[str]":
        """Its order comes from the names alone, and so tells nothing of the lanes that are left out."""
        key = (systems, ordered := sorted((min(ends), max(ends)) for ends in lanes))
        if key != self._lanes[0]:
            graph: nx.Graph[str] = nx.Graph()
            graph.add_nodes_from(systems)
            graph.add_edges_from(ordered)
            self._lanes = (key, graph)
        return self._lanes[1]


def _unexplored(real: System) -> System:
    return System(
        id=real.id,
        name=real.name,
        pos=real.pos,
        hex=real.hex,
        unseen=True,
        unexplored=True,
        known_to=frozenset(),
    )
