"""The pages that only lay out something that is already worked out."""

from typing import NamedTuple

from flagbridge.chronicle.battles import Battle
from flagbridge.publish.archive import Archive
from flagbridge.publish.figures.charts import Chart
from flagbridge.publish.maps.pieces import Drawing


class BattlesPage(NamedTuple):
    # Latest first.
    fought: list[Battle]


def battles_page(archive: Archive) -> BattlesPage:
    return BattlesPage(list(reversed(archive.chronicle.battles.values())))


class ChartsPage(NamedTuple):
    charts: list[Chart]


def charts_page(archive: Archive) -> ChartsPage:
    return ChartsPage(archive.charts)


class TimeMachinePage(NamedTuple):
    map: Drawing


def time_machine_page(archive: Archive) -> TimeMachinePage:
    return TimeMachinePage(archive.map.drawing(archive.now))


class HouseRule(NamedTuple):
    name: str
    value: object
    usual: object


class RulesPage(NamedTuple):
    house_rules: list[HouseRule]


def rules_page(archive: Archive) -> RulesPage:
    rules, usual = archive.now.house_rules, archive.chronicle.house_defaults
    return RulesPage([HouseRule(key.replace("_", " "), value, usual[key]) for key, value in rules.items()])
