"""A verb that a game's entries declare can be read, and has a function in its `turn.py`."""

from importlib import import_module
from typing import get_args, get_type_hints

import pytest

from flagbridge import games
from flagbridge.source.common import Act

# Verbs that have a step of their own in the sequence of play, and so no place in a table.
OWN_STEP = {"4000ad": {"arrive", "battle"}}

every_game = pytest.mark.parametrize("game", list(games.PACKAGES))


def acts_of(union):
    """The classes that were given to `by_verb`."""
    acts = get_args(union)[1].json_schema_input_type
    return get_args(acts) or (acts,)


@every_game
@pytest.mark.parametrize(("union", "table"), [("Order", "ORDERS"), ("Outcome", "OUTCOMES")])
def test_every_verb_has_a_function_that_takes_its_entry(game, union, table):
    entries = import_module(f"{games.PACKAGES[game]}.entries")
    functions = getattr(import_module(f"{games.PACKAGES[game]}.rules.turn"), table)
    acts = {act.verb: act for act in acts_of(getattr(entries, union))}
    assert functions.keys() == acts.keys() - OWN_STEP.get(game, set())
    for verb, function in functions.items():
        *_, entry = (hint for name, hint in get_type_hints(function).items() if name != "return")
        assert issubclass(acts[verb], entry), verb


@every_game
def test_every_verb_is_listed_as_an_order_or_an_outcome(game):
    entries = import_module(f"{games.PACKAGES[game]}.entries")
    classes = [each for each in vars(entries).values() if isinstance(each, type)]
    declared = {each for each in classes if issubclass(each, Act) and each is not Act}
    assert declared <= {*acts_of(entries.Order), *acts_of(entries.Outcome)}
