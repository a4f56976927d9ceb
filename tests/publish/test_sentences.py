"""Every kind of event is put into words, in public and in each faction's view."""

import dataclasses
import re
from collections.abc import Mapping
from functools import cache, partial

import yaml
from sites import Page, ford_war, site_of

from flagbridge import pipeline
from flagbridge.chronicle.events import Event
from flagbridge.chronicle.views import View
from support import campaign_files, write
from test_cases import CASES, FOLDER, marked

# What a missing sentence or a missing fact leaves on a page.
GAP = re.compile(rb"<li>\s*</li>|\bNone\b")


def all_kinds(base=Event):
    """Those that the product declares, which the theme is on trial against."""
    own = {base.kind} if "kind" in vars(base) and base.__module__.startswith("flagbridge.") else set()
    return own.union(*map(all_kinds, base.__subclasses__()))


def filled_in(value):
    """Which fields are empty, since that is what sentences branch on. A thing with no id counts as empty."""
    if hasattr(value, "id"):
        return bool(value.id)
    if dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return frozenset((name, filled_in(each)) for name, each in value.items())
    return filled_in(value[0]) if type(value) is tuple and value else bool(value)


def shapes(*positions):
    return frozenset((e.kind, e.sighting, filled_in(e)) for position in positions for e in position.events)


def sites_of_the_legal_cases(folder):
    """Views are slow to make, so a case is passed over if an earlier one had just the same events."""
    plots = set()
    for number, case in enumerate(CASES):
        files = case.values[1]
        if any(severity == "error" for _, _, severity, _ in marked(files)):
            continue
        root = write(folder / str(number), files)
        chronicle, _ = pipeline.check(root)
        if (plot := shapes(*chronicle.positions)) not in plots:
            plots.add(plot)
            for faction in (None, *(player.name for player in chronicle.now.players)):
                view = View(faction=faction)
                site = cache(partial(pipeline.site_of, root, chronicle, view))
                yield f"{case.id}, as {faction or 'the public'}", pipeline.view_of(chronicle, view), site


def test_every_kind_of_event_is_told(tmp_path):
    told = set()
    for name, seen, site in sites_of_the_legal_cases(tmp_path):
        for position in seen.positions:
            # Rendering is slow too, so a page is made only if it has something new to say.
            if new := shapes(position) - told:
                page = site().make(f"turns/{position.turn:03}.html")
                assert not GAP.search(page), f"turn {position.turn} of {name}"
                told |= new
    assert {kind for kind, *_ in told} == all_kinds(), "each kind of event needs a case in tests/cases"


def test_a_service_record_dates_each_entry_and_tells_how_a_battle_went(tmp_path):
    """These sentences belong to no event, so no turn's page has them."""
    record = Page(site_of(ford_war(tmp_path))["ships/red-anvil.html"]).text
    assert "Turn 2 On the winning side: First Ford. Damaged: 6 hull boxes." in record


def test_damage_and_its_price_are_told(tmp_path):
    setup = yaml.safe_load((FOLDER / "common/repairs.yaml").read_bytes())["setup"]
    turn = """\
changes: {house_rules: {repair_cost: 4}}
orders: {NAC: [{repair: Valiant, at: Vega, boxes: 20}]}
outcomes: [{damage: Valiant, hull_lost: 2, armour_lost: 1, reason: A mine}]
"""
    site = site_of(write(tmp_path, campaign_files(setup, [turn])))
    ship = Page(site["ships/nac-valiant.html"]).text
    assert "Valiant had 20 boxes mended at Vega, for 80." in ship
    assert "Valiant was damaged (2 hull boxes; 1 armour lost): A mine." in ship
    # 30 - 20 + 2 of hull and 4 + 1 of armour.
    assert "Full repair 68" in ship and "5 armour lost; FTL out" in ship
    assert "for 4 points a hull or armour box" in Page(site["rules.html"]).text
