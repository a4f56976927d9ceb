"""What must hold of every campaign, tried on simulated ones."""

import random
from collections import Counter

import pytest

import simulator
from flagbridge import pipeline
from flagbridge.problems import has_errors
from flagbridge.source.files import lines_of
from simulator import mistakes
from simulator.mangling import mangle
from support import CODES, flagbridge, write

TURNS = 24
# Jump-lanes has the most rules, and so needs the most games to meet them all.
SEEDS = dict.fromkeys(simulator.RULES, range(4)) | {"jump-lanes": range(6)}
# The events in which a ship may first appear, and may end outside a battle.
BEGINNINGS = {"build", "launch", "reinforce", "garrison", "replacements"}
ENDINGS = {"scrap", "hull_lost", "disbanded", "stranded", "overshoot", "stood_down"}


class Game:
    def __init__(self, rules, seed, folders):
        self.options = {"to_the_death": True} if rules in ("classic", "tabletop") and seed == 0 else {}
        self.rules, self.seed = rules, seed
        self.files = simulator.simulate(rules, seed, TURNS, **self.options)
        self.root = write(folders.mktemp("game"), self.files)
        self.reader = pipeline.new_reader()
        chronicle, self.problems = pipeline.check(self.root, reader=self.reader)
        self.positions = chronicle.positions


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    return {
        rules: [Game(rules, seed, tmp_path_factory) for seed in SEEDS[rules]] for rules in simulator.RULES
    }


every_rule_set = pytest.mark.parametrize("rules", simulator.RULES)


def steps(games):
    return [step for game in games for step in zip(game.positions, game.positions[1:], strict=False)]


@every_rule_set
def test_the_engine_agrees_with_the_simulators_own_tallies(games, rules):
    for game in games[rules]:
        assert "expect:" in game.files["turns/001.yaml"]
        # Ordinary play draws no warning either.
        assert game.problems == []
        assert len(game.positions) == TURNS + 1 or game.positions[-1].over


@pytest.mark.parametrize(
    ("rules", "kinds"),
    [
        ("jump-lanes", "build fund refit repair scrap transfer merge commission promote assign intercept"),
        ("jump-lanes", "battle prize jump_back garrison replacements bombard withdraw alliance control"),
        ("jump-lanes", "postpone spend damaged ceded new_faction retire stood_down officer_given"),
        ("jump-lanes", "guard off_guard raid not_fired offer renounce cede"),
        ("club", "set_out voyage_over supply attrition idle blockade explored charted score end"),
        ("classic", "depart arrive hop battle home_captured eliminated surrender end"),
        ("tabletop", "launch repair spend battle prize retreat flee stranded eliminated surrender"),
    ],
)
def test_the_games_use_the_rules_widely(games, rules, kinds):
    assert set(kinds.split()) <= {event.kind for _, now in steps(games[rules]) for event in now.events}


@every_rule_set
def test_a_seed_gives_one_game(games, rules):
    first, second, *_ = games[rules]
    assert simulator.simulate(rules, second.seed, TURNS) == second.files != first.files


@every_rule_set
def test_a_game_may_end_on_an_open_turn(rules, tmp_path):
    chronicle, problems = pipeline.check(write(tmp_path, simulator.simulate(rules, 1, 10, open_turn=True)))
    assert not has_errors(problems)
    assert (chronicle.now.turn, chronicle.now.open) == (10, True)


@pytest.mark.parametrize("rules", ["jump-lanes", "tabletop"])
def test_each_treasury_is_the_sum_of_its_ledger_lines(games, rules):
    for game in games[rules]:
        totals = Counter()
        for position in game.positions:
            for faction in position.players:
                assert faction.opening == totals[faction.id]
                totals[faction.id] += sum(line.points for line in faction.ledger)
                assert faction.treasury == totals[faction.id]


@pytest.mark.parametrize("rules", ["jump-lanes", "tabletop"])
def test_each_ship_is_in_exactly_one_place(games, rules):
    for _, now in steps(games[rules]):
        berths = Counter((ship, fleet.faction) for fleet in now.fleets for ship in fleet.ships)
        afloat = [ship for ship in now.ships.values() if ship.status == "active" and not ship.design.base]
        assert berths == Counter((ship.id, ship.faction) for ship in afloat)
        for fleet in now.fleets:
            assert (fleet.system in now.systems) != bool(getattr(fleet, "warp", None))
            assert fleet.strength == len(fleet.ships) > 0
        for ship in now.ships.values():
            if ship.status == "building" or ship.design.base:
                assert ship.system in now.systems


@pytest.mark.parametrize("rules", ["jump-lanes", "tabletop"])
def test_no_ship_appears_ends_or_changes_hands_without_an_event(games, rules):
    def named(position, kinds):
        events = (event for event in position.events if event.kind in kinds)
        return {ref.id for event in events for ref in event.refs() if ref.kind == "ship"}

    for before, now in steps(games[rules]):
        living = {ship.id: ship for ship in before.ships.values() if ship.ended is None}
        assert living.keys() <= now.ships.keys()
        assert now.ships.keys() - living.keys() == named(now, BEGINNINGS)
        losses = [loss for battle in now.battles for side in battle.sides for loss in side.losses]
        sunk = {loss.ship.id for loss in losses if loss.fate in ("destroyed", "dispersed")}
        assert {ship.id for ship in now.ships.values() if ship.ended} == sunk | named(now, ENDINGS)
        turned = {ship.id for ship in living.values() if now.ships[ship.id].faction != ship.faction}
        assert turned <= named(now, {"prize", "surrender", "ships_given"})


