"""The order form offers what the rules allow, and nothing else, over many simulated positions."""

import itertools
import random
from functools import cache

import pytest
import yaml

import simulator
from flagbridge import games, pipeline
from flagbridge.chronicle.views import View
from flagbridge.source import tree
from flagbridge.source.writing import inline
from support import write

RULES = {"repair_cost": 2, "system_repair_cost": 3}
GAMES = [
    *(("jump-lanes", seed, RULES | {"prototype_surcharge": 15}) for seed in (1, 2)),
    ("jump-lanes", 3, RULES | {"instalments": False, "cap_repairs": False}),
    *(("club", seed, RULES) for seed in (0, 3)),
    *(("tabletop", seed, RULES) for seed in (1, 3)),
    ("classic", 2, {"max_warps": 1}),
]


def ways(questions):
    """Lists of a question and its answer, which between them pick every option at least once."""
    each = [list(answers_to(question)) for question in questions]
    if all(each):
        usual = [answers[0] for answers in each]
        yield [step for steps in usual for step in steps]
        for index, answers in enumerate(each):
            for other in answers[1:]:
                yield [step for steps in (*usual[:index], other, *usual[index + 1 :]) for step in steps]


def answers_to(question):
    if question.optional:
        yield []
    if question.kind in ("one", "some"):
        for option in question.options:
            yield from ([(question, option), *rest] for rest in ways(option.then))
    else:
        yield [(question, None)]


def written(form, offer, steps):
    """The lines of YAML that the page makes of these answers, or none if its limits forbid them."""
    picked = [option for _, option in steps if option]
    price = sum(option.price for option in picked)
    price += (price * form.surcharge + 50) // 100 if any(option.surcharged for option in picked) else 0
    room = min((form.limits[each].amount for option in picked for each in option.pays_from), default=price)
    paid = min(price, room) if any(question.kind == "pay" for question, _ in steps) else price
    taken = [each for option in picked for each in option.takes if each in form.limits]
    freed = [each for option in picked for each in option.frees]
    if paid > room or any(taken.count(each) - freed.count(each) > form.limits[each].amount for each in taken):
        return []
    first, sequel = ({"pay": paid} if offer.writes_pay else {}), {}
    for question, option in steps:
        typed = {"name": {question.key: "Quite New"}, "number": {question.key: question.most}}
        (sequel if question.in_sequel else first).update(
            option.writes if option else typed.get(question.kind, {})
        )
    if sequel and offer.sequel:
        sequel[offer.sequel[0]] = first[offer.sequel[1]]
    return [
        "{" + ", ".join(f"{key}: {value}" for key, value in line.items()) + "}"
        for line in (first, sequel)
        if line
    ]


@cache
def order_file(game, turn, faction, lines, is_first):
    """Most orders are offered again on each turn."""
    orders, first = ", ".join(lines), ", builds_only: true" * is_first
    text = f"{{turn: {turn}, faction: {inline(faction)}, orders: [{orders}]{first}}}"
    return pipeline.new_reader().read_orders(game, tree.parse(text.encode(), "sent"), [])


class Table:
    """One faction, about to give its orders."""

    def __init__(self, root, chronicle, faction):
        self.campaign, self.call, self.faction = pipeline.new_reader().read(root), chronicle.call, faction
        self.game, self.start = games.load(self.campaign.rules), self.call.start
        self.name = self.call.names[faction]
        self.form = pipeline.order_sheet_of(pipeline.view_of(chronicle, View(faction=self.name))).form
        every = (
            written(self.form, offer, way) for offer in self.form.offers for way in ways(offer.questions)
        )
        self.offered = list(filter(None, every))

    def read(self, lines, turn):
        return order_file(self.campaign.rules, turn, self.name, tuple(lines), self.call.stage.is_first)

    def problems(self, lines):
        """On a state with only this faction's affairs, which is quick to make. An arrival may be missing."""
        orders = self.read(lines, turn=1).orders
        problems = self.game.rules.trial(self.start, self.faction, orders, self.call.stage).problems
        return [each.message for each in problems if each.code not in ("overshoot", "near-miss")]

    def problems_in_full(self, lines):
        """In a replay of the whole campaign."""
        self.campaign.next_turn, before = (
            self.campaign.next_turn.with_orders([self.read(lines, self.call.turn)]),
            self.campaign.next_turn,
        )
        _, problems = pipeline.replay(self.campaign)
        self.campaign.next_turn = before
        return [each.message for each in problems if each.span.file == "sent" and each.code != "near-miss"]

    def own(self, things):
        return [
            each for each in things if each.faction == self.faction and getattr(each, "ended", None) is None
        ]


