"""A campaign whose lists are as long as they can be made: one design, and every fleet always on the move."""

from simulator.paper import as_yaml

FACTIONS = ("Amber", "Beryl", "Coral", "Dune", "Ember", "Flint", "Garnet", "Heath")
FLEETS = 8
BUILT_A_TURN = 18


def crowded_campaign(turns=100):
    """Its 64 fleets shuttle between two systems. Each turn 18 ships join them."""
    fleets = [(faction, f"{faction} {number}") for number in range(1, FLEETS + 1) for faction in FACTIONS]
    setup = {
        "format": 1,
        "title": "The Crowded Sky",
        "rules": "jump-lanes",
        "factions": [{"name": each} for each in FACTIONS],
        "designs": [{"name": "Dart", "mass": 20, "npv": 60, "thrust": 6, "hull": 5}],
        "systems": [
            {"name": f"{each} {end}", "owner": each, "production": 900, "lanes": lanes}
            for each, neighbour in zip(FACTIONS, FACTIONS[1:] + FACTIONS[:1], strict=True)
            for end, lanes in (("Home", [f"{each} Reach"]), ("Reach", [f"{neighbour} Home"]))
        ],
        "fleets": [
            {"name": name, "faction": each, "at": f"{each} Home", "ships": [_ship(f"{name} Leader")]}
            for each, name in fleets
        ],
    }
    files = {"content/campaign.yaml": as_yaml(setup)}
    for turn in range(1, turns + 1):
        end = "Reach" if turn % 2 else "Home"
        orders = {each: [] for each in FACTIONS}
        for each, name in fleets:
            orders[each].append({"move": name, "to": f"{each} {end}"})
        numbers = range((turn - 1) * BUILT_A_TURN, turn * BUILT_A_TURN)
        for number in numbers:
            each, name = fleets[number % len(fleets)]
            orders[each].append(
                {"build": f"Dart {number}", "design": "Dart", "at": f"{each} {end}", "into": name}
            )
        files[f"turns/{turn:03}.yaml"] = as_yaml({"turn": turn, "orders": orders})
    return files


def _ship(name):
    return {"name": name, "design": "Dart"}
