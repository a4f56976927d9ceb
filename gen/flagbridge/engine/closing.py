"""The end of a campaign, and the GM's own tally of a turn."""

from collections import Counter
from typing import NamedTuple

from flagbridge.chronicle.events import CampaignEnded
from flagbridge.chronicle.position import Position
from flagbridge.codes import BAD_VALUE, EXPECT_FAILED
from flagbridge.engine.state import CommonState
from flagbridge.names import listing
from flagbridge.source.common import Expect
from flagbridge.source.fields import Word


class Victory(NamedTuple):
    """`rule` and `lead` are as in `CampaignEnded`."""

    winners: list[str]
    rule: str
    lead: tuple[int, int] | None = None


def on_standing(position: Position) -> Victory:
    """The most victory points, then the most systems, and then the greatest fleet."""
    players = [faction for faction in position.players if not faction.eliminated]
    if len(players) < 2:
        return Victory([faction.id for faction in players], "last")
    scores = {
        f.id: (f.vp or 0, f.systems, (f.strength if f.value is None else f.value) or 0) for f in players
    }
    best, second, *_ = sorted(scores.values(), reverse=True)
    winners = [faction for faction, score in scores.items() if score == best]
    for rule, ahead, behind in zip(("vp", "systems", "fleet"), best, second, strict=True):
        if ahead > behind:
            return Victory(winners, rule, (ahead, behind))
    return Victory(winners, "level")


def declare_winners(state: CommonState, victory: Victory, how: str) -> None:
    state.over, state.winners = True, tuple(dict.fromkeys(victory.winners))
    winners = tuple(state.factions[each].ref for each in state.winners)
    state.journal.announce(CampaignEnded(how=how, winners=winners, rule=victory.rule, lead=victory.lead))


def check_tally(state: CommonState, position: Position, name: Word, tally: Expect) -> None:
    faction = position.factions[state.find_faction(name).id]
    wrong = {key: value for key, value in tally.given().items() if value != getattr(faction, key, None)}
    off = Counter({key: value - (getattr(faction, key, None) or 0) for key, value in wrong.items()})
    # A treasury that is out by just what the other figures are out by is no second mistake.
    explained = {"treasury"} if off["treasury"] == off["income"] - off["upkeep"] - off["spent"] else set()
    for key, expected in wrong.items():
        found = getattr(faction, key, None)
        if found is None:
            state.audit.error(BAD_VALUE, tally.at(key), f"this game has no {key}", "remove it from the tally")
        elif key not in explained:
            message = (
                f"you expected {faction.name}'s {key} to be {expected:,}, and the replay makes it {found:,}"
            )
            hint = "correct whichever is wrong, the tally or an entry of the turn"
            state.audit.error(
                EXPECT_FAILED, tally.at(key), message, hint, *_working(position, faction.id, key)
            )


def _working(position: Position, faction_id: str, key: str) -> list[str]:
    faction = position.factions[faction_id]
    if key == "systems":
        held = [system.name for system in position.systems.values() if system.controller == faction_id]
        return [f"it holds {', '.join(held) or 'none'}"]
    if key == "treasury":
        kinds = dict.fromkeys(line.kind for line in faction.ledger)
        sums = (
            f"{kind.name} {sum(line.points for line in faction.ledger if line.kind == kind):+,}"
            for kind in kinds
        )
        return [", ".join([f"it began the turn with {faction.opening:,}", *sums])]
    lines = [line for line in faction.ledger if line.kind.counts_as == key]
    items = [f"{line.about.name if line.about else line.remark} {abs(line.points):,}" for line in lines]
    return [listing(items, most=40)] if items else []