def simple_orders_in_jump_lanes(table):
    """Each is one order that changes something, written from the position without asking the rules."""
    start = table.start
    fleets, ships, officers = (
        table.own(each) for each in (start.fleets, start.ships.values(), start.officers.values())
    )
    planets = [planet.name for system in start.systems.values() for planet in system.planets]
    for fleet in fleets:
        yield {"move": fleet.name, "zone": "rim" if fleet.zone == "inner" else "inner"}
        yield from ({"move": fleet.name, "to": system.name} for system in start.systems.values())
        # A raid on an ally is legal, since a system may change hands unseen, but the form leaves it out.
        yield from (
            {"bombard": planet.name, "by": fleet.name}
            for system in start.systems.values()
            if system.controller not in start.factions[table.faction].allies
            for planet in system.planets
        )
    for force in (*fleets, *(ship for ship in ships if ship.design.base)):
        yield from ({"guard": force.name}, {"stand_down": force.name})
        yield from ({"guard": force.name, "fighters": kind} for kind in ("standard", "fast"))
    for faction in start.factions.values():
        yield from ({"ally": faction.name}, {"renounce": faction.name})
        yield from ({"cede": system.name, "to": faction.name} for system in start.systems.values())
    for fleet, other in itertools.permutations(fleets, 2):
        yield {"merge": fleet.name, "into": other.name}
        if fleet.strength > 1:
            yield {"transfer": start.ships[fleet.ships[0]].name, "into": other.name}
    for ship in ships:
        yield from (
            {"scrap": ship.name},
            {"fund": ship.name},
            {"rename": ship.name, "kind": "ship", "to": "Quite New"},
        )
        for planet in planets:
            yield {"refit": ship.name, "at": planet, "fit": "ecm"}
            if ship.damage:
                yield {"repair": ship.name, "at": planet}
    for officer in officers:
        yield {"promote": officer.name}
        yield from ({"assign": officer.name, "ship": ship.name} for ship in ships if ship.id != officer.ship)
    yield from (
        {"commission": "Quite New", "rank": rank} for rank in ("commodore", "rear admiral", "admiral")
    )
    yield from ({"build": "Quite New", "design": "Harrison", "at": planet} for planet in planets)


def simple_orders_in_4000_ad(table):
    start = table.start
    if table.call.stage.is_first:
        yield from ({"build": "Quite New", "design": design.name} for design in start.designs.values())
        return
    for fleet in table.own(start.fleets):
        for star in start.systems.values():
            yield (
                {"arrive": fleet.name, "at": star.name}
                if fleet.warp
                else {"move": fleet.name, "to": star.name}
            )
        if not fleet.warp:
            yield {"depart": "Quite New", "from": fleet.name}
    for ship in table.own(start.ships.values()):
        yield from ({"scrap": ship.name}, {"repair": ship.name}, {"rename": ship.name, "to": "Quite New"})


def tables(root, rules, seed, house_rules):
    for turns in range(2, 12):
        size = (
            {"factions": 3, "systems": 12, "ships": 24}
            if rules in ("jump-lanes", "club")
            else {"factions": 2}
        )
        files = simulator.simulate(rules, seed, turns, tally=False, **size)
        collecting = {"turn": turns + 1, "collecting": True, "changes": {"house_rules": house_rules}}
        folder = write(root / str(turns), files | {f"turns/{turns + 1:03}.yaml": yaml.safe_dump(collecting)})
        chronicle = pipeline.play(folder).chronicle
        if chronicle.call and (awaited := chronicle.call.awaited):
            # Most hangs on a fleet that is held or must jump back, so its faction is the one to try.
            bound = (f.faction for f in chronicle.now.fleets if is_bound(f))
            yield Table(
                folder,
                chronicle,
                next((each for each in bound if each in awaited), awaited[turns % len(awaited)]),
            )


def is_bound(fleet):
    return getattr(fleet, "engaged", False) or getattr(fleet, "jump_back", "")


@pytest.mark.parametrize(("rules", "seed", "house_rules"), GAMES)
def test_the_form_offers_only_legal_orders_and_every_simple_one(tmp_path, rules, seed, house_rules):
    dice, verbs = random.Random(seed), set()
    for table in tables(tmp_path, rules, seed, house_rules):
        assert [(lines, found) for lines in table.offered if (found := table.problems(lines))] == []
        assert table.problems_in_full(dice.choice(table.offered or [[]])) == []
        offered = [yaml.load(lines[0], yaml.CBaseLoader) for lines in table.offered]
        by_subject = {}
        for each in offered:
            for key, value in each.items():
                by_subject.setdefault((key, str(value)), []).append(each)
        for order in (
            simple_orders_in_jump_lanes if rules in ("jump-lanes", "club") else simple_orders_in_4000_ad
        )(table):
            # The form asks for a refit's fittings, and a system's taker, apart. So not every pair is listed.
            apart = "to" if "cede" in order else "fit"
            wanted = {key: value for key, value in order.items() if key != apart}.items()
            verb, subject = next(iter(order.items()))
            if not any(wanted <= each.items() for each in by_subject.get((verb, subject), ())):
                assert table.problems([inline(order)]), order
        verbs |= {key for order in offered for key in order}
    usual = (
        "refit guard stand_down bombard ally renounce cede" if rules in ("jump-lanes", "club") else "arrive"
    )
    assert {"move", *usual.split()} <= verbs
