"""The briefing for a battle that is due."""

from typing import Any, NamedTuple

from flagbridge.chronicle.battles import Battle, Side
from flagbridge.publish.archive import Archive
from flagbridge.publish.forms.results import Levy


class BriefingPage(NamedTuple):
    # Those whose ships the reader knows.
    sides: list[Side]
    # Those due in the same place that must be fought first.
    earlier: list[Battle]
    # YAML for the GM to fill in.
    blank_result: str
    levy: Levy | None
    # For the page's script.
    table: dict[str, Any]


def briefing_page(archive: Archive, battle: Battle) -> BriefingPage:
    game, due = archive.game, archive.now.due
    sides = [side for side in battle.sides if not side.hidden]
    earlier = [each for each in due[: due.index(battle)] if each.system == battle.system]
    table = {"campaign": archive.chronicle.title, "place": battle.system.name}
    if archive.chronicle.viewer:
        return BriefingPage(sides, earlier, "", None, table)
    levy = game.levy(battle)
    winners = [*(side.faction for side in sides), None]
    verdicts = [_verdict(archive, battle, winner) for winner in winners]
    blank = "\n".join(game.blank_result(battle))
    return BriefingPage(sides, earlier, blank, levy, {**table, "verdicts": verdicts, "levy": _levy(levy)})


def _verdict(archive: Archive, battle: Battle, winner: str | None) -> dict[str, Any]:
    verdict = archive.game.verdict(battle, winner)
    return {
        "winner": winner,
        "name": archive.now.factions[winner].name if winner else "draw",
        "forfeit": [{"faction": ship.faction, "name": ship.name} for ship in verdict.forfeit],
        "noPrizes": verdict.no_prizes,
        "questions": [question._asdict() for question in verdict.questions],
    }


def _levy(levy: Levy | None) -> dict[str, Any] | None:
    if levy is None:
        return None
    designs = [
        {"name": design.name, "about": f"{design.navy} {design.type}", "mass": design.mass, "value": value}
        for design, value in levy.values.items()
    ]
    return {"verb": levy.verb, "faction": levy.faction, "budget": levy.budget, "naming": levy.naming} | {
        "designs": designs
    }
