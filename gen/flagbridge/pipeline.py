"""Read, replay, view, render, write: the only place where the stages meet."""

from dataclasses import replace
from pathlib import Path

from flagbridge.problems import has_errors
from flagbridge.rules.games import RULE_SETS
from flagbridge.rules.loop import Replay, replay
from flagbridge.source.campaign import Reader


def play(root: Path, through: int | None = None, reader: Reader | None = None) -> Replay:
    """Reads and replays a campaign. With `through`, faults in later turns' files do not count."""
    campaign = (reader or Reader()).read(root)
    problems = campaign.problems
    if through is not None:
        problems = [each for each in problems if campaign.turn_of.get(each.span.file, 0) <= through]
        campaign = replace(campaign, turns=[turn for turn in campaign.turns if turn.turn <= through])
    if campaign.setup is None or has_errors(problems):
        return Replay(None, problems)
    chronicle, found = replay(RULE_SETS[campaign.rules], campaign, campaign.setup)
    return Replay(chronicle, problems + found)


def check(root: Path, reader: Reader | None = None) -> Replay:
    return play(root, reader=reader)
