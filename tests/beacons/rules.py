from dataclasses import replace

from beacons.entries import HouseRules
from flagbridge.chronicle import entities
from flagbridge.chronicle.entities import Ref, Ship
from flagbridge.chronicle.events import HEADLINE, Event, Section, event
from flagbridge.chronicle.faction import Faction
from flagbridge.chronicle.ledger import LineKind
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.record import GameTerms
from flagbridge.chronicle.secrecy import Own, Seen, record
from flagbridge.codes import Codes
from flagbridge.engine import declarations
from flagbridge.engine.state import CommonState

CODES = Codes()
ALREADY_LIT = CODES.add("already-lit", "Only a dark beacon can be lit.", waivable=True)
TOLLS = LineKind("tolls", "Tolls", counts_as="income")
OIL = LineKind("oil", "Lamp oil", counts_as="spent")


@record
class Beacon(entities.System):
    controller: Seen[str] = ""


@event
class Lit(Event):
    kind = "lit"
    section = Section.ACTION
    weight = HEADLINE

    beacon: Seen[Ref]
    paid: Own[int | None] = None


class State(CommonState):
    game = GameTerms(
        rules="beacons",
        title="Beacons",
        words={
            "system": "beacon",
            "systems": "beacons",
            "treasury": "purse",
            "income": "tolls",
            "points": "coins",
        },
        named_ships=False,
    )

    def __init__(self):
        super().__init__(HouseRules, Ship)
        self.beacons = {}


def set_up(setup):
    state = State()
    declarations.declare_setup(state, setup, setup.house_rules, setup.factions)
    state.beacons = {
        name.key: Beacon(id=state.ids.mint("system", name), name=str(name)) for name in setup.beacons
    }
    return state


def play(state, turn):
    for beacon in state.beacons.values():
        if beacon.controller:
            state.factions[beacon.controller].book(TOLLS, state.house.beacon_income, beacon.ref)
    for faction, orders in state.orders_by_faction(turn.orders, turn).items():
        for order in orders:
            state.carry_out(order, light, state.factions[faction])
    for outcome in turn.outcomes:
        outcome.carry_out(state)


def light(state, faction, order):
    beacon = state.audit.find(order.light, state.beacons, "beacon", lambda each: each.name)
    if beacon.controller:
        state.audit.breach(
            ALREADY_LIT, order.light.span, f"{beacon.name} is lit already", "choose a dark one"
        )
    faction.book(OIL, -order.pay, beacon.ref)
    state.beacons[order.light.key] = replace(beacon, controller=faction.id)
    state.journal.tell(Lit(faction=faction.id, beacon=beacon.ref, paid=order.pay), onlookers=state.factions)


def position_of(state):
    keepers = [beacon.controller for beacon in state.beacons.values()]
    return Position(
        turn=state.turn,
        house_rules=state.house,
        factions={
            each.id: replace(each.record(Faction), systems=keepers.count(each.id)) for each in state.players
        },
        systems={beacon.id: beacon for beacon in state.beacons.values()},
    )
