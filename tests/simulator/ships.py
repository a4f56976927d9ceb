"""Ships, and what a tabletop battle does to them."""

from dataclasses import dataclass, field

from flagbridge.chronicle.entities import Design
from flagbridge.engine.designs import stock_designs
from simulator.paper import given

STOCK = list(stock_designs().values())
# Mass and points.
FITTINGS = {"flag bridge": (1, 3), "ecm": (1, 5), "enhanced sensors": (1, 5), "superior sensors": (2, 10)}


@dataclass(eq=False)
class Ship:
    name: str
    faction: str
    design: Design
    fit: list = field(default_factory=list)
    hull_lost: int = 0
    ftl: bool = True
    # Only while it is a hull.
    owed: int = 0
    into: str = ""
    # Hulls are delivered in the order in which they were laid down.
    serial: int = 0

    @property
    def mass(self):
        return self.design.mass + sum(FITTINGS[each][0] for each in self.fit)

    @property
    def value(self):
        return self.design.npv + 18 * self.design.fighters + sum(FITTINGS[each][1] for each in self.fit)

    def entry(self, key="name"):
        return {key: self.name, **given(design=self.design.name, fit=list(self.fit))}


def some_design(dice, most=1000):
    """Mostly escorts, as in a real fleet."""
    designs = [design for design in STOCK if design.npv + 18 * design.fighters <= most]
    return dice.choices(designs, [1 / (design.mass + 20) ** 1.5 for design in designs])[0]


def casualties(dice, ships, lost, *, prizes):
    """Picks `lost` ships to go and damages a few more. Returns the entry, the destroyed and the captured."""
    ships = dice.sample(ships, len(ships))
    captured = [ship for ship in ships[:lost] if prizes and dice.random() < 0.12]
    destroyed = [ship for ship in ships[:lost] if ship not in captured]
    damaged = {}
    for ship in ships[lost : lost + 3]:
        if (left := ship.design.hull - ship.hull_lost) > 1 and dice.random() < 0.7:
            boxes = dice.randint(1, left - 1)
            ship.hull_lost += boxes
            damaged[ship.name] = boxes
            if dice.random() < 0.15:
                ship.ftl = False
                damaged[ship.name] = {"hull_lost": boxes, "ftl": False, "systems_out": ["fire control"]}
    entry = given(destroyed=names(destroyed), captured=names(captured), damaged=damaged)
    return entry, destroyed, captured


def names(things):
    return [thing.name for thing in things]
