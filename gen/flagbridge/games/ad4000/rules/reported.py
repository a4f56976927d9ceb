"""The check of one side's result of a tabletop battle."""

from flagbridge.engine import losses
from flagbridge.engine.results import Table, entry_of
from flagbridge.games.ad4000.codes import BAD_RETREAT
from flagbridge.games.ad4000.orders.battle import Battle
from flagbridge.games.ad4000.rules.retreat import must_choose
from flagbridge.games.ad4000.rules.state import State
from flagbridge.games.ad4000.turn_files import ResultFile
from flagbridge.names import fold, listing
from flagbridge.problems import Problem


def vet(table: Table, file: ResultFile) -> list[Problem]:
    state = State()
    state.audit.attempt(file, lambda: _check(state, table, file))
    return state.audit.problems


def _check(state: State, table: Table, file: ResultFile) -> None:
    sides, entry = table.fill(state), entry_of(Battle, [file])
    result = losses.read_result(state, entry, entry.losses, sides)
    if table.battle.beaten(result.winner) != table.side:
        return
    losses.apply_losses(state, result, table.battle.system.id)
    survivors = [ship for ship in state.ships.values() if ship.faction == table.side and ship.ended is None]
    stars = table.battle.retreat_of(table.side).stars
    names = listing((star.name for star in stars), "or", 24)
    if file.retreat_to is None:
        if must_choose(stars, survivors):
            message = f"{file.faction} must choose where to retreat through hyperspace"
            raise state.audit.refuse(
                BAD_RETREAT, file.winner.span, message, f"add `retreat_to:` with {names}"
            )
    elif file.retreat_to.key not in (fold(star.name) for star in stars):
        hint = f"retreat to {names}" if names else "remove `retreat_to`: there is nowhere to go"
        message = f"{file.faction} cannot retreat to {file.retreat_to}"
        raise state.audit.refuse(BAD_RETREAT, file.retreat_to.span, message, hint)
