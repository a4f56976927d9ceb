from pathlib import Path

import graphviz

from flagbridge.publish.game_pages import GamePages
from flagbridge.publish.maps.drawing import label
from flagbridge.publish.maps.pieces import Frame, Map


class Coast(Map):
    frame = Frame(-60, -40, 480, 80)

    def pieces(self, position):
        return [
            self.linked(beacon, (120 * number, 0), beacon.name, label(beacon.name, 0, 0, 16, 110))
            for number, beacon in enumerate(position.systems.values())
        ]

    def dot(self, position):
        graph = graphviz.Graph()
        for beacon in position.systems.values():
            graph.node(beacon.id)
        return graph.source


class Pages(GamePages):
    templates = Path(__file__).parent / "templates"

    def map(self):
        return Coast(self.chronicle)
