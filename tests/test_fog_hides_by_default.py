"""A field that is added to a record reaches no faction until someone says who may know it."""

import dataclasses
from collections.abc import Mapping
from functools import cache

import pytest

from flagbridge import pipeline
from flagbridge.chronicle.events import Event
from flagbridge.chronicle.secrecy import Access, Own, Record, Seen, fields_known
from flagbridge.chronicle.views import View
from support import PROJECT

SECRET = "a secret"
VIEWS = pytest.mark.parametrize(
    ("campaign", "viewer", "kinds"),
    [
        (
            "jump-lanes",
            "NAC",
            "Position Faction System Planet Fleet Ship Officer Battle Side Force Loss Moved",
        ),
        ("4000ad-tabletop", None, "Position Faction System Fleet Warp Ship Battle Side Force Loss Arrived"),
    ],
)


@cache
def widened(kind, annotation):
    compared = not issubclass(kind, Event)
    options = {"kw_only": True, "eq": compared, "unsafe_hash": compared}
    return dataclasses.make_dataclass(kind.__name__, [("added", annotation, "")], bases=(kind,), **options)


def with_secrets(value, annotation):
    """The same, but every record in it has one more field, which holds a secret."""
    if isinstance(value, Record):
        parts = {
            each.name: with_secrets(getattr(value, each.name), annotation)
            for each in dataclasses.fields(value)
        }
        return widened(type(value), annotation)(**parts, added=SECRET)
    if type(value) is dict:
        return {key: with_secrets(each, annotation) for key, each in value.items()}
    return tuple(with_secrets(each, annotation) for each in value) if type(value) is tuple else value


def records_in(value):
    if isinstance(value, Record):
        yield value
        value = tuple(getattr(value, field.name) for field in dataclasses.fields(value))
    for each in value.values() if isinstance(value, Mapping) else value if isinstance(value, tuple) else ():
        yield from records_in(each)


def seen_with(annotation, campaign, viewer):
    chronicle = pipeline.play(PROJECT / "tests/frozen" / campaign).chronicle
    chronicle = dataclasses.replace(chronicle, positions=with_secrets(chronicle.positions, annotation))
    seen = pipeline.view_of(chronicle, View(faction=viewer or chronicle.now.players[0].name))
    return seen.viewer, list(records_in(seen.positions))


def kinds_of(records):
    return {type(record).__name__ for record in records}


@VIEWS
def test_a_field_with_no_mark_reaches_no_faction(campaign, viewer, kinds):
    _, records = seen_with(str, campaign, viewer)
    assert kinds_of(records) >= set(kinds.split())
    assert kinds_of(each for each in records if getattr(each, "added", "")) == set()


@VIEWS
def test_a_field_marked_seen_reaches_it(campaign, viewer, kinds):
    _, records = seen_with(Seen[str], campaign, viewer)
    assert kinds_of(each for each in records if getattr(each, "added", "")) >= set(kinds.split())


@VIEWS
def test_a_field_marked_own_reaches_only_its_owner(campaign, viewer, kinds):
    own, records = seen_with(Own[str], campaign, viewer)
    for kind in {"Fleet", "Side", "Officer"} & set(kinds.split()):
        # A faction may command the neutrals, and then knows their side as its own.
        players = (each for each in records if type(each).__name__ == kind and each.faction != "neutral")
        known = {(each.faction == own, each.added) for each in players}
        assert known == {(True, SECRET), (False, "")}, kind


def declared(base=Record):
    for kind in base.__subclasses__():
        if kind.__module__.startswith("flagbridge."):
            yield kind
            yield from declared(kind)


def test_a_record_can_be_built_without_the_fields_that_are_hidden():
    """An event's `Own` fields need no default while it has no onlookers."""
    pipeline.new_reader()
    lacking = []
    for kind in declared():
        known = fields_known(
            object.__new__(kind), Access.OWNER if issubclass(kind, Event) else Access.ONLOOKER
        )
        required = (each for each in dataclasses.fields(kind) if each.default is each.default_factory)
        lacking += [f"{kind.__name__}.{each.name}" for each in required if each.name not in known]
    assert lacking == []
