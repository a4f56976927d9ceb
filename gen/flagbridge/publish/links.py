"""The one place that makes links."""

from collections.abc import Iterable
from html import escape

from markupsafe import Markup

from flagbridge.chronicle import addresses
from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.record import Chronicle
from flagbridge.publish.colours import liveries

# Stands for the way back to the site's root until a page is finished, so that a fragment rendered once can
# be used at any depth. The reader lets no NUL into a campaign's text.
ROOT = "\0"


def rooted(text: str, path: str) -> bytes:
    return text.replace(ROOT, "../" * path.count("/")).encode()


class Links:
    def __init__(self, chronicle: Chronicle) -> None:
        self._chronicle = chronicle
        now = chronicle.now
        self.liveries = liveries(now)
        self.designs = {ship.design.id: ship.design for ship in chronicle.ships.values()}
        self._fleets = [{fleet.id: fleet for fleet in position.fleets} for position in chronicle.positions]
        self._last_turn = {fleet: turn for turn, fleets in enumerate(self._fleets) for fleet in fleets}
        self._pages = {
            "faction": now.factions,
            "system": now.systems,
            "ship": chronicle.ships,
            "officer": now.officers,
            "battle": chronicle.battles,
        }
        self._due = {battle.id for battle in now.due}
        self._anchors: dict[Ref, str] = {}

    def address(self, ref: Ref, turn: int | None = None) -> str:
        """From the root; empty if it has no page in this view. A fleet is shown as it was on `turn`."""
        if ref.id in self._pages.get(ref.kind, ()):
            return addresses.page(ref.kind, ref.id)
        if ref.kind == "battle" and ref.id in self._due:
            return addresses.page("briefing", ref.id)
        if ref.kind == "design" and ref.id in self.designs:
            return f"designs.html#design-{ref.id}"
        if ref.kind == "turn":
            return addresses.turn_page(int(ref.id))
        if ref.kind == "article":
            return addresses.page("article", ref.id)
        if ref.kind == "fleet" and ref.id and ref.id in self._last_turn:
            if turn is None or ref.id not in self._fleets[turn]:
                turn = self._last_turn[ref.id]
            if turn < self._chronicle.now.turn:
                return f"{addresses.turn_page(turn)}#fleet-{ref.id}"
            return f"{addresses.page('faction', self._fleets[turn][ref.id].faction)}#fleet-{ref.id}"
        return ""

    def css_class(self, faction: str) -> str:
        return self.liveries[faction].css_class if faction in self.liveries else "fn"

    def anchor(self, ref: Ref, turn: int | None = None) -> str:
        """The thing's name as HTML, and a link if it has a page."""
        if ref in self._anchors:
            return self._anchors[ref]
        name, address = escape(ref.name), self.address(ref, turn)
        look = {"faction": f' class="flag {self.css_class(ref.id)}"', "ship": ' class="ship"'}.get(
            ref.kind, ""
        )
        html = f'<a{look} href="{ROOT}{address}">{name}</a>' if address else f"<span{look}>{name}</span>"
        if ref.kind != "fleet":
            self._anchors[ref] = html
        return html

    def link(self, thing: object, turn: int | None = None) -> Markup:
        """For templates: takes a ref, or anything that has one."""
        return Markup(self.anchor(getattr(thing, "ref", thing), turn))  # type: ignore[arg-type]

    def links(self, things: Iterable[object], last: str = " and ") -> Markup:
        anchors = [self.anchor(getattr(thing, "ref", thing)) for thing in things]  # type: ignore[arg-type]
        return Markup(
            last.join((", ".join(anchors[:-1]), anchors[-1])) if len(anchors) > 1 else "".join(anchors)
        )

    def url(self, thing: object) -> str:
        return ROOT + self.address(getattr(thing, "ref", thing))  # type: ignore[arg-type]