def test_classic_counters_come_only_from_production_and_go_only_in_battle_or_off_the_track(games):
    for before, now in steps(games["classic"]):
        made = sum(event.pairs for event in now.events if event.kind == "production")
        lost = sum(side.lost for battle in now.battles for side in battle.sides)
        lost += sum(e.count for e in now.events if e.kind == "overshoot")
        assert sum(f.strength for f in now.fleets) == sum(f.strength for f in before.fleets) + made - lost


@every_rule_set
@pytest.mark.parametrize("turns", [0, 1, 7])
def test_later_turns_leave_earlier_positions_as_they_were(games, rules, turns, tmp_path):
    game = games[rules][1]
    shorter = pipeline.check(write(tmp_path, simulator.simulate(rules, game.seed, turns))).chronicle
    cut = pipeline.play(game.root, turns).chronicle
    # Events compare by identity, so their text is compared instead.
    assert repr(shorter.positions) == repr(cut.positions) == repr(game.positions[: turns + 1])


def illegal_orders(games, each):
    """Up to `each` of every kind of mistake, spread over the games and their turns."""
    dice, found = random.Random(0), {}
    for game in games:
        for position in game.positions[:-1]:
            if game.rules == "jump-lanes":
                faction, source = dice.choice(position.players), mistakes.of_jump_lanes
            else:
                faction, source = position.players[0], mistakes.of_4000ad
            text = game.files[f"turns/{position.turn + 1:03}.yaml"]
            for kind, code, order in source(dice, position, faction, text):
                found.setdefault(kind, []).append((game, position.turn + 1, faction.name, code, order))
    return {kind: dice.sample(trials, min(each, len(trials))) for kind, trials in found.items()}


def errors_with(game, turn, faction, order):
    """The errors of a game with one more order, and the place of that order."""
    file = f"turns/{turn:03}.yaml"
    text, line = mistakes.insert(game.files[file], faction, order)
    write(game.root, {file: text})
    try:
        problems = pipeline.check(game.root, reader=game.reader).problems
    finally:
        write(game.root, {file: game.files[file]})
    return [problem for problem in problems if problem.severity == "error"], (file, line)


@pytest.mark.parametrize(("rules", "kinds"), [("jump-lanes", 29), ("classic", 7), ("tabletop", 8)])
def test_an_illegal_order_is_one_error_at_its_own_line(games, rules, kinds):
    trials = illegal_orders(games[rules], each=2)
    assert len(trials) >= kinds
    for kind, examples in trials.items():
        for game, turn, faction, code, order in examples:
            errors, place = errors_with(game, turn, faction, order)
            assert [(error.code, error.span[:2]) for error in errors] == [(code, place)], (kind, errors)


def assert_located(root, files, problems):
    for problem in problems:
        file, line, column, _ = problem.span
        assert problem.code in CODES and problem.message and problem.hint
        assert file in files, problem
        lines = lines_of(root, file)
        assert 1 <= line <= len(lines) and 1 <= column <= len(lines[line - 1]) + 1, problem


@every_rule_set
def test_any_edit_gives_a_site_or_a_located_problem(rules, tmp_path):
    dice, reader, root = random.Random(0), pipeline.new_reader(), tmp_path / "campaign"
    files = simulator.simulate(rules, 2, 5, tally=False, ships=12)
    codes, passed = set(), []
    for _ in range(60):
        edited = mangle(dice, files)
        problems = pipeline.check(write(root, edited), reader=reader).problems
        assert_located(root, edited, problems)
        codes.update(problem.code for problem in problems)
        if edited != files and not has_errors(problems):
            passed.append(edited)
    assert {"syntax", "bad-value", "missing-key", "unknown-name"} <= codes
    assert passed
    for edited in passed[:2]:
        assert flagbridge("build", write(root, edited)).exit_code == 0
        assert (root / "site/index.html").stat().st_size


@pytest.mark.parametrize("seed", range(10, 18))
def test_under_any_mix_of_house_rules_damage_and_supply_are_as_the_simulator_has_them(tmp_path, seed):
    files, game = simulator.play("club", seed, TURNS)
    chronicle, problems = pipeline.play(write(tmp_path, files))
    assert (problems, chronicle.now.over) == ([], game.over)
    fleets = [fleet for fleet in chronicle.now.fleets if fleet.faction != "neutral"]
    found = {
        fleet.name: (
            fleet.supplied is not False,
            sum(chronicle.now.ships[each].damage.hull_lost for each in fleet.ships),
        )
        for fleet in fleets
    }
    own = (fleet for faction in game.players for fleet in faction.fleets.values())
    assert found == {
        fleet.name: (fleet.supplied, sum(ship.hull_lost for ship in fleet.ships)) for fleet in own
    }
