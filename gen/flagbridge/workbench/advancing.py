"""What `next` does: it plays the coming turn, or closes the one that is open, or says what is missing."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from flagbridge import games
from flagbridge.chronicle.calls import BATTLES
from flagbridge.names import counted, listing
from flagbridge.source import files
from flagbridge.workbench import CannotDo, HasErrors, drafting, open_turn, saving, status
from flagbridge.workbench.dice import Dice
from flagbridge.workbench.opening import Opened, open_campaign
from flagbridge.workbench.unsaved import UnsavedTurn


class Wishes(NamedTuple):
    # Whether to go on without whatever the players have yet to send, short of a battle's result.
    force: bool = False
    # Whether to put off the battles that are still due, and why.
    postpone: bool = False
    reason: str = ""
    # Whether it is no failure that the turn is not ready. Nobody is then left to hold, unless by `force`.
    if_ready: bool = False


@dataclass
class Step:
    done: list[str] = field(default_factory=list)
    # YAML that the GM may paste into the open turn's file.
    entries: str = ""
    notes: list[str] = field(default_factory=list)
    # What the GM must look at before the turn is published.
    warnings: list[str] = field(default_factory=list)


def advance(root: Path, wishes: Wishes, *, gm: bool) -> Step:
    with saving.locked(root):
        opened = open_campaign(root, gm=gm)
        if opened.chronicle.now.open:
            return _close(opened, wishes)
        if opened.has_errors:
            # Once the turn is played, errors in its orders would stop everything.
            raise HasErrors([replace(problem, unplayed=False) for problem in opened.problems])
        if wishes.if_ready and not _is_ready(opened, force=wishes.force):
            return Step(notes=[status.progress(opened)])
        return _play(opened, wishes)


def _is_ready(opened: Opened, *, force: bool) -> bool:
    call = opened.chronicle.call
    return (
        call is not None
        and call.stage is not BATTLES
        and (not call.awaited or (force and bool(call.handed_in)))
    )


def _play(opened: Opened, wishes: Wishes) -> Step:
    campaign, now, turn = opened.campaign, opened.chronicle.now, opened.campaign.next_turn
    if now.over or turn is None:
        raise CannotDo(f"the campaign ended on turn {now.turn}, so there is no next turn")
    if wishes.postpone and not wishes.if_ready:
        raise CannotDo("no turn is open, so there is no battle to put off")
    if (campaign.invited or turn.at().file or campaign.labels) and not (
        any(turn.orders.values()) or turn.order_files or wishes.force
    ):
        raise CannotDo(
            f"nobody has handed in orders for turn {turn.turn}, so nothing was written. Take them "
            "with `flagbridge receive`. To type them yourself, or to play the turn with none, add --force"
        )
    unsaved, warnings = drafting.draft(opened, turn)
    after = unsaved.played()
    unsaved.save()
    done = [f"Wrote {campaign.root / unsaved.file}", *_rolled(after, unsaved)]
    if any(turn.orders.values()) or turn.order_files:
        done.append(_published(after))
    return Step(done, warnings=warnings)


def _close(opened: Opened, wishes: Wishes) -> Step:
    campaign, drafts = opened.campaign, games.load(opened.campaign.rules).drafts
    number, file = campaign.turns[-1].turn, campaign.turns[-1].at().file
    unsaved = UnsavedTurn(opened, number, file, files.read(campaign.root, file), is_new=False)
    unsaved.rolls += drafts.rolls(opened.chronicle.now, Dice(campaign.root, number).roll)
    if unsaved.rolls:
        opened = unsaved.played()
    now, call = opened.chronicle.now, opened.chronicle.call
    # A battle that has only just come of these rolls has had no chance to be fought.
    if wishes.postpone and now.due_now and not unsaved.rolls:
        unsaved.postponements += drafts.postponements(now, wishes.reason or "No result was reported in time")
        if not (unsaved.postponements or wishes.if_ready):
            raise CannotDo("in this game a battle cannot be put off, since the next go depends on it")
    may_wait = drafts.openings(opened.seen.now) or (call and call.awaited)
    if not unsaved.postponements and (now.due_now or (may_wait and not wishes.force)):
        if unsaved.rolls:
            unsaved.save()
        entries = "" if wishes.if_ready else open_turn.entries_due(opened)
        note = f"{campaign.root / file} is open: {open_turn.still_to_do(opened)}"
        return Step(entries=entries, notes=[*_rolled(opened, unsaved), note])
    unsaved.is_open = False
    after = unsaved.played()
    unsaved.save()
    places = listing(dict.fromkeys(battle.system.name for battle in opened.seen.now.due_now))
    put_off = [f"Put off the fighting at {places}."] if places else []
    return Step([*_rolled(after, unsaved), *put_off, f"Closed {campaign.root / file}", _published(after)])


def _rolled(opened: Opened, unsaved: UnsavedTurn) -> list[str]:
    if opened.is_discreet or not unsaved.rolls:
        return []
    return [f"Rolled for {counted(len(unsaved.rolls), 'attempt')} to intercept."]


def _published(after: Opened) -> str:
    now, command = after.chronicle.now, status.publishing_command(after.campaign.root)
    if now.open:
        return f"Turn {now.turn} is open. Run `{command}`, so that the players can see what is due."
    return f"Turn {now.turn} is played. Run `{command}`, so that the players can read it."
