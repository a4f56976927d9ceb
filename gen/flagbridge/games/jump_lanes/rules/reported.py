"""Battles that are recorded from their sides' results, and where they come among the GM's outcomes.

The sides fought from a briefing that showed every outcome which did not have to wait. So such a battle comes
as late as it can: before the first outcome that needs it, or else after them all.
"""

from dataclasses import replace

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.engine import results
from flagbridge.engine.results import Table, entry_of
from flagbridge.games.base.acts import Outcome
from flagbridge.games.jump_lanes import records
from flagbridge.games.jump_lanes.codes import GARRISON_MISSING
from flagbridge.games.jump_lanes.orders.battle import Battle
from flagbridge.games.jump_lanes.orders.garrison import Garrison
from flagbridge.games.jump_lanes.orders.postpone import Postpone
from flagbridge.games.jump_lanes.records import Force, Side
from flagbridge.games.jump_lanes.rules import engagements, neutrals
from flagbridge.games.jump_lanes.rules.state import Defence, State, System
from flagbridge.games.jump_lanes.rules.waiting import LocalOutcome
from flagbridge.games.jump_lanes.turn_files import ResultFile, Turn
from flagbridge.names import fold
from flagbridge.problems import Problem, has_errors
from flagbridge.source.fields import Word


def vet(table: Table, file: ResultFile) -> list[Problem]:
    state = State()
    state.audit.attempt(file, lambda: _check(state, table, file))
    return state.audit.problems


def _check(state: State, table: Table, file: ResultFile) -> None:
    sides = [
        _with_garrison(state, table, side, file) if side.awaits_garrison else side
        for side in table.fill(state)
    ]
    state.officers = {officer.id: officer for side in sides for officer in side.officers}
    entry_of(Battle, [file]).read(state, table.battle.kind, sides)


def _with_garrison(state: State, table: Table, side: Side, file: ResultFile) -> Side:
    place = table.battle.system
    if not file.garrison:
        message = f"{place.name}'s home defence has no ships"
        hint = f"list them under `garrison`, worth up to {side.budget:,}"
        raise state.audit.refuse(GARRISON_MISSING, file.at("garrison", "result"), message, hint)
    bought = _garrison_in(file).bought(state, place.name, side.budget or 0)
    neutrals.raise_ships(state, System(place.id, place.name), Defence(), bought)
    return replace(side, forces=(Force(ships=tuple(state.ships.values()), strength=len(state.ships)),))


def _garrison_in(file: ResultFile) -> Garrison:
    places = {"": file.at("garrison")}
    named = Word.at(file.result, places[""])
    return Garrison.model_construct(places=places, garrison=named, ships=file.garrison)


def fight_before(state: State, turn: Turn, outcome: Outcome, held: set[System]) -> None:
    """Records whatever this outcome needs, as far as the results allow. `held` is as for `must_wait`."""
    if not turn.results:
        return
    if isinstance(outcome, Postpone):
        system = state.systems.get(outcome.postpone.key)
        while system and system not in held and _fight_next(state, turn, system, is_last_chance=False):
            pass
    while isinstance(outcome, LocalOutcome):
        system, is_needed = outcome.wait(state)
        if not (system and is_needed) or system in held:
            return
        is_own_battle = isinstance(outcome, Battle) and (
            (outcome.number or 0) <= results.next_number(state, system.id)
        )
        step = _raise_garrison if is_own_battle or system in state.awaiting_garrison else _fight_next
        if not step(state, turn, system):
            return


def fight_the_rest(state: State, turn: Turn, held: set[System]) -> None:
    places = {file.result.key for file in turn.results}
    for system in state.audit.independently(each for key, each in state.systems.items() if key in places):
        while system not in held and _fight_next(state, turn, system):
            pass


def _as_due(state: State, engagement: engagements.Engagement) -> records.Battle:
    """It has no id, since one that is then fought or briefed takes its own."""
    sides = tuple(engagements.sides_of(state, engagement))
    return records.Battle(
        id="", turn=state.turn, system=engagement.system.ref, kind=engagement.kind, sides=sides
    )


def _fight_next(state: State, turn: Turn, system: System, *, is_last_chance: bool = True) -> bool:
    """False if no battle is due there, or its results do not settle it."""
    if state.audit.failed or system in state.chases_put_off or not engagements.is_due(state, system):
        return False
    engagement = engagements.due_at(state, system)[0]
    found = results.agreed(
        state, turn.results, vet, _as_due(state, engagement), is_last_chance=is_last_chance
    )
    if not found:
        return False
    if engagement.needs_garrison and isinstance(file := found.files[NEUTRAL], ResultFile):
        _garrison_in(file).carry_out(state)
    found.entry(Battle).carry_out(state)
    found.mark_recorded(state)
    return True


def _raise_garrison(state: State, turn: Turn, system: System) -> bool:
    """Takes only the ships from the neutrals' result, for an entry of the GM's that waits for them."""
    names = {each.id: each.name for each in state.factions.values()}
    subject = (fold(system.name), results.next_number(state, system.id), fold(names[NEUTRAL]))
    file = next((each for each in turn.results if each.subject == subject), None)
    if not (system.awaits_garrison and isinstance(file, ResultFile) and file.garrison):
        return False
    trial, garrison = State(), _garrison_in(file)
    trial.designs = state.designs
    trial.audit.attempt(file, lambda: garrison.bought(trial, system.name, neutrals.budget(state, system)))
    if has_errors(trial.audit.problems):
        return False
    garrison.carry_out(state)
    state.awaiting_garrison.pop(system, None)
    return not system.awaits_garrison
