"""A problem as a player should read it, without the advice that only the GM can take."""

import re
from dataclasses import replace

from flagbridge.problems import Problem

_FOR_THE_GM = re.compile(r"`(?:waive|gm_note)\b|\bwaive[dr]|\bhouse rule\b")
# What is in backticks is matched too, so that a colon in there is not taken for the end of a clause.
_CLAUSE_END = re.compile(r"`[^`]*`|(; |: |,? or )")


def for_player(problem: Problem) -> Problem:
    """This goes by the words, so that whoever writes a rule need not remember who may read its hint."""
    hint = problem.players_hint or problem.hint
    if advice := _FOR_THE_GM.search(hint):
        ends = (end.start() for end in _CLAUSE_END.finditer(hint, 0, advice.start()) if end[1])
        hint = hint[: max(ends, default=0)] or "change this order, or ask the GM"
    notes = tuple(note for note in problem.notes if not _FOR_THE_GM.search(note))
    return replace(problem, hint=hint, notes=notes)
