"""Alliances, as the GM lists them and as the players make and end them."""

from flagbridge.codes import BAD_VALUE
from flagbridge.engine.faction import FactionState
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.rules.state import State
from flagbridge.problems import Span
from flagbridge.source.entry import Entry
from flagbridge.source.fields import Word


def set_alliances(state: State, groups: list[list[Word]], entry: Entry) -> None:
    """The GM's list, which overrules whatever the players agreed or renounced last turn."""
    alliances: set[tuple[str, str]] = set()
    for group in groups:
        members = {faction.id for faction in state.audit.every(state.find_player, group)}
        if len(members) < 2:
            span = group[0].span if group else entry.at("alliances")
            hint = "give each alliance its own brackets: `alliances: [[NAC, NSL]]`"
            raise state.audit.refuse(BAD_VALUE, span, "an alliance needs two factions or more", hint)
        alliances |= {(one, other) for one in members for other in members if one != other}
    _replace(state, alliances, entry.at("alliances"))


def follow_orders(state: State, turn: Span) -> None:
    """At the start of a turn, makes the alliances that both have offered and ends those renounced."""
    if (agreed := _agreed(state)) or state.renounced:
        _replace(state, {pair for pair in state.alliances if not is_ending(state, *pair)} | agreed, turn)


def is_ending(state: State, one: str, other: str) -> bool:
    return (one, other) in state.renounced or (other, one) in state.renounced


def other_player(state: State, faction: FactionState, name: Word) -> FactionState:
    other = state.find_player(name)
    if other is faction:
        message = f"{faction.name} cannot be its own ally"
        raise state.audit.refuse(BAD_VALUE, name.span, message, "name another faction")
    return other


def forget(state: State, faction: str) -> None:
    """For one that has left the campaign."""
    for pairs in (state.alliances, state.offers, state.renounced):
        pairs -= {pair for pair in pairs if faction in pair}


def _agreed(state: State) -> set[tuple[str, str]]:
    return {(one, other) for one, other in state.offers if (other, one) in state.offers}


def _replace(state: State, alliances: set[tuple[str, str]], cause: Span) -> None:
    order = list(state.factions)
    for one, other in sorted(alliances ^ state.alliances, key=lambda pair: [*map(order.index, pair)]):
        if order.index(one) < order.index(other):
            parties = (state.factions[one].ref, state.factions[other].ref)
            made = (one, other) in alliances
            state.journal.tell(events.AllianceChanged(parties=parties, made=made), also=(one, other))
    at_peace = [system for system in state.systems.values() if not state.contested(system)]
    state.alliances, state.renounced = alliances, set()
    state.offers -= _agreed(state) | alliances
    state.causes = {system: cause for system in at_peace if state.contested(system)}
