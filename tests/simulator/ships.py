"""Ships, and what a tabletop battle does to them."""

from dataclasses import dataclass, field

from flagbridge.chronicle.entities import Design
from flagbridge.engine.designs import stock_designs
from simulator.paper import given

STOCK = list(stock_designs().values())
# Mass and points.
FITTINGS = {"flag bridge": (1, 3), "ecm": (1, 5), "enhanced sensors": (1, 5), "superior sensors": (2, 10)}
CLUB_FITTINGS = [{"name": "cloak", "mass": 3, "points": 12}]
FITTINGS |= {each["name"]: (each["mass"], each["points"]) for each in CLUB_FITTINGS}
REPAIR_COST, SYSTEM_REPAIR_COST = 2, 3


@dataclass(eq=False)
class Ship:
    name: str
    faction: str
    design: Design
    fit: list = field(default_factory=list)
    hull_lost: int = 0
    armour_lost: int = 0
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

    def harm(self, dice):
        """The keys of some damage that it survives, if it can take any."""
        if (left := self.design.hull - self.hull_lost) < 2:
            return {}
        hull, armour = dice.randint(1, left - 1), dice.randint(0, self.design.armour - self.armour_lost)
        self.hull_lost, self.armour_lost = self.hull_lost + hull, self.armour_lost + armour
        return given(hull_lost=hull, armour_lost=armour or None)

    def mend(self, points):
        """The keys and the price of the largest repair that those points can buy, if there is one."""
        lost = self.hull_lost + self.armour_lost
        # Its FTL and a fire control go out together.
        whole = lost * REPAIR_COST + (0 if self.ftl else 2 * SYSTEM_REPAIR_COST)
        if (boxes := lost if whole <= points else min(lost - 1, points // REPAIR_COST)) < 1:
            return None, 0
        self.mend_boxes(boxes)
        price = whole if boxes == lost else boxes * REPAIR_COST
        return given(repair=self.name, boxes=boxes if boxes < lost else None), price

    def mend_boxes(self, boxes):
        hull = min(boxes, self.hull_lost)
        self.hull_lost, self.armour_lost = self.hull_lost - hull, max(0, self.armour_lost - (boxes - hull))
        self.ftl = self.ftl or not (self.hull_lost or self.armour_lost)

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
        if dice.random() < 0.7 and (hit := ship.harm(dice)):
            damaged[ship.name] = hit if "armour_lost" in hit else hit["hull_lost"]
            if dice.random() < 0.15:
                ship.ftl = False
                damaged[ship.name] = hit | {"ftl": False, "systems_out": ["fire control"]}
    entry = given(destroyed=names(destroyed), captured=names(captured), damaged=damaged)
    return entry, destroyed, captured


def names(things):
    return [thing.name for thing in things]
