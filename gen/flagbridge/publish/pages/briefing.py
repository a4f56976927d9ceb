"""The briefing for a battle that is due."""

from typing import Any

from flagbridge.chronicle.battles import Battle
from flagbridge.publish.archive import Archive
from flagbridge.publish.forms.results import Levy


class BriefingPage:
    def __init__(self, archive: Archive, battle: Battle) -> None:
        game, due, viewer = archive.game, archive.now.due, archive.chronicle.viewer
        # Those whose ships the reader knows.
        self.sides = [side for side in battle.sides if not side.hidden]
        # The battles in the same place that must be fought first.
        self.earlier = [each for each in due[: due.index(battle)] if each.system == battle.system]
        self.levy = game.levy(battle)
        # For a GM who records the battle by hand, which no faction's view does.
        heading, indent = ([], battle.indent) if battle.indent is not None else (["outcomes:"], 2)
        entry = [] if viewer else [*heading, *(" " * indent + line for line in game.blank_result(battle))]
        self.blank_result = "\n".join(entry)
        winners = [*(side.faction for side in battle.sides), None]
        # For the page's script.
        self.table: dict[str, Any] = {
            "campaign": archive.chronicle.title,
            "place": battle.system.name,
            "turn": battle.turn,
            "id": battle.id,
            "keys": game.result_keys(battle),
            "number": battle.number if battle.follows_results else None,
            "reader": archive.now.factions[viewer].name if viewer else None,
            "isPublic": not (viewer or archive.chronicle.gm),
            "heading": heading,
            "indent": indent,
            "verdicts": [_verdict(archive, battle, winner) for winner in winners],
            "levy": _levy(self.levy) if self.levy else None,
        }


def _verdict(archive: Archive, battle: Battle, winner: str | None) -> dict[str, Any]:
    verdict = archive.game.verdict(battle, winner)
    return {
        "winner": winner,
        "name": archive.now.factions[winner].name if winner else "draw",
        "forfeit": [{"faction": ship.faction, "name": ship.name} for ship in verdict.forfeit],
        "noPrizes": verdict.no_prizes,
        "questions": [question._asdict() for question in verdict.questions],
    }


def _levy(levy: Levy) -> dict[str, Any]:
    designs = [
        {"name": design.name, "about": f"{design.navy} {design.type}", "mass": design.mass, "value": value}
        for design, value in levy.values.items()
    ]
    terms = {"verb": levy.verb, "faction": levy.faction, "budget": levy.budget, "naming": levy.naming}
    return terms | {"least": levy.least, "designs": designs}
