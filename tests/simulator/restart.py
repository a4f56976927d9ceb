"""Writes a game's position down as the set-up of a new campaign, as a GM who moves in would."""

import json
from dataclasses import asdict

import yaml

from flagbridge import games, pipeline
from simulator.paper import given


def state_after(root, last):
    """The engine's own working state, which knows more than any page shows."""
    campaign = pipeline.new_reader().read(root)
    rules = games.load(campaign.rules).rules
    state = rules.set_up(campaign.setup)
    for turn in campaign.turns_before(last + 1):
        state.start_turn(turn.turn, turn.open)
        rules.play(state, turn)
    return state


def restarted(files, state):
    """The campaign's files, less the turns that led to this state."""
    setup = {}
    for name, text in files.items():
        if name.startswith("content/") and name.endswith(".yaml"):
            setup |= yaml.safe_load(text)
    setup |= {"first_turn": state.turn + 1, "house_rules": given(**state.house.settings())}
    setup |= _lanes(state) if setup["rules"] == "jump-lanes" else _board(state)
    turns = {name: text for name, text in files.items() if name.startswith("turns/")}
    later = {name: text for name, text in turns.items() if yaml.safe_load(text)["turn"] > state.turn}
    # The earlier battles' writeups would name ships that the new campaign never had.
    writeups = {
        name: text
        for name, text in files.items()
        if name.endswith(".md") and name.removeprefix("content/") in "".join(later.values())
    }
    return {"content/campaign.yaml": json.dumps(setup, ensure_ascii=False, indent=1)} | later | writeups


def _faction(faction, **more):
    return given(
        name=faction.name,
        treasury=faction.treasury,
        eliminated=faction.eliminated,
        numbered=faction.past_names.numbers,
        **more,
    )


def _ship(ship):
    damage = {key: value for key, value in asdict(ship.damage).items() if value is not None}
    return given(
        name=ship.name, design=ship.design.name, fit=list(ship.fit), damage=damage if ship.damage else None
    )


def _lanes(state):
    names = {"": None} | {each.id: each.name for each in state.factions.values()}
    designs = {design.id: design.name for design in state.designs.values()}
    systems = state.systems.values()

    def sited(ship, **more):
        site = given(body=ship.body, facing=ship.facing, rotates=ship.rotates or None)
        return _ship(ship) | site | given(faction=names[ship.faction], **more)

    def explorers(system):
        known_to = [each.id for each in state.players] if system.known_to is None else system.known_to
        return sorted(names[each] for each in known_to) if state.house.exploration else None

    def full_name(force):
        force = state.ships[force] if isinstance(force, str) else force
        return f"{names[force.faction]}/{force.name}"

    return {
        "factions": [
            _faction(
                each,
                prototyped=sorted(designs[design] for design in each.designs_had),
                vp=state.vp[each.id] or None,
                offers_to=[names[other] for one, other in sorted(state.offers) if one == each.id],
            )
            for each in state.players
        ],
        "systems": [
            given(
                name=system.name,
                owner=names[system.controller],
                defended=system.defended,
                planets=[
                    given(name=each.name, production=each.production, yard=each.yard and each.yard._asdict())
                    for each in system.planets
                ],
                hex=system.hex and str(system.hex),
                vp=system.vp or None,
                explored_by=explorers(system),
                lanes=[other.name for other in state.neighbours(system)],
            )
            for system in systems
        ],
        "fleets": [
            given(
                name=fleet.name,
                faction=names[fleet.faction],
                at=(state.system_by_id[fleet.voyage.to] if fleet.voyage else fleet.system).name,
                zone=(fleet.voyage or fleet).zone,
                arrives=fleet.voyage and fleet.voyage.arrives,
                entered_from=fleet.entered_from and fleet.entered_from.name,
                jump_back=bool(fleet.jump_back),
                caught_by=[full_name(each.by) for each in fleet.system.chases if each.target is fleet],
                ships=list(map(_ship, state.ships_of(fleet))),
            )
            for fleet in state.all_fleets()
        ],
        "bases": [sited(state.ships[base], at=system.name) for system in systems for base in system.bases],
        "hulls": [
            sited(hull, at=hull.planet, paid=hull.paid, price=hull.price, into=hull.into)
            for hull in state.ships.values()
            if hull.status == "building"
        ],
        "officers": [
            given(
                name=officer.name,
                faction=names[officer.faction],
                rank=officer.rank,
                ship=officer.ship and state.ships[officer.ship].name,
                held_by=names[officer.held_by],
                killed=officer.status == "killed",
            )
            for officer in state.officers.values()
            if officer.status != "retired"
        ],
        "garrisons": [
            given(
                at=system.name,
                numbered={designs[design]: last for design, last in system.defence.numbers.items()},
                replacements=[{"design": d.name, "turn": turn} for turn, d in system.defence.replacements],
            )
            for system in systems
            if system.defence
        ],
        "guards": [
            given(guard=force.name, faction=names[force.faction], **force.guard._asdict())
            for force in (*state.all_fleets(), *state.ships.values())
            if force.guard
        ],
        "alliances": [
            [names[one], names[other]]
            for one, other in sorted(state.alliances)
            if one < other and state.renounced.isdisjoint({(one, other), (other, one)})
        ],
        "bombarded": {planet.name: planet.bombarded for planet in state.planets.values() if planet.bombarded},
        "idle": {each.name: each.idle_until for each in systems if each.idle_until > state.turn},
        "postponed": [system.name for system in systems if system.postponement],
    }


def _board(state):
    def force(faction, ships, **more):
        listed = ships.counters or list(map(_ship, state.ships_of(ships)))
        return given(faction=state.factions[faction].name, ships=listed, **more)

    return {
        "factions": [
            _faction(each, home=state.homes[each.id].name, home_captured=each.id in state.captured)
            for each in state.players
        ],
        "fleets": [
            force(faction, ships, at=star.name)
            for star in state.stars.values()
            for faction, ships in star.fleets.items()
        ],
        "hyperspace": [
            force(
                each.faction,
                each.ships,
                name=each.name,
                from_=each.origin.name,
                departed=each.left,
                retreat_to=each.bound_for and each.bound_for.name,
            )
            for each in state.voyages
        ],
    }
