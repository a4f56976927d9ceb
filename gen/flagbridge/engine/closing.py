"""Outcomes that every game shares, the end of a campaign, and the GM's own tally."""

from collections import Counter
from typing import NamedTuple

from flagbridge.chronicle.events import Adjusted, CampaignEnded
from flagbridge.chronicle.ledger import ADJUSTMENT
from flagbridge.chronicle.record import Position
from flagbridge.codes import BAD_VALUE, EXPECT_FAILED
from flagbridge.engine.state import CommonState
from flagbridge.names import listing
from flagbridge.source.common import Adjust, End, Expect
from flagbridge.source.fields import Word


def adjust(state: CommonState, entry: Adjust) -> None:
    faction = state.find_faction(entry.adjust)
    if not state.game.treasury:
        hint = "use `reinforce` to give ships"
        raise state.audit.refuse(BAD_VALUE, entry.adjust.span, "this game has no points to adjust", hint)
    faction.book(ADJUSTMENT, entry.points, remark=entry.reason)
    state.journal.tell(Adjusted(faction=faction.id, points=entry.points, reason=entry.reason))


def note_end(state: CommonState, entry: End) -> None:
    if state.ending:
        message = f"this turn already has an `end`, on line {state.ending.at().line}"
        raise state.audit.refuse(BAD_VALUE, entry.at("end"), message, "keep one of the two")
    _named_winners(state, entry)
    state.ending = entry


def _named_winners(state: CommonState, entry: End) -> list[str]:
    """Asked again when the turn is over, since one may have left in it."""
    winners = []
    for name in entry.winner:
        if (faction := state.find_faction(name)).eliminated:
            message = f"{faction.name} has been eliminated, and cannot win"
            raise state.audit.refuse(BAD_VALUE, name.span, message, "name a player still in the game")
        winners.append(faction.id)
    return winners


class Victory(NamedTuple):
    """`rule` and `lead` are as in `CampaignEnded`."""

    winners: list[str]
    rule: str
    lead: tuple[int, int] | None = None


def end_campaign(state: CommonState, position: Position, entry: End) -> None:
    victory = Victory(_named_winners(state, entry), "declared") if entry.winner else _on_standing(position)
    declare_winners(state, victory, entry.end)


def _on_standing(position: Position) -> Victory:
    """The most systems, and then the greatest fleet."""
    players = [faction for faction in position.players if not faction.eliminated]
    if len(players) < 2:
        return Victory([faction.id for faction in players], "last")
    scores = {f.id: (f.systems, (f.strength if f.value is None else f.value) or 0) for f in players}
    best, second, *_ = sorted(scores.values(), reverse=True)
    winners = [faction for faction, score in scores.items() if score == best]
    for rule, ahead, behind in zip(("systems", "fleet"), best, second, strict=True):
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
