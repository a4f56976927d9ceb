"""What an open turn still needs, for a GM who would write it down themself."""

from flagbridge import games
from flagbridge.games.base.lines import indented, remark
from flagbridge.source.writing import comment
from flagbridge.workbench import status
from flagbridge.workbench.opening import Opened


def still_to_do(opened: Opened) -> str:
    campaign, call = opened.campaign, opened.chronicle.call
    drafts, steps = games.load(campaign.rules).drafts, []
    if openings := drafts.openings(opened.seen.now):
        steps.append(
            "ask the players which of these they try. For each that is tried, remove its `# `, "
            "add it to the outcomes with the dice, and run `flagbridge next` again"
        )
    if opened.chronicle.now.due_now:
        by_hand = (
            "`flagbridge next --gm` prints entries to fill in"
            if opened.is_discreet
            else ("add these entries at the end of its outcomes and fill them in")
        )
        steps.append(f"take the sides' results with `flagbridge receive`, or {by_hand}")
        can_wait = drafts.postponements(opened.chronicle.now, "")
        steps.append(f"run `flagbridge next`{', with --postpone for what is not fought' if can_wait else ''}")
    elif openings:
        steps.append("close it with `flagbridge next --force`")
    elif call:
        steps.append(
            f"{status.progress(opened)}. Take that with `flagbridge receive`, "
            "or close the turn with the rest holding: `flagbridge next --force`"
        )
    return ". Then ".join(steps)


def entries_due(opened: Opened) -> str:
    """YAML to follow the outcomes that the open turn's file already has, indented as they are."""
    if opened.is_discreet:
        return ""
    campaign, now = opened.campaign, opened.chronicle.now
    turn, drafts = campaign.turns[-1], games.load(campaign.rules).drafts
    lines = [line for each in drafts.openings(now) for line in (*remark(each.summary), comment(each.entry))]
    lines += [line for battle in now.due_now for line in drafts.battle_entry(now, battle, turn)]
    if not lines:
        return ""
    if turn.indent is None:
        return "\n".join(["outcomes:", *indented(lines, 2), ""])
    return "\n".join([*indented(lines, turn.indent), ""])
